"""A character while a call runs: its sheet, and the state that the rules change."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from dicetrail.core.catalogue import named
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.sheet_cache import SheetCache
from dicetrail.core.wording import spaced
from dicetrail.systems.onex.character.completion import complete_extra, complete_flaw
from dicetrail.systems.onex.character.sheet import Character, Condition, Extra, ExtraEffect, Flaw
from dicetrail.systems.onex.character.stat_block import with_stat_block
from dicetrail.systems.onex.character.traits import traits_of

Held = TypeVar("Held", Extra, Flaw)
_STAT_BLOCKS = SheetCache()


class CharacterState:
    __slots__ = (
        "ammunition",
        "conditions",
        "damage",
        "name",
        "sheet",
        "status",
        "traits",
        "turns_in_fire",
        "turns_in_sunlight",
        "wakes_in_turns",
    )

    def __init__(self, sheet: Character, dice: Dice, pointer: str) -> None:
        """Check a sheet, and pay for reading it and writing it back."""
        dice.budget.spend(30 + 10 * (len(sheet.extras) + len(sheet.flaws)) + 60 * len(sheet.spare_weapons))
        try:
            self.traits = traits_of(
                sheet.extras, sheet.flaws, sheet.weapon, sheet.spare_weapons, sheet.armour, sheet.uncapped
            )
        except Refusal as refusal:
            raise refusal.under(pointer) from None
        self.sheet, self.name = sheet, sheet.name
        self.reset()

    def reset(self) -> None:
        """Go back to what the sheet says."""
        sheet = self.sheet
        self.damage = sheet.damage
        self.status = sheet.status
        self.wakes_in_turns = sheet.wakes_in_turns if sheet.status == "unconscious" else None
        self.conditions = sheet.conditions
        self.turns_in_sunlight = sheet.turns_in_sunlight
        self.turns_in_fire = sheet.turns_in_fire
        self.ammunition = self.traits.ammunition

    @property
    def gone(self) -> bool:
        return self.status in ("dead", "destroyed")

    @property
    def helpless(self) -> bool:
        return self.status != "active" or bool(self.conditions)

    @property
    def state(self) -> str:
        """Its status, or the condition that stops it acting."""
        return self.conditions[0] if self.status == "active" and self.conditions else self.status

    @property
    def undead(self) -> bool:
        sheet = self.sheet
        if sheet.undead is not None and sheet.undead != sheet.filled_undead:
            return sheet.undead
        return sheet.destroyed_on_failure or "vampire_weaknesses" in self.traits.weaknesses

    def gain(self, condition: Condition) -> None:
        if condition not in self.conditions:
            self.conditions = (*dict.fromkeys(self.conditions), condition)

    def lose(self, *conditions: Condition) -> None:
        self.conditions = tuple([each for each in self.conditions if each not in conditions])

    def check_can_act(self, pointer: str) -> None:
        if self.helpless:
            detail = (
                f"{quoted(self.name)} is {self.state} and cannot act. To change that, call `heal` or `edit`."
            )
            raise Refusal("cannot_act", detail, pointer)

    def check_not_gone(self, pointer: str) -> None:
        if self.gone:
            detail = f"{quoted(self.name)} is already {self.status}. To revive them, call `edit`."
            raise Refusal("already_dead", detail, pointer)

    def extra(self, name: str, pointer: str) -> Extra:
        return self._find("extra", self.traits.extras, complete_extra(Extra(name)).name, pointer)

    def flaw(self, name: str, pointer: str) -> Flaw:
        return self._find("flaw", self.traits.flaws, complete_flaw(Flaw(name)).name, pointer)

    def _find(self, kind: str, held: Sequence[Held], name: str, pointer: str) -> Held:
        if found := named(held, name):
            return found
        hint = suggestion(name, (each.name for each in held))
        raise Refusal("unknown_name", f"{quoted(self.name)} has no {kind} {quoted(name)}. {hint}", pointer)

    def power(self, effect: ExtraEffect, pointer: str) -> Extra:
        """The extra with an effect that an action needs."""
        if (extra := self.traits.effects.get(effect)) is None:
            detail = f"{quoted(self.name)} needs an extra with the effect {spaced(effect)} to do this."
            raise Refusal("missing_extra", detail, pointer)
        return extra

    def written(self) -> Character:
        """The sheet as it now stands."""
        traits = self.traits
        weapon, spares = traits.weapon, traits.spare_weapons
        if self.ammunition != traits.ammunition:
            carried = [replace(w, ammunition=n) for w, n in zip(traits.carried, self.ammunition, strict=True)]
            weapon = carried.pop(0) if weapon else None
            spares = tuple(carried)
        undead = self.undead
        sheet = replace(
            self.sheet,
            extras=traits.extras,
            flaws=traits.flaws,
            weapon=weapon,
            spare_weapons=spares,
            armour=traits.armour,
            damage=self.damage,
            status=self.status,
            wakes_in_turns=self.wakes_in_turns,
            conditions=self.conditions,
            turns_in_sunlight=self.turns_in_sunlight,
            turns_in_fire=self.turns_in_fire,
            undead=undead,
            filled_undead=undead if self.sheet.undead in (None, self.sheet.filled_undead) else None,
        )
        if sheet == self.sheet:
            return _STAT_BLOCKS.apply(with_stat_block, self.sheet)
        return with_stat_block(sheet)


def living(sheet: Character, dice: Dice) -> CharacterState:
    """The state of a request's `character`, who must be neither dead nor destroyed."""
    character = CharacterState(sheet, dice, "/character")
    character.check_not_gone("/character/status")
    return character
