"""Our templates lie over the theme and a site's own overrides, and take nothing from either."""

import re

import pytest

from ginrummy_site.commands.building import build_site
from support.small_site import TABLE, write_site

OVERRIDES = {
    "main.html": '{% extends "base.html" %}{% block extrahead %}<meta name="club">{% endblock %}',
    "bare.html": '{% extends "base.html" %}{% set t = "Our header" %}'  # a name of its own
    "{% block header %}{{ t }}{% endblock %}{% block footer %}Our footer{% endblock %}",
    "404.html": '{% extends "main.html" %}{% block content %}Lost, {{ 2 + 2 }}{% endblock %}',
    "partials/copyright.html": "Our copyright",
}
OUR_PARTS = ("<gin-chooser", "<gin-offline", 'name="ginrummy-build"', 'rel="manifest"', "Licences")


def built(folder, pages, templates, **theme):
    for name, text in templates.items():
        (folder / "own" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "own" / name).write_text(text, encoding="utf-8")
    theme = {**theme, "custom_dir": "own"}
    plugins = ["search", {"ginrummy": {"offline": True}}]
    build_site(folder / "out", config_file=write_site(folder, pages, theme=theme, plugins=plugins))
    return {
        path.relative_to(folder / "out").as_posix(): path.read_text(encoding="utf-8")
        for path in (folder / "out").rglob("*.html")
    }


@pytest.mark.build
def test_a_sites_own_overrides_and_our_parts_are_all_there_once(tmp_path):
    pages = {"index.md": TABLE, "bare.md": "---\ntemplate: bare.html\n---\n# Bare"}
    site = built(tmp_path, pages, OVERRIDES, name="material")
    own = {
        "index.html": ['<meta name="club">', "Our copyright"],
        "bare/index.html": ["Our header", "Our footer"],
        "404.html": ['<meta name="club">', "Lost, 4"],
    }
    for page, theirs in own.items():
        assert [part for part in (*theirs, *OUR_PARTS) if site[page].count(part) != 1] == [], page
    assert re.search("<header.*<gin-chooser.*</header>", site["index.html"], re.DOTALL)
    assert re.search("<footer.*<gin-offline.*</footer>", site["index.html"], re.DOTALL)
    assert "no page at this address" not in site["404.html"]


@pytest.mark.build
@pytest.mark.parametrize("name", ["mkdocs", "readthedocs"])
def test_another_theme_gets_our_parts_too(tmp_path, name):
    site = built(tmp_path, {"index.md": TABLE}, {"main.html": OVERRIDES["main.html"]}, name=name)
    assert [part for part in ("club", *OUR_PARTS) if part not in site["index.html"]] == []
    assert "Switch back" not in (tmp_path / "out/search/search_index.json").read_text("utf-8")
