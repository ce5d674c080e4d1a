"""The build's checks of an author's answer, against the engine, the strategy card and the coach.

They take too long for a page, which opens without them.
"""

from collections.abc import Sequence

from ginrummy.analysis import analyse
from ginrummy.analysis.options import THRESHOLDS
from ginrummy.bots.basic import Basic, strategy_card
from ginrummy.cards.card import Cards
from ginrummy.coach.decision import Decision
from ginrummy.coach.grades import noise
from ginrummy.errors import CardError, GinRummyError, quoted
from ginrummy.moves import Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.rules.typed import letters
from ginrummy.view import View
from ginrummy.words import in_points, percent
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.learn.questions.card_counts import safer_by_card
from ginrummy_widgets.learn.questions.positions import (
    CHANCE_ERROR,
    DecideQuestion,
    ReadQuestion,
    merits_of,
)
from ginrummy_widgets.learn.questions.question import Question

_OVERRULE = "Change “best”, or keep it by adding “overrule: true”."


def check_question(question: Question, fields: Fields, rules: Rules, *, standard: bool) -> None:
    """A `standard` page, or a question that cites the strategy card, must agree with the card."""
    by_card = standard or "teaches" in fields or "exception" in fields
    if "expect" in fields:
        _check_expected(question, fill(fields.needed("expect"), rules), rules)
    elif not by_card and (fields.switch("overrule") or "turn" in fields):
        return
    elif isinstance(question, ReadQuestion):
        _check_reading(question, by_card=by_card)
    elif isinstance(question, DecideQuestion) and by_card:
        wrong = [move for move in question.moves if move != question.best]
        check_agreement(question.view, [question.best], wrong, fields.text("exception").lower())
    elif isinstance(question, DecideQuestion):
        _check_with_evaluator(question)


def _check_expected(question: Question, stated: str, rules: Rules) -> None:
    names = ((each.key, each.label, each.english) for each in question.choices if each.right)
    if not any(_plain(stated) == _plain(name) for each in names for name in each if name):
        raise GinRummyError(
            f"It expects {quoted(stated)}, but under {rules.title} rules the answer is "
            f"“{question.answer.label}”. {question.feedback(question.answer)}"
        )


def _plain(text: str) -> Cards | str:
    """An answer, however it is spelt."""
    try:
        return Cards.parse(text)
    except CardError:
        return letters(text)


def _check_reading(question: ReadQuestion, *, by_card: bool) -> None:
    view, best, safest = question.view, question.best, question.safest
    merits = merits_of(analyse(view), safest=safest)
    better = max(question.cards, key=merits.__getitem__)
    if merits[better] - merits[best] > CHANCE_ERROR:
        chances = " to ".join(percent(abs(merits[card])) for card in (better, best))
        raise GinRummyError(
            f"The evaluator finds the {better.label} {'safer' if safest else 'likelier'} "
            f"than the {best.label}, by {chances}. {_OVERRULE}"
        )
    for card in question.cards:
        if by_card and safest and safer_by_card(view, card, best) > 0:
            raise GinRummyError(
                f"By the strategy card, the {card.label} is safer than the {best.label}."
            )


def _check_with_evaluator(question: DecideQuestion) -> None:
    analysis, best = analyse(question.view), question.best
    better = min(map(analysis.option, question.moves), key=lambda option: option.cost)
    behind = analysis.option(best).cost - better.cost
    if behind > THRESHOLDS["doubtful"] * analysis.scale:
        raise GinRummyError(
            f"The evaluator puts “{better.move}” {in_points(behind)} ahead of “{best}”. {_OVERRULE}"
        )


def check_agreement(
    view: View, right: Sequence[Move], wrong: Sequence[Move] = (), exception: str = ""
) -> None:
    """The first of `right` is the answer, and any others are accepted. `wrong` are on offer.

    `exception` names the rule of the card that the answer is meant to break.
    """
    if exception:
        _check_exception(view, right[0], wrong, exception)
    else:
        check_with_card(view, right, wrong)
    decision = Decision(view)
    for move in right:
        cost = decision.option(move).cost
        rivals = [other for other in wrong if decision.option(other).cost <= cost]
        if rivals or cost > noise(view):
            better = decision.option(rivals[0]) if rivals else decision.best
            raise GinRummyError(
                f"The coach puts “{better.move}” {in_points(cost - better.cost)} ahead of “{move}”."
            )


def check_with_card(view: View, right: Sequence[Move], wrong: Sequence[Move] = ()) -> None:
    card = strategy_card(view.rules)
    for move in right:
        ruling = card.judge(view, move)
        if ruling and not ruling.kept and not (move != right[0] and _ties(view, move, right[0])):
            raise GinRummyError(
                f"“{move}” breaks the strategy card's rule “{ruling.advice.name}”, which gives "
                f"“{Basic().choose(view)}”. Change it, or teach it with the key “exception”."
            )
    for move in wrong:
        if (ruling := card.judge(view, move)) and ruling.kept:
            raise GinRummyError(f"“{move}” is marked wrong, and the strategy card allows it.")


def _check_exception(view: View, answer: Move, wrong: Sequence[Move], named: str) -> None:
    card = strategy_card(view.rules)
    ruling = card.judge(view, answer)
    if ruling is None or ruling.kept:
        raise GinRummyError(f"“{answer}” keeps to the strategy card, so it is no exception.")
    if ruling.advice.name != named:
        raise GinRummyError(
            f"“{answer}” is an exception to “{ruling.advice.name}”, not to “{named}”."
        )
    if not any((other := card.judge(view, move)) and other.kept for move in wrong):
        raise GinRummyError(
            f"An exception needs the strategy card's move, “{Basic().choose(view)}”, among “moves”."
        )


def _ties(view: View, one: Move, other: Move) -> bool:
    """Whether only the card's last tie-break, by rank, tells two discards apart."""
    if not (one.card and other.card and one.action is other.action is Action.DISCARD):
        return False
    card = strategy_card(view.rules)
    return card.scores(view, one.card) == card.scores(view, other.card)
