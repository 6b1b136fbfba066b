"""Automatic play. A turn goes to the first of: leaving, healing, stabilising, helping, a spell, an attack."""

from operator import attrgetter

from dicetrail.systems.stragimen.character.sheet import FATAL_FAILURES, Spell
from dicetrail.systems.stragimen.checks.play import D10
from dicetrail.systems.stragimen.checks.requests import Aim
from dicetrail.systems.stragimen.combat.magic import Source, damage_to
from dicetrail.systems.stragimen.encounter.battle import AlliesAndFoes, Battle
from dicetrail.systems.stragimen.encounter.fighters import Fighter

_HP, _FAILED_SAVES = attrgetter("hp"), attrgetter("failed_saves")
_AT_FOES, _AT_FRIENDS = Aim(), Aim(willing=True)


def _worth(spell: Spell, target: Fighter) -> int:
    """The damage that a spell should do to a target, in tenths. A round of fleeing counts as one point."""
    if spell.undead_only and not target.sheet.undead:
        return 0
    damage, hp = damage_to(spell, target), target.hp or 1
    flight = (spell.flee_die + 1) // 2 if spell.flee_die and target.hp and not target.fleeing else 0
    full = min(damage, hp) + flight
    if not spell.save or spell.on_save == "notices":
        return full * D10
    saves = min(target.score(spell.save), D10)
    resisted = min(damage // 2, hp) + flight if spell.on_save == "halves" else 0
    return full * (D10 - saves) + resisted * saves


def _caught(spell: Spell, caster: Fighter, target: Fighter, ranks: AlliesAndFoes) -> list[Fighter]:
    """Those inside a spell's area. With no map, tactics say how many; a spell for undead catches them all."""
    if not spell.area:
        return [target]
    allies = [ally for ally in ranks.allies if ally is not caster and ally.hp]
    if spell.undead_only:
        return [fighter for fighter in ranks.foes + allies if fighter.sheet.undead]
    foes = [target, *(foe for foe in ranks.foes if foe is not target)]
    return foes[: caster.tactics.area_foes] + [*allies, caster][: caster.tactics.area_allies]


class AutoBattle(Battle):
    """A battle that can play each combatant's turn by its tactics."""

    def play_turn(self, fighter: Fighter) -> None:
        tactics = fighter.tactics
        if fighter.hp <= (tactics.flee_at or 0):
            self.leave(fighter, "fled")
        elif fighter.hp <= (tactics.surrender_at or 0):
            self.leave(fighter, "surrendered")
        else:
            ranks = self.ranks(fighter.side)
            sources = fighter.sources() if fighter.spells or fighter.magic_items else []
            if not (
                (sources and self._heals(fighter, sources, ranks))
                or (ranks.dying and self._stabilises(fighter, ranks))
                or (fighter.helps and self._helps(fighter, fighter.helps))
            ):
                self._fights(fighter, sources, ranks)

    def choose_target(self, fighter: Fighter, ranks: AlliesAndFoes) -> Fighter | None:
        tactics = fighter.tactics
        foes = ranks.living_foes if tactics.finish else ranks.foes
        if not foes:
            return None
        if fighter.named_target and fighter.named_target in foes:
            return fighter.named_target
        if tactics.target == "weakest":
            return min(foes, key=_HP)
        if tactics.target == "random" and len(foes) > 1:
            return foes[self.play.roll(fighter, "target", len(foes)) - 1]
        return foes[0]

    def _heals(self, fighter: Fighter, sources: list[Source], ranks: AlliesAndFoes) -> bool:
        self.dice.budget.spend(2 + len(sources) + len(fighter.items) // 8)
        threshold = fighter.tactics.heal_at
        cure = next((source for source in sources if source.spell and source.spell.heals), None)
        harms = cure and cure.spell and (cure.spell.damage or cure.spell.undead_only)
        if cure is None or threshold is None or harms:
            return False
        hurt = [a for a in ranks.allies if a.hp <= threshold and a.hp < a.max_hp and not a.sheet.undead]
        if hurt:
            patient = min(hurt, key=lambda ally: (ally.status != "dying", ally.hp, -ally.failed_saves))
            self.cast(fighter, cure, [patient], _AT_FRIENDS)
        return bool(hurt)

    def _stabilises(self, fighter: Fighter, ranks: AlliesAndFoes) -> bool:
        when = fighter.tactics.stabilise
        if when == "never" or self.play.rules.death_saves in ("until_healed", "per_hit"):
            return False
        worst = max(ranks.dying, key=_FAILED_SAVES) if len(ranks.dying) > 1 else ranks.dying[0]
        if needed := when == "at_once" or worst.failed_saves == FATAL_FAILURES - 1:
            self.stabilise(fighter, worst)
        return needed

    def _helps(self, fighter: Fighter, ally: Fighter) -> bool:
        has_the_die = ally.helped or ally.pool.circumstance or ally.tactics.attack.ally
        if useful := self.able(ally) and not has_the_die:
            self.help(fighter, ally)
        return useful

    def _fights(self, fighter: Fighter, sources: list[Source], ranks: AlliesAndFoes) -> None:
        target = self.choose_target(fighter, ranks)
        if target is None:
            self.wait(fighter)
            return
        pool = fighter.pool
        magic_point = fighter.mp > 0 and fighter.points_for_dice and pool.target > 0
        if magic_point or fighter.helped:
            pool = fighter.standing_pool(magic_point, fighter.helped)
        if sources:
            expected = min(pool.size * min(pool.target, D10), D10 * (target.hp or 1))
            if self._casts(fighter, sources, target, ranks, max(expected, 0)):
                return
        self.attack(fighter, target, pool, not fighter.tactics.attack.no_defence)

    def _casts(
        self, fighter: Fighter, sources: list[Source], target: Fighter, ranks: AlliesAndFoes, to_beat: int
    ) -> bool:
        """Use the spell or item that should do most harm, if that is more than an attack would."""
        best = None
        for source in sources:
            if spell := source.spell:
                caught = _caught(spell, fighter, target, ranks)
                self.dice.budget.spend(1 + len(caught) + (len(self.fighters) // 8 if spell.area else 0))
                worth = sum([_worth(spell, f) * (-1 if f.side == fighter.side else 1) for f in caught])
                if worth > to_beat:
                    best, to_beat = (source, caught), worth
        if best:
            self.cast(fighter, *best, _AT_FOES)
        return best is not None
