"""A site that asks for the standard pages: its menu, its settings, and our links within it."""

import logging
import posixpath
import re

import pytest
from mkdocs.config import load_config
from mkdocs.structure.files import Files, get_files

from ginrummy import GinRummyError, Rules
from ginrummy_site import WIDGETS
from ginrummy_site.commands.building import build_site
from ginrummy_site.standard import bundled
from ginrummy_site.standard.bundled import inherit_settings
from ginrummy_site.standard.menu import Entry, hold_places, joined
from ginrummy_site.standard.pages import SitePages
from ginrummy_site.theme.chooser import chooser, page_address
from ginrummy_widgets.core.addresses import Addresses
from support.course import LESSONS
from support.pages import PAGES, fence, render, source
from support.paths import fixture
from support.shell import Tab
from support.small_site import first_release_site, tabs, write_site

MENU = Entry.read(bundled.settings()["nav"])
TABS = [entry.title for entry in MENU.children if entry.title != "Manual"]


def site_pages(folder, pages=None, leave_out=(), standard_pages=True, **settings):
    config = load_config(str(write_site(folder, pages or {"club.md": "# Club"}, **settings)))
    config.plugins._current_plugin = "ginrummy"
    files = get_files(config)
    site = SitePages(files, config, standard_pages=standard_pages, leave_out=leave_out)
    return site, {file.src_uri: file for file in files.documentation_pages()}, config


def test_a_club_gets_every_page_and_our_menu_but_no_manual(tmp_path):
    _, files, config = site_pages(tmp_path)
    assert set(files) == {page for page in PAGES if not page.startswith("manual/")} | {"club.md"}
    assert config.nav == [*bundled.settings()["nav"][:-1], "club.md"]


@pytest.mark.parametrize("edit", ["", "Our club knocks early."])
def test_only_an_unedited_copy_of_an_outdated_article_gives_way_to_todays(tmp_path, edit):
    name, copy = "strategy/when-to-knock.md", fixture("when-to-knock-1.1.md") + edit
    _, files, _ = site_pages(tmp_path, {name: copy})
    assert files[name].content_string == (copy if edit else source(name))


STANDARD = [{"Home": "index.md"}, {"Learn": ["learn/a.md", "learn/b.md"]}, {"Play": "play.md"}]
HOME, LEARN, PLAY = STANDARD


@pytest.mark.parametrize(
    ("own", "pages", "menu"),
    [
        (None, ["learn/c.md"], [HOME, {"Learn": [*LEARN["Learn"], "learn/c.md"]}, PLAY]),
        (
            None,
            ["club-nights/a.md", "club-nights/index.md"],
            [*STANDARD, {"Club nights": ["club-nights/index.md", "club-nights/a.md"]}],
        ),
        (["Play", {"Us": "us.md"}], ["us.md"], [HOME, PLAY, {"Us": "us.md"}, LEARN]),
        ([{"Course": ["learn/b.md"]}], [], [HOME, {"Course": ["learn/b.md", "learn/a.md"]}, PLAY]),
        ([{"Learn": ["us.md"]}], [], [HOME, {"Learn": ["us.md", *LEARN["Learn"]]}, PLAY]),
    ],
)
def test_pages_that_a_sites_menu_leaves_out_join_it(own, pages, menu):
    own, standard = Entry.read(own), Entry.read(STANDARD)
    hold_places(own, standard)
    assert joined(own, standard, pages).nav() == menu


def test_a_page_at_the_same_address_replaces_ours_in_the_menu_and_in_our_links(tmp_path):
    site, files, config = site_pages(tmp_path, {"README.md": "# Hi", "play/index.md": "# Ours"})
    assert not {"index.md", "play.md"} & set(files)
    assert config.nav[0] == {"Home": "README.md"}
    assert site.link_target("strategy/index.md", "../play.md") == "../play/index.md"


@pytest.mark.parametrize("name", [*TABS[1:], "glossary.md", "Quiz/", "docs/tools/settle"])
def test_our_links_go_with_whatever_is_left_out(tmp_path, name):
    site, files, config = site_pages(tmp_path, leave_out=[name])
    assert len(files) <= len([page for page in PAGES if not page.startswith("manual/")])
    assert set(Entry.read(config.nav).targets()) <= set(files)
    for page, file in files.items():
        text = source_of(file)
        if any(site.lacks(page, path) for path in re.findall(r"\]\(([^)#?]+\.md)", text)):
            html = render(text, path=page, pages=site)
            paths = re.findall(r'href="([^"#?]+\.md)', html)
            targets = {posixpath.normpath(posixpath.join(page, "..", path)) for path in paths}
            assert targets <= set(files), page


def source_of(file):
    """Without its widgets, which are slow and have tests of their own."""
    return re.sub("```.*?```", "", file.content_string, flags=re.DOTALL)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Count.\n{optional}In doubt? [Check](tools/check.md).{end}\nKnock.", "Count.\nKnock."),
        ("{optional}[A](tools/check.md).{end} {optional}[B](tools/settle.md).{end} C.", "C."),
        ("A.\n\n{optional}\n## B\n\n- [C](tools/check.md)\n{end}", "A."),
        ("{optional}See [A](faq.md).{end} {optional}B.{end}", 'See <a href="faq.md">A</a>. B.'),
        ("To [check](tools/check.md), count.", "To <span>check</span>, count."),
    ],
)
def test_an_optional_passage_goes_with_its_pages_and_other_words_stay(tmp_path, text, left):
    site, _, _ = site_pages(tmp_path, leave_out=["tools"])
    assert render(text, path="real-table.md", pages=site) == f"<p>{left}</p>"


def test_tiles_go_with_their_pages_and_a_heading_with_its_last_tile(tmp_path):
    site, files, _ = site_pages(tmp_path, leave_out=["Tools", "faq", "variants/", "daily"])
    html = render(source_of(files["index.md"]), path="index.md", pages=site)
    assert re.findall('<h2 id="(.*?)"', html) == ["never-played", "get-better"]
    assert "Today's deal" not in html
    assert html.count("<li>") == html.count("<li><a href=") > 0


def test_an_authors_own_link_to_what_is_left_out_is_reported(tmp_path):
    site, _, _ = site_pages(tmp_path, leave_out=["tools"])
    assert site.link_target("club.md", "tools/settle.md") == "tools/settle.md"
    lesson = fence("lesson", steps="[count: 8s 3c]", next="{tools/settle/: On}")
    with pytest.raises(GinRummyError, match="“tools/settle/”, which this site does not have"):
        render(lesson, pages=site)


def test_a_course_passes_over_a_lesson_that_is_left_out():
    spec = {"lessons": {"learn/deadwood/": "Counting", "learn/knocking/": "Knocking"}}
    html = Tab(kind="course", spec=spec, lacks=["learn/deadwood/"]).reply["html"]
    assert "Counting" not in html
    assert re.search('href="../learn/knocking/"[^>]*>Start the course', html)


def listed_in_the_course(site, text):
    html = render(text, path="learn/index.md", pages=site)
    return re.findall('class="gin-course-lesson" href="(.*?)">(.*?)<', html)


def test_a_standard_course_ends_with_the_sites_own_lessons_in_its_folder(tmp_path):
    lesson, course = fence("lesson", steps="[count: 2h 5s]"), source("learn/index.md")
    pages = {
        "learn/b.md": f"---\ntitle: Our stakes\n---\n# Long\n\n{lesson}",
        "learn/a.md": f"# Knock on {{rule knock_limit}} {{#top}}\n\n{lesson}",
        "learn/deadwood.md": f"# Ours\n\n{lesson}",
        "learn/notes.md": "# No lesson here",
        "learn/odd name.md": f"# No address\n\n{lesson}",
        "club/c.md": f"# Elsewhere\n\n{lesson}",
    }
    listed = listed_in_the_course(site_pages(tmp_path, pages)[0], course)
    assert listed[len(LESSONS) :] == [("learn/a/", "Knock on 10"), ("learn/b/", "Our stakes")]

    edited = site_pages(tmp_path, {"learn/index.md": f"{course}\nOurs."})[0]
    assert listed_in_the_course(edited, course) == listed[: len(LESSONS)]


@pytest.mark.parametrize("leave_out", [[], ["how-to-play"]])
def test_the_rules_menu_leads_a_newcomer_to_the_rules_if_the_site_has_them(tmp_path, leave_out):
    _, files, _ = site_pages(tmp_path, leave_out=leave_out)
    html = chooser(Rules(), "../", None, page_address(Files(files.values()), "how-to-play/"))
    assert re.findall('<a href="(.*?)"', html) == ([] if leave_out else ["../how-to-play/"])


def test_only_our_links_may_name_an_anchor_that_a_replaced_page_lacks(tmp_path):
    pages = {"scoring.md": "# Ours", "club.md": "[a](scoring.md#gin) [b](faq.md#nothing)"}
    site, _, _ = site_pages(tmp_path, pages)
    assert site.may_lack_anchor("how-to-play/index.html", "scoring/index.html", "gin")
    assert not site.may_lack_anchor("club/index.html", "scoring/index.html", "gin")
    assert not site.may_lack_anchor("how-to-play/index.html", "faq/index.html", "nothing")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Stratgy", "Did you mean “strategy”"), ("Zebras", "The sections are"), ("Home", "home page")],
)
def test_a_wrong_name_to_leave_out_is_refused(tmp_path, name, cause):
    with pytest.raises(GinRummyError, match=cause):
        site_pages(tmp_path, leave_out=[name])


def test_a_fork_may_delete_the_manual_or_leave_out_a_section(tmp_path):
    pages = {page: source(page) for page in PAGES if not page.startswith("manual/")}
    nav = bundled.settings()["nav"]
    site, files, config = site_pages(tmp_path, pages, ["tools"], standard_pages=False, nav=nav)
    assert set(Entry.read(config.nav).targets()) <= set(files)
    assert "tools/settle.md" not in files
    html = render(source_of(files["rule-sets.md"]), path="rule-sets.md", pages=site)
    assert "manual/" not in html
    assert "publish a whole site" not in html


def test_a_short_mkdocs_file_gets_all_our_settings_and_keeps_its_own(tmp_path):
    theme = {"name": "material", "features": []}
    own = {"theme": theme, "copyright": "Pat", "markdown_extensions": ["footnotes"]}
    config, ours = load_config(str(write_site(tmp_path, **own))), load_config(str(bundled.CONFIG))
    inherit_settings(config)
    assert dict(config.theme) == {**ours.theme, "features": []}
    assert set(config.markdown_extensions) == {*ours.markdown_extensions, "footnotes"}
    assert (config.copyright, config.mdx_configs) == ("Pat", ours.mdx_configs)
    assert config.validation.links.anchors == logging.WARNING
    # `ginrummy new` lists the plugins itself, so a setting of another's would not reach a club.
    assert [plugin for plugin in bundled.settings()["plugins"] if "ginrummy" not in plugin] == [
        "search"
    ]


def test_our_manual_is_in_the_footer_and_a_tab_only_on_its_own_pages(site_dir):
    def page(address):
        return (site_dir / address).read_text(encoding="utf-8")

    assert tabs(page("faq/index.html")) == tabs(page("404.html")) == TABS
    assert tabs(page("manual/hosting/index.html")) == [*TABS, "Manual"]
    last = MENU.children[-2].targets()[-1].replace(".md", "/index.html")
    assert re.findall(r'href="[./]*manual/[^"]*"[^>]*>(\w*)', page(last)) == ["Manual"]


@pytest.mark.build
def test_a_site_made_by_the_first_release_builds_as_it_is(tmp_path):
    build_site(tmp_path / "site", config_file=first_release_site(tmp_path) / "mkdocs.yml")
    assert len(list(tmp_path.glob("site/**/index.html"))) == 48
    assert tabs((tmp_path / "site/index.html").read_text(encoding="utf-8"))[-1] == "Manual"


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("", "index.html"),
        ("learn/", "learn/index.html"),
        ("scoring/#gin", "scoring.html#gin"),
        ("play/?deck=a/b#c", "play.html?deck=a/b#c"),
        ("notes.pdf", "notes.pdf"),
    ],
)
def test_flat_addresses(address, url):
    assert Addresses(indexes=["learn/"]).url(address) == url
    assert Addresses().url(address) == address


def test_no_widget_makes_an_href_by_itself():
    """It would miss a page that is left out, and be wrong where addresses are flat."""
    users = [path for path in WIDGETS.rglob("*.py") if "context.root" in path.read_text("utf-8")]
    assert [path.name for path in users] == ["prerender.py"]
