"""One position, analysed once: the price, grade and reason of every legal move."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ginrummy.analysis import analyse
from ginrummy.analysis.options import Option
from ginrummy.bots.basic import Ruling, strategy_card
from ginrummy.cards.card import Cards
from ginrummy.coach import reasons
from ginrummy.coach.counts import cards_of
from ginrummy.coach.facts import Pair, fact
from ginrummy.coach.figures import Figure, figures
from ginrummy.coach.grades import Grade, Kind, grade_of, noise, shown_cost
from ginrummy.coach.phrases import ASSUMPTION
from ginrummy.coach.reasons import Reason
from ginrummy.deal import Deal
from ginrummy.language import t
from ginrummy.moves import DRAW, Action, Move, as_move
from ginrummy.view import Phase, View


@dataclass(frozen=True, slots=True)
class Verdict:
    index: int  # how many moves of the deal came before this one
    played: Move
    better: Move  # Hard's move, which may be the one played
    cost: float  # expected points given up, never negative
    clear: bool  # the cost is beyond the noise; if not, the move is as good as any
    why: Reason = field(repr=False)  # as data, so that a verdict suits any language
    cards: Cards  # to highlight for `better`
    grade: Grade
    kind: Kind
    points: float  # expected from the deal after `played`, less the opponent's
    shown_cost: int  # `cost` in whole points that agree with `grade`
    too_soon: bool  # a knock whose cost rests on how the deal would have gone on
    ruling: Ruling | None  # the rule of the strategy card that `played` keeps or breaks
    beside_card: float  # `cost`, less that of the card's move

    @property
    def reason(self) -> str:
        """Whole sentences."""
        return " ".join(self.why.sentences(past=True))

    @property
    def assumption(self) -> str:
        """A sentence to put beside the cost, or nothing. `reason` has it already."""
        return t(ASSUMPTION) if self.too_soon else ""


class Decision:
    """A move may be given as text. A knock is judged by its card, whatever melds it shows."""

    def __init__(self, view: View) -> None:
        analysis = analyse(view)
        if view.repeats and not any(option.knock for option in analysis.options):
            # Taking only leads back here, so it can be worth no more than the draw, nor less.
            draw, take = sorted(analysis.options, key=lambda option: option.move != DRAW)
            draw = replace(draw, cost=0.0)
            take = replace(draw, move=take.move, then=take.then)
            analysis = replace(analysis, options=[draw, take])
        self.view, self.analysis = view, analysis
        self.options, self.best = analysis.options, analysis.best

    @cached_property
    def basic(self) -> Option | None:
        """The strategy card's move: the best of them, where it allows several."""
        card = strategy_card(self.view.rules)
        rulings = ((option, card.judge(self.view, option.move)) for option in self.options)
        return next((option for option, ruling in rulings if ruling and ruling.kept), None)

    def option(self, move: Move | str) -> Option:
        """Refuses an illegal move with the rule that it breaks."""
        return self.analysis.option(move)

    def grade(self, move: Move | str) -> Grade:
        return grade_of(self.view, self.option(move).cost)

    def kind(self, move: Move | str) -> Kind:
        played = self.option(move)
        if self.view.phase in (Phase.OFFER, Phase.FIRST_DRAW, Phase.DRAW):
            return Kind.PICK_UP
        # The best move is a choice among them all; any other is a choice against the best.
        weighed = self.options if played is self.best else (played, self.best)
        discards = all(option.move.action is Action.DISCARD for option in weighed)
        return Kind.DISCARD if discards else Kind.KNOCK

    def reason(self, move: Move | str) -> Reason:
        """The best move is set against its runner-up, and any other against the best."""
        option = self.option(move)
        if option is self.best:
            return reasons.for_the_best(self.analysis, self.basic)
        margin = {Grade.BEST: "none", Grade.GOOD: "small"}.get(self.grade(move), "clear")
        reason = self.compare(self.best.move, move)
        assumed = [fact("assumes-hard")] if option.cost and self.too_soon(move) else []
        return replace(reason, margin=margin, notes=(*reason.notes, *assumed))

    def cited(self, move: Move | str) -> Reason:
        """The reason for a hint or a played move, with the rule of the card that applies."""
        option, reason = self.option(move), self.reason(move)
        if self.basic is None:
            return reason
        if option is self.best:
            return replace(reason, citation=reasons.rule_for_the_best(reason, self.basic))
        return replace(reason, citation=reasons.rule_for_another(reason, option, self.basic))

    def too_soon(self, move: Move | str) -> bool:
        """Whether it is a knock where playing on is better, so that its cost has an assumption."""
        return bool(self.option(move).knock) and not self.best.knock and self.best.dead < 1

    def compare(self, one: Move | str, other: Move | str) -> Reason:
        """Advice between two different moves, given in either order."""
        better, worse = sorted(map(self.option, (one, other)), key=self.options.index)
        return reasons.between(Pair(self.analysis, better, worse))

    def figures(self, move: Move | str) -> list[Figure]:
        return list(figures(self.analysis, self.option(move)))

    def verdict(self, move: Move | str) -> Verdict:
        played = self.option(self.view.check(as_move(move)))
        return Verdict(
            index=len(self.view.history),
            played=_plain(played.move),
            better=_plain(self.best.move),
            cost=played.cost,
            clear=played.cost > noise(self.view),
            why=self.cited(played.move),
            cards=cards_of(self.view, self.best.move),
            grade=grade_of(self.view, played.cost),
            kind=self.kind(played.move),
            points=played.points,
            shown_cost=shown_cost(self.view, played.cost),
            too_soon=self.too_soon(played.move),
            ruling=strategy_card(self.view.rules).judge(self.view, played.move),
            beside_card=played.cost - (self.basic or played).cost,
        )


def judge(view: View, move: Move | str) -> Verdict:
    """Judge one legal move."""
    return Decision(view).verdict(move)


def decisions(deal: Deal, seat: int) -> Iterator[tuple[View, Move]]:
    """Each time that `seat` had a choice: what it could see, and what it played."""
    made = zip(deal.view(seat).from_the_start(), deal.moves, strict=False)
    return ((view, move) for view, move in made if len(view.legal_moves()) > 1)


def _plain(move: Move) -> Move:
    return Move(move.action, move.card)


class Hint(NamedTuple):
    move: Move
    cards: Cards  # to highlight: the card to throw, knock with or take; none for a draw or a pass
    why: Reason  # the reason as data
    decision: Decision

    @property
    def reason(self) -> str:
        """Whole sentences, which name the move."""
        return str(self.why)


def hint(view: View) -> Hint:
    """Hard's move from the reader's view, and why."""
    decision = Decision(view)
    move = decision.best.move
    return Hint(move, cards_of(view, move), decision.cited(move), decision)
