"""`{figure}`, gin-chart, gin-position and gin-measured."""

import re
import subprocess
import sys

import pytest
from htpy import fragment
from markdown import markdown

from ginrummy import GinRummyError, Rules
from ginrummy_site.extension import GinRummyExtension
from ginrummy_site.studies.results import DATA, Figure, load
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.examples.measured import STUDIED, Measured

RESULTS = load()
POSITION = {
    "ask": "Knock?",
    "hand": "5s 6s 7s Jh Jd Jc As 2d 2c 4h Kd",
    "turn": "3",
    "moves": "knock Kd, discard Kd",
    "best": "knock Kd",
    "why": "It gains {figure take/meld}.",
}


def html(text, rules="arcade"):
    return markdown(text, extensions=[GinRummyExtension(Rules.load(rules))])


def fence(kind, **values):
    lines = "".join(f"{key}: {value}\n" for key, value in values.items() if value is not None)
    return f"```gin-{kind}\n{lines}```"


def test_a_figure_is_read_from_the_results():
    value, margin, sample, _ = RESULTS.figures["take/meld"]
    page = html(
        "{figure take/meld}|{figure -take/meld}|{figure take/meld interval}|"
        "{figure take/meld sample}|{figure small-bonus}|`{figure x}`"
    )
    assert page.replace("\u00a0", " ") == (
        f"<p>{value:.1f}|−{value:.1f}|{value:.1f} ± {margin:.1f}|{sample:,}|10|"
        "<code>{figure x}</code></p>"
    )


def test_how_figures_are_written():
    assert Figure(-0.04, 1, 50, "points").text == "0.0"
    assert Figure(61.74, 1.26, 50, "%").text == "62%"
    assert Figure(61.74, 1.26, 50, "%").with_margin.split() == ["61.7%", "±", "1.3"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{figure take/mled}", "no figure called “take/mled”. Did you mean “take/meld”"),
        ("{figure}", "Name a figure"),
        ("{figur take/meld}", "Did you mean “figure”"),
        ("{figure take/meld size}", "interval or sample, not “size”"),
        ("{figure decks sample}", "is a setting"),
        (fence("chart", name="habit"), "no chart called “habit”. Did you mean “habits”"),
        (fence("chart", title="habits"), "takes one key"),
        (fence("position", **POSITION | {"why": "So {figure nothing}"}), "no figure called"),
        (fence("position", **POSITION | {"moves": "knock Kd, knock As"}), "That leaves 18"),
        (fence("position", **POSITION | {"moves": "knock Kd"}), "two or more"),
        (fence("position", **POSITION | {"best": "discard As"}), "must be one of"),
        (fence("position", **POSITION | {"they_took": "Kd"}), "K♦ cannot be in two places"),
        (fence("position", **POSITION | {"upcard": "9c"}), "needs 10 cards"),
        (fence("position", **POSITION | {"turn": "40"}), "from 1 to 14"),
        (fence("position", **POSITION | {"ask": None}), "“ask” is missing"),
    ],
)
def test_a_slip_fails_the_build_with_its_line(text, message):
    with pytest.raises(GinRummyError, match=f"line 3: .*{message}"):
        html(f"Fine.\n\n{text}")


@pytest.mark.parametrize("name", RESULTS.charts)
def test_a_chart_is_drawn_from_the_results_and_has_them_as_a_table(name):
    chart = RESULTS.charts[name]
    page = html(fence("chart", name=name))
    assert f'data-figures="{RESULTS.fingerprint(chart)}"' in page
    figures = [figure for row in RESULTS.grid(chart) for figure in row]
    cells = [re.sub("<.*?>", "", cell).split() for cell in re.findall("<td>(.*?)</td>", page)]
    assert cells == [
        [*figure.with_margin.split(), f"{figure.sample:,}"] if figure else ["too", "few"]
        for figure in figures
    ]
    assert figures.count(None) <= len(figures) // 10
    assert "Eager" in page or "Patient" in page
    assert "Arcade rules" in page


def test_no_drawing_is_left_over():
    assert {path.stem for path in DATA.glob("*.svg")} == set(RESULTS.charts)


def test_a_position_has_both_answers_built_in_and_ignores_the_sites_rules():
    page = html(fence("position", **POSITION), rules="straight")
    assert "Knock on 9" in page
    assert "{figure" not in page
    verdicts = re.findall('data-ahead="answer (.*?)".*?data-verdict="(.*?)"', page)
    assert verdicts == [("knock Kd", "right"), ("discard Kd", "wrong")]


@pytest.mark.parametrize(
    ("rules", "differences"),
    [
        (Rules(), []),
        (Rules(box_bonus=0), []),
        (Rules(undercut_bonus=25), ["Undercut bonus: 25 for you, 10 in Arcade"]),
        (
            Rules.load("classic"),
            [
                "Gin bonus: 20 for you, 25 in Arcade",
                "Knock on the last discard: no for you, yes in Arcade",
            ],
        ),
    ],
)
def test_the_note_names_each_rule_that_differs_and_matters(rules, differences):
    note = str(fragment[Measured({}, Context(rules)).render()])
    assert "between computer players" in note
    assert re.findall("<li>(.*?)</li>", note) == differences
    assert Rules.from_dict(RESULTS.setting["rules"]) == STUDIED


def test_a_build_needs_no_plotting_library():
    code = "import sys, ginrummy_site.plugin; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
