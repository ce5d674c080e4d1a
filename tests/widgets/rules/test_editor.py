"""The editor as a reader comes back to it, and what it says of each rule."""

import html
import json
import re

import pytest

from ginrummy import Rules
from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import RULE_SETS
from ginrummy_widgets.core.context import MOST_EARLIER, Context
from ginrummy_widgets.core.store import Store
from support.pages import ARCADE, fence, read
from support.paths import fixture
from support.shell import Tab, ask_prose

IDLE = Rules.load("oklahoma", knock_limit=7)


def editor(saved=None, query=""):
    return Tab(saved, query, kind="rules-editor", spec={}, page="rule-sets.md")


def form(tab):
    """What the browser would send."""
    fields = {}
    for tag in re.findall("<input[^>]*>", tab.html):
        if "checkbox" not in tag or " checked" in tag:
            fields[re.search('name="(.*?)"', tag)[1]] = re.search('value="(.*?)"', tag)[1]
    for name, options in re.findall('<select[^>]*name="(.*?)"(.*?)</select>', tab.html):
        fields[name] = html.unescape(re.search('value="([^"]*)" selected', options)[1])
    return fields


def send(tab, event, **typed):
    return tab.send(event, fields={**form(tab), **typed})


def in_force(tab):
    return Context(ARCADE, store=Store(tab.saved)).reader_rules()


def starts(tab):
    options = re.search('name="start"(.*?)</select>', tab.html)[1]
    found = re.findall('<option value="(.*?)".*?>(.*?)<', options)
    return {html.unescape(title): html.unescape(value) for value, title in found}


@pytest.mark.parametrize("key", RULES)
def test_each_rule_can_be_changed_alone_and_sent_in_a_link(key):
    rule = RULES[key]
    values = rule.span or rule.choices or (True, False)
    value = next(value for value in values if value != rule.default)
    tab = editor()
    assert rule.label in tab.text
    assert rule.help in tab.text
    address = send(tab, "copy", **{key: str(value)}).reply["copy"]
    friend = editor(query=re.fullmatch(r"rule-sets/\?(.*)#your-own", address)[1])
    assert in_force(friend) == ARCADE
    assert in_force(send(friend, "use")) == ARCADE.changed({key: value})


def test_own_numbers_outlast_switching_back():
    tab = send(editor(), "use", gin_bonus="37", target="250")
    del tab.saved["rules"]  # which is all that "Switch back" does
    again = editor(tab.saved)
    assert "not using these rules yet" in again.text
    own = Rules(gin_bonus=37, target=250, knock_limit=7)
    assert in_force(send(again, "use", knock_limit="7")) == own


def test_own_rules_that_newer_ones_replace_can_be_had_again():
    tab = send(editor(), "use", gin_bonus="37")
    send(tab, "start", start=starts(tab)["Classic"])
    assert in_force(send(tab, "use", target="50")) == Rules.load("classic", target=50)
    send(tab, "start", start=starts(tab)["Earlier: Arcade (Gin bonus: 37)"])
    assert in_force(send(tab, "use")) == Rules(gin_bonus=37)


def test_only_the_latest_earlier_rules_are_kept():
    context = Context(ARCADE)
    for target in range(1, 30):
        context.choose_rules(Rules(target=target))
    assert [rules.target for rules in context.own_rules()] == [*range(29, 28 - MOST_EARLIER, -1)]


def test_stored_earlier_rules_open():
    saved = {"earlier-rules": fixture("earlier-rules-1.json")}
    assert Context(ARCADE, store=Store(saved)).own_rules() == [Rules(gin_bonus=37)]


def test_an_error_goes_as_soon_as_its_field_is_mended():
    tab = send(editor(), "use", knock_limit="45", target="fifty")
    send(tab, "edit", knock_limit="4")
    assert ("Knock limit must" in tab.text, "Target must" in tab.text) == (False, True)
    send(tab, "edit", target="50", gin_bonus="")
    assert "gin-problem" not in tab.html
    assert "aria-invalid" not in tab.html


def test_a_rule_with_no_effect_is_said_to_have_none():
    reason = "No effect: the first upcard sets the limit."
    tab = editor()
    assert reason not in tab.text
    assert reason in send(tab, "edit", upcard_sets_limit="True").text
    page = read(fence("house-rules"), IDLE)
    assert "Oklahoma rules, unchanged, apart from 1 setting with no effect." in page
    assert f"Knock limit {reason} 7 10" in page
    assert "Undercut bonus 10 25 10 25 10 no effect 10" in read(fence("rule-sets"))


def test_a_damaged_link_says_so_and_changes_nothing():
    tab = editor(query="rules=classic&target=0")
    assert "target must be" in tab.reply["notice"]
    assert (form(tab)["gin_bonus"], tab.saved) == ("25", {})


def test_a_readers_rules_have_one_name():
    saved = send(editor(), "use", knock_limit="2").saved
    answers = json.loads(ask_prose(["rule name", "rule Name"], saved)["html"])
    assert list(answers.values()) == ["your own", "Your own"]
    hands = {"knocker": "9s9h9d4c5c6cAs2d2h3s", "defender": "JsJhJdQsQhQd7c4d2s8h"}
    for kind, spec in {"rule-sets": {}, "measured": {}, "showdown": hands}.items():
        text = Tab(saved, kind=kind, spec=spec).text
        assert "your" in text.lower()
        assert "House" not in text


def test_rules_that_play_like_a_set_are_that_set():
    tab = editor()
    send(tab, "start", start=starts(tab)["Classic"])
    assert in_force(send(tab, "use", hollywood="True")).title == RULE_SETS["hollywood"].title
