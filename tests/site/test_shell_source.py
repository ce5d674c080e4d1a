"""What the shell's scripts may know, and which browsers they must run in."""

import re
import subprocess

import pytest

from ginrummy_site import WEB
from ginrummy_site.build import assets
from ginrummy_widgets.core.context import OWN_RULES_KEY, RULES_KEY
from ginrummy_widgets.core.formats import FORMATS
from ginrummy_widgets.core.kinds import KINDS
from support.paths import ROOT

SCRIPTS = sorted(WEB.rglob("*.js"))
GAME_WORDS = re.compile(
    r"\b(card|deck|meld|knock|deadwood|discard|upcard|undercut|suit|stock|pile|quiz|lesson)s?\b",
    re.IGNORECASE,
)


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.name)
def test_the_shell_knows_no_widget_save_key_or_game_word(path):
    source = path.read_text(encoding="utf-8")
    code = re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", source, flags=re.DOTALL)
    strings = {text for _, text in re.findall(r"([\"'`])(.*?)\1", code)}
    assert not strings & {*KINDS, *FORMATS, RULES_KEY, OWN_RULES_KEY, "options"}
    assert "data-kind=" not in code
    assert not GAME_WORDS.findall(source)


def test_only_two_folders_know_materials_markup():
    """Under any theme, the class md-typeset is on the page's text, and a colour has a fallback."""
    own = (WEB / "page", ROOT / "widgets/ginrummy_site/theme")
    knowing = [
        path.name
        for path in (ROOT / "widgets").rglob("*")
        if path.suffix in {".css", ".html", ".js", ".py"}
        and not any(map(path.is_relative_to, own))
        and re.search(r"(?<!--)\bmd-(?!typeset\b)|document\$", path.read_text(encoding="utf-8"))
    ]
    assert knowing == []


def test_the_linter_refuses_what_the_oldest_browsers_lack(tmp_path):
    refused = {
        "method.js": "menu().togglePopover(false);",
        "static.js": "Promise.withResolvers();",
        "global.js": "requestIdleCallback(start);",
        "syntax.js": "/[a--b]/v.test(text);",
        "nesting.css": "a { & b { color: red } }",
        "selector.css": "a:popover-open { color: red }",
        "function.css": "a { color: light-dark(red, blue) }",
        "prefix.css": "a { user-select: none }",
        "rule.css": "@starting-style { a { color: red } }",
    }
    allowed = {
        "plain.js": "items.at(-1); structuredClone(items);",
        "excused.js": "// newer: there is a fallback\nrequestIdleCallback(start);",
        "plain.css": "a:has(b) { -webkit-user-select: none; user-select: none; height: 1dvh }",
    }
    for name, text in (refused | allowed).items():
        (tmp_path / name).write_text(text)
    command = ["node", ROOT / "scripts/browsers/oldest.mjs", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert set(re.findall(r"(\w+\.(?:js|css)):", done.stderr)) == set(refused)


def test_the_shipped_styles_and_scripts_say_what_their_sources_do(site_dir, tmp_path):
    """Making them small must change no meaning, as dropping the space in `a :is(b)` would."""
    (shell,) = site_dir.glob("assets/ginrummy/shell-*")
    styles = tmp_path / "sources.css"
    styles.write_bytes(b"".join(path.read_bytes() for path in assets.stylesheets()))
    pairs = {styles: shell / "ginrummy.css"} | {
        path: shell / path.relative_to(WEB)
        for path in SCRIPTS
        if path.name != assets.SERVICE_WORKER_SOURCE
    }
    command = ["node", ROOT / "tests/support/parsed.mjs"]
    written, shipped = (
        subprocess.check_output([*command, *files], encoding="utf-8").splitlines()
        for files in (pairs, pairs.values())
    )
    assert len(written) > 5000
    assert shipped == written
