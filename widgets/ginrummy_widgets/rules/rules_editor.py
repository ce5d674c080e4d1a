"""```gin-rules-editor: a reader's own numbers, to use on every page or to download."""

from htpy import Node, button, div, form, label, noscript, option, p, select, span
from htpy import input as input_

from ginrummy.errors import RulesError
from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import Rules
from ginrummy.rules.typed import read_rule
from ginrummy.rules.writing import rules_toml
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.widget import Event, Spec, Widget
from ginrummy_widgets.ui.controls import action

FILE_NAME = "house-rules.toml"
_NUMBERS = {key: rule.span for key, rule in RULES.items() if rule.span}
_CHOICES = [key for key, rule in RULES.items() if rule.choices]
_SWITCHES = [key for key in RULES if key not in (*_NUMBERS, *_CHOICES)]


class RulesEditor(Widget):
    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        self._start_from(self.rules)

    def on_edit(self, event: Event) -> None:
        # A box that is not ticked sends nothing.
        self.draft = {key: event.fields.get(key, "False") for key in RULES}
        self.done = ""

    def on_use(self, event: Event) -> None:
        self._put_in_force(self._read(event), "Every page and every new game now uses these rules.")

    def on_reset(self, event: Event) -> None:
        self._put_in_force(self.context.site_rules, "You are back on this site's own rules.")

    def on_download(self, event: Event) -> None:
        self.effects.download = (FILE_NAME, rules_toml(self._read(event)))
        self.done = self.effects.announce = f"These rules are in your downloads, as {FILE_NAME}."

    def render(self) -> Node:
        changed = self.rules != self.context.site_rules
        return form(".gin-panel.gin-stack", data_event="use", data_change="edit")[
            noscript[p["Editing the rules needs JavaScript."]],
            div(".gin-editor-fields")[map(self._number, _NUMBERS), map(self._choice, _CHOICES)],
            div(".gin-editor-switches")[map(self._switch, _SWITCHES)],
            div(".gin-buttons")[
                button(".gin-button", id=self.id("use"), type="submit", data_primary=True)[
                    "Use these rules"
                ],
                action("Download", "download", self.id("download")),
                changed and action("Back to the site's", "reset", self.id("reset")),
            ],
            p(".gin-problem" if self.problem else ".gin-soft", id=self.id("message"))[
                "Nothing has changed: see the marked numbers." if self.problem else self.done
            ],
        ]

    def _start_from(self, rules: Rules) -> None:
        self.rules = rules
        self.draft = {key: str(getattr(rules, key)) for key in RULES}
        self.wrong: dict[str, str] = {}  # why each bad number was refused
        self.done = ""

    def _put_in_force(self, rules: Rules, message: str) -> None:
        self.context.choose_rules(rules)
        self._start_from(rules)
        self.done = self.effects.announce = message

    def _read(self, event: Event) -> Rules:
        self.on_edit(event)
        rules, self.wrong = self.rules, {}
        for key, text in self.draft.items():
            try:
                rules = rules.changed(dict([read_rule(key, text)]))
            except RulesError as error:
                self.wrong[key] = str(error).replace(key, RULES[key].label, 1)
        if self.wrong:
            self.effects.focus = self.id(next(iter(self.wrong)))
            raise RulesError(" ".join(self.wrong.values()))
        # A club's name stays with the club's own numbers.
        site = self.context.site_rules
        return site if rules == site else rules.changed({"name": ""})

    def _number(self, key: str) -> Node:
        low, high = _NUMBERS[key]
        wrong = self.wrong.get(key)
        field = label[
            span(".gin-choice-label")[RULES[key].label],
            input_(
                ".gin-input",
                id=self.id(key),
                name=key,
                value=self.draft[key],
                inputmode="numeric",
                autocomplete="off",
                placeholder=f"{low} to {high:,}",
                aria_invalid=wrong and "true",
                aria_describedby=wrong and self.id(f"{key}-problem"),
            ),
        ]
        return div[field, wrong and p(".gin-problem", id=self.id(f"{key}-problem"))[wrong]]

    def _choice(self, key: str) -> Node:
        return label(data_wide=True)[
            span(".gin-choice-label")[RULES[key].label],
            select(".gin-input", id=self.id(key), name=key)[
                (
                    option(value=value, selected=value == self.draft[key])[RULES[key].words(value)]
                    for value in RULES[key].choices
                )
            ],
        ]

    def _switch(self, key: str) -> Node:
        ticked = self.draft[key] == "True"
        box = input_(type="checkbox", id=self.id(key), name=key, value="True", checked=ticked)
        return label[box, RULES[key].label]
