from pathlib import Path

from browsers.chromium import expose_pyodide
from support import transcript
from support.browsing import python_worker, ready_widget


def test_cpython_and_the_shipped_pyodide_play_the_same_games(page):
    expose_pyodide(page)
    page.goto("play/")
    ready_widget(page)
    source = Path(transcript.__file__).read_text(encoding="utf-8")
    run = "source => pyodide.runPython(`${source}\\ntranscript()`).toJs()"
    assert python_worker(page).evaluate(run, source) == transcript.transcript()
