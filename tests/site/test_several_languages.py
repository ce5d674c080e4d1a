"""A site in several languages. What its readers meet is in browser/test_language_switch.py."""

import json
import re
import sys

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from browsers.pages_server import SITE_URL
from ginrummy import GinRummyError
from ginrummy_site.commands.building import build_site
from support.installing import run
from support.small_site import TABLE, write_site

pytestmark = pytest.mark.build

LATER_PLUGIN = """
def on_post_page(output, **_):
    return f"{output}<!-- got it finished: {'Licences</span>' in output} -->"
"""


def site_in(folder, languages, pages=None, **config):
    plugins = [{"ginrummy": {"languages": languages}}]
    return write_site(folder, pages or {"index.md": TABLE}, plugins=plugins, **config)


def text(path):
    return path.read_text(encoding="utf-8")


def alternates(page):
    return dict(re.findall(r'<link rel="alternate" hreflang="([^"]*)" href="([^"]*)"', text(page)))


def switch(page):
    return re.findall(r'<a href="([^"]*)" hreflang', text(page))


def test_every_page_but_the_manual_is_in_both_and_names_the_other(site_dir):
    pages = {f"{file.parent.relative_to(site_dir)}/" for file in site_dir.rglob("index.html")}
    english = {page for page in pages if not page.startswith(("es/", "manual/"))} - {"./"} | {""}
    assert {page for page in pages if page.startswith("es/")} == {f"es/{it}" for it in english}
    for page in english:
        both = {"en": SITE_URL + page, "es": f"{SITE_URL}es/{page}", "x-default": SITE_URL + page}
        for code, folder in (("en", ""), ("es", "es/")):
            file = site_dir / folder / page / "index.html"
            assert alternates(file) == both
            assert f'<link rel="canonical" href="{both[code]}">' in text(file)
            assert f'<html lang="{code}"' in text(file)
            assert f'property="og:locale" content="{code}_' in text(file)
            assert ("gin-credits" in text(file)) == (code == "es")
            assert f"<loc>{both[code]}</loc>" in text(site_dir / "sitemap.xml")
    manual = site_dir / "manual/hosting/index.html"
    assert (alternates(manual), switch(manual)) == ({}, ["../../es/"])


def test_python_is_stored_once_and_a_choice_of_rules_is_saved_alike(site_dir):
    (own,) = (site_dir / "es/assets/ginrummy/python").iterdir()
    assert "language" in own.name
    assert not list(site_dir.glob("assets/ginrummy/python/*-language.*"))
    saved = [
        re.findall('data-saved="[^"]+"', text(site_dir / it / "index.html")) for it in ("", "es")
    ]
    assert saved[0] == saved[1] != []
    manifest = json.loads(text(site_dir / "es/ginrummy.webmanifest"))
    assert (manifest["lang"], manifest["start_url"], manifest["scope"]) == ("es", "./", "../")


@pytest.mark.parametrize(("builder", "theme"), [("mkdocs", "mkdocs"), ("properdocs", "material")])
def test_either_builder_makes_each_language_even_one_that_the_theme_lacks(tmp_path, builder, theme):
    (tmp_path / "hook.py").write_text(LATER_PLUGIN)
    config = site_in(tmp_path, ["es", "sw"], theme={"name": theme}, hooks=["hook.py"])
    said = run(sys.executable, "-m", builder, "build", "--strict", "-f", config)
    assert re.search(r"Not translated into sw: [1-9][\d,]+ messages and [1-9]", said)
    first, second = tmp_path / "site/index.html", tmp_path / "site/sw/index.html"
    assert (switch(first), switch(second)) == (["./sw/"], ["../"])
    assert '<html lang="es"' in text(first)
    assert "<gin-widget" in text(first)
    assert '<html lang="sw"' in text(second)
    assert '<span lang="en">Licences</span>' in text(second)
    assert text(second).endswith("<!-- got it finished: True -->")
    assert 'src="/sw/assets/' in text(tmp_path / "site/sw/404.html")


def test_a_preview_has_one_language_and_no_switch(tmp_path):
    config = load_config(str(site_in(tmp_path, ["en", "es"])))
    config.plugins.on_startup(command="serve", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_startup(command="build", dirty=False)  # MkDocs keeps the plugin
    assert not (tmp_path / "site/es").exists()
    assert switch(tmp_path / "site/index.html") == []


def test_a_site_that_lists_no_languages_keeps_its_themes(tmp_path):
    config = site_in(tmp_path, [], theme={"name": "material", "language": "de"})
    assert '<html lang="de"' in text(build_site(config_file=config) / "index.html")


@pytest.mark.parametrize(
    ("languages", "page", "cause"),
    [
        (["en", "spanish"], "index.md", "“spanish” is not the code of a language"),
        (["es", "en", "ES"], "index.md", "es is listed twice"),
        (["en", "es"], "es.md", "es.md would be published in es/"),
        (["en", "es"], "ES/notes.txt", "ES/notes.txt would be published in es/"),
    ],
)
def test_a_wrong_list_of_languages_is_refused(tmp_path, languages, page, cause):
    with pytest.raises(GinRummyError, match=cause):
        build_site(config_file=site_in(tmp_path, languages, {page: "# Page"}))
