"""```gin-analyse: the moves of any position, ranked. Its look is in analyse.css."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from htpy import (
    Node,
    caption,
    details,
    div,
    li,
    ol,
    p,
    span,
    strong,
    summary,
    table,
    tbody,
    td,
    th,
    tr,
    ul,
)

from ginrummy.cards.card import DECK, HAND_SIZE, Card
from ginrummy.cards.names import SUIT_SYMBOLS, SUITS, suit_name
from ginrummy.coach.counts import cards_of
from ginrummy.coach.reasons import Reason
from ginrummy.errors import CardError, GinRummyError, quoted
from ginrummy.language import cached, msgc, t, tc, tn
from ginrummy.melds.arrangements import arrange
from ginrummy.position import MissingCardError, Position
from ginrummy.view import Phase
from ginrummy.words import spelt
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.core.links import VERSION_KEY, check_version, one_of, read_query
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.study.analyse.report import BY_SUIT, Ranked, Report, as_read, read_discards
from ginrummy_widgets.ui.cards import spread, with_cards
from ginrummy_widgets.ui.entry.card_tool import CardTool
from ginrummy_widgets.ui.entry.fields import CardField
from ginrummy_widgets.ui.position_link import VERSION
from ginrummy_widgets.ui.reason import figures_view
from ginrummy_widgets.ui.sheet import table_head

_DEALERS = {"them": msgc("who dealt", "They did"), "you": msgc("who dealt", "I did")}
_report = cached(2)(Report)  # an event asks for the answer before and after


class DiscardsField(CardField):
    def _read(self, text: str) -> list[Card]:
        return read_discards(text)


class NumberField(CardField):
    keyboard = "numeric"
    deck = ()

    def _read(self, text: str) -> list[Card]:
        if not re.fullmatch(r"\d{0,4}", text.strip()):
            raise CardError(
                t("{text} is not a whole number of up to four digits.", text=quoted(text))
            )
        return []

    def tidy(self) -> None:
        """Its text has one spelling."""

    @property
    def number(self) -> int | None:
        with suppress(ValueError):
            return int(self.text)
        return None

    @property
    def in_link(self) -> str:
        return "" if self.problem or self.number is None else str(self.number)


class AnalysisBoard(CardTool):
    def make_fields(self) -> list[CardField]:
        many = len(DECK)
        self.hand = CardField("hand", t("Your hand"), "4c 5c 6c 10h …", HAND_SIZE, HAND_SIZE + 1)
        self.top = CardField("upcard", t("The upcard this turn"), "7h", least=0)
        self.they_threw = DiscardsField("they_threw", t("They threw, in order"), "Ks 9h …", 0, many)
        self.they_took = CardField("they_took", t("They took from the pile"), "8s …", 0, many)
        self.you_threw = DiscardsField("you_threw", t("You threw, in order"), "Qd 8s …", 0, many)
        self.gone = CardField("gone", t("Also in the pile"), "Jc 2d …", 0, many)
        self.first = CardField("first_upcard", "", "8s", least=0)
        self.stock = NumberField("stock", tc("position", "Stock"), "", least=0)
        self.your_score = NumberField("your_score", tc("position", "Your score"), "0", least=0)
        self.their_score = NumberField("their_score", tc("position", "Their score"), "0", least=0)
        self._details = [self.they_threw, self.they_took, self.you_threw, self.gone, self.first]
        self._details += [self.stock, self.your_score, self.their_score]
        self._dealer = "them"
        self._open = False  # whether the details are shown as fields
        return [self.hand, self.top, *self._details]

    def asked(self) -> list[CardField]:
        # Translators: {upcard} is "first upcard" or "knock card".
        self.first.label = t("The deal's {upcard}", upcard=self.rules.upcard_name)
        shown = [self.hand, self.top]
        if self.rules.needs_upcard:
            shown.append(self.first)
        if self._open:
            unused = [self.first] if self.rules.eleventh_card and not self.first.problem else []
            shown += [field for field in self._details if field not in (*shown, *unused)]
        return shown

    def on_details(self, _event: Event) -> None:
        self._open = not self._open or any(field.problem for field in self._details)
        self.picking = None
        self.focus(f"pick-{self.they_threw.name}" if self._open else "answer")

    def on_dealer(self, event: Event) -> None:
        self._dealer = event.arg

    def on_clear(self, event: Event) -> None:
        self._dealer, self._open = "them", False
        super().on_clear(event)

    @property
    def position(self) -> Position:
        return Position(
            self.rules,
            self.hand.cards,
            self.top.card,
            they_threw=tuple(self.they_threw.in_order),
            they_took=tuple(self.they_took.in_order),
            you_threw=tuple(self.you_threw.in_order),
            gone=tuple(self.gone.in_order),
            first_upcard=self.first.card,
            stock=self.stock.number,
            scores=(self.your_score.number or 0, self.their_score.number or 0),
            you_dealt=self._dealer == "you",
        )

    def answer(self) -> tuple[str, Node]:
        try:
            report = _report(self.position)
        except GinRummyError as error:
            tone = ".gin-tool-waiting" if isinstance(error, MissingCardError) else ".gin-problem"
            return str(error), [p(tone)[with_cards(str(error))], self._grounds([])]
        dealers = {key: t(label) for key, label in _DEALERS.items()}
        on_offer = report.view.phase is Phase.OFFER
        return report.best.reason, [
            _advice(report, rules_name(self.rules)),
            on_offer and self.choice(t("Who dealt?"), "dealer", dealers, self._dealer),
            _moves(report, self.id("moves")),
            self._grounds(report.assumed),
            _map(report),
        ]

    def _grounds(self, assumed: list[str]) -> Node:
        """What the answer rests on, as it was read and not as it was typed."""
        given = any(field.text for field in self._details)
        invitation = t("Change these") if given else t("Add what you know")
        label = t("Hide the details") if self._open else invitation
        return div(".gin-grounds.gin-stack.gin-alternatives")[
            _points(tc("position", "You said"), as_read(self.position)),
            _points(tc("position", "Assumed"), assumed),
            self.button(label, "details", aria_expanded=str(self._open).lower()),
        ]

    def _open_link(self) -> None:
        values = read_query(self.context.query, (VERSION_KEY, "dealer"))
        check_version(values, VERSION)
        self._dealer = one_of(values, "dealer", _DEALERS, self._dealer)
        super()._open_link()
        self._open = any(field.problem for field in self._details)

    def _query(self) -> str:
        query = super()._query()
        return query and f"{VERSION_KEY}={VERSION}&{query}{'&dealer=you' * (self._dealer == 'you')}"


def _points(title: str, lines: list[str]) -> Node:
    items = [li[with_cards(line)] for line in lines]
    return items and div[p(".gin-choice-label")[title], ul(".gin-list")[items]]


def _advice(report: Report, rules: str) -> Node:
    view, best = report.view, report.best
    if view.limit:
        terms = t("Rules: {rules}; knock on {limit} or less", rules=rules, limit=view.limit)
    else:
        terms = t("Rules: {rules}; gin only", rules=rules)
    return div(".gin-felt.gin-stack.gin-advised")[
        p(".gin-advice")[with_cards(best.reason)],
        spread(arrange(view.hand), cards_of(view, best.option.move)),
        p(".gin-soft")[terms],
    ]


def _moves(report: Report, element_id: str) -> Node:
    reasons = ["", *said_once([move.why for move in report.moves[1:]])]  # the best's is above
    return div(".gin-analysed.gin-stack")[
        p(".gin-title", id=element_id)[t("Every move")],
        p(".gin-soft")[report.on_the_figures],
        ol(".gin-ranking.gin-list.gin-ruled.gin-gap-0", aria_labelledby=element_id)[
            map(partial(_move, report), report.moves, reasons)
        ],
    ]


def said_once(reasons: Sequence[Reason]) -> Iterator[str]:
    """One text for each reason. Of neighbours that share one, the first speaks for the rest."""
    for _, group in groupby(
        reasons, key=lambda one: (one.fact, one.rival_fact, one.estimate, one.notes, one.margin)
    ):
        first, *rest = group
        if not rest:
            yield str(first)
            continue
        shared = tn(
            "The same goes for the next move.",
            "The same goes for the next {n} moves.",
            len(rest),
            n=spelt(len(rest)),
        )
        yield f"{first} {shared}"
        yield from [""] * len(rest)


def _move(report: Report, move: Ranked, reason: str) -> Node:
    return li(data_option=str(move.option.move), data_grade=move.grade)[
        p(".gin-ranked.gin-between")[
            strong[with_cards(move.name)], " ", span(".gin-standing.gin-badge")[move.standing]
        ],
        bool(reason) and p[with_cards(reason)],
        details(".gin-outlook")[
            summary[span(".gin-soft")[move.outlook], " ", span[t("Why?")]],
            figures_view(report.decision, move.option.move),
        ],
    ]


def _map(report: Report) -> Node:
    rows = []
    for letter, symbol, cards in zip(SUITS, SUIT_SYMBOLS, BY_SUIT, strict=True):
        sign = span(".gin-chip", data_suit=letter, aria_hidden="true")[symbol]
        head = th(scope="row")[sign, span(".gin-unseen")[suit_name(cards[0].suit)]]
        rows.append(tr[head, [_cell(report, card) for card in cards]])
    key = [
        span[span(data_place=place, aria_hidden="true")[sign], meaning]
        for place, sign, meaning in report.key
    ]
    return div(".gin-analysed.gin-stack")[
        p(".gin-title")[t("Where the cards are")],
        p[with_cards(report.other_hand)],
        table(".gin-deck-map")[
            caption(".gin-unseen")[t("Each card's place, or the chance that they hold it")],
            table_head([None, *(card.rank_label for card in BY_SUIT[0])]),
            tbody[rows],
        ],
        p(".gin-soft.gin-map-key.gin-wrap")[key],
    ]


def _cell(report: Report, card: Card) -> Node:
    told = report.told(card)
    return td(
        data_place=report.place(card),
        data_map=str(card),
        style=f"--chance: {report.chances[card]:.2f}",
        title=f"{card.label}: {told}",
    )[span(aria_hidden="true")[report.sign(card)], span(".gin-unseen")[told]]
