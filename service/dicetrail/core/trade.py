"""What every game's `trade` shares."""

from typing import Annotated, Any

from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.wording import Name

MAX_MONEY = 1_000_000_000
MAX_TRADED = 20

Sold = Annotated[tuple[Name, ...], About("What to sell.", max=MAX_TRADED)]
Price = Annotated[int, About("What is paid for all of it.", min=0, max=MAX_MONEY)]


def money_after(request: Any, purse: int) -> int:
    """What a character has once a trade's price has changed hands."""
    if bool(request.buy) == bool(request.sell):
        detail = "Say what is bought or what is sold. One price cannot be for both."
        raise Refusal("unused_field" if request.buy else "missing_field", detail, "/buy")
    left: int = purse - request.price if request.buy else purse + request.price
    if left < 0:
        detail = f"That costs {request.price}, and {request.character.name} has only {purse}."
        raise Refusal("not_enough_gold", detail, "/price")
    if left > MAX_MONEY:
        raise Refusal("out_of_range", f"A purse holds at most {MAX_MONEY:,}.", "/price")
    return left
