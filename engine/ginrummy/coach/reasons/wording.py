"""A comparison as whole sentences."""

from ginrummy.coach.reasons.comparison import Comparison
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import Action, Move
from ginrummy.view import View

ROOM = 200  # characters; a second fact is left out if it would not fit

# Each move as advice, and as the subject of a sentence.
_NAMES = {
    Action.TAKE: ("take the {}", "taking the {}"),
    Action.DRAW: ("draw from the stock", "drawing from the stock"),
    Action.PASS: ("pass", "passing"),
    Action.DISCARD: ("throw the {}", "throwing the {}"),
    Action.KNOCK: ("knock with the {}", "knocking with the {}"),
    Action.BIG_GIN: ("declare big gin", "declaring big gin"),
}
_GIN = ("go gin with the {}", "going gin with the {}")
_WAIT = ("throw the {} and play on", "throwing the {} and playing on")
_LET_DIE = ("throw the {} without knocking", "throwing the {} without knocking")


def advice(view: View, move: Move, rival: Move | None = None) -> str:
    """Such as "Throw the K♦"."""
    return capital(_names(view, move, rival)[0])


def preferred(view: View, better: Move, worse: Move, verb: str) -> str:
    """Such as "Throwing the K♦ was better"."""
    return f"{capital(_names(view, better, worse)[1])} {verb} better"


def either(view: View, one: Move, other: Move) -> str:
    if one.action is other.action and other.card:
        return f"{advice(view, one)} or the {other.card.label}: either is fine."
    second = _names(view, other, one)[0]
    if one.card and one.card == other.card:
        second = second.replace(f"the {one.card.label}", "it")
    return f"{advice(view, one, other)}, or {second}: either is fine."


def reasoned(view: View, lead: str, move: Move, comparison: Comparison, room: int = ROOM) -> str:
    """`lead` names `move`. It is a clause that the facts go on from, or a whole sentence."""
    first, *others = comparison.facts
    if comparison.habit:
        text = f"{lead.removesuffix('.')}. {comparison.habit}, but here {first}."
    elif lead.endswith("."):
        text = f"{lead} {capital(first)}."
    else:
        subject = f"the {_label(view, move)} "
        if first.startswith(subject) and not first.startswith(f"{subject}or "):
            first = f"it {first.removeprefix(subject)}"
        text = f"{lead}: {first}."
    for fact in [f"still, {comparison.against}"] if comparison.against else others:
        if len(text) + len(fact) + 2 <= room:
            text += f" {capital(fact)}."
    return text


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _names(view: View, move: Move, rival: Move | None) -> list[str]:
    names = _NAMES[move.action]
    if move.action is Action.KNOCK and move.card and not deadwood(view.hand - move.card):
        names = _GIN
    elif move.action is Action.DISCARD and rival and rival.action is not Action.DISCARD:
        names = _WAIT if view.draws_left else _LET_DIE
    return [name.format(_label(view, move)) for name in names]


def _label(view: View, move: Move) -> str:
    card = view.top if move.action is Action.TAKE else move.card
    return card.label if card else ""
