import pytest

from ginrummy import Rules
from ginrummy_widgets.core.prose import holds
from support.pages import ODD, fence, read, render

CLASSIC, ONLINE, OKLAHOMA, STRAIGHT = map(Rules.load, ("classic", "online", "oklahoma", "straight"))


@pytest.mark.parametrize(
    ("text", "rules", "expected"),
    [
        ("{cards Qs Ks As}", CLASSIC, "Q♠ K♠ A♠"),
        ("{cards 10d\n7♣}", CLASSIC, "10♦ 7♣"),
        ("{deadwood 4c 5c 6c Kd As}", CLASSIC, "11"),
        ("{rule gin_bonus}", CLASSIC, "20"),
        ("{ Rule: Gin-Bonus }", ODD, "37"),
        ("{rule target}", Rules.load(target=1000), "1,000"),
        ("{rule knock_limit}", OKLAHOMA, "the first upcard's value"),
        ("{rule next_dealer}, {rule upcard_offer}", ODD, "the loser, no"),
        ("{rule name}", ODD, "Elm & <b>Oak</b>"),
        ("{rule name}", Rules.load(name="*a* {rule target} [b](c)"), "*a* {rule target} [b](c)"),
        ("a{if big_gin_bonus} *b*{end}.", ONLINE, "a b."),
        ("a{if big_gin_bonus} *b*{end}.", CLASSIC, "a."),
        ("{if target > 200}a{elif target > 100}b{else}c{end}", ODD, "a"),
        ("{if target > 200}a{elif target > 100}b{else}c{end}", OKLAHOMA, "b"),
        ("{if target > 200}a{elif target > 100}b{else}c{end}", CLASSIC, "c"),
        ("{if knocking}a{if game_bonus}b{else}c{end}{else}d{end}", ONLINE, "ac"),
        ("{if knocking}\n- a\n- b\n{else}\nc\n{end}\nd", CLASSIC, "a b d"),
        ("{if knocking}\n- a\n- b\n{else}\nc\n{end}\nd", STRAIGHT, "c d"),
        ("!!! note\n\n    {if knocking}\n    a\n    {end}\n    b", STRAIGHT, "Note b"),
        ("- a\n\n    {rule target}", CLASSIC, "a 100"),
        ("| a |\n|---|\n| {if knocking}b{else}c{end} |", STRAIGHT, "a c"),
        ("a\r\n{if knocking}\r\nb\r\n{end}\r\n", STRAIGHT, "a"),
    ],
)
def test_a_form_reads_as_the_rules_say(text, rules, expected):
    assert read(text, rules) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("`{rule nonsense}` ``a ` {end}``", "{rule nonsense} a ` {end}"),
        ("```\n{end}\n```", "{end}"),
        ("a\n\n    {end}\n\n    {else}", "a {end} {else}"),
        (r"\{rule target}", "{rule target}"),
        (r"$\text{if } x \end{cases}$", r"$\text{if } x \end{cases}$"),
        ("{{ if x }} ${rule} {name} {a: 1} b", "{{ if x }} ${rule} {name} {a: 1} b"),
        ("<!-- {end} -->a", "a"),
    ],
)
def test_other_braces_are_left_alone(text, expected):
    assert read(text) == expected


def test_a_passage_may_hold_a_fence():
    page = f"{{if big_gin_bonus}}\n{fence('hand', cards='4c 5c 6c')}\n{{end}}"
    assert read(page, ONLINE) == "4♣5♣6♣ run"
    assert read(page, CLASSIC) == ""


def test_cards_have_spoken_names_and_may_stand_in_a_heading():
    html = render("## The {cards Td}")
    assert 'aria-label="ten of diamonds"' in html
    assert 'id="the-10"' in html


@pytest.mark.parametrize(
    ("condition", "true_under"),
    [
        ("knocking", [CLASSIC, ONLINE, OKLAHOMA]),
        ("not knocking", [STRAIGHT]),
        ("shutout", [CLASSIC, OKLAHOMA, STRAIGHT]),
        ("shutout = none", [ONLINE]),
        ("target>=150", [OKLAHOMA]),
        ("not gin_bonus <= 20", [ONLINE]),
        ("spades_double or knocking and not upcard_offer", [ONLINE, OKLAHOMA]),
    ],
)
def test_conditions(condition, true_under):
    tried = (CLASSIC, ONLINE, OKLAHOMA, STRAIGHT)
    assert [rules for rules in tried if holds(condition, rules)] == true_under


@pytest.mark.parametrize(
    ("name", "reads"), [("Elm House Rules", "Elm House"), ("Rules", "Rules"), (" ", "Arcade")]
)
def test_a_clubs_name_reads_well_before_the_word_rules(name, reads):
    assert read("Under {rule name} rules", Rules.load(name=name)) == f"Under {reads} rules"


def test_a_full_stop_stays_in_the_box_with_its_cards():
    html = render("Hold {cards 7c 8c}. Then wait.")
    assert "</span>.</span> Then wait." in html
