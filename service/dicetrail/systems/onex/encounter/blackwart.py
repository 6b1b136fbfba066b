"""The cast of The Secret of Blackwart."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.systems.onex.character.sheet import Weapon
from dicetrail.systems.onex.character.stat_block import with_stat_block
from dicetrail.systems.onex.encounter.model import Combatant, Tactics
from dicetrail.systems.onex.generation.making import crowd
from dicetrail.systems.onex.generation.orders import Generate

_SIDE = "Blackwart"
_ZOMBIE_ARMS = ("cleaver", "dagger", "axe", "cudgel")
_ZOMBIE = Generate(archetype="Zombie Victim", genre="fantasy", gear=(), wants="")
_VEMNON = Generate(
    name="Vemnon",
    archetype="Necromancer",
    level_bonus=4,
    gear=("grimoire", "black candles"),
    wants="",
    sex="male",
    occupation="necromancer",
    looks="Small and crooked",
    weapon=Weapon("curved long dagger", bonus=2),
)
_VOLMAR = replace(
    _ZOMBIE,
    name="Volmar",
    sex="male",
    occupation="innkeeper",
    looks="Hollow-cheeked and grave, with a low voice",
)
_VIMIA = replace(
    _ZOMBIE, name="Vimia", sex="female", occupation="innkeeper", looks="Pale, with a bitter mouth"
)
_GUARD = replace(_ZOMBIE, occupation="guard", looks="Grey-skinned and watchful")
_SHAMBLER = replace(_ZOMBIE, occupation="villager", looks="Slack-jawed, in rotten homespun")


class Blackwart(Struct, frozen=True):
    """How many zombies, and how hard. The scenario gives no head count."""

    guards: Annotated[int, About("How many armed zombies guard Vemnon.", min=0, max=40)] = 2
    shamblers: Annotated[int, About("How many unarmed zombies Vimia fetches.", min=0, max=40)] = 6
    zombies: Annotated[
        Literal["printed", "gentle"],
        About("Printed zombies have Unstoppable, and many characters cannot hurt them. Gentle ones lack it."),
    ] = "printed"


class Cast(Struct, frozen=True):
    """The village's people, as combatants on the side "Blackwart"."""

    vemnon: Annotated[Combatant, About("The necromancer, who is alive.")]
    volmar: Annotated[Combatant, About("The innkeeper, with his cleaver.")]
    vimia: Annotated[Combatant, About("His wife.")]
    guards: Annotated[tuple[Combatant, ...], About("Vemnon's guards.")]
    shamblers: Annotated[tuple[Combatant, ...], About("The mindless zombies, whose tactic is to capture.")]
    text: Annotated[str, About("Their stat blocks, one to a line.")]


def blackwart(request: Blackwart, dice: Dice) -> Cast:
    """Roll up Vemnon, Volmar, Vimia, the guards and the shamblers, ready to join an encounter."""
    dice.budget.spend(250 * (3 + request.guards + request.shamblers))

    def zombie(order: Generate, weapon: str | None = None) -> Combatant:
        sheet = next(crowd(replace(order, weapon=Weapon(weapon or dice.choose(_ZOMBIE_ARMS))), dice))
        # Unstoppable is rolled either way, so that one seed gives the same village, printed or gentle.
        kept = [each for each in sheet.extras if request.zombies == "printed" or each.name != "Unstoppable"]
        sheet = replace(sheet, extras=tuple(kept))
        return Combatant(with_stat_block(sheet), _SIDE, Tactics(capture=sheet.weapon is None))

    vemnon = Combatant(next(crowd(_VEMNON, dice)), _SIDE)
    volmar, vimia = zombie(_VOLMAR, "cleaver"), zombie(_VIMIA)
    guards = tuple(zombie(replace(_GUARD, name=f"Guard {n + 1}")) for n in range(request.guards))
    shamblers = tuple(
        zombie(replace(_SHAMBLER, name=f"Shambler {n + 1}"), "unarmed") for n in range(request.shamblers)
    )
    text = "\n".join(each.character.text for each in (vemnon, volmar, vimia, *guards, *shamblers))
    return Cast(vemnon, volmar, vimia, guards, shamblers, text)
