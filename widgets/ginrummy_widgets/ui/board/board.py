"""A deal in play, from one seat's view: opponent, piles, message, hand and buttons.

What most taps leave as it was is cached, since each must be answered at once.
"""

from collections.abc import Callable, Sequence

from htpy import Node, button, div, p, span, strong
from markupsafe import Markup

from ginrummy.cards.card import HAND_SIZE, Card
from ginrummy.language import cached, msgc, msgn, t, tc, tn
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import DRAW, PASS, TAKE, Action, Move
from ginrummy.view import Phase, View
from ginrummy_widgets.core.controls import Controls
from ginrummy_widgets.core.sentences import t_html
from ginrummy_widgets.ui.board.hand import hand_view
from ginrummy_widgets.ui.board.play import Play, is_gin
from ginrummy_widgets.ui.cards import card_back, card_face, with_cards

_LONG_MESSAGE = 84  # characters; set smaller, to fit the same three lines on a phone
_FEW_DRAWS = 4  # warn when each player has about two turns left
_SILENT = {"aria-hidden": "true"}  # a pile is spoken as one sentence, its last child


def board_view(
    view: View,
    play: Play,
    prefix: str,
    message: str,
    *,
    tone: str = "",
    draw: Callable[[str], Node] = with_cards,
    first_button: Node = None,
    beside_count: Node = None,
    sort: str = "melds",
    order: Sequence[Card] = (),
    buttons: Node = None,
    deal_name: str = "",
) -> Node:
    """It stands in a `.gin-felt`. `prefix` starts every id; `tone` is "problem", "hint" or "".

    `buttons` replace the usual ones. With a `deal_name`, the cards are dealt out when first seen.
    `draw` turns the message into HTML.
    """
    board = _Board(view, play, prefix)
    if play.knocking and not buttons:
        buttons, beside_count = board.confirmation(), board.other_melds()
    elif play.giving_up:
        buttons, tone = board.giving_up(play.giving_up), "problem"
    elif not buttons:
        # An odd one out would pull the row off centre, so Knock keeps its place while it is off.
        knock = board.knock() or (board.no_knock() if first_button else span)
        buttons = [first_button or span, board.throw(), knock]
    limit = _limit(view.limit, doubled=view.rules.multiplier(view.upcard) > 1)
    is_long = len(message) > _LONG_MESSAGE
    return div(
        ".gin-board",
        id=board.id("board"),
        data_turn="yours" if board.legal else "theirs",
        data_entrance=deal_name if deal_name and not view.history else None,
    )[
        board.far_side(),
        div(".gin-message.gin-plate", data_tone=tone or None, data_long=is_long)[p[draw(message)]],
        hand_view(view, play, prefix, sort, order),
        div(".gin-counts.gin-between")[board.count(), beside_count or limit],
        div(".gin-actions.gin-columns", id=board.id("actions"))[buttons],
        span(hidden=True, data_key="Escape", data_event="cancel"),
    ]


def face_down_board(
    message: Node, cover: Node = None, note: str = "", buttons: Node = None
) -> Node:
    """The same rows, with no card face up. A `cover` takes the place of the far side."""
    halves = (
        div(".gin-row.gin-middle")[(card_back() for _ in range(HAND_SIZE // 2))] for _ in range(2)
    )
    return div(".gin-board")[
        _card_backs(),
        div(".gin-piles.gin-middle")[
            span(".gin-pile.gin-stock")[card_back(), span(".gin-caption")[tc("pile", "Stock")]],
            span(".gin-pile")[span(".gin-slot"), span(".gin-caption")[tc("pile", "Upcard")]],
        ],
        cover,
        div(".gin-message.gin-plate")[message],
        div(".gin-hand.gin-middle")[halves],
        note and div(".gin-counts.gin-between")[p(".gin-limit")[note]],
        buttons and div(".gin-actions.gin-columns")[buttons],
    ]


class _Board(Controls):
    def __init__(self, view: View, play: Play, prefix: str) -> None:
        self.view, self.play, self.prefix = view, play, prefix
        self.legal, self.ending = view.legal_moves(), play.ending(view)

    def far_side(self) -> Node:
        view, eleventh_from = self.view, ""
        if view.turn != view.seat and view.phase in (Phase.DISCARD, Phase.LAST_KNOCK):
            took = view.history and view.history[-1].action is Action.TAKE
            eleventh_from = "pile" if took else "stock"
        knock_card = None
        if card := view.bottom_card:  # shown to both players when there is no first upcard
            face = card_face(card, note=t("the knock card"))
            caption = span(".gin-caption", _SILENT)[tc("pile", "Knock card")]
            knock_card = div(".gin-knock-card.gin-plate")[face, caption]
        legal, hinted = DRAW in self.legal, self.play.suggested == DRAW
        stock = _stock(self.id("stock"), view.stock, view.draws_left, legal=legal, hinted=hinted)
        return [
            _card_backs(eleventh_from),
            knock_card,
            div(".gin-piles.gin-middle")[stock, self._pile()],
        ]

    def _pile(self) -> Node:
        view, play, top = self.view, self.play, self.view.top
        throwing = len(view.hand) > HAND_SIZE
        move = Move(Action.DISCARD, play.selected) if throwing and play.selected else TAKE
        take = tc("the discard", "Take it")
        holds = t("Discard pile, {card}.", card=top.name) if top else t("Discard pile, empty.")
        # The button beside it says Pass, so this one says what it does.
        offered = PASS in self.legal
        untouched = all(step.action is Action.PASS for step in view.history)
        name = tc("pile", "Upcard") if top and untouched else tc("pile", "Discards")
        motion = {"data-fly": str(top), "data-from": "opponent" if view.history else "stock"}
        return button(
            ".gin-pile",
            id=self.id("pile"),
            type="button",
            data_event="throw" if throwing else "move take",
            data_move=move in self.legal and not play.question and str(move),
            data_drop="move discard",
            data_mark=play.suggested == TAKE and "hint",
        )[
            span(".gin-slot", _SILENT, data_spot="pile", data_stacked=len(view.pile) > 1)[
                top and card_face(top, motion)
            ],
            span(".gin-caption", _SILENT, data_offer=offered)[take if offered else name],
            span(".gin-unseen")[holds, " ", t("Discard here") if throwing else take],
        ]

    def count(self) -> Node:
        hand, play, knock = self.view.hand, self.play, self.ending
        message, thrown = msgc("under the hand", "Deadwood {count}"), None
        if play.knocking:
            return _count_line(message, play.shown(self.view).count, None)
        if play.selected and len(hand) > HAND_SIZE:
            message, thrown = msgc("under the hand", "Deadwood {count} → {after}"), play.selected
        elif knock and knock.card and knock in self.legal:
            # Or else Knock would be lit beside a count that is over the limit.
            message, thrown = msgc("under the hand", "Deadwood {count}, best {after}"), knock.card
        return _count_line(message, deadwood(hand), deadwood(hand - thrown) if thrown else None)

    def throw(self) -> Node:
        if PASS in self.legal:
            label, mark = tc("button", "Pass"), self.play.suggested == PASS and "hint"
            return self.button(
                label, "move pass", "throw", primary=True, data_move=str(PASS), data_mark=mark
            )
        label, card = tc("button", "Discard"), self.play.selected
        if card and (move := Move(Action.DISCARD, card)) in self.legal:
            return self.button(label, "throw", primary=True, data_move=str(move))
        return self.button(label, "throw", disabled=True)

    def knock(self) -> Node:
        move, suggested = self.ending, self.play.suggested
        if move is None:
            return None
        label = tc("button", "Big Gin")
        if move.card:
            label = tc("button", "Gin") if is_gin(self.view, move) else tc("button", "Knock")
        mark = suggested and suggested.action is move.action and "hint"
        return self.button(label, "knock", data_move=str(move), data_knock=True, data_mark=mark)

    def no_knock(self) -> Node:
        label = tc("button", "Knock") if self.view.limit else tc("button", "Gin")
        return self.button(label, "why-no-knock", "knock", disabled=True)

    def confirmation(self) -> Node:
        count, move = self.play.shown(self.view).count, self.play.confirmed(self.view)
        gin = t("Yes, gin") if move.card else t("Yes, big gin")
        label = t("Yes, knock on {n}", n=count) if count else gin
        # Cancel takes the Knock button's place, so that a double tap there ends nothing.
        return [
            self.button(label, "confirm", data_move=str(move), data_knock=True, data_wide=True),
            self.button(tc("button", "Cancel"), "cancel", "knock"),
        ]

    def other_melds(self) -> Node:
        ways = len(self.play.ways(self.view))
        label = t("Other melds ({n} of {all})", n=self.play.way + 1, all=ways)
        return ways > 1 and self.button(label, "melds", small=True)

    def giving_up(self, move: Move) -> Node:
        """The safe answer covers both the button that was tapped and the one that was meant."""
        label = t("Yes, pass") if move == PASS else t("Yes, throw it")
        return [
            self.button(label, "give-up", data_move=str(move)),
            self.button(t("No, go back"), "cancel", "throw", data_wide=True, primary=True),
        ]


@cached()
def _card_backs(eleventh_from: str = "") -> Markup:
    eleventh = eleventh_from and card_back({"data-fly": "drawn", "data-from": eleventh_from})
    label = t("The opponent holds {n} cards, face down", n=HAND_SIZE + bool(eleventh_from))
    return Markup(
        div(
            ".gin-opponent.gin-middle",
            role="img",
            aria_label=label,
            data_spot="opponent",
            data_in_turn=True,
        )[(card_back({"data-from": "stock"}) for _ in range(HAND_SIZE)), eleventh]
    )


@cached(4)
def _stock(element_id: str, cards: int, left: int, *, legal: bool, hinted: bool) -> Markup:
    few = left <= _FEW_DRAWS
    caption = tc("pile", "Stock")
    spoken = msgn("Stock, {n} card. Draw", "Stock, {n} cards. Draw")
    if few:
        caption = tn("{n} draw left", "{n} draws left", left) if left else t("No draws left")
        # Translators: The warning is "2 draws left" or "No draws left".
        spoken = msgn("Stock, {n} card, {warning}. Draw", "Stock, {n} cards, {warning}. Draw")
    pile = button(
        ".gin-pile.gin-stock",
        id=element_id,
        type="button",
        data_event="move draw",
        data_move=legal and str(DRAW),
        data_mark=hinted and "hint",
    )[
        span(".gin-card.gin-back", _SILENT, data_spot="stock")[span(".gin-stock-count")[cards]],
        span(".gin-caption", _SILENT, data_warning=few)[caption],
        span(".gin-unseen")[tn(*spoken, cards, warning=caption)],
    ]
    return Markup(pile)


@cached(32)
def _count_line(message: str, count: int, after: int | None) -> Markup:
    return Markup(p(".gin-count")[t_html(message, count=strong[count], after=strong[after])])


@cached(4)
def _limit(limit: int, *, doubled: bool) -> Markup:
    words = t_html("Knock on {n} or less", n=strong[limit]) if limit else t("Gin only")
    return Markup(p(".gin-limit")[words, doubled and [" · ", tc("a deal's points", "double")]])
