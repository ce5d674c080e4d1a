"""The evaluator: it counts what can be counted, and three small networks estimate the rest.

Training compiles `stakes`, `reading` and `features` with Numba, so that training and play share
one definition. Those modules keep to the Python that Numba understands, and any change to what
they compute needs new weights.
"""

from typing import TYPE_CHECKING

from ginrummy.errors import IllegalMoveError
from ginrummy.language import t
from ginrummy.view import Phase, View

if TYPE_CHECKING:
    from ginrummy.analysis.options import Analysis


def analyse(view: View) -> "Analysis":
    """Every legal move of the seat whose turn it is, the best first, from its view alone."""
    from ginrummy.analysis.evaluator import Evaluator  # only those who ask load it

    check_turn(view)
    return Evaluator(view).analysis()


def check_turn(view: View) -> None:
    if view.phase is Phase.OVER:
        raise IllegalMoveError(t("This deal is over."))
    if view.turn != view.seat:
        raise IllegalMoveError("It is not this seat's turn.")
