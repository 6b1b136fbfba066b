"""The turn loop that every game's fights share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from msgspec.json import encode

from dicetrail.core.catalogue import Catalogue
from dicetrail.core.combat.fighters import F
from dicetrail.core.combat.log import Event, EventRoll, Tally, log_lines
from dicetrail.core.combat.model import LAST_ROUND, Outcome, Progress, Stop, Until
from dicetrail.core.combat.order import Turns, alternating, by_priority, rolled
from dicetrail.core.combat.until import StopCondition
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, quoted

# A logged fight that has used this much work stops at the end of the round, unfinished but resumable.
# It is counted from the fight's start, so that where it stops does not depend on how the request was spelt.
FIGHT_WORK = 600_000


class TurnLoop(ABC, Generic[F]):
    """An encounter while a call runs: rounds, turns and who has won. A game's `Battle` adds the rules."""

    # Units of work for one fighter's turn without a log, and for one line of log.
    turn_cost = 8
    event_cost = 12

    def __init__(self, fighters: list[F], progress: Progress, dice: Dice, *, logged: bool = True) -> None:
        self.listed = fighters
        self.fighters = by_priority(fighters)
        self._everyone: Catalogue[F] | None = None
        for fighter in fighters:
            fighter.enter(self)
            if logged:
                fighter.last_logged = fighter.status_and_conditions()
        self.dice = dice
        self.round = self.first_round = progress.round
        self._had_ended = progress.outcome in ("win", "draw") and progress.turn is None
        self.order_rule = progress.order
        self.turns = turns = Turns(self.fighters)
        if progress.turn_order is not None:
            turns.reorder(self.all_named(progress.turn_order, "/encounter/turn_order"))
        elif progress.order == "alternating":
            turns.reorder(alternating(self.fighters))
        if progress.turn is not None or progress.acted is not None:
            turns.resume(
                None if progress.turn is None else self.named(progress.turn, "/encounter/turn"),
                # One who has acted may since have been deleted from the encounter by hand.
                None if progress.acted is None else filter(None, map(self._catalogue().get, progress.acted)),
            )
        # Rules build text only if `logged`: a simulation reads none of it.
        self.logged = logged
        self.log: list[Event] = []
        self.tally = Tally()
        self.outcome: Outcome = "unfinished"
        self.winner: str | None = None
        # Whether the outcome must be worked out again, and whether `fight` must look at the fighters again.
        self._outcome_stale = self._changed = True
        self.stopped_by: Stop | None = None
        self._casualties: list[str] = []

    @abstractmethod
    def begin_turn(self, fighter: F) -> bool:
        """Apply what happens by itself at the start of a turn, and say whether the fighter can act."""

    @abstractmethod
    def play_turn(self, fighter: F) -> None:
        """Take the rest of the fighter's turn by its tactics."""

    @abstractmethod
    def deadlocked(self) -> bool:
        """Whether no side can ever bring down another."""

    def update(self, fighter: F) -> None:
        """Runs by itself whenever a watched attribute of the fighter is set."""
        self._changed = True
        if fighter.standing != fighter.in_the_fight():
            fighter.standing, self._outcome_stale = not fighter.standing, True
        if self.logged:
            self.tally.changed.append(fighter)

    @property
    def current(self) -> F | None:
        """Whose turn it is."""
        return self.turns.current

    def end_turn(self, fighter: F, action: str) -> None:
        """What follows an action taken in the fighter's own turn."""
        self.next_turn()

    def able(self, fighter: F) -> bool:
        """Whether the fighter could act if it were its turn."""
        return fighter.standing and fighter.arrives <= self.round

    def rolls_unasked(self, fighter: F) -> bool:
        """Whether `begin_turn` may draw a die for the fighter."""
        return False

    def interruption(self) -> Stop | None:
        """A reason of the game's own for `fight` to stop before the next turn."""
        return None

    def roll_for_order(self, fighter: F) -> int:
        face = self.dice.roll(6)
        if self.logged:
            self.tally.rolls.append(EventRoll(fighter.name, "order", 6, [face]))
        return face

    def named(self, name: str, pointer: str) -> F:
        return self._catalogue().find(name, pointer)

    def _catalogue(self) -> Catalogue[F]:
        self._everyone = self._everyone or Catalogue("combatant", self.fighters)
        return self._everyone

    def all_named(self, names: Sequence[str], pointer: str) -> list[F]:
        self.dice.budget.spend(len(names))
        return [self.named(name, f"{pointer}/{place}") for place, name in enumerate(names)]

    def note(
        self,
        fighter: F,
        action: str,
        text: str,
        *targets: F,
        using: str | None = None,
        success: bool | None = None,
        remark: str | None = None,
    ) -> None:
        """Log an event once it has taken effect, with everything in the tally."""
        target = targets[0].name if len(targets) == 1 else None
        rolls, effects = self.tally.take(fighter, targets)
        event = Event(self.round, fighter.name, action, target, text, using, success, remark, rolls, effects)
        # The text goes out twice. This price keeps the longest log under the 12 MB that a result may take.
        size = len(encode((event, text)))
        self.dice.budget.spend(self.event_cost + size // 18, "Play fewer rounds in one call.")
        self.log.append(event)

    def over(self) -> bool:
        """Update the outcome. Only automatic play ends in stalemate: a game master can always find a way."""
        if self._outcome_stale:
            self._outcome_stale = False
            sides = {fighter.side for fighter in self.fighters if fighter.standing}
            self.winner = next(iter(sides)) if len(sides) == 1 else None
            self.outcome = "unfinished" if len(sides) > 1 else "win" if sides else "draw"
            if self._had_ended and len(sides) > 1:
                # A fight that restarts after it ended begins a new round, so that nobody has two turns in the
                # last.
                self._had_ended = False
                self.round = self.first_round = min(self.round + 1, LAST_ROUND)
        return self.outcome != "unfinished"

    def _roll_order(self) -> None:
        self.dice.budget.spend(6 * len(self.fighters))
        self.turns.reorder(rolled(self.listed, self.roll_for_order))
        if self.logged:
            faces: dict[str, list[int]] = {fighter.name: [] for fighter in self.turns.order}
            for roll in self.tally.rolls:
                faces[roll.roller] += roll.faces
            text = ", ".join([f"{name} {each}" for name, each in faces.items()])
            self.note(self.turns.order[0], "order", f"Rolled for turn order: {text}.")

    def forget_rolled_order(self) -> None:
        """For a simulation: have the order rolled again, unless someone has acted in it."""
        if self.order_rule == "rolled" and self.round == 1 and not any(map(self.able, self.turns.acted())):
            self.turns = Turns(self.fighters)

    def next_turn(self, last_round: int = LAST_ROUND + 1) -> None:
        """Move on to the next fighter who can act, unless the encounter or `last_round` ends on the way."""
        turns, count = self.turns, len(self.fighters)
        while not (self.over() if self._outcome_stale else self.outcome != "unfinished"):
            if turns.begun == count:
                turns.current = None
                if self.round >= last_round:
                    return
                self.dice.budget.spend(self.turn_cost * count, "Ask for fewer rounds or fights.")
                turns.this_round, turns.begun = turns.order, 0
                self.round = min(self.round + 1, LAST_ROUND)
            if not turns.begun and self.order_rule == "rolled" and not turns.is_set:
                self._roll_order()
            fighter = turns.current = turns.this_round[turns.begun]
            turns.begun += 1
            if self.begin_turn(fighter) and not (self._outcome_stale and self.over()):
                return

    def between_turns(self) -> bool:
        """Whether the encounter goes on, but the turn is with nobody who can take it."""
        return not self.over() and not (self.current and self.able(self.current))

    def next_roller(self) -> F | None:
        """Someone who may have to roll on the way to the next turn."""
        turns = self.turns
        if self.order_rule == "rolled" and not turns.is_set:
            return self.listed[0]
        for fighter in (*turns.this_round[turns.begun :], *turns.order):
            if self.rolls_unasked(fighter):
                return fighter
            if self.able(fighter) and not fighter.status_and_conditions()[1]:
                break
        return None

    def reach_a_turn(self) -> None:
        """Move on to someone's turn before an action. No die may be drawn, as the action may be refused."""
        if self.between_turns():
            if roller := self.next_roller():
                detail = (
                    f"It is nobody's turn yet, and {quoted(roller.name)} may have to roll before it is. "
                    "The game master must play on first. Take the action `start`."
                )
                raise Refusal("not_started", detail, "/encounter/turn")
            self.next_turn()

    def actor(self, name: str | None) -> F:
        """The fighter named, or else the one whose turn it is."""
        if name is not None:
            return self.named(name, "/combatant")
        if self.over() or self.current is None:
            detail = "The encounter is over. Name a combatant to act anyway, or have someone join."
            raise Refusal("encounter_over", detail, "/combatant")
        return self.current

    def fight(self, rounds: int, until: Until | None = None) -> None:
        """Play by tactics. `rounds` stops it as a round ends, and anything else with the next turn begun."""
        budget, turns = self.dice.budget, self.turns
        work_floor, out_of_work_in = budget.left - FIGHT_WORK if self.logged else -1, LAST_ROUND + 1
        watching = 10 + len(self.fighters) + len(until.out) + len(until.turn_of) if until else 0
        budget.spend(self.turn_cost * len(self.fighters) + watching, "Ask for fewer rounds or fights.")
        condition = StopCondition(until, self.fighters) if until else None
        waiting = self.between_turns()
        self.first_round = self.round + turns.round_is_over()
        last_round = min(self.first_round + rounds - 1, LAST_ROUND)
        if waiting:
            self.next_turn(last_round)
        while self.outcome == "unfinished":
            fighter = turns.current
            if self._changed:
                self._changed = False
                if fighter and self.deadlocked():
                    self.outcome = "stalemate"
                    return
                self._casualties = condition.casualties() if condition else []
            if condition and (self._casualties or fighter in condition.turn_of):
                self.stopped_by = "until"
            elif fighter is None:
                self.stopped_by = "rounds"
            elif self.logged:
                self.stopped_by = "work" if self.round >= out_of_work_in else self.interruption()
            if self.stopped_by or fighter is None:
                return
            if budget.left < work_floor:
                out_of_work_in = self.round + 1
            self.play_turn(fighter)
            self.next_turn(last_round)

    def progress(self) -> Progress:
        turns, playing = self.turns, self.outcome in ("unfinished", "stalemate")
        return Progress(
            round=self.round,
            turn=turns.current.name if playing and turns.current else None,
            outcome=self.outcome,
            winner=self.winner,
            order=self.order_rule,
            turn_order=_names(turns.order) if turns.is_set else None,
            acted=_names(turns.acted()) if playing and not turns.follows_the_order() else None,
        )

    def text(self) -> str:
        """The log by rounds, then how things stand."""
        lines = log_lines([(event.round, event.text) for event in self.log])
        if self._casualties:
            lines.append(f"Stopped with {', '.join(self._casualties)} out of the fight.")
        return "\n".join([*lines, standing_text(self.progress(), round_over=self.turns.round_is_over())])


def standing_text(progress: Progress, *, round_over: bool = False) -> str:
    """How an encounter stands, in a sentence."""
    round_ = progress.round
    if progress.outcome == "unfinished":
        next_up = f": {progress.turn} to act" if progress.turn else ": the next turn has yet to begin"
        return f"Round {round_}{' is over' if round_over else next_up}."
    endings = {
        "win": f"Victory for {progress.winner} in round {round_}.",
        "draw": f"A draw in round {round_}: no side is left standing.",
        "stalemate": f"Stalemate in round {round_}: no side can bring down another.",
    }
    return endings[progress.outcome]


def _names(fighters: Sequence[F]) -> tuple[str, ...]:
    return tuple([fighter.name for fighter in fighters])
