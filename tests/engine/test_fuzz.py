"""Our parsers, given good input with seeded slips in it: they answer, or raise our own error.

Long input goes up to each stated limit, where a slow pattern would hang the test.
"""

import copy
import json
import random
import re

import pytest

from ginrummy import Cards, Game, GinRummyError, Move, moves, stored
from ginrummy.cards.card import DECK, MOST_CHARACTERS, as_sequence, compact
from ginrummy.rules import reading
from ginrummy.rules.rules import based
from ginrummy.rules.writing import rules_toml
from ginrummy_site.markdown import fences
from ginrummy_widgets.core import links as query
from ginrummy_widgets.tools.pad.score_pad import read_points
from ginrummy_widgets.ui.settlement import read_melds
from support.pages import ODD, render, source, visible_text
from support.paths import FIXTURES
from support.shell import Tab

PIECES = [
    *"0129AaKkTtsShdc♠♥ -_/,.:;=&%#*!?|\\\"'`[]{}()<>\n\r\t\0é²٣İſK\u00a0\ufeff\ud83c🂡",
    *(" of ", " to ", " and ", "10", "nines", "hearts", "true", "9" * 30, "%ff", "{if ", "{end}"),
]
WRONG_VALUES = [None, True, -1, 2, 1.5, 10**30, "", "x", "7c", [], [[]], {}, {"a": {}}]


def slipped(samples, count):
    """Texts near to the samples, so that they get past a parser's first check."""
    chance = random.Random(1)
    for _ in range(count):
        text = chance.choice(samples)
        for _ in range(chance.randint(1, 3)):
            start = chance.randint(0, len(text))
            end = start + chance.choice((0, 0, 1, 1, 2, 8))
            new = chance.choice(("", chance.choice(PIECES), text[start:end] * 2))
            text = text[:start] + new + text[end:]
        yield text


def misshapen(sample, count):
    """The sample, each time with one value at any depth replaced or taken out."""
    chance = random.Random(1)
    for _ in range(count):
        whole = holder = copy.deepcopy(sample)
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.8):
                break
            holder = holder[key]
        holder[key] = chance.choice(WRONG_VALUES)
        if chance.random() < 0.2:
            del holder[key]
        yield json.dumps(whole)


def answers(read, texts):
    """What `read` made of the texts that it took. It must take some and refuse some."""
    found, refused = [], 0
    for text in texts:
        try:
            found.append(read(text))
        except GinRummyError:
            refused += 1
        except Exception as error:
            error.add_note(f"Given {text!a}")
            raise
    assert found
    assert refused
    return found


def read_rules(text):
    return based(reading.read_values(text.encode(errors="surrogatepass")))


def read_fence(text):
    return [fence.spec() for fence in fences.fences(["```gin-hand", *text.split("\n"), "```"])]


def tool(kind, link="", saved=None):
    return Tab(saved, link, kind, spec={})


def test_cards():
    samples = [
        *("9s 9h 10d", "J♦Q♦K♦ ♥8", "4-5-6 of clubs, 9shd", "a 2 3 of hearts", "4 to 7 of clubs"),
        *("Hearts: 4, 5; ♠AKQ", "three nines of spades, hearts and clubs", "the ace of spades"),
    ]
    for cards in answers(Cards.parse, slipped(samples, 5000)):
        assert Cards.parse(cards.label) == cards


def test_melds_and_points():
    answers(read_melds, slipped(["456c/9shd", "(4c 5c 6c), 9♠ 9♥ 9♦ and JQKh", "none"], 1000))
    assert min(answers(read_points, slipped(["14", "14 + 25 points"], 1000))) >= 0


def test_moves():
    samples = ["take", "discard 7c", "knock ten of clubs 4c5c6c/9s9h9d", "big gin -", "knock Kd -"]
    for move in answers(Move.parse, slipped(samples, 3000)):
        assert Move.parse(str(move)) == move


def test_records():
    record = (FIXTURES / "record-1.json").read_text(encoding="utf-8")
    texts = [*slipped([record], 200), *misshapen(json.loads(record), 300), "[" * 100_000]
    for game in answers(Game.replay, texts):
        assert Game.replay(game.record()).record() == game.record()


def test_rules_files():
    written = re.sub("(?m)^(#.*)?\n", "", rules_toml(ODD))
    samples = [written, "[rules]\nBase: Classic\nName = “Elm” # ours\ntarget = 1,000 points"]
    for rules in answers(read_rules, slipped(samples, 1500)):
        assert read_rules(rules_toml(rules)).to_dict() == rules.to_dict()


def test_fences_and_forms():
    manual = fences.fences(source("manual/authoring.md").split("\n"))
    samples = [fence.text for fence in manual if "{" in fence.text or "expect:" in fence.text]
    for html in answers(render, slipped(samples, 400)):
        assert "\x02" not in html  # what Markdown puts in place of HTML while it works


@pytest.mark.parametrize("kind", ["hand", "showdown", "replay", "score-sheet"])
def test_fences_with_values_of_the_wrong_shape(kind):
    samples = re.findall(f"```gin-{kind}\n(.*?)```", source("manual/authoring.md"), re.DOTALL)
    (spec,) = read_fence(max(samples, key=len))  # a shorter one may show a mistake
    spec |= {"caption": "{rule target}", "rules": "arcade"}
    answers(lambda text: render(f"```gin-{kind}\n{text}\n```"), misshapen(spec, 60))


def test_a_score_pad_opens_or_is_set_aside_whole():
    pad = (FIXTURES / "score-pad-1.json").read_text(encoding="utf-8")
    opened = set()
    for text in (*slipped([pad], 200), *misshapen(json.loads(pad), 300)):
        tab = tool("score-pad", saved={"score-pad": text})
        assert list(tab.saved.values()) == [text]
        assert ("score-pad" in tab.saved) != bool(tab.reply["notice"])
        opened.add("score-pad" in tab.saved)
    assert opened == {True, False}


@pytest.mark.parametrize("kind", ["check", "settle"])
def test_a_tool_opens_any_link_and_goes_on_working(kind):
    links = json.loads((FIXTURES / "tool-links-1.json").read_text(encoding="utf-8"))
    for link in slipped([link["query"] for link in links if link["kind"] == kind], 100):
        assert "10 cards to go" in visible_text(tool(kind, link).send("clear").html), link


def test_a_link_keeps_any_cards_in_their_order():
    """Links are read in lower case, in which cards run together might spell a word."""
    for first in DECK:
        for second in set(DECK) - {first}:
            (text,) = query.read_query(f"hand={compact([first, second])}", ["hand"]).values()
            assert as_sequence(text) == [first, second]


LIMITS = {
    "cards": (Cards.parse, MOST_CHARACTERS),
    "melds": (read_melds, MOST_CHARACTERS),
    "points": (read_points, MOST_CHARACTERS),
    "move": (Move.parse, moves.MOST_CHARACTERS),
    "record": (Game.replay, stored.MOST_CHARACTERS),
    "rules file": (read_rules, reading.MOST_BYTES),
    "fence": (read_fence, fences.MOST_CHARACTERS),
    "link": (lambda text: query.read_query(text, ["hand"]), query.MOST_CHARACTERS),
}


@pytest.mark.parametrize(("read", "most"), LIMITS.values(), ids=LIMITS)
def test_input_is_refused_for_its_length_from_one_past_the_limit(read, most):
    with pytest.raises(GinRummyError, match=f"(over|at most) {most:,} "):
        read("x" * (most + 1))
    for piece in (" ", "1", "a.", "7c", "4 ", "[", '"', "/", "a=", "- "):
        try:
            read((piece * most)[:most])
        except GinRummyError as error:
            assert f"{most:,} " not in str(error)  # noqa: PT017 (an answer would do as well)
