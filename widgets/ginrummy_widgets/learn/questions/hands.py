"""Questions about one hand: its count, and whether it may knock. False melds make them hard."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from htpy import Node, div

from ginrummy.cards.card import HAND_SIZE, Card, Cards, round_the_corner
from ginrummy.knocks import knock_counts
from ginrummy.language import msg, t, tc
from ginrummy.melds.arrangements import arrange, arrangements
from ginrummy.melds.deadwood import deadwood, is_set, melds_in
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.learn.questions.question import (
    Choice,
    Question,
    face,
    in_rows,
    nearby,
    numbers,
)
from ginrummy_widgets.ui.board.layout import MOST_IN_A_ROW
from ginrummy_widgets.ui.cards import card_group, meld_name
from ginrummy_widgets.ui.formatting import addition

_FEW = 5  # cards; a lesson draws so short a hand larger
_JUST_TAKEN = (
    msg("You cannot knock with the {card}: a card just taken from the pile stays in your hand."),
    msg(
        "The count is fine, but you cannot knock with the {card}: "
        "a card just taken from the pile stays in your hand."
    ),
)


class FalseMeld(NamedTuple):
    """Cards that a beginner takes for melds."""

    trap: str  # "ace", "shared" or "mixed"
    cards: tuple[Card, ...]  # in the order that makes them tempting
    left: int  # what the hand would count if they were melds
    why: str


def false_meld_in(hand: Cards) -> FalseMeld | None:
    """The most tempting misreading that would lower the count of `hand`."""
    for trap, find in (("ace", _corners), ("shared", _shared), ("mixed", _mixed)):
        found = (FalseMeld(trap, it, deadwood(hand - Cards(it)), why) for it, why in find(hand))
        if tempting := [false_meld for false_meld in found if false_meld.left < deadwood(hand)]:
            return min(tempting, key=lambda false_meld: false_meld.left)
    return None


def _corners(hand: Cards) -> Iterator[tuple[tuple[Card, ...], str]]:
    for suit in range(4):
        for cards in round_the_corner(suit):
            if Cards(cards) <= hand:
                yield cards, t("{cards} is no run: the ace is low.", cards=_labels(cards))


def _shared(hand: Cards) -> Iterator[tuple[tuple[Card, ...], str]]:
    for first, second in combinations(map(Cards.from_bits, melds_in(hand.bits)), 2):
        both = first & second
        if len(both) == 1 and deadwood(first | second) and len(first | second) <= MOST_IN_A_ROW:
            # Sets come first from `melds_in`; the shared card stands between the two.
            run = list(second)
            cards = (*first - both, *(run[::-1] if run[-1] in both else run))
            yield cards, t("The {card} fits two melds, but can sit in only one.", card=both.label)


def _mixed(hand: Cards) -> Iterator[tuple[tuple[Card, ...], str]]:
    loose = arrange(hand).loose
    by_rank = [[card for card in loose if card.rank == rank] for rank in range(13)]
    for low in range(11):
        for cards in product(*by_rank[low : low + 3]):
            if len({card.suit for card in cards}) == 2:
                yield cards, t("{cards} is no run: a run is all one suit.", cards=_labels(cards))


def _labels(cards: tuple[Card, ...]) -> str:
    return " ".join(card.label for card in cards)


def meld_said(meld: Cards) -> str:
    said = msg("{cards} is a set.") if is_set(meld.bits) else msg("{cards} is a run.")
    return t(said, cards=meld.label)


def few(hand: Cards) -> dict[str, int]:
    return {"data-few": len(hand)} if len(hand) <= _FEW else {}


def _tagged(card: Card, taken: Card | None, mark: str = "") -> Node:
    return face(card, mark, tc("a card", "taken") if card == taken else "")


def held(hand: Cards, tempting: tuple[Card, ...] = (), taken: Card | None = None) -> Node:
    """Grouped as a hopeful player would hold it, with a `tempting` false meld among the real."""
    rest = arrange(hand - Cards(tempting))
    melds = filter(None, [tempting, *map(tuple, rest.melds)])
    groups = [*sorted(melds, key=lambda cards: cards[0].rank), *in_rows(rest.loose.by_rank())]
    drawn = (card_group(_tagged(card, taken) for card in cards) for cards in groups)
    return div(".gin-spread", few(hand))[drawn]


class HandQuestion(Question):
    def __init__(self, hand: Cards, taken: Card | None = None) -> None:
        self.hand, self.taken = hand, taken
        self.best, self.false_meld = arrange(hand), false_meld_in(hand)

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        """Once it is worked out, the cards that only looked melded are picked out."""
        best, false = self.best, self.false_meld.cards if self.false_meld else ()
        if not chosen:
            return held(self.hand, false, self.taken)
        loose = (face(card, "bad" if card in false else "") for card in best.loose.by_rank())
        return div(".gin-spread", few(self.hand))[
            (card_group(map(face, meld), meld_name(meld), melded=True) for meld in best.melds),
            bool(best.loose) and card_group(loose, t("deadwood {n}", n=best.count)),
        ]


class CountQuestion(HandQuestion):
    def __init__(self, hand: Cards) -> None:
        super().__init__(hand)
        self.prompt = t("What is the lowest deadwood count of this hand?")
        count = self.best.count
        self.choices = numbers(count, self._mistakes(), nearby(count, hand.bits))
        self.explanation = (
            t("The cards outside melds count {sum}.", sum=addition(self.best.loose))
            if count
            else t("Every card is in a meld, so there is no deadwood.")
        )
        self.nudge = (
            t("Add up every card that is not in a meld.")
            if self.best.melds or self.false_meld
            else t("Every card here counts. Add them up again.")
        )
        self.rule = "how-to-play/#melds" if self.false_meld else "how-to-play/#deadwood"

    def _mistakes(self) -> Iterator[tuple[int, str]]:
        count, loose = self.best.count, self.best.loose
        if self.false_meld:
            yield self.false_meld.left, self.false_meld.why
        for way in arrangements(self.hand, self.hand.value):
            if way.count > count and (rivals := loose - way.loose) and not arrange(way.loose).melds:
                yield way.count, t("Melding {cards} leaves dearer cards loose.", cards=rivals.label)
                break
        if len(self.hand) < HAND_SIZE and self.best.melds:
            yield self.hand.value, t("Cards in a meld count nothing.")
        # One mistake with values at most, or the right answer would nearly always be the lowest.
        if courts := [card for card in loose if card.rank + 1 > card.value]:
            extra = sum(card.rank + 1 - card.value for card in courts)
            yield count + extra, t("Every jack, queen and king counts {n}.", n=courts[0].value)
        elif aces := [card for card in loose if card.rank == 0]:
            yield count + 10 * len(aces), t("An ace counts only {n}.", n=aces[0].value)

    def feedback(self, chosen: Choice) -> str:
        return joined(chosen.why or (self.false_meld and self.false_meld.why), self.explanation)


class KnockQuestion(HandQuestion):
    """The reader keeps the ten cards of `hand`, and would put `card` face down."""

    def __init__(
        self, hand: Cards, card: Card, taken: Card | None, rules: Rules, upcard: Card | None
    ) -> None:
        super().__init__(hand, taken)
        self.card, self.upcard = card, upcard if rules.upcard_sets_limit else None
        self.limit, self._upcard_name = rules.limit(upcard), rules.upcard_name
        legal = card in knock_counts(hand | card, self.limit, taken)
        self.choices = [Choice("yes", t("Yes"), legal), Choice("no", t("No"), not legal)]
        took = taken and t("You just took the {card}.", card=taken.label)
        asked = t("May you knock, with the {card} face down?", card=card.label)
        self.prompt = joined(took or t("You drew from the stock."), asked)
        if self.upcard:
            # Translators: {name} is "knock card" or "first upcard".
            self.reminder = t("The {name} sets the knock limit.", name=rules.upcard_name)
        elif self.limit:
            self.reminder = t("Knock on {n} or less.", n=self.limit)
        else:
            self.reminder = t("Only gin may knock.")
        self.explanation, self.rule = self._reasons(legal)
        self.nudge = self.explanation  # with two choices, there is nothing to keep back

    def _reasons(self, legal: bool) -> tuple[str, str]:
        count, limit, rule = self.best.count, self.limit, "how-to-play/#knocking"
        if self.card == self.taken:
            return t(_JUST_TAKEN[count <= limit], card=self.card.label), "how-to-play/#turn"
        if not count:
            return t("Every card you keep is in a meld. That is gin, so you may."), rule
        if not limit and self.upcard:
            # Translators: {name} is "knock card" or "first upcard".
            said = msg("You count {sum}, and an ace as {name} means gin only.")
        elif not limit:
            said = msg("You count {sum}, and only gin will do.")
        elif count == limit:
            said = msg("You count {sum}. Exactly the limit is allowed.")
        elif legal:
            said = msg("You count {sum}, within the limit of {n}.")
        else:
            said = msg("You count {sum}, over the limit of {n}.")
        verdict = t(said, sum=addition(self.best.loose), n=limit, name=self._upcard_name)
        if self.false_meld and (legal or self.false_meld.left <= limit):
            return f"{self.false_meld.why} {verdict}", rule if legal else "how-to-play/#melds"
        return verdict, rule

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        thrown = _tagged(self.card, self.taken, "bad" if chosen and self.card == self.taken else "")
        beside = div(".gin-spread.gin-apart")[
            self.upcard and card_group([face(self.upcard)], self._upcard_name),
            card_group([thrown], tc("a card", "goes face down")),
        ]
        return [beside, super().picture(chosen, prefix)]
