"""Basic strategy: the few rules on the strategy card, and the bot that plays by them alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, Self

from ginrummy.bots.bot import Bot
from ginrummy.cards.card import Card, Cards
from ginrummy.knocks import best_discard, discard_counts, gin_cards
from ginrummy.language import msg, msgc, t, tc
from ginrummy.melds.deadwood import least_deadwood
from ginrummy.melds.shapes import alike, completing, sort_out
from ginrummy.moves import TAKE, Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.view import Phase, View

EARLY_TURNS = 3
GIN_CARDS_TO_WAIT = 3
LARGE_UNDERCUT_BONUS = 20  # from here up, waiting for their knock pays better than knocking


@dataclass(frozen=True)
class Advice:
    """One rule of the card: its words, and the one of three questions that it answers."""

    name: str  # stays the same when other game rules change the words
    title_message: str
    message: str
    takes: Callable[[View, Card], bool] | None = None  # the upcard
    score: Callable[[View, Card], int] | None = None  # its part of a loose card's score
    knocks: Callable[[View, Card], bool | None] | None = None  # a later answer overrules
    addition: str = ""  # a further message, which some game rules call for

    @property
    def title(self) -> str:
        return t(self.title_message)

    @property
    def quoted(self) -> str:
        """Its title, as it stands in a sentence."""
        return tc("rule of strategy", "“{title}”", title=self.title)

    @property
    def sentence(self) -> str:
        return " ".join(map(t, filter(None, (self.message, self.addition))))


def terms() -> str:
    """The words that the rules rely on."""
    return t(
        "A loose card is in no meld, and your count is the points of them all. "
        "A card's outs are the unseen cards that would meld it with another loose card. "
        "A card is unseen unless you hold it, it is in the pile, or they took it."
    )


class Ruling(NamedTuple):
    advice: Advice  # the rule that a move keeps to or breaks
    kept: bool


def _melds(view: View, top: Card) -> bool:
    count, loose = sort_out(view.hand.bits | top.bit)
    return not loose & top.bit and count <= least_deadwood(view.hand.bits)


def outs(view: View, card: Card) -> int:
    return len(out_cards(view, card))


def out_cards(view: View, card: Card) -> Cards:
    """The unseen cards that would meld `card` with another loose card."""
    loose = sort_out(view.hand.bits | card.bit)[1]
    return Cards.from_bits(completing(card.bit, loose)) & view.unseen


def _safety(view: View, card: Card) -> int:
    wanted = alike(view.opponent_holds.bits)
    return any(gone.rank == card.rank for gone in view.pile) - bool(wanted & card.bit)


def _can_wait(view: View, card: Card) -> bool:
    """There is no waiting with gin, or when this seat will not draw again."""
    return view.draws_left > 1 and least_deadwood(view.hand.bits ^ card.bit) > 0


def _waits_for_gin(view: View, card: Card) -> bool:
    kept = view.hand - card
    return _can_wait(view, card) and len(gin_cards(kept, view.unseen)) >= GIN_CARDS_TO_WAIT


TAKE_TO_MELD = Advice(
    "take",
    msgc("rule of strategy", "Take to meld"),
    msg(
        "Take the upcard if it makes a meld or adds to one, "
        "unless holding it would raise your count. Otherwise draw."
    ),
    takes=_melds,
)
FIRST_UPCARD = Advice(
    "first-upcard",
    msgc("rule of strategy", "The first upcard"),
    msg("Also take the deal's first upcard if it would have two or more outs."),
    takes=lambda view, top: view.phase is Phase.OFFER and outs(view, top) >= 2,
)
THROW_HIGH = Advice(
    "high",
    msgc("rule of strategy", "Throw high cards"),
    msg(
        "Give each loose card a score, starting at its points. "
        "Throw the highest score, or in a tie the higher rank."
    ),
    score=lambda _view, card: card.value,
)
KEEP_OUTS = Advice(
    "outs",
    msgc("rule of strategy", "Keep outs early"),
    msg("Subtract 3 for each of its outs. From your fourth turn on, subtract only 1 for each."),
    score=lambda view, card: -outs(view, card) * (3 if view.turn_number <= EARLY_TURNS else 1),
)
KEEP_OUTS_FOR_GIN = Advice(
    "outs",
    msgc("rule of strategy", "Keep outs"),
    msg("Subtract 5 for each of its outs."),
    score=lambda view, card: -outs(view, card) * 5,
)
THROW_SAFE = Advice(
    "safe",
    msgc("rule of strategy", "Throw safe cards"),
    msg(
        "Add 2 if a card of its rank is in the pile. "
        "Subtract 2 if they took and kept one of its rank, or one next to it in its suit."
    ),
    score=lambda view, card: 2 * _safety(view, card),
)
KNOCK = Advice(
    "knock",
    msgc("rule of strategy", "Knock at once"),
    msg("Knock as soon as you can, on your lowest count."),
    knocks=lambda _view, _card: True,
)
GO_GIN = replace(
    KNOCK,
    title_message=msgc("rule of strategy", "Go gin"),
    message=msg("Go gin as soon as you can."),
)
# Translators: This follows "Knock as soon as you can" or "Go gin as soon as you can".
WITH_THE_LAST_DISCARD = msg("When the stock is done, take the last discard to do so.")
WAIT_FOR_GIN = Advice(
    "wait",
    msgc("rule of strategy", "Wait for a likely gin"),
    msg(
        "But discard and wait if three or more unseen cards would give you gin, "
        "and the stock has four or more."
    ),
    knocks=lambda view, card: False if _waits_for_gin(view, card) else None,
)
WAIT_TO_UNDERCUT = Advice(
    "wait",
    msgc("rule of strategy", "Wait to undercut"),
    msg(
        "But from your fourth turn on, discard and wait for gin or for their knock, "
        "as long as the stock has four or more cards."
    ),
    knocks=lambda view, card: (
        False if _can_wait(view, card) and view.turn_number > EARLY_TURNS else None
    ),
)


@dataclass(frozen=True)
class StrategyCard:
    advice: tuple[Advice, ...]

    def without(self, name: str) -> Self:
        """For measuring what one rule is worth."""
        return replace(self, advice=tuple(each for each in self.advice if each.name != name))

    def taking_rule(self, view: View, top: Card) -> Advice | None:
        """The first rule that says to take the upcard."""
        return next((each for each in self.advice if each.takes and each.takes(view, top)), None)

    def knocking_rule(self, view: View) -> tuple[Advice, Card | None] | None:
        """Where a knock is legal, the rule that decides, and the card to knock with if any."""
        lowest = best_discard(view.hand, view.taken)
        may_knock = least_deadwood(view.hand.bits ^ lowest.bit) <= view.limit
        for each in reversed(self.advice) if may_knock else ():
            if each.knocks and (answer := each.knocks(view, lowest)) is not None:
                return each, lowest if answer else None
        return None

    def scores(self, view: View, card: Card) -> dict[Advice, int]:
        """What each rule gives to the score of a loose card."""
        return {each: each.score(view, card) for each in self.advice if each.score}

    def discards(self, view: View) -> list[Card]:
        """The cards that the rules say to throw: several only where nothing tells them apart."""
        counts, loose = discard_counts(view.hand, view.taken), sort_out(view.hand.bits)[1]
        spare = [card for card in counts if loose & card.bit]
        spare = spare or [min(counts, key=counts.__getitem__)]
        order = {card: (sum(self.scores(view, card).values()), card.rank) for card in spare}
        return [card for card in spare if order[card] == max(order.values())]

    def judge(self, view: View, move: Move) -> Ruling | None:
        """The rule that has most to say about a legal move; None where the card has nothing."""
        if view.phase in (Phase.OFFER, Phase.DRAW):
            takes = self.taking_rule(view, view.pile[-1])
            return Ruling(takes or self.advice[0], (move == TAKE) == bool(takes))
        if view.phase is Phase.LAST_CARD:  # it is offered only to a seat that could knock with it
            return Ruling(next(each for each in self.advice if each.addition), move == TAKE)
        if view.phase not in (Phase.DISCARD, Phase.LAST_KNOCK):
            return None
        if knock := self.knocking_rule(view):
            advice, card = knock
            if move.action is not Action.DISCARD:
                count = least_deadwood(view.hand.bits ^ (move.card.bit if move.card else 0))
                lowest = card and count <= least_deadwood(view.hand.bits ^ card.bit)
                return Ruling(advice, bool(lowest))
            if card:
                return Ruling(advice, False)
            if move.card in self.discards(view):
                return Ruling(advice, True)
        return self._judge_discard(view, move.card) if move.card else None

    def _judge_discard(self, view: View, thrown: Card) -> Ruling:
        """The rule that most favours the advised card over `thrown`, or else over the highest."""
        best, loose = self.discards(view), sort_out(view.hand.bits)[1]
        kept = thrown in best
        spare = [card for card in view.hand if loose & card.bit and card != view.taken]
        advised = thrown if kept else best[0]
        other = max(spare or best, key=lambda card: (card.rank, card in best)) if kept else thrown
        ours, theirs = self.scores(view, advised), self.scores(view, other)
        if not loose & other.bit:  # only the first rule says to throw a loose card
            return Ruling(next(iter(ours)), kept)
        return Ruling(max(ours, key=lambda each: ours[each] - theirs[each]), kept)


@cache
def strategy_card(rules: Rules) -> StrategyCard:
    """The card for a table with these rules."""
    offered = rules.upcard_offer and not rules.eleventh_card
    picking_up = (TAKE_TO_MELD, FIRST_UPCARD) if offered else (TAKE_TO_MELD,)
    end = KNOCK if rules.allows_knocking else GO_GIN
    if rules.last_card_knock:
        end = replace(end, addition=WITH_THE_LAST_DISCARD)
    if not rules.allows_knocking:
        return StrategyCard((*picking_up, THROW_HIGH, KEEP_OUTS_FOR_GIN, THROW_SAFE, end))
    wait = WAIT_TO_UNDERCUT if rules.undercut_bonus >= LARGE_UNDERCUT_BONUS else WAIT_FOR_GIN
    return StrategyCard((*picking_up, THROW_HIGH, KEEP_OUTS, THROW_SAFE, end, wait))


class Basic(Bot):
    """It follows the card and nothing else, so its seed makes no difference."""

    def card(self, view: View) -> StrategyCard:
        return strategy_card(view.rules)

    def takes(self, view: View, top: Card) -> bool:
        if view.phase is Phase.LAST_CARD:
            return True  # it is offered only to a seat that could knock with it
        return self.card(view).taking_rule(view, top) is not None

    def end_turn(self, view: View) -> Move:
        card = self.card(view)
        if (knock := card.knocking_rule(view)) and knock[1]:
            return Move(Action.KNOCK, knock[1])
        return Move(Action.DISCARD, card.discards(view)[0])
