"""The evaluator: three small networks, their inputs, and the worth of their outputs.

Training compiles `stakes`, `reading` and `features` with Numba, so that training and play share
one definition. Those modules keep to the Python that Numba understands, and any change to what
they compute needs new weights.
"""

from typing import TYPE_CHECKING

from ginrummy.view import View

if TYPE_CHECKING:
    from ginrummy.analysis.options import Analysis


def analyse(view: View) -> "Analysis":
    """Every legal move of the seat whose turn it is, the best first, from its view alone."""
    from ginrummy.analysis.evaluator import shipped_evaluator  # only those who ask load it

    return shipped_evaluator().analyse(view)
