"""A way through the widgets' live states that names no word, and so serves in any language.

A stop is an address, what is saved on arrival, and steps. A step is the start of a control's event,
a selector, `field=text`, or `play out` for the rest of a deal. The page is looked at after each
step, except between those that ` + ` joins.
"""

import json
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

import ginrummy as gr
from browsers.chromium import PLAYER
from ginrummy_widgets.learn.quiz.topics import TOPICS
from ginrummy_widgets.study.backup.file import Contents, write_file
from support.at_the_table import PREFIX
from support.course import WALKS, lessons_of
from support.dealing import bots_finish
from support.history import after_a_slip, summarised
from support.paths import fixture
from support.table_scenes import saved
from support.two_people import between_people

_SCRIPT = Path(__file__).with_name("tour.js").read_text(encoding="utf-8")
_KNOCK = "knocker=5h6h7h8h8s8d8cAs2d3c&defender=9hThKsKcKd2s3s4sAd4c"
_OKLAHOMA = {"rules": '{"format":1,"choice":"oklahoma"}'}


def _table():
    for scene, steps in {
        "offer": "why-no-knock, hint, why, close + move pass",
        "discard": "card Kd, hint, why, close + knock, cancel + open options, set tutor on + close"
        " + card 9s + throw",
        "taken": "card 7h",
        "draw": "open sheet, close + open new, draft level person, start",
        "two ways": "knock, melds, confirm",
        "gin": "card Kh, knock, confirm",
        "big gin": "knock, confirm",
        "knock card": "",
        "near the end": "",
        "last card": "",
        "dead": "",
        "hand over": "open deck, copy, same-seat",
        "game over": "open sheet",
        "slip": "review, .gin-fault, theirs, options, option, try, show",
    }.items():
        yield "play/", saved(scene), steps
    hollywood = bots_finish(gr.Game(gr.Rules.load("hollywood"), seed=3), "easy")
    yield "play/", saved(hollywood), "open sheet"
    yield "play/", saved("discard") | _OKLAHOMA, ""
    yield "play/?deal=7c", {}, ""
    people = between_people("offer", names=("", ""), hints=True)
    yield "play/", people, "open players, agree + show-cards, move pass"
    yield "play/", between_people("showdown", names=("", "")), "review"
    yield "daily/", {}, "play out, open result, share"
    yield "", saved("showdown"), "answer"


def _learning():
    for page in ("two-melds", "knocking", "laying-off", "scoring-a-game"):
        steps = (" + ".join(taps) for taps, _, _ in WALKS[f"learn/{page}.md"])
        yield f"learn/{page}/", None, ", ".join(steps)
    yield "learn/", None, ""
    for page in lessons_of("play-well/index.md"):
        yield page.replace(".md", "/"), None, "answer"
    for topic in TOPICS:
        yield f"quiz/{topic}/", {}, "answer"
    yield "quiz/knock/", {}, " + ".join(["answer + next"] * 10)
    yield "print/worksheet/", {}, "level, show"


def _rules():
    yield "rule-sets/", {}, "target=-, use, target=77 + use"
    yield "scoring/", None, ""
    yield "variants/which/", {}, "other, number=99 + number, back + answer 1 + answer 1, [id$=skip]"


def _tools():
    yield "tools/check/", {}, "add 7c, hand=7c 7c, hand=A234♣ 9♠ 9♥ 9♦ 345♥ K♦"
    yield f"tools/settle/?{_KNOCK}&rules=modern", {}, "shown"
    yield "tools/analyse/", {}, "hand=A23♠ 7♥ 7♦ 7♣ 10♣ J♣ Q♣ 5♦, upcard=K♥, details, stock=99"
    yield "tools/review/", {}, "dealer, add 7c, text=?"
    deal = json.loads(fixture("real-deal-links-1.json"))[0]["query"]
    yield f"tools/review/?{deal}", {}, "close, undo"
    pad = "points=1.5 + won 0, points=30 + won 0, edit 0, cancel + points=90 + won 0, ask-to-delete"
    yield "tools/score-pad/", {}, pad
    evening = "add-player + add-player + add-player, start-round, points=100 + won 1, pair"
    yield "tools/score-pad/", {}, evening
    yield f"tools/settle/?{_KNOCK}", None, "write"
    yield "print/score-sheets/", {}, "kind hollywood"


def _progress():
    def choose(text):
        file = {"name": "1", "mimeType": "application/json", "buffer": text.encode()}

        def choose_a_file(page):
            field = page.locator("input[type=file]")
            field.set_input_files(file)
            expect(field).to_have_value("")  # the widget is not busy until the file has been read

        return choose_a_file

    def choose_one_too_large(page):
        page.locator("input[type=file]").evaluate("input => input.dataset.most = 1")
        choose("{}")(page)

    slip = after_a_slip()
    deals = summarised([9] * 30 + [3] * 30, card={"take": [3, 1, 20]}).archive | slip.archive
    file = write_file(Contents({**slip, "score-pad": "{"}, deals))
    yield "progress/", {}, [choose("[]"), choose(file), "delete", "clear", choose_one_too_large]
    yield "progress/", None, ".gin-deal"
    yield "progress/practice/", None, "show, next"


def stops():
    return [*_table(), *_learning(), *_rules(), *_tools(), *_progress()]


def start_tour(page, address=""):
    """`address` is the root of the site in one language."""
    page.clock.set_fixed_time(datetime(2031, 3, 4, 12, tzinfo=UTC))
    page.add_init_script(_SCRIPT + PLAYER)
    page.goto(address)
    page.evaluate("window.root = location.href")
    page.locator("gin-widget:defined").first.wait_for(state="attached")


def visit(page, address, store=None, steps=""):
    """Names each state while the page is in it."""

    def states(name, unfinished):
        if unfinished:
            yield f"{name}…"
            page.evaluate("tour.rest()")
        yield name

    store = store and {PREFIX + key: text for key, text in store.items()}
    go = "([address, store]) => tour.go(new URL(address, root), store)"
    yield from states(address, page.evaluate(go, [address, store]))
    for step in filter(None, steps.split(", ")) if isinstance(steps, str) else steps:
        if callable(step):
            step(page)
        taps = [] if callable(step) else step.split(" + ")
        name = f"{address} {getattr(step, '__name__', step)}"
        yield from states(name, page.evaluate("steps => tour.steps(steps)", taps))
