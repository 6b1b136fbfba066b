"""What a game declares so that it can be played as a campaign. `dicetrail.campaigns` does the rest."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Struct

from dicetrail.core.catalogue import name_key
from dicetrail.core.fields import About
from dicetrail.core.moves.layout import Layout
from dicetrail.core.moves.move import Field, Move

Health = Literal["unhurt", "hurt", "badly hurt", "down", "dead"]


class Glance(Struct, frozen=True):
    """All that players are shown of a screened character in the encounter."""

    health: Annotated[Health, About("A rough state of health.")]
    status: Annotated[str, About("The game's own word, such as active or dying.")] = "active"
    looks: Annotated[str | None, About("What it looks like.")] = None


class Screen(Struct, frozen=True):
    """Who makes a call, and how each character in it stands to the game master's screen."""

    # The calling player's name, or None for the owner.
    caller: str | None
    # The player of each character that has one.
    players: Mapping[str, str]
    screened: frozenset[str]
    # The screened characters outside the encounter, whose very names are secret.
    unseen: frozenset[str]

    def name(self, name: str | None) -> str | None:
        """What players may be told that a character is called."""
        return "someone" if name in self.unseen else name

    def hides(self, name: str) -> bool:
        """Whether a name, as someone typed it, is a screened character's."""
        return name_key(name) in map(name_key, self.screened)


def _named_character(request: Any) -> str | None:
    return request.character and request.character.name  # type: ignore[no-any-return]


class Right(Struct, frozen=True):
    """What a player may ask of one operation or query. Whatever is not declared is the owner's."""

    # The request's fields that a player may send; "spell.rank" is a field inside another. A field that
    # holds an object may otherwise be given only as a name.
    fields: tuple[str, ...]
    # Finds the name of the character who acts, which must be the player's own. None if no character acts.
    actor: Callable[[Any], str | None] | None = _named_character
    # False if a call may name nobody. A player's is then for their character, if they have just one.
    needs_actor: bool = True
    outside_encounter: bool = False
    # Whether its dice never decide what is kept, as with a test. A player may hide or batch no other call:
    # one that fails changes nothing, so they could arrange for it to fail whenever the dice fall badly.
    batched_or_hidden: bool = False
    # Raises a `Refusal` for values that are not a player's to choose.
    check: Callable[[Any, Screen], None] | None = None
    # False if the audit lists each use, as it should for a player's change to their own numbers.
    plain: bool = True


class PlainPlay(Struct, frozen=True, kw_only=True):
    """What the audit takes for ordinary play, beside a player's rights. It lists every other call."""

    # By the operation's name, the fields that the owner may send, written as a right's are.
    owners: Mapping[str, tuple[str, ...]] = {}
    # The fields that say how hard a roll is. An ask may set them, and the audit counts them for each player.
    difficulty: tuple[str, ...] = ()
    # The fields with which players help their own rolls. The audit counts these too.
    modifiers: tuple[str, ...] = ()
    # The operations that the list groups, such as awards and rests.
    routine: tuple[str, ...] = ()


class Reroll(Struct, frozen=True, kw_only=True):
    """An operation that changes a die of an earlier record. On a campaign, `amends` names that record."""

    operation: str
    # The request's field that holds the earlier roll, and its type. It is never kept.
    field: str
    kind: type[Struct]
    # The earlier roll in a record's decoded `result`, if it has one.
    find: Callable[[Any], Any]
    # The characters who can still reroll one of its dice.
    rollers: Callable[[Any], Iterable[str]]
    # Fields of the request that a campaign always sets.
    fixed: Mapping[str, Any]
    # What to add to the result in a view, such as the dice that players can still reroll.
    offer: Callable[[Any, Screen], Mapping[str, Any]]


class CampaignRules(Struct, frozen=True, kw_only=True):
    """A game's part in a campaign. Wherever a request has one of its three types, the kept value is used."""

    # A character's sheet, which has a `name`.
    sheet: type[Struct]
    # The house rules, and the encounter: a `Progress` with `combatants` who each have a `character`.
    house_rules: type[Struct] | None = None
    encounter: type[Struct] | None = None
    # Checks a sheet that the owner enters, and fills in what it leaves unsaid.
    complete: Callable[[Any], Any]
    glance: Callable[[Any], Glance]
    # By the operation's name.
    rights: Mapping[str, Right]
    # What front ends offer, in the order in which they show it.
    moves: tuple[Move, ...] = ()
    # How a sheet is drawn, given the house rules.
    layout: Callable[[Any, Any], Layout] = lambda sheet, house_rules: Layout(
        about=getattr(sheet, "text", None)
    )
    # The fields that the form for a new sheet shows first. By default it shows them all.
    sheet_form: tuple[Field | str, ...] = ()
    plain: PlainPlay = PlainPlay()
    # From a request and its result, what players are told of a call that involves a screened character: a
    # `text` and any other members of the outcome. With None, they are told only that something happened.
    tell: Callable[[Any, Any, Screen], Mapping[str, Any] | None] = lambda request, result, screen: None
    # The fields of a combatant that players are shown, beside its name.
    combatant_shown: tuple[str, ...] = ("side",)
    # A kept combatant, less whatever its tactics name that its sheet has since lost.
    without_lost: Callable[[Any], Any] = lambda combatant: combatant
    # Those whose sheets give a higher number take their turns first.
    priority: Callable[[Any], int] = lambda sheet: 0
    # A sheet that has only a screened character's name and glance, and that allows every action against
    # it. Players get a refusal only if it would also come with these sheets, so that none gives a secret.
    stand_in: Callable[[Any], Any] | None = None
    # Adjusts a request before it runs, such as to keep automatic play from deciding for a player.
    prepare: Callable[[Any, Screen], Any] = lambda request, screen: request
    # The operation and request that play by tactics up to the turn of any of these characters.
    by_tactics: Callable[[Sequence[str]], tuple[str, dict[str, Any]]] | None = None
    # From a request and its result, the characters whose turns were played by tactics.
    played_by_tactics: Callable[[Any, Any], Iterable[str]] = lambda request, result: ()
    # For an operation that only the owner may use, the name of the character whose deed it is, if anyone's.
    deed_of: Callable[[Any], str | None] = lambda request: None
    reroll: Reroll | None = None

    def __post_init__(self) -> None:
        if self.encounter and not self.stand_in:
            raise ValueError(
                "A game with encounters needs a stand_in, from which players' moves are worked out."
            )
