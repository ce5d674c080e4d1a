"""Asks a built site's own search worker, under Node."""

import json
import re
import subprocess
from pathlib import Path


def ask(site, questions):
    """Each question's results, the best first."""
    worker = re.search(r'"search": "([^"]+)"', (site / "index.html").read_text(encoding="utf-8"))[1]
    script = Path(__file__).with_name("ask_search.mjs")
    command = ["node", script, site / worker, site / "search" / "search_index.json"]
    asked = json.dumps(list(questions)).encode()
    return json.loads(subprocess.check_output(command, input=asked))


def first_three(results):
    return [result["location"] for result in results[:3]]
