import json
from pathlib import Path

import transcript

# The site's own worker, with one addition: it runs the transcript where it would import the host.
RUN_TRANSCRIPT = """
import json, sys
sys.path.insert(0, "/app.zip")
{source}
def handle(request): return json.dumps([sys.platform, transcript()])
handle"""
ASK_PYTHON = """async () => {
    const {python} = await import(document.querySelector('link[href$="/python.js"]').href);
    return python.call({});
}"""


def test_cpython_and_the_shipped_pyodide_play_the_same_games(page, site_dir):
    source = RUN_TRANSCRIPT.format(source=Path(transcript.__file__).read_text(encoding="utf-8"))
    worker = next(site_dir.glob("assets/ginrummy/shell-*/worker.js")).read_text(encoding="utf-8")
    patched = worker.replace("pyodide.runPython(", f"pyodide.runPython({json.dumps(source)} || ")
    page.route(
        "**/worker.js", lambda route: route.fulfill(body=patched, content_type="text/javascript")
    )
    page.goto("404.html")
    assert page.evaluate(ASK_PYTHON) == ["emscripten", transcript.transcript()]
