"""```gin-real-deal: the review of a deal from a real table, entered by taps, text or link."""

from dataclasses import replace
from typing import Any

from htpy import Node, div, label, p, textarea

from ginrummy.cards.card import Card
from ginrummy.errors import GinRummyError
from ginrummy.language import cached, in_use, msg, t, tc
from ginrummy.moves import Action
from ginrummy.rules.rules import Rules
from ginrummy.stored import entry
from ginrummy.view import OPENINGS
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.links import VERSION_KEY, read_query
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.tools.review import link
from ginrummy_widgets.tools.review.clauses import plain_lines, written_in
from ginrummy_widgets.tools.review.own_words import own_words
from ginrummy_widgets.tools.review.reading import MOST_CHARACTERS, read_deal_text
from ginrummy_widgets.tools.review.tapping import SCORES, Tapping
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.entry.fields import AS_TYPED
from ginrummy_widgets.ui.review.review import Review
from ginrummy_widgets.ui.review.view import review_view
from ginrummy_widgets.ui.review.written import WrittenDeal

KEY = "real-deal"
# Translators: Use only words that you list in the entry for a written deal.
_EXAMPLE = msg(
    "They deal\nHand: As 2d 2h 4c 5c 8s 9s 9h Qs Kd\nUpcard: 9d\n"
    "I take 9d, throw Kd\nThey draw, throw Jh\n…"
)


def _read_saved(values: dict[str, Any]) -> tuple[str, str]:
    """The text, even if it cannot be read (see `_as_saved`), and the last that gave way to it."""
    return entry(values, "text", str), entry(values, "replaced", str)


SAVED = Format(msg("deal from a real table"), 1, _read_saved)


class RealDeal(Tapping):
    """The text is the whole state: a tap rewrites it. A link's deal is saved only once changed."""

    link_key = VERSION_KEY
    waits = "now"
    text: str
    review: Review | None

    def setup(self) -> None:
        self._saved, self._replaced = SAVED.load(self.store, KEY) or ("", "")
        self._last_card: Card | None = None  # added to the hand
        self._borrowed = False  # from a link
        self._read(_as_shown(self._saved, self.rules))
        try:
            self._open_link()
        except GinRummyError as error:
            self.store.notices.append(t("That link is damaged. {why}", why=error))

    @property
    def revision(self) -> str:
        if self.review:
            return f"review-{self.review.revision}"
        return f"{len(self.entry.deal.steps)}"

    def after(self) -> tuple[int, str] | None:
        return self.review.after() if self.review else None

    def dispatch(self, event: Event) -> None:
        if not (self.review and self.review.handle(event, self.effects)):
            before = self.stage
            super().dispatch(event)
            if not self.review and event.name not in ("type", "share", "copy", "to-text"):
                self.effects.announce = self.spoken
                if self.stage != before:
                    self.focus("ask")
        if event.name != "think" and (query := self._query()) != self.context.query:
            self.effects.query = query

    def on_dealer(self, event: Event) -> None:
        self._change(scores=link.read_scores(event.fields), dealer=int(event.arg))

    def on_enter(self, event: Event) -> None:
        self._change(scores=link.read_scores(event.fields))

    def on_add(self, event: Event) -> None:
        card, missing = Card.parse(event.arg), self.entry.missing
        if missing == "hand":
            self._change(hand=self.entry.deal.hand | card)
            self._last_card = card
        elif missing == "upcard":
            self._change(upcard=card)
        else:
            ending = Action.KNOCK if self.stage == "knock" else Action.DISCARD
            self.entry.play_next(Action.DRAW if self.entry.view.phase in OPENINGS else ending, card)
            self._write()

    def on_remove(self, event: Event) -> None:
        if not self.entry.deal.steps:
            self._change(hand=self.entry.deal.hand - Card.parse(event.arg))

    def on_did(self, event: Event) -> None:
        self.entry.play_next(Action(event.arg))
        self._write()

    def on_knocking(self, _event: Event) -> None:
        self.knocking = not self.knocking

    def on_undo(self, _event: Event) -> None:
        self.entry.undo(self._last_card)
        self._write()

    def on_type(self, event: Event) -> None:
        if event.arg in SCORES:
            self.on_enter(event)
        else:
            self._read(event.fields["text"])
            self._save()

    def on_to_text(self, _event: Event) -> None:
        self.focus("text")

    def on_cut(self, _event: Event) -> None:
        self._write()

    def on_clear(self, _event: Event) -> None:
        self._replace("")

    def on_restore(self, _event: Event) -> None:
        self._replace(_as_shown(self._earlier, self.rules))

    def on_my_rules(self, _event: Event) -> None:
        self._replace(_text_to_show(replace(self.entry.deal, rules=self.rules)))

    def on_review(self, _event: Event) -> None:
        self.review = Review(self.entry.view, self.context)
        self.effects.focus, self.effects.reveal = self.id("panel"), self.id("felt")

    def on_close(self, _event: Event) -> None:
        self.review = None
        self.focus("ask")

    def on_share(self, _event: Event) -> None:
        self.effects.copy = f"{self.context.address}?{link.deal_query(self.entry.deal)}"

    def on_copy(self, _event: Event) -> None:
        self.effects.copy_text = self.text

    def render(self) -> Node:
        if self.review:
            back = self.button(tc("back to", "Moves"), "close", data_key="Escape")
            felt = review_view(self.review, back, self.problem)
        else:
            felt = self.felt()
        return div(".gin-stack", data_main=True)[
            div(".gin-felt.gin-real-deal", id=self.id("felt"))[felt], self._text_panel()
        ]

    @property
    def _earlier(self) -> str:
        return self._saved if self._borrowed else self._replaced

    def _text_panel(self) -> Node:
        whole = not (self.unread or self.entry.missing)
        review = self.button(tc("verb", "Review"), "review", "review-text", primary=True)
        return div(".gin-panel.gin-stack.gin-deal-text")[
            div[
                label(".gin-choice-label", for_=self.id("text"))[t("The deal as text")],
                textarea(
                    ".gin-input",
                    AS_TYPED,
                    id=self.id("text"),
                    name="text",
                    rows=8,
                    placeholder=t(_EXAMPLE),
                    autocapitalize="off",
                    data_change="type text",
                    aria_invalid="true" if self.unread else None,
                    aria_describedby=self.id("unread"),
                )[f"\n{self.text}"],  # HTML drops one newline there
            ],
            p(".gin-problem", id=self.id("unread"))[with_cards(self.unread)],
            div(".gin-buttons")[
                whole and [not self.review and review, self.button(t("Copy a link"), "share")],
                self.text and self.button(t("Copy the text"), "copy"),
                self.text and self.button(t("Start again"), "clear"),
                self._earlier and self.button(t("Bring back the last deal"), "restore"),
            ],
            self.entry.deal.rules != self.rules
            and not self.unread
            and div(".gin-stack.gin-alternatives")[
                p[t("This deal uses {name} rules, not yours.", name=self.rules_name)],
                self.button(t("Use my rules"), "my-rules"),
            ],
        ]

    def _open_link(self) -> None:
        if linked := link.linked_deal(self.context.query, self.rules):
            if linked.deal != self.entry.deal or self.unread:
                self.text, self.entry, self.unread = _text_to_show(linked.deal), linked, ""
                self._borrowed = True
            place = read_query(self.context.query, ("at",)).get("at", "")
            self.review = Review(linked.view, self.context, place)

    def _query(self) -> str:
        if not (self.review or self._borrowed):
            return ""
        place = self.review and self.review.place
        return link.deal_query(self.entry.deal) + (f"&at={place}" if place else "")

    def _read(self, text: str) -> None:
        self.text, self.review, self.knocking = text, None, False
        self.entry, self.unread = read_deal_text(text, self.rules)

    def _change(self, **parts: Any) -> None:
        self.entry.change(**parts)
        self._write()

    def _write(self) -> None:
        # Remarks, and lines that could not be read, are not in the text that is written anew.
        keep_old, deal = bool(self.unread) or "#" in self.text, self.entry.deal
        self.text = "" if deal == WrittenDeal(self.rules) else _text_to_show(deal)
        self.unread, self.knocking = "", False
        self._save(keep_old=keep_old)

    def _replace(self, text: str) -> None:
        self._read(text)
        self._save(keep_old=True)
        self.effects.reveal = self.id("felt")

    def _save(self, *, keep_old: bool = False) -> None:
        if len(self.text) > MOST_CHARACTERS:
            return
        text = _as_saved(self.text, self.entry.deal)
        if (keep_old or self._borrowed) and self._saved.strip() and self._saved != text:
            self._replaced = self._saved
        self._saved, self._borrowed = text, False
        SAVED.save(self.store, KEY, {"text": text, "replaced": self._replaced})


@cached(2)
def _text_to_show(deal: WrittenDeal) -> str:
    """In the reader's language, unless its words would not be read back as this deal."""
    if own := own_words():
        text = own.written(deal)
        entry, problem = read_deal_text(text, deal.rules)
        if entry.deal == deal and not problem:
            return text
    return deal.text


def _as_saved(text: str, deal: WrittenDeal) -> str:
    """Every language must be able to read it. `deal` is as much as can be read in `text`.

    So a text in another language is saved as the deal in English, then its own lines as remarks.
    """
    if not written_in(plain_lines(text)):
        return text
    if text == _text_to_show(deal):
        return deal.text
    return deal.text + "".join(f"{_remark()}{line}\n" for line in text.split("\n"))


def _as_shown(saved: str, rules: Rules) -> str:
    if not own_words():
        return saved
    english, _, remarks = saved.partition(_remark())
    deal = read_deal_text(english, rules).entry.deal
    text = remarks.replace(f"\n{_remark()}", "\n").removesuffix("\n") or _text_to_show(deal)
    # Unless it was typed in English, or changed there.
    return text if _as_saved(text, read_deal_text(text, deal.rules).entry.deal) == saved else saved


def _remark() -> str:
    return f"#{in_use().code} "
