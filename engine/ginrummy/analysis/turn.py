"""Whose move it is."""

from ginrummy.errors import IllegalMoveError
from ginrummy.view import Phase, View


def check_turn(view: View) -> None:
    if view.phase is Phase.OVER:
        raise IllegalMoveError("This deal is over.")
    if view.turn != view.seat:
        raise IllegalMoveError("It is not this seat's turn.")
