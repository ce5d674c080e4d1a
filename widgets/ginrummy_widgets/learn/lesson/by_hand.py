"""Steps that are done card by card, and can be begun again: making melds, and laying off."""

from collections.abc import Sequence

from htpy import Node, button, div, p, span, strong

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t, tc
from ginrummy.melds.arrangements import NO_CARDS, arrange, arrangements, meld_kind, shown_as
from ginrummy.melds.deadwood import deadwood, is_meld, is_set
from ginrummy.melds.layoffs import Layoff, best_layoffs
from ginrummy_widgets.core.sentences import t_html
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.learn.lesson.step import Setting, Step
from ginrummy_widgets.learn.questions.forms import read_layoffs
from ginrummy_widgets.learn.questions.hands import few, meld_said
from ginrummy_widgets.learn.questions.question import face
from ginrummy_widgets.learn.questions.showdowns import FALLS, NOT_ON_GIN, cards_of, why_not_on
from ginrummy_widgets.ui.board.hand import IN_MELD, hand_toolbar
from ginrummy_widgets.ui.board.layout import Place, places
from ginrummy_widgets.ui.cards import card_button, card_face
from ginrummy_widgets.ui.showdown import side_view

_LOOSE = "deadwood"
_LEAVES = (
    msg("That is a meld, but it leaves {cards}."),
    msg("That is a meld, but it leaves {count} deadwood."),
)
_MISPLACED = (
    msg("That is allowed, but the {card} does more for you elsewhere."),
    msg("The {card} fits, but the {other} does more for you elsewhere."),
)


class ByHand(Step):
    _hand: Cards
    _selected = NO_CARDS

    def _hand_view(self, prefix: str, hand: Sequence[Place], marked: Cards) -> Node:
        """Each card sends "card" until the step is done. A hint is `marked`."""

        def draw(place: Place) -> Node:
            card = place.card
            layout = {**place.attributes, "data-fly": str(card)}
            notes = [place.meld and t(IN_MELD[place.meld]), card in marked and tc("a card", "hint")]
            note = ", ".join(each for each in notes if each)
            if self.done:
                return card_face(card, layout, note)
            control = {
                "id": f"{prefix}-card-{card}",
                "aria-pressed": str(card in self._selected).lower(),
                "tabindex": "0" if card == next(iter(self._selected), hand[0].card) else "-1",
                "data-event": f"card {card}",
                "data-mark": card in marked and "hint",
            }
            return card_button(card, {**layout, **control}, note)

        return hand_toolbar(hand, draw, few(self._hand))

    def _controls(self, setting: Setting, main: Node, *, blocked: bool) -> Node:
        again = setting.button(tc("lesson", "Start over"), "reset", primary=blocked)
        return not self.done and div(".gin-answers.gin-columns")[setting.hint_button(), again, main]


class Melding(ByHand):
    """Done at the lowest count. Only "arrange" speaks of the count, so "meld" can come first."""

    def setup(self) -> None:
        self._order = self.fields.in_order(self.kind, *range(3, HAND_SIZE + 2))
        self._hand = Cards(self._order)
        self._lowest = deadwood(self._hand)
        if self._lowest == self._hand.value:
            raise GinRummyError("These cards hold no meld.")
        self.say = self.say or t("Make your melds.")
        self._best_ways = list(arrangements(self._hand, self._lowest))
        self._shown = shown_as(self._hand, ())

    def hint(self) -> str:
        if cards := self._next_cards():
            return t("Choose {cards}, then tap Meld.", cards=cards.label)
        return t("Tap Start over.")

    def handle(self, event: Event) -> None:
        chosen, self._selected, self.remark = self._selected, NO_CARDS, ""
        if event.name == "card":
            card = Card.parse(event.arg)
            self._selected = chosen - card if card in chosen else chosen | card
            self.remark = t("Now tap Meld.") if len(self._selected) >= 3 else ""
        elif event.name == "reset":
            self._shown = shown_as(self._hand, ())
        elif chosen:
            self._meld(chosen)
        else:
            self.remark = t("First tap the cards that belong together.")

    def _meld(self, cards: Cards) -> None:
        melds, best = self._shown.melds, [meld for way in self._best_ways for meld in way.melds]
        in_the_way = next((m for m in melds if not any(m <= each for each in best)), NO_CARDS)
        joined = next((meld for meld in melds if is_meld((meld | cards).bits)), NO_CARDS)
        self._shown = shown_as(self._hand, [*(m for m in melds if m != joined), joined | cards])
        self.advanced()
        count, counting = self._shown.count, self.kind == "arrange"
        self.remark = meld_said(joined | cards)
        if count == self._lowest:
            self.done = True
            if counting:
                self.remark = t("That leaves {count}, the lowest count.", count=count)
        elif self._next_cards():
            self.remark += " " + t("There is more to meld.")
        elif not in_the_way <= joined:
            said = t("That is a meld, but {meld} still stands in the way.", meld=in_the_way.label)
            raise GinRummyError(f"{said} " + t("Start over."))
        else:
            loose = arrange(self._shown.loose).loose
            said = t(_LEAVES[counting], cards=loose.label, count=loose.value)
            raise GinRummyError(f"{said} " + t("Start over, and find a better way."))

    def _next_cards(self) -> Cards:
        """Cards to meld next on the way to the lowest count; none if the way is blocked."""
        shown = self._shown
        for way in self._best_ways:
            if all(any(meld <= whole for whole in way.melds) for meld in shown.melds):
                return next(filter(None, (meld & shown.loose for meld in way.melds)), NO_CARDS)
        return NO_CARDS

    def render(self, setting: Setting) -> Node:
        shown, to_meld = self._shown, self._next_cards()
        groups = [(meld_kind(meld), list(meld)) for meld in shown.melds]
        groups.append(("", [card for card in self._order if card in shown.loose]))
        hand = [Place(card, kind, card == cards[0]) for kind, cards in groups for card in cards]
        marked = to_meld - self._selected if self.pointing else NO_CARDS
        count = p(".gin-count")[t_html("Deadwood {count}", count=strong[shown.count])]
        stage = [self._hand_view(setting.prefix, hand, marked), self.kind == "arrange" and count]
        meld = setting.button(tc("verb", "Meld"), "meld", primary=bool(self._selected))
        controls = self._controls(setting, meld, blocked=not to_meld)
        return self.framed(setting, "meld", stage, controls)


class Defending(ByHand):
    """Choose a card, then the meld to put it on. Done when the reader, at their lowest, says so."""

    def setup(self) -> None:
        self._dealt = read_layoffs(self.fields, self.rules, self.kind)
        self.say = self.say or t("They have knocked. Lay off what you can, then tap Done.")
        self._start()

    def _start(self) -> None:
        self._hand, self._melds = self._dealt.hand, list(self._dealt.shown.melds)
        self._misplaced: Card | None = None  # the layoff that put the lowest count out of reach

    def _layoffs(self) -> tuple[Layoff, ...]:
        return best_layoffs(self._melds, self._hand) if self._dealt.allowed else ()

    def hint(self) -> str:
        if self._misplaced:
            return t("Tap Start over.")
        if best := next(iter(self._layoffs()), None):
            return t("Put the {card} on {meld}.", card=best.card.label, meld=best.meld.label)
        return t("Nothing else helps. Tap Done.")

    def handle(self, event: Event) -> None:
        chosen, count, self.remark = self._selected, deadwood(self._hand), ""
        if event.name == "finish" and count > self._dealt.count:
            advice = t("Start over.") if self._misplaced else t("Look at their melds again.")
            raise GinRummyError(t("You can get lower than {count}.", count=count) + f" {advice}")
        self._selected = NO_CARDS
        if event.name == "card":
            self._selected = Cards([Card.parse(event.arg)]) - chosen
            self.remark = t("Now tap the meld to put it on.") if self._selected else ""
        elif event.name == "reset":
            self._start()
        elif event.name == "finish":
            before = deadwood(self._dealt.hand)
            said = FALLS if before > count else msg("Your count stays at {count}.")
            self.done, self.remark = True, t(said, before=before, count=count)
        elif chosen & self._hand:
            self._lay_on(min(chosen), event.arg)
        else:
            self.remark = t("First tap one of your own cards.")

    def _lay_on(self, card: Card, target: str) -> None:
        if not self._dealt.allowed:
            raise GinRummyError(t(NOT_ON_GIN))
        if target == _LOOSE:
            raise GinRummyError(t("Nothing can be laid off on the knocker's deadwood."))
        meld = self._melds[int(target)]
        if not is_meld((meld | card).bits):
            raise GinRummyError(why_not_on(card, meld))
        self._melds[int(target)] |= card
        self._hand -= card
        self.advanced()
        if deadwood(self._hand - cards_of(self._layoffs())) > self._dealt.count:
            self._misplaced = culprit = self._misplaced or card
            said = t(_MISPLACED[culprit != card], card=card.label, other=culprit.label)
            raise GinRummyError(f"{said} " + t("Start over."))
        self.remark = t("The {card} no longer counts against you.", card=card.label)
        if self.pointing and not self._layoffs():
            self.remark += " " + t("Now tap Done.")

    def render(self, setting: Setting) -> Node:
        loose, layoffs, blocked = self._dealt.shown.loose, self._layoffs(), bool(self._misplaced)
        hinted = layoffs[:1] if self.pointing and not blocked else ()
        marked = cards_of(hinted) - self._selected
        aimed_at = hinted[0].meld if hinted and not marked else None
        theirs = [
            self._target(setting, str(number), meld, marked=meld == aimed_at)
            for number, meld in enumerate(self._melds)
        ]
        theirs.append(bool(loose) and self._target(setting, _LOOSE, loose))
        hand = places(self._hand, arrange(self._hand), "melds")
        stage = [
            div(".gin-sides.gin-stack.gin-gap-2")[side_view(t("Their cards"), theirs)],
            p(".gin-count")[t_html("Your deadwood {count}", count=strong[deadwood(self._hand)])],
            self._hand_view(setting.prefix, hand, marked),
        ]
        done = setting.button(tc("button", "Done"), "finish", primary=self.pointing and not layoffs)
        controls = self._controls(setting, done, blocked=blocked)
        return self.framed(setting, "lay-off", stage, controls)

    def _target(self, setting: Setting, name: str, cards: Cards, *, marked: bool = False) -> Node:
        meld = t("Their set:") if is_set(cards.bits) else t("Their run:")
        faces = (face(card, "good" if card in self._dealt.hand else "") for card in cards.by_rank())
        return button(
            ".gin-group.gin-target",
            id=setting.id(f"on-{name}"),
            type="button",
            disabled=self.done,
            data_event=f"on {name}",
            data_melded=name != _LOOSE,
            data_mark=marked and "hint",
        )[
            span(".gin-unseen")[t("Their deadwood:") if name == _LOOSE else meld],
            span(".gin-group-cards")[faces],
        ]
