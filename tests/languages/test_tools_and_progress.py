"""The score pad, the other tools and Progress: all translated, and stored alike in any language."""

import csv
import html
import io
import re

import pytest

from ginrummy import GinRummyError, Rules
from ginrummy.language import ENGLISH
from ginrummy_widgets.study.backup import merging
from ginrummy_widgets.tools.pad.score_pad import read_points
from support.history import after_a_slip, contents, exported, imported, page, summarised
from support.languages import latin_words, pseudo_language, spanish, speaking
from support.pages import visible_text
from support.paths import fixture
from support.shell import Storage, Tab

KNOCK = "knocker=A234c9s9h9d345h&defender=JsJhJdQsQhQd7c4d2s8h"


def tool(kind="score-pad", storage=None, query="", **changes):
    rules = Rules.load(**changes).to_dict()
    return Tab(storage, query, kind, spec={}, page=f"tools/{kind}.md", rules=rules)


def won(tab, seat, points):
    return tab.send("type points", fields={"points": str(points)}).send(f"won {seat}")


def states():
    pad = tool(gin_boxes=2, hollywood=True, spades_double=True)
    yield pad
    yield won(pad, 0, "1.000")
    yield won(pad.send("boxes 2", "double", "double-game 2"), 0, 30).send("dead")
    yield tool("settle", pad.saved, KNOCK)
    yield pad.send("edit 0")
    yield pad.send("cancel", "ask-to-delete")
    pad = tool().send(*["add-player"] * 3)
    yield pad
    yield won(pad.send("start-round"), 1, 100)
    yield tool("settle", pad.saved, KNOCK).send("write 2")
    yield pad.sync().send("pair")
    yield pad.send("new-evening", "open 0 0")
    yield tool("check", None, "hand=A234c9s9h9d345hKd")
    yield tool("check", None, "hand=QcKcAc789s9h9d45h&upcard=7c", upcard_sets_limit=True)
    yield tool("blank-sheet", upcard_sets_limit=True, gin_boxes=1)
    yield tool("blank-sheet", None, "sheet=hollywood")
    yield page("progress", summarised([3] * 4))
    yield page("progress", summarised([9] * 30 + [3] * 30, card={"take": [3, 1, 20]}))
    slip = after_a_slip()
    yield page("review", slip, "deal=0")
    yield (practice := page("practice", slip))
    yield practice.send("show")
    yield practice.send("next")
    slip["score-pad"] = "{"
    yield imported(Storage(), exported(slip)).send("clear")
    yield imported(Storage(), "{}")


def heard(tab):
    labels = re.findall(r'(?:aria-label|title|alt)="([^"]*)"', tab.html)
    return " ".join([visible_text(tab.html), *map(html.unescape, labels), tab.reply["announce"]])


def test_nothing_is_left_in_english():
    with speaking(pseudo_language()):
        assert {word for tab in states() for word in latin_words(heard(tab))} == set()


def test_an_older_pad_with_unnamed_partners_is_merged_once_in_any_language():
    """Its deals are known by their sides' names, which no language may change."""
    game = '{"rules":{},"sides":[[0,1,2],[3]],"deals":[[0,14,0]]}'
    evening = f'{{"date":"2031-02-28","players":["","Ann","",""],"games":[{game}]}}'
    older = f'{{"format":2,"evenings":[{evening}],"open":[0,0],"settled":""}}'
    later = won(tool(storage={"score-pad": older}), 1, 5).saved["score-pad"]
    with speaking(spanish()):
        assert merging.merged("score-pad", later, older) == later


def test_an_export_is_the_same_in_both_languages_and_opens_in_the_other(monkeypatch):
    monkeypatch.setattr("os.urandom", bytes)
    made = []
    for language in (ENGLISH, spanish()):
        with speaking(language):
            storage = after_a_slip()
            storage["score-pad"] = fixture("score-pad-2.json")
            won(tool(storage=storage).send("new-evening", "add-player", "seat 2 0"), 0, 14)
            made.append((storage, exported(storage)))
    (english, file), (_, other) = made
    assert file == other
    before = contents(english)
    assert "already has everything" in imported(english, other).text
    assert contents(english) == before


def test_a_spanish_spreadsheet_has_tabs_plain_numbers_and_no_formula():
    with speaking(spanish()):
        tab = tool().send("type first", fields={"first": "\u2062=1;\t2"})
        reply = won(tab, 0, "1000 puntos").send("download").reply
    heads, deal, *_ = csv.reader(io.StringIO(reply["download"][1][1:]), delimiter="\t")
    assert reply["utf_16"]
    assert heads[:4] == ["Fecha", "Partida", "Reglas", "Ronda"]
    assert deal[4:9] == ["'=1;\t2", "Jugador 2", "'=1;\t2", "1000", "0"]
    assert not tab.send("download").reply["utf_16"]


@pytest.mark.parametrize("typed", ["1.000", "1,000", "1 000", "1\u202f000", "14,5", "2 mil", "1e3"])
def test_points_that_could_be_read_two_ways_are_refused(typed):
    with speaking(spanish()), pytest.raises(GinRummyError, match="sin separadores"):
        read_points(typed)
