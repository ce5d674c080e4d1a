"""The plainer panels: the options, the score sheet, the deck, and whose review it is."""

from itertools import starmap, zip_longest

from htpy import Node, div, p, span

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.language import msg, msgc, t, tc
from ginrummy.moves import Action
from ginrummy_widgets.core.context import READER
from ginrummy_widgets.table.felt import score_sheet
from ginrummy_widgets.table.state import Panel, Parts, State
from ginrummy_widgets.ui.board.options import OPTIONS
from ginrummy_widgets.ui.cards import Attributes, card_face, card_group

_MARKS = (  # by seat, against the computer and between people; a name would not fit on a card
    (msgc("tag on a card", "you"), msgc("tag on a card", "comp")),
    (msgc("tag on a card", "P1"), msgc("tag on a card", "P2")),
)
_OWNED = {  # by the reader, the computer, or one of two people
    "ten": (msg("Your ten"), msg("The computer's ten"), msg("{mark}: {name}'s ten")),
    "eleventh": (
        msg("Your eleventh"),
        msg("The computer's eleventh"),
        msg("{mark}: {name}'s eleventh"),
    ),
    "drawn": (msg("drawn by you"), msg("drawn by the computer"), msg("drawn by {name}")),
}


class Settings(Panel):
    name = "options"

    def parts(self) -> Parts:
        rows = (self._row(name) for name in OPTIONS if name not in ("level", "mode"))
        tutor = t("Games played with the tutor on stay out of your results.")
        if self.match.people:
            tutor = t("The tutor is off in a game between two people.")
        elif self.match.contest:
            tutor = t("The tutor is off for this deal, since others play the same cards.")
        content = [div(".gin-settings")[rows], p(".gin-soft")[tutor]]
        return t("Options"), content, self.close_button(tc("button", "Done"), primary=True)

    def _row(self, name: str) -> Node:
        label, values, _ = OPTIONS[name]
        shown = {
            value: [name in ("felt", "back") and span(data_swatch=f"{name} {value}"), t(text)]
            for value, text in values.items()
        }
        row = self.choice(t(label), f"set {name}", shown, self.state.options[name])
        return div(data_wide=len(values) > 2)[row]


class Sheet(Panel):
    name = "sheet"

    def parts(self) -> Parts:
        sheet = score_sheet(self.match, self.id("deal"))
        return t("Score sheet"), sheet, self.close_button(primary=True)


class Deck(Panel):
    name = "deck"

    def parts(self) -> Parts:
        if self.match.game.deal.result is None:
            later = p[t("You can see the whole deck when this deal ends.")]
            return t("The deck"), later, self.close_button()
        links = self.state.link_page is not None
        challenges = links and not self.match.people  # a challenge is against the computer
        content = [
            div(".gin-buttons")[
                challenges and self.button(t("Challenge a friend"), "copy-challenge", small=True),
                links and self.button(t("Copy a link"), "copy", small=True),
                self.button(t("Copy as text"), "copy-replay", small=True),
            ],
            p(".gin-soft")[t("This order was fixed before the first move.")],
            div(".gin-deck.gin-stack.gin-gap-2")[self._groups()],
        ]
        buttons = [
            self.close_button(),
            self.button(t("Play it again"), "same-seat"),
            self.button(t("Play the other seat"), "other-seat", primary=True),
        ]
        return t("The deck"), content, buttons

    def _groups(self) -> Node:
        match, deal = self.match, self.match.game.deal
        view, marks = deal.view(READER), [t(mark) for mark in _MARKS[bool(match.people)]]

        def words(part: str, seat: int) -> str:
            message = _OWNED[part][-1 if match.people else seat]
            return t(message, name=match.names[seat], mark=marks[seat])

        def held(seat: int, start: int) -> Node:
            cards = Cards(deal.deck[start : start + HAND_SIZE]).by_rank()
            return card_group(map(card_face, cards), words("ten", seat))

        def in_stock(card: Card, seat: int | None) -> Node:
            if card == view.bottom_card:
                tag = tc("tag on a card", "knock")
                return card_face(card, {"data-tag": tag}, t("the knock card"))
            if seat is None:
                return card_face(card)
            tagged: Attributes = {"data-tag": marks[seat], "data-far": seat != READER}
            return card_face(card, tagged, words("drawn", seat))

        first = 1 - deal.dealer
        odd_card, *stock = deal.deck[2 * HAND_SIZE :]
        seats = (step.seat for step in view.history if step.action is Action.DRAW)
        drawn = starmap(in_stock, zip_longest(stock, seats))
        odd = words("eleventh", first) if deal.rules.eleventh_card else t("The first upcard")
        return [
            held(first, 0),
            held(deal.dealer, HAND_SIZE),
            card_group([card_face(odd_card)], odd),
            card_group(drawn, t("The stock from the top, and who drew each card")),
        ]


class WhoseReview(Panel):
    name = "review"

    def __init__(self, state: State, number: int) -> None:
        super().__init__(state)
        self._number = number

    def parts(self) -> Parts:
        seats = (
            self.button(
                t("{name}'s decisions", name=name), f"review {self._number}.{seat}", f"of-{seat}"
            )
            for seat, name in enumerate(self.match.names)
        )
        content = [p[t("The coach judges each of you only by what you could see.")], seats]
        return t("Review deal {n}", n=self._number + 1), content, self.close_button()
