import tomllib

import pytest

from ginrummy import Rules
from ginrummy.rules.declarations import RULES
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.rules.rules_editor import RulesEditor
from support.pages import ARCADE, ODD, fence, read
from support.paths import FIXTURES
from support.rules import FIELDS
from support.shell import ask_prose


def edited(event, site=ARCADE, start=ARCADE, **typed):
    editor = RulesEditor({}, Context(site, live=True))
    fields = {key: str(getattr(start, key)) for key in FIELDS if getattr(start, key) is not False}
    editor.handle(Event(event, fields={**fields, **typed}))
    return editor


def test_every_rule_has_a_label():
    assert tuple(key for key, rule in RULES.items() if rule.label) == FIELDS


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("rules-choice-1.json", Rules.load("classic")),
        ("rules-own-1.json", Rules.load(gin_bonus=37)),
    ],
)
def test_a_stored_choice_from_the_first_release_opens(name, expected):
    saved = {"rules": (FIXTURES / name).read_text(encoding="utf-8")}
    assert Context(ARCADE, store=Store(saved)).reader_rules() == expected


def test_the_editor_puts_every_kind_of_rule_in_force():
    assert edited("use", start=ODD).context.reader_rules() == ODD


def test_numbers_are_read_as_people_type_them():
    assert edited("use", target=" 1,000 ").context.reader_rules().target == 1000


@pytest.mark.parametrize("event", ["use", "download"])
@pytest.mark.parametrize("text", ["31", "-1", "ten or so", "", "9" * 5000])
def test_a_bad_number_is_refused_and_nothing_typed_is_lost(event, text):
    editor = edited(event, knock_limit=text, gin_bonus="37")
    assert editor.problem.startswith(("Knock limit", "A rule and its value are each at most"))
    assert editor.effects.focus.endswith("knock_limit")
    assert 'value="37"' in str(editor.render())
    assert (editor.context.store.writes, editor.effects.download) == ({}, None)


def test_each_bad_number_has_its_reason_beside_it():
    page = str(edited("use", knock_limit="45", target="fifty").render())
    for key, reason in (("knock_limit", "Knock limit must"), ("target", "Target must")):
        assert f'{key}-problem">{reason}' in page


def test_a_download_holds_the_form_and_changes_nothing(tmp_path):
    editor = edited("download", start=ODD)
    name, text = editor.effects.download
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert Rules.load(tmp_path / name) == ODD
    assert editor.context.store.writes == {}


def test_a_clubs_name_stays_only_with_its_own_numbers():
    def name(**typed):
        _, text = edited("download", site=ODD, start=ODD, **typed).effects.download
        return tomllib.loads(text).get("name", "")

    assert (name(), name(target="99")) == (ODD.name, "")


def test_a_damaged_choice_is_set_aside():
    damaged = '{"format":1,"choice":"own","rules":{}}'
    writes = dict(ask_prose(["rule target"], {"rules": damaged})["writes"])
    assert writes.pop("rules") is None
    assert list(writes.values()) == [damaged]


def test_house_rules_show_only_their_differences():
    club = Rules.load("classic", name="Elm", gin_bonus=37, upcard_offer=False)
    assert read(fence("house-rules"), club).endswith(
        "Elm. They are Classic rules, with 2 changes. Rule Here Classic "
        "Gin bonus 37 20 First upcard is offered no yes"
    )
    assert read(fence("house-rules"), Rules.load("classic")) == ""


def test_the_comparison_starts_with_the_rules_in_force():
    text = read(fence("rule-sets"), ODD)
    assert text.startswith(f"Rule {ODD.name} Arcade Online Classic Modern Oklahoma Straight")
    assert "Gin bonus 37 25 25 20 25 20 20 20 Big gin bonus 53 none 31 none 31 none none" in text


def test_a_named_club_with_a_sets_numbers_keeps_its_name_in_the_comparison():
    assert read(fence("rule-sets"), Rules.load("classic", name="Elm")).startswith("Rule Elm Arcade")
