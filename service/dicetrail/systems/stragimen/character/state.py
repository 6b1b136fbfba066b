"""A character while a call runs."""

from typing import Literal

from msgspec.structs import replace

from dicetrail.core.errors import Refusal
from dicetrail.core.sheet_cache import SheetCache
from dicetrail.systems.stragimen.character.completion import makes_death_saves, taken
from dicetrail.systems.stragimen.character.sheet import MAX_REPEATS, Character, Item, Stat, Status
from dicetrail.systems.stragimen.character.stat_block import with_stat_block

LuckyPolicy = Literal["sparing", "death_saves", "freely", "never"]
_STAT_BLOCKS = SheetCache()


class CharacterState:
    """The parts of a completed sheet that a roll can change. `seat` is its place in the request."""

    __slots__ = (
        "failed_saves",
        "holding",
        "hp",
        "items",
        "lucky",
        "lucky_policy",
        "lucky_used",
        "max_hp",
        "mortal",
        "mp",
        "name",
        "seat",
        "sheet",
        "status",
        "strategist",
        "tenacious",
        "tenacious_used",
    )

    def __init__(self, sheet: Character, seat: int) -> None:
        self.name, self.seat, self.sheet = sheet.name, seat, sheet
        self.max_hp = sheet.max_hp or 0
        self.mortal = makes_death_saves(sheet)
        self.lucky = taken(sheet, "lucky")
        self.strategist = taken(sheet, "strategist")
        self.tenacious = taken(sheet, "tenacious")
        # None leaves Lucky to the caller, after the call.
        self.lucky_policy: LuckyPolicy | None = None
        self.reset()

    def reset(self) -> None:
        """Go back to what the sheet says."""
        sheet = self.sheet
        self.hp = sheet.hp or 0
        self.mp = sheet.mp or 0
        self.status: Status = sheet.status
        self.failed_saves = sheet.failed_saves
        self.lucky_used = sheet.lucky_used
        self.tenacious_used = sheet.tenacious_used
        self.holding = sheet.holding
        self.items = sheet.items

    @property
    def may_reroll(self) -> bool:
        """Whether it has a use of Lucky that is the caller's to spend."""
        return self.lucky > self.lucky_used and self.lucky_policy is None

    def score(self, stat: Stat) -> int:
        score: int = getattr(self.sheet, stat)
        return score

    def use_up(self, item: Item) -> None:
        """Take one use from an item that can run out."""
        if item.uses:
            place = self.items.index(item)
            rest = (replace(item, uses=item.uses - 1),) if item.uses > 1 else ()
            self.items = (*self.items[:place], *rest, *self.items[place + 1 :])

    def check_can_act(self, pointer: str) -> None:
        if self.status != "active":
            advice = "" if self.status == "dead" else " Heal them first."
            detail = f"{self.name} is {self.status}: nobody acts at 0 HP.{advice}"
            raise Refusal("cannot_act", detail, pointer)

    def written(self) -> Character:
        """The sheet as it stands now."""
        sheet = replace(
            self.sheet,
            hp=self.hp,
            mp=self.mp,
            status=self.status,
            failed_saves=self.failed_saves,
            lucky_used=min(self.lucky_used, MAX_REPEATS),
            tenacious_used=self.tenacious_used,
            holding=self.holding,
            items=self.items,
        )
        if sheet == self.sheet:
            return _STAT_BLOCKS.apply(with_stat_block, self.sheet)
        return with_stat_block(sheet)
