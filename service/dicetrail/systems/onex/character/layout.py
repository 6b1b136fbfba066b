"""A sheet as a front end draws it."""

from dicetrail.core.dice import Dice
from dicetrail.core.moves.layout import Layout, Score, Shortcut, about, lines, persona_lines
from dicetrail.systems.onex.character.sheet import Character, HouseRules, Weapon
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.combat.injury import survival_chance
from dicetrail.systems.onex.data import tables


def _weapon(weapon: Weapon) -> str:
    notes = [each for each in (weapon.kind, weapon.fire) if each and each not in ("melee", "single")]
    left = [] if weapon.ammunition is None else [f"{weapon.ammunition} left"]
    return f"{weapon.name} +{weapon.bonus}" + (f" ({', '.join([*notes, *left])})" if notes or left else "")


def layout(sheet: Character, rules: HouseRules) -> Layout:
    state, armour = CharacterState(sheet, Dice(""), ""), sheet.armour
    stopped = (armour.bonus or 0 if armour else 0) + sheet.shield
    unhurt, now = (survival_chance(state, damage, rules) for damage in (0, sheet.damage))
    known = [
        *(tables.extras().get(e.name) for e in sheet.extras),
        *(tables.flaws().get(f.name) for f in sheet.flaws),
    ]
    listed = {
        "Weapons": map(_weapon, filter(None, (sheet.weapon, *sheet.spare_weapons))),
        "Armour": [
            f"{armour.name} +{armour.bonus}" if armour else None,
            "shield +1" if sheet.shield else None,
        ],
        "Flaws": [flaw.name for flaw in sheet.flaws],
        "Gear": sheet.gear,
        "Money": [str(sheet.money) if sheet.money else None],
        "Background": [sheet.background],
    }
    meanings = {
        **{each.name: each.description for each in known if each},
        "Survival": f"The chance to stay up when injured. It starts at {unhurt}, and heavy damage lowers it.",
        "Weapons": "A weapon adds its bonus to the damage of a blow." if sheet.weapon else None,
        "Armour": f"Takes {stopped} from the damage of a blow." if stopped else None,
    }
    return Layout(
        kind=", ".join(filter(None, (sheet.archetype, "undead" if state.undead else None))) or None,
        about=about((sheet.sex, sheet.race, sheet.occupation), sheet.age, sheet.looks),
        stats=(
            Score("Damage", str(sheet.damage)),
            Score("Survival", str(max(0, now))),
            Score("Armour", str(stopped)),
        ),
        skills=tuple(
            Score(each.name, str(each.level), Shortcut("test", {"extra": each.name}, at_once=True))
            for each in sheet.extras
        ),
        lines=lines(listed.items()) + persona_lines(sheet.persona),
        glossary=lines((label, [text]) for label, text in meanings.items()),
        health=f"{sheet.damage} damage",
    )
