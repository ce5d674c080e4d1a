"""Saves and links: nothing is lost, and whatever was released still opens."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ginrummy as gr
from ginrummy.cards.card import compact
from ginrummy.cards.deck import shuffled
from support.paths import FIXTURES
from support.rules import FIELDS
from support.samples import sample
from support.shell import Tab
from support.table_scenes import SCENES, saved

DECK = compact(shuffled(7))


def hand(tab):
    return gr.Cards.parse(" ".join(tab.values("data-drag")))


def set_aside(store):
    return [text for key, text in store.items() if key.startswith("aside/")]


def test_what_format_1_stored_opens_whole():
    stored = json.loads((FIXTURES / "table-1.json").read_text("utf-8"))
    store = {key: json.dumps(values) for key, values in stored.items()}
    tab = Tab(store)
    assert (tab.reply["notice"], tab.reply["writes"]) == ("", [])
    assert "Medium replay" in tab.text
    assert "Won 2 of 3 hands against Medium. Best time 1:01, best score 31." in tab.text
    assert "14 − 8 = 6" in tab.send("unpark").text
    assert re.search('aria-pressed="true"[^>]*>Four<', tab.send("open options").html)


@pytest.mark.parametrize("link", json.loads((FIXTURES / "links-1.json").read_text("utf-8")))
def test_released_links_deal_the_same_cards(link):
    tab = Tab(query=link["query"])
    assert hand(tab) == gr.Cards.parse(link["hand"])
    assert all(words in tab.text for words in link["shows"])


@pytest.mark.parametrize("scene", SCENES)
def test_a_reload_shows_the_same_table_and_the_computer_plays_the_same(scene):
    first, second = Tab(saved(scene, "hard")), Tab(saved(scene, "hard"))
    assert first.wait().html == second.wait().html == Tab(first.saved).html


def test_a_link_resumes_after_a_reload_however_it_is_spelt():
    tab = Tab(query="seed=7&level=hard&mode=hand&rules=classic").send("move take")
    again = Tab(tab.saved, "utm_source=x&Rules=Classic&amp;mode=hand&level=HARD&seed=%37.")
    assert again.html == tab.html
    assert Tab(tab.saved).html == tab.html


def test_a_link_asks_before_it_ends_a_game():
    tab = Tab(saved("draw"), "seed=7")
    assert "Starting another ends it" in tab.text
    assert (tab.send("close").query, tab.saved) == ("", saved("draw"))
    tab = Tab(saved("draw"), "seed=7").send("yes")
    assert hand(Tab(tab.saved, tab.query)) == gr.Cards(shuffled(7)[:10])


def test_a_deals_link_carries_its_cards_seat_and_rules_and_keeps_the_game_in_progress():
    rules = gr.Rules.load("classic", gin_bonus=30, upcard_offer=False)
    finished = gr.Game(rules, seed=987654321, deck=SCENES["offer"]().deal.deck)
    for move in ("draw", "knock Kd"):
        finished.play(move)
    address = Tab(saved(finished)).send("copy").reply["copy"]
    assert "987654321" not in address
    friend = Tab(saved("draw"), address.removeprefix("play/?"))
    assert hand(friend) == finished.deal.replayed(0).view(0).hand
    save = json.loads(friend.send("move draw").saved["table"])
    assert gr.Rules.from_dict(save["match"]["game"]["rules"]) == rules
    assert save["parked"] == json.loads(saved("draw")["table"])["match"]


def test_a_seed_counts_only_the_first_time():
    tab = Tab(query="seed=7").send("move take")
    assert "does not count" not in tab.text
    tab.send("open new", "start", "yes")
    assert "This replay does not count" in Tab(tab.saved, "seed=7").text


def test_two_tabs_with_different_links_settle_down():
    store = {}
    tabs = Tab(store, "seed=1"), Tab(store, "seed=2&seat=second"), Tab(store)
    for tab in tabs * 2:
        assert tab.sync().wait().reply["writes"] == []


def test_a_tab_that_is_behind_cannot_overwrite_the_game():
    store = saved("discard")
    ahead, behind = Tab(store), Tab(store)
    ahead.send("move discard Kd")
    assert behind.send("move discard 9s").html == ahead.html


def test_a_table_in_an_article_has_its_own_save_and_ignores_links():
    store = saved("draw")
    Tab(store, "seed=x", spec={"mode": "hand"}, page="how-to-play.md").send("move take")
    assert store["table"] == saved("draw")["table"]
    assert '"take"' in store["table/how-to-play.md#"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("seed=abc", "A seed is a whole number"),
        ("seed=-1", "A seed is a whole number"),
        ("seed=7&level=expert", "“level” must be easy, medium, hard or person"),
        ("seed=7&rules=<b>poker", "not “<b>poker”"),
        ("seed=7&seed=8", "“seed” twice"),
        ("seed=7&knock_limit=99", "knock_limit must be"),
        (f"deal={DECK[:-2]}", "this one has 51"),
        (f"deal={DECK}&seed=1", "both a seed and a deal"),
        ("x" * 2001, "over 2,000 characters"),
    ],
)
def test_a_bad_link_says_why_and_loses_nothing(query, cause):
    tab = Tab(saved("draw"), query)
    assert cause in tab.text
    assert "<b>poker" not in tab.html
    assert (tab.send("close").query, tab.saved) == ("", saved("draw"))


@pytest.mark.parametrize("key", ["table", "options", "statistics", "rules"])
@pytest.mark.parametrize(
    ("text", "cause"), [('{"format":1,', "could not be read"), ('{"format":99}', "newer version")]
)
def test_damaged_or_newer_text_is_set_aside(key, text, cause):
    tab = Tab({key: text})
    assert cause in tab.reply["notice"]
    assert set_aside(tab.saved) == [text]
    assert tab.send("move take").reply["notice"] == ""


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=4,
)


@settings(max_examples=sample(200))
@given(st.data())
def test_any_damage_to_stored_text_is_survived(data):
    stored = json.loads((FIXTURES / "table-1.json").read_text("utf-8"))
    holder, key = stored, data.draw(st.sampled_from(sorted(stored)))
    while holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 9)):
        holder = holder[key]
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
    holder[key] = data.draw(json_values)
    store = {key: json.dumps(values) for key, values in stored.items()}
    before = dict(store)
    tab = Tab(store)
    assert all(store.get(key) == text or text in set_aside(store) for key, text in before.items())
    assert len(hand(tab.wait())) == 10


@settings(max_examples=sample(200))
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["seed", "deal", "seat", "level", "mode", "rules", *FIELDS]),
            st.text(max_size=12) | st.sampled_from(["7", "²", "٣", "%ff", "9" * 30, "hand", DECK]),
        ),
        max_size=3,
    )
)
def test_any_link_opens_a_table_or_says_why_not(pairs):
    tab = Tab(query="&".join(map("=".join, pairs)))
    assert len(hand(tab)) == 10 or "This link does not open" in tab.text
