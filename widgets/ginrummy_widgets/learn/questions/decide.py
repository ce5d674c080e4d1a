"""A position, and a few moves to choose between."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from htpy import Node

from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg, msgc, t
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import ENDINGS, TAKE, Action, Move
from ginrummy.view import View
from ginrummy.words import in_points
from ginrummy_widgets.learn.questions.pictures import position
from ginrummy_widgets.learn.questions.question import READ_THE_ADVICE, Choice, Question

if TYPE_CHECKING:
    from ginrummy.bots.basic import Advice

_LABELS = {
    Action.TAKE: msg("Take {card}"),
    Action.DRAW: msgc("move", "Draw"),
    Action.PASS: msgc("move", "Pass"),
    Action.BIG_GIN: msg("Big gin"),
}
_KNOCKS = (msg("Knock on {count}"), msg("Knock on {count} with {card}"))
_GINS = (msg("Go gin"), msg("Go gin with {card}"))


class DecideQuestion(Question):
    """`mistakes` says what is wrong with a move, and `why` what is right with `best`."""

    rule_label = READ_THE_ADVICE
    exception: "Advice | None" = None  # the rule of the card that the answer is meant to break

    def __init__(
        self, view: View, moves: Sequence[Move], best: Move, why: str, mistakes: Mapping[Move, str]
    ) -> None:
        for move in moves:
            view.check(move)
        if not 2 <= len(set(moves)) == len(moves):
            raise GinRummyError("“moves” needs two or more different moves, with commas between.")
        if best not in moves:
            raise GinRummyError(f"“best” must be one of “moves”, not {quoted(str(best))}.")
        for move in mistakes.keys() - ({*moves} - {best}):
            raise GinRummyError(f"The mistake “{move}” is not one of the wrong “moves”.")
        self.view, self.moves, self.best = view, moves, best
        self.explanation = self.nudge = why
        self.choices = [
            Choice(str(move), self._label(move), move == best, mistakes.get(move, ""))
            for move in moves
        ]
        self._endings = any(move.action in ENDINGS for move in moves)
        if TAKE in moves:
            self.prompt = t("Do you take the {card}?", card=view.pile[-1].label)
        else:
            self.prompt = (
                t("Do you knock, or wait?") if self._endings else t("Which card do you throw?")
            )

    def check(self) -> None:
        # Only the build asks the evaluator, so a page opens without it.
        from ginrummy.analysis import analyse
        from ginrummy.analysis.options import THRESHOLDS

        analysis = analyse(self.view)
        better = min(map(analysis.option, self.moves), key=lambda option: option.cost)
        behind = analysis.option(self.best).cost - better.cost
        if behind > THRESHOLDS["doubtful"] * analysis.scale:
            raise GinRummyError(
                f"The evaluator puts “{better.move}” {in_points(behind)} ahead of “{self.best}”. "
                "Change “best”, or keep it by adding “overrule: true”."
            )

    def check_strategy(self) -> None:
        from ginrummy_widgets.learn.questions.agreement import check_agreement

        wrong = [move for move in self.moves if move != self.best]
        check_agreement(self.view, [self.best], wrong, self.exception)

    def _label(self, move: Move) -> str:
        if move.card is None:
            return t(_LABELS[move.action], card=move == TAKE and self.view.pile[-1].label)
        card, endings = move.card.label, sum(other.action in ENDINGS for other in self.moves)
        if move.action is Action.DISCARD:
            return t("Wait: throw {card}", card=card) if endings else t("Throw {card}", card=card)
        count = deadwood(self.view.hand - move.card)
        return t((_KNOCKS if count else _GINS)[endings > 1], count=count, card=card)

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        return position(self.view, self.setting, bonuses=self._endings)
