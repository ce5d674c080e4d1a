"""All that is said of a position, for the page and for the command line."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ginrummy.analysis.options import Option
from ginrummy.cards.card import DECK, HAND_SIZE, Card, read_in_order
from ginrummy.coach.decision import Decision
from ginrummy.coach.grades import Grade, shown_cost
from ginrummy.coach.reasons import Reason
from ginrummy.coach.wording import advice, named
from ginrummy.language import msg, msgc, t, tc, tn
from ginrummy.position import Position
from ginrummy.words import in_points, listed, percent
from ginrummy_widgets.ui.formatting import signed

BY_SUIT = [[card for card in DECK if card.suit == suit] for suit in range(4)]
_ONE_CARD = r"(?i)(?:10|[2-9atjqk])[shdc♠♥♦♣]"
MOST_LIKELY = 3
STANDS_OUT = 0.05  # how far a chance must be from that of an average unseen card


class Place(StrEnum):
    YOURS = "yours"
    GONE = "gone"  # in the pile, or shown as the knock card
    UPCARD = "upcard"  # still to be had
    THEIRS = "theirs"
    UNSEEN = "unseen"


# Translators, for each: Where a card is, on a map of the pack.
_SIGNS = {
    Place.YOURS: ("●", msgc("map", "yours")),
    Place.THEIRS: ("★", msgc("map", "known to be theirs")),
    Place.UPCARD: ("↑", msgc("map", "the upcard")),
    Place.GONE: ("×", msgc("map", "gone")),
    Place.UNSEEN: ("40", msgc("map", "the % chance that they hold it")),
}

# Translators, for each: {cards} is "the 7♥ (60%) and the 9♣ (55%)".
_STANDING_OUT = {  # above the average, or else below it
    1: msg("Of the unseen cards, they are likeliest to hold {cards}."),
    -1: msg("Of the unseen cards, they are least likely to hold {cards}."),
}


class Ranked(NamedTuple):
    option: Option
    name: str
    grade: Grade
    standing: str  # the grade in words, with how far it is behind the best
    why: Reason

    @property
    def reason(self) -> str:
        return str(self.why)

    @property
    def outlook(self) -> str:
        points, win = round(self.option.points), percent(self.option.win, exact=True)
        if not points:
            return t("This deal: even. To win the game: {win}.", win=win)
        return tn(
            "This deal: {n} point. To win the game: {win}.",
            "This deal: {n} points. To win the game: {win}.",
            points,
            n=signed(points),
            win=win,
        )


def read_discards(text: str) -> list[Card]:
    """Cards in order. One that was taken and thrown back can be thrown again, so it may recur."""
    if re.sub(_ONE_CARD, "", text).strip(" ,"):
        return read_in_order(text)
    return [Card.parse(word) for word in re.findall(_ONE_CARD, text)]


def as_read(position: Position) -> list[str]:
    """A line for each thing that was given."""
    rows: dict[str, Sequence[Card | None]] = {
        msg("Your hand: {cards}"): position.hand.by_rank(),
        msg("The upcard: {cards}"): [position.upcard],
        msg("They threw: {cards}"): position.they_threw,
        msg("They took: {cards}"): position.they_took,
        msg("You threw: {cards}"): position.you_threw,
        msg("Also in the pile: {cards}"): position.gone,
        # Translators: {upcard} is "first upcard" or "knock card".
        msg("The {upcard}: {cards}"): [position.first_upcard],
    }
    lines = [
        t(line, cards=cards, upcard=position.rules.upcard_name)
        for line, row in rows.items()
        if (cards := " ".join(card.label for card in row if card))
    ]
    if position.stock is not None:
        lines.append(t("Stock: {count}", count=position.stock))
    if any(position.scores):
        yours, theirs = map(str, position.scores)
        lines.append(t("Score: you {yours}, they {theirs}", yours=yours, theirs=theirs))
    return lines


class Report:
    def __init__(self, position: Position) -> None:
        self.view = position.view()
        self.assumed = position.assumptions()
        self.decision = Decision(self.view)
        self.chances = self.decision.analysis.opponent
        self.moves = [self._ranked(option) for option in self.decision.options]
        self.best = self.moves[0]

    @property
    def on_the_figures(self) -> str:
        said = t("The figures are averages, with good play by both of you from here.")
        best = self.best.option
        gaps = (abs(best.points - move.option.points - move.option.cost) for move in self.moves[:4])
        if max(gaps) < 1.5:
            return said
        gap = t("“Behind” is by the chance of winning the game, which points alone miss here.")
        return f"{said} {gap}"

    def place(self, card: Card) -> Place:
        view = self.view
        if card in view.hand:
            return Place.YOURS
        if card in view.opponent_holds:
            return Place.THEIRS
        if card in view.unseen:
            return Place.UNSEEN
        on_offer = card == view.top and len(view.hand) == HAND_SIZE
        return Place.UPCARD if on_offer else Place.GONE

    def told(self, card: Card) -> str:
        """A card's place on the map, in words."""
        place = self.place(card)
        return percent(self.chances[card], step=5) if place is Place.UNSEEN else t(_SIGNS[place][1])

    def sign(self, card: Card) -> str:
        """The same, in three characters at most."""
        if (place := self.place(card)) is not Place.UNSEEN:
            return _SIGNS[place][0]
        share = 100 * self.chances[card]
        return "<5" if share < 5 else ">95" if share > 95 else str(5 * round(share / 5))

    @property
    def key(self) -> list[tuple[Place, str, str]]:
        """Each sign that the map uses, and its meaning."""
        used = set(map(self.place, self.chances))
        return [(place, sign, t(name)) for place, (sign, name) in _SIGNS.items() if place in used]

    @property
    def other_hand(self) -> str:
        """What the map shows, in words."""
        known, unseen = self.view.opponent_holds, self.view.unseen
        said = [t("They hold {cards}.", cards=named(known))] if known else []
        usual = sum(self.chances[card] for card in unseen) / len(unseen)
        for side, sentence in _STANDING_OUT.items():
            leads = {card: side * (self.chances[card] - usual) for card in unseen}
            apart = [card for card in unseen if leads[card] > STANDS_OUT]
            if cards := sorted(apart, key=lambda card: -leads[card])[:MOST_LIKELY]:
                told = listed(
                    t("the {card} ({chance})", card=card.label, chance=self.told(card))
                    for card in cards
                )
                return " ".join([*said, t(sentence, cards=told)])
        said.append(
            t("No unseen card stands out: each is about {chance}.", chance=percent(usual, step=5))
        )
        return " ".join(said)

    def _ranked(self, option: Option) -> Ranked:
        move, grade = option.move, self.decision.grade(option.move)
        name = advice(self.view, move)
        if move.melds:
            melds = listed(meld.label for meld in move.melds)
            # Translators: {advice} is "Knock with the K♦", and {melds} is "4♥ 5♥ 6♥ and 4♠ 4♦ 4♣".
            name = t("{advice}, showing {melds}", advice=name, melds=melds)
        if option is self.decision.best:
            standing = grade.label
        elif grade is Grade.BEST:
            standing = tc("a move's grade", "As good")
        else:
            behind = in_points(shown_cost(self.view, option.cost))
            # Translators: As in "Mistake: about 4 points behind".
            standing = t("{grade}: {points} behind", grade=grade.label, points=behind)
        return Ranked(option, name, grade, standing, self.decision.reason(move))
