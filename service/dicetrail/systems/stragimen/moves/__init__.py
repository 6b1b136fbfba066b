"""What can be done in Stragimen, as a front end offers it."""

from dicetrail.systems.stragimen.moves import career, play

MOVES = (*play.MOVES, *career.MOVES)
SHEET_FORM = career.SHEET_FORM
