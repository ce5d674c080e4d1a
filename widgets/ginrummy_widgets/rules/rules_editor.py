"""```gin-rules-editor: a reader's own rules, to use on every page, to send or to download."""

from htpy import Node, button, div, form, label, noscript, option, p, select, small
from htpy import input as input_

from ginrummy.errors import RulesError
from ginrummy.language import t
from ginrummy.rules.declarations import RULES, Rule
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.rules.changes import no_effect
from ginrummy_widgets.rules.sharing import NOW_IN_FORCE, SharesRules, rules_query, typed_value
from ginrummy_widgets.ui.rule_words import departures


class RulesEditor(SharesRules):
    """It opens on a link's rules, or else on the reader's own, even if a set is now in force."""

    link_key = "rules"
    wrong: dict[str, str]  # why each bad number was refused

    def setup(self) -> None:
        self._linked = self.linked_rules()
        self._start_from(self._linked or next(iter(self.context.own_rules()), self.rules))

    def on_start(self, event: Event) -> None:
        starts = {rules_query(rules): rules for rules in self._starts()}
        self._start_from(starts.get(event.fields.get("start", ""), self.start))

    def on_edit(self, event: Event) -> None:
        # A box that is not ticked sends nothing.
        self.draft = {key: event.fields.get(key, "False") for key in RULES}
        self.done = ""
        # A number that is half typed is not yet wrong, but a mended one is right at once.
        wrong = self._drafted()[1]
        self.wrong = {key: wrong[key] for key in self.wrong if key in wrong}

    def on_use(self, event: Event) -> None:
        self._put_in_force(self._read(event), t(NOW_IN_FORCE))

    def on_reset(self, _event: Event) -> None:
        self._put_in_force(self.context.site_rules, t("You are back on this site's own rules."))

    def on_download(self, event: Event) -> None:
        self.download(self._read(event))

    def on_copy(self, event: Event) -> None:
        self.effects.copy = f"{self.context.address}?{rules_query(self._read(event))}#your-own"

    def render(self) -> Node:
        drafted = self._drafted()[0]
        changed = self.rules != self.context.site_rules
        submit = button(".gin-button", id=self.id("use"), type="submit", data_primary=True)
        return form(".gin-panel.gin-stack", data_event="use", data_change="edit")[
            noscript[p[t("Editing the rules needs JavaScript.")]],
            self._start_field(),
            div(".gin-editor-fields")[(self._field(rule, drafted) for rule in RULES.values())],
            div(".gin-editor-bar.gin-beside")[submit[t("Use these rules")], self._message(drafted)],
            div(".gin-buttons")[
                self.button(t("Copy a link"), "copy"),
                self.button(t("Download"), "download"),
                changed and self.button(t("Back to the site's"), "reset"),
            ],
        ]

    def _starts(self) -> dict[Rules, str]:
        """What the form can be filled from, each with its label."""
        own = self.context.own_rules()
        starts = {self._linked: t("The link's rules")} if self._linked else {}
        for rules in (*own[:1], self.context.site_rules, *RULE_SETS.values()):
            starts.setdefault(rules, rules.title)
        for rules in own[1:]:
            base = RULE_SETS[rules.base]
            title = t(
                "Earlier: {name} ({changes})", name=base.title, changes=departures(rules, base)
            )
            starts.setdefault(rules, title)
        return starts

    def _start_from(self, rules: Rules) -> None:
        self.start = rules
        self.draft = {key: str(getattr(rules, key)) for key in RULES}
        self.wrong, self.done = {}, ""

    def _put_in_force(self, rules: Rules, message: str) -> None:
        self.context.choose_rules(rules)
        self.rules = self.context.reader_rules()
        if self._linked:
            self._linked, self.effects.query = None, ""
        self._start_from(self.rules)
        self.tell(message)

    def _drafted(self) -> tuple[Rules, dict[str, str]]:
        """The form's rules as far as they can be read, and why the others cannot."""
        changes, wrong = {}, {}
        for key, text in self.draft.items():
            try:
                changes[key] = typed_value(key, text)
            except RulesError as error:
                wrong[key] = str(error).replace(key, t(RULES[key].label), 1)
        return self.start.changed(changes), wrong

    def _read(self, event: Event) -> Rules:
        self.on_edit(event)
        rules, self.wrong = self._drafted()
        if self.wrong:
            first = next(iter(self.wrong))
            self.effects.focus, self.effects.reveal = self.id(first), self.id(f"{first}-problem")
            raise RulesError(" ".join(self.wrong.values()))
        return rules

    def _message(self, drafted: Rules) -> Node:
        line = p(".gin-problem" if self.wrong else ".gin-soft", id=self.id("message"))
        if self.wrong:
            return line[t("Nothing has changed: see the marked numbers.")]
        if drafted == self.rules:
            return line[self.done or t("You are using these rules.")]
        return line[self.done or t("You are not using these rules yet.")]

    def _start_field(self) -> Node:
        options = (
            option(value=rules_query(rules), selected=rules == self.start)[title]
            for rules, title in self._starts().items()
        )
        return div[
            label(".gin-choice-label", for_=self.id("start"))[t("Start from")],
            select(".gin-input", id=self.id("start"), name="start", data_change="start")[options],
        ]

    def _field(self, rule: Rule, drafted: Rules) -> Node:
        key, wrong = rule.key, self.wrong.get(rule.key)
        about = self.id(f"{key}-about")
        return div(data_wide=bool(rule.choices))[
            label(for_=self.id(key))[t(rule.label)],
            self._control(rule, {"id": self.id(key), "name": key, "aria-describedby": about}),
            div(id=about)[
                small[t(rule.help)],
                no_effect(drafted, key),
                wrong and p(".gin-problem", id=self.id(f"{key}-problem"))[wrong],
            ],
        ]

    def _control(self, rule: Rule, attributes: dict[str, str]) -> Node:
        typed = self.draft[rule.key]
        if rule.choices:
            return select(".gin-input", attributes)[
                (option(value=v, selected=v == typed)[rule.words(v)] for v in rule.choices)
            ]
        if not rule.span:
            return input_(attributes, type="checkbox", value="True", checked=typed == "True")
        return input_(
            ".gin-input",
            attributes,
            value=typed,
            inputmode="numeric",
            autocomplete="off",
            placeholder="{}–{}".format(*rule.span),
            aria_invalid=rule.key in self.wrong and "true",
        )
