"""What is searched, and the script that answers a question from it."""

import json
import re
import tomllib
from dataclasses import replace
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from ginrummy.language import t, unmarked
from ginrummy_site.search.sections import sections
from ginrummy_site.standard.bundled import MANUAL

_HERE = Path(__file__).parent
_OFFERED = ("faq/", "glossary/")  # when a question has no answer


def index_entries(
    html: str, url: str, title: str, meta: dict[str, Any], language: str
) -> list[dict[str, Any]]:
    """One for each section: see `Entry` in answers.js. `meta` is the page's front matter."""
    address = re.sub(r"(^|/)index\.html$", r"\1", url).replace(".html", "/")
    settings = meta.get("search") or {}
    top, *others = sections(html)
    description = str(meta.get("description") or "")
    phrases = (description.replace(",", ""), *(meta.get("tags") or ()))
    words = top.words + [str(each) for each in phrases if each]
    top = replace(top, title=top.title or escape(title), words=words)
    entries = (
        {
            "location": _place(url, section.anchor),
            "title": " ".join(section.title.split()),
            "text": section.text,
            "boost": settings.get("boost"),
            "page": section.anchor and top.title.strip(),
            "words": ", ".join(
                section.words + topics(language).get(_place(address, section.anchor), [])
            ),
            "within": ", ".join(topics(language).get(f"{address.partition('/')[0]}/*", [])),
            "offered": _place(address, section.anchor) in _OFFERED and escape(description or title),
            "manual": address.startswith(MANUAL),
        }
        for section in (top, *others)
        if not section.excluded and not settings.get("exclude")
    )
    required = ("location", "title", "text")
    return [{k: v for k, v in entry.items() if v or k in required} for entry in entries]


def _place(page: str, anchor: str) -> str:
    return f"{page}#{anchor}" if anchor else page


@cache
def topics(language: str) -> dict[str, list[str]]:
    """Other words for what our pages answer, by place."""
    found: dict[str, list[str]] = {}
    path = _HERE / language / "topics.txt"
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        if line.startswith(" "):
            found[next(reversed(found))].append(line.strip(" ,"))
        elif line and not line.startswith("# "):
            found[line] = []
    return found


def answering_script(language: str) -> str:
    """Defines `Answers`, which needs lunr. All that it knows of a language is in one folder."""
    folder = language if (_HERE / language / "words.toml").exists() else "plain"
    words = tomllib.loads(_read(f"{folder}/words.toml"))
    text = t(
        "No page here mentions “{words}”. Try other words, or look through the pages below.",
        words="{words}",
    )
    words["no_answer"] = {"title": escape(t("No answer found")), "text": escape(text)}
    listed = unmarked(json.dumps(words, separators=(",", ":"), ensure_ascii=False))
    scripts = (f"{folder}/stem.js", "terms.js", "spelling.js", "answers.js")
    return "\n".join([f"const language = {listed};", *map(_read, scripts)])


def _read(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")
