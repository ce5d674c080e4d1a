"""```gin-replay: a whole deal to step through. Radio buttons choose the step, with no script."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Element, Node, details, div, label, li, ol, p, span, strong, summary
from htpy import input as input_

from ginrummy.cards.card import DECK, HAND_SIZE, Card, Cards, read_in_order
from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t, tc
from ginrummy.melds.arrangements import arrange
from ginrummy.moves import PASS, Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Result
from ginrummy.view import Phase, Step, View
from ginrummy_widgets.core.fences import apart, stacked
from ginrummy_widgets.core.prose import fill, spoken
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.examples.example import EXAMPLE_KEYS, MARKED, Example
from ginrummy_widgets.examples.showdown import upcard_note
from ginrummy_widgets.ui import players
from ginrummy_widgets.ui.cards import card_back, card_face, card_group, with_cards
from ginrummy_widgets.ui.players import Names, Player, says
from ginrummy_widgets.ui.replay_text import result_claim
from ginrummy_widgets.ui.showdown import showdown_view, verdict

MOST_MOVES = 200
_PART = Element("gin-part")  # the same under most rule sets: see core/prerender.py
_TOLD = {
    Action.PASS: (msg("You pass the {card}."), msg("{name} passes the {card}.")),
    Action.TAKE: (
        msg("You take the {card} from the pile."),
        msg("{name} takes the {card} from the pile."),
    ),
    Action.DRAW: (
        msg("You draw the {card} from the stock."),
        msg("{name} draws the {card} from the stock."),
    ),
    Action.DISCARD: (msg("You discard the {card}."), msg("{name} discards the {card}.")),
    Action.KNOCK: (
        msg("You knock, putting the {card} face down."),
        msg("{name} knocks, putting the {card} face down."),
    ),
    Action.BIG_GIN: (msg("You declare big gin."), msg("{name} declares big gin.")),
}


class Frame(NamedTuple):
    views: tuple[View, View]
    note: str

    @staticmethod
    def of(deal: Deal, note: str = "") -> "Frame":
        return Frame((deal.view(0), deal.view(1)), note)

    @property
    def step(self) -> Step | None:
        """The move just made, as the player who made it saw it."""
        history = self.views[0].history
        return self.views[history[-1].seat].history[-1] if history else None

    def told(self, names: Names) -> str:
        if self.step:
            seat, action, card = self.step
            return says(names[seat], *_TOLD[action], card=card and card.label)
        if top := self.views[0].top:
            start = t("The upcard is the {card}.", card=top.label)
        else:
            start = says(
                names[0],
                msg("You get eleven cards, and there is no upcard."),
                msg("{name} gets eleven cards, and there is no upcard."),
            )
        return says(names[1], msg("You deal."), msg("{name} deals.")) + f" {start}"


class Played(NamedTuple):
    frames: list[Frame]
    result: Result


class ReplayExample(Example[Played]):
    """`hand` is the non-dealer's. Cards that are not named follow `stock` in a fixed order."""

    keys = ("hand", "opponent", "upcard", "stock", "moves", "skip", "names", *EXAMPLE_KEYS)

    def work_out(self, rules: Rules) -> Played:
        deal = Deal(rules, self._deck(rules))
        noted = self.fields.noted("moves", MOST_MOVES, "a move, or “move: a note”")
        moves = [(Move.parse(text), note) for text, note in noted]
        skip = self.fields.within("skip", range(len(moves))) if "skip" in self.fields else 0
        frames = [] if skip else [Frame.of(deal)]
        for number, (move, note) in enumerate(moves, 1):
            # Rules with no opening offer, or no last card, play the same deal without its passes.
            unoffered = not deal.moves and not rules.upcard_offer
            ended = number == len(moves) and deal.result and not rules.last_card_knock
            if move == PASS and (unoffered or ended):
                continue
            try:
                deal.play(move)
            except GinRummyError as error:
                raise GinRummyError(f"Move {number}, “{move}”: {error}") from error
            if number >= skip:
                frames.append(Frame.of(deal, fill(note, rules)))
        if not deal.result:
            last_card = deal.view(0).phase is Phase.LAST_CARD
            left = " The last discard is still to be taken or passed." if last_card else ""
            raise GinRummyError(f"These moves stop before the deal is over.{left}")
        return Played(frames, deal.result)

    def claim(self, outcome: Played) -> str:
        return result_claim(outcome.result)

    def show(self, outcome: Played, rules: Rules) -> Node:
        frames, result = outcome
        ending = verdict if result.knocker is None else showdown_view
        return [
            upcard_note(frames[0].views[0].upcard, rules),
            _frames(frames, self.names, self.id("step")),
            div(".gin-replay-ending")[
                p(".gin-headline")[t("How it ends")], ending(result, self.names)
            ],
        ]

    def _deck(self, rules: Rules) -> list[Card]:
        named = {key: [*self.fields.cards(key)] for key in ("hand", "opponent")}
        named["stock"] = read_in_order(self.fields.written("stock"))
        if rules.needs_upcard or not rules.eleventh_card or "upcard" in self.spec:
            named["upcard"] = [self.fields.card("upcard")]
        else:  # it is never shown, so the stock's last card will do
            stock = [*named["stock"], *Cards(DECK) - apart(*named.values())]
            named["stock"], named["upcard"] = stock[:-1], stock[-1:]
        return stacked(named, DECK, rules)


def _frames(frames: Sequence[Frame], names: Names, prefix: str) -> Node:
    stops: list[Node] = []
    for place, frame in enumerate(frames):
        told = spoken(joined(t("Step {number}:", number=place + 1), frame.told(names), frame.note))
        stops += (
            input_(
                type="radio",
                name=prefix,
                id=f"{prefix}-{place}",
                checked=not place,
                aria_label=told,
            ),
            div(".gin-frame.gin-stack")[_buttons(place, len(frames), prefix), _frame(frame, names)],
        )
    title, style = t("The deal, step by step"), f"--steps: {len(frames)}"
    return [
        div(".gin-frames", role="radiogroup", aria_label=title, style=style)[stops],
        details(".gin-log")[
            summary[t("These steps as a list")],
            ol[(li[with_cards(f"{frame.told(names)} {frame.note}")] for frame in frames)],
        ],
    ]


def _buttons(place: int, count: int, prefix: str) -> Node:
    last = place == count - 1
    back = {"for": f"{prefix}-{place - 1}"} if place else {"data-idle": True}
    # Keyboards and screen readers have the radio buttons themselves.
    return div(".gin-frame-buttons.gin-middle", aria_hidden="true")[
        label(".gin-button", back)[tc("button", "Back")],
        span(".gin-soft")[t("Step {n} of {count}", n=place + 1, count=count)],
        label(".gin-button", for_=f"{prefix}-{0 if last else place + 1}", data_primary=not last)[
            tc("button", "Again") if last else tc("button", "Next")
        ],
    ]


def _frame(frame: Frame, names: Names) -> Node:
    step, (near, far) = frame.step, frame.views

    def face(card: Card) -> Node:
        return card_face(card, MARKED if step and card == step.card else None)

    def hand(view: View, name: Player) -> Node:
        held = arrange(view.hand)
        groups = [card_group(map(face, meld.by_rank()), melded=True) for meld in held.melds]
        loose = bool(held.loose) and card_group(map(face, held.loose.by_rank()))
        to_discard = len(view.hand) > HAND_SIZE and held.loose
        title = msg("{name}: to discard") if to_discard else msg("{name}: deadwood {count}")
        return div[
            p(".gin-soft")[t(title, name=players.label(name), count=held.count)],
            div(".gin-frame-hand.gin-middle")[groups, loose],
        ]

    top = face(near.top) if near.top else span(".gin-card.gin-no-card")
    if step and step.action is Action.KNOCK:
        top = card_back(MARKED)
    return _PART[
        hand(far, names[1]),
        div(".gin-spread")[
            card_group([card_back()], t("stock: {count}", count=near.stock)),
            card_group([top], tc("caption", "discards")),
        ],
        hand(near, names[0]),
        p(".gin-frame-told")[strong[with_cards(frame.told(names))], " ", with_cards(frame.note)],
    ]
