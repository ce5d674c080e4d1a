"""What the tools that take cards share: their fields, the deck, and the page's address."""

from collections.abc import Sequence

from htpy import Node, div, p, span

from ginrummy.cards.card import Card, Cards
from ginrummy.errors import CardError, GinRummyError
from ginrummy.language import msgn, t, tc, tn
from ginrummy_widgets.core import links
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.core.widget import Event, Widget
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.entry.fields import CardField, card_strip, deck_picker, text_field


class CardTool(Widget):
    """The address holds the cards and the rules, so whoever opens it sees the same answer."""

    waits = "now"

    def setup(self) -> None:
        caption = t("The deal's {upcard}", upcard=self.rules.upcard_name)
        self.upcard = CardField("upcard", caption, "8s")
        self.fields = {field.name: field for field in (self.upcard, *self.make_fields())}
        self._readers_rules = self.rules
        try:
            self._open_link()
        except GinRummyError as error:
            self.store.notices.append(t("That link is damaged. {why}", why=error))
        self.picking = self._next_needed()  # the field that the deck is open under
        self._typing: CardField | None = None
        if self.picking is None:  # it came whole from a link, for its answer
            self.effects.reveal = self.id("answer")

    def take_over(self, earlier: Widget) -> None:
        """A reader who picks other rules while looking at the answer wants it under those."""
        if isinstance(earlier, CardTool) and earlier.context.query == self.context.query:
            self.effects.reveal = ""
            if earlier._readers_rules != self._readers_rules:
                self.rules = self._readers_rules
                self.picking = self._next_needed()
                self._keep_address()

    def make_fields(self) -> Sequence[CardField]:
        """All that it may ask for, besides the upcard."""
        raise NotImplementedError

    def asked(self) -> list[CardField]:
        """The fields to show now, in order."""
        raise NotImplementedError

    def answer(self) -> tuple[str, Node]:
        """A sentence to speak and the result to show, once every field is complete."""
        raise NotImplementedError

    def offered(self, field: CardField) -> Sequence[Card]:
        return field.deck

    def barred(self, field: CardField) -> Cards:
        """The cards that are in another hand."""
        return Cards()

    def on_type(self, event: Event) -> None:
        # Only the field that changed is read: the event's copy of the others may be out of date.
        self._typing = self.fields[event.arg]
        self._typing.type(event.fields[event.arg])
        self.picking = None

    def on_enter(self, event: Event) -> None:
        field = self.fields[event.arg]
        field.type(event.fields[event.arg])
        field.read()
        needed = self._next_needed()
        self.picking = None
        self.focus(needed.name if needed else "answer")

    def on_pick(self, event: Event) -> None:
        self.picking = self.fields.get(event.arg)

    def on_add(self, event: Event) -> None:
        card = Card.parse(event.arg)
        field = self.picking = self.picking or self._next_needed()
        if field is None:
            return
        if card in self.barred(field):
            raise CardError(t("The {card} is in the other hand.", card=card.label))
        field.add(card)
        self.effects.announce = tn(
            "{field}: {n} card.", "{field}: {n} cards.", len(field.cards), field=field.label
        )
        if self.is_filled(field):
            self.picking = self._next_needed()
            self.focus(f"deck-{card}" if self.picking else "answer")

    def on_remove(self, event: Event) -> None:
        if self.picking:
            self.picking.remove(Card.parse(event.arg))

    def on_clear(self, event: Event) -> None:
        for field in self.fields.values():
            field.text = ""
        self.on_my_rules(event)
        self.focus(f"pick-{self.asked()[0].name}")

    def on_my_rules(self, event: Event) -> None:
        self.rules = self._readers_rules
        self.picking = self._next_needed()
        self.focus("answer")

    def on_share(self, event: Event) -> None:
        self.effects.copy = f"{self.context.address}?{self._query()}"

    def is_filled(self, field: CardField) -> bool:
        """Whether tapping should move on from `field`."""
        return len(field.cards) == field.most

    def handle(self, event: Event) -> None:
        before, self._typing = self._outcome()[0], None
        super().handle(event)
        spoken = self._outcome()[0]
        if not self.problem and not self._next_needed() and spoken != before:
            self.effects.announce = spoken
        self._keep_address()

    def render(self) -> Node:
        started = any(field.text for field in self.fields.values())
        return div(".gin-panel.gin-stack.gin-tool")[
            self.rules != self._readers_rules
            and div(".gin-stack.gin-alternatives")[
                p[t("This link uses {name} rules, not yours.", name=rules_name(self.rules))],
                self.button(t("Use my rules"), "my-rules"),
            ],
            map(self._field_view, self.asked()),
            div(".gin-tool-answer.gin-stack", id=self.id("answer"), tabindex="-1")[
                self._outcome()[1]
            ],
            started
            and div(".gin-buttons")[
                self.button(t("Start again"), "clear"),
                not self._next_needed() and self.button(t("Copy a link"), "share"),
            ],
        ]

    def _open_link(self) -> None:
        values = links.read_query(self.context.query, (*self.fields, *links.RULE_KEYS))
        for name, field in self.fields.items():
            field.text = values.get(name, "")
            field.tidy()
        linked = links.rules_in(values, self.rules)
        self.rules = links.named_as(linked, self.rules, self.context.site_rules)

    def _keep_address(self) -> None:
        if (query := self._query()) != self.context.query:
            self.effects.query = query

    def _query(self) -> str:
        values = {name: field.in_link for name, field in self.fields.items() if field.in_link}
        if values or self.rules != self._readers_rules:
            values |= links.rules_as_query(self.rules)
        return links.write_query(values)

    def _next_needed(self) -> CardField | None:
        return next((field for field in self.asked() if not field.complete), None)

    def _outcome(self) -> tuple[str, Node]:
        if needed := self._next_needed():
            missing = needed.least - len(needed.cards)
            wanted = msgn("{field}: {n} card to go.", "{field}: {n} cards to go.")
            return "", p(".gin-tool-waiting")[
                t("{field}: see the note above.", field=needed.label)
                if needed.problem
                else tn(*wanted, missing, field=needed.label)
            ]
        try:
            return self.answer()
        except GinRummyError as error:
            return str(error), p(".gin-problem")[with_cards(str(error))]

    def _field_view(self, field: CardField) -> Node:
        picking, offered = field is self.picking, self.offered(field)
        label, note = self.id(f"{field.name}-label"), self.id(f"{field.name}-note")
        problem = (picking and self.problem) or field.problem
        # Half a card is no mistake while it is being typed.
        tone = ".gin-soft" if field is self._typing else ".gin-problem"
        closing = tc("deck of cards", "Done") if field.complete else tc("deck of cards", "Hide")
        toggle = self.button(
            closing if picking else tc("deck of cards", "Pick"),
            "pick" if picking else f"pick {field.name}",
            f"pick-{field.name}",
            aria_expanded=str(picking).lower(),
            aria_describedby=label,
            primary=picking and field.complete,
        )
        attributes = {
            "placeholder": field.placeholder,
            "autocapitalize": "off",
            "inputmode": field.keyboard,
            "aria-invalid": "true" if field.problem and field is not self._typing else None,
            "aria-describedby": note,
        }
        caption = span(id=label)[field.label]
        return div(".gin-card-field.gin-stack.gin-gap-8", id=self.id(f"{field.name}-field"))[
            text_field(self, field.name, caption, field.text, attributes, bool(offered) and toggle),
            card_strip(field.in_order, field.least),
            picking and deck_picker(offered, field.cards, self.barred(field), self.id("deck")),
            p(tone, id=note)[with_cards(problem)],
        ]
