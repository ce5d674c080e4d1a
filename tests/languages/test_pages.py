"""How a page is cut into passages, and what a translation can and cannot do to it."""

import re

import pytest
from markdown import Markdown
from mkdocs.utils.meta import get_data

from ginrummy import Rules
from ginrummy.language import ENGLISH_END, ENGLISH_START
from ginrummy_site.extension import GinRummyExtension, PageError
from ginrummy_site.languages import checks
from ginrummy_site.languages.catalogue import Catalogue
from ginrummy_site.languages.po import Entry, key_of
from ginrummy_site.markdown.fences import fences
from ginrummy_site.markdown.passages import site_originals, words_in
from ginrummy_site.markdown.translator import Translator
from ginrummy_site.markdown.widgets import Source, each_text
from ginrummy_site.standard import bundled
from support.languages import latin_words, pseudo_passage, spanish, speaking, standard_originals
from support.pages import read, visible_text

EXTENSIONS = ["admonition", "attr_list", "def_list", "md_in_html", "tables", "toc", "footnotes"]
READERS_PAGES = {
    name: get_data(text)[0] for name, text in bundled.pages().items() if "manual/" not in name
}


def texts(page):
    return [each.text for each in site_originals({}, {"page.md": page})]


def translated(text, words):
    return Entry("pages.po", text, "page.md", forms=[words])


def render(page, words=None, *, name="page.md", first="en", code="fr"):
    """In French, given these words for its passages. With none, as an English site has it."""
    catalogue = Catalogue(code)
    catalogue.entries = {
        key_of(text, name): translated(text, wording) for text, wording in (words or {}).items()
    }
    extension = GinRummyExtension(Rules())
    translator = None if words is None else Translator(catalogue, first)
    extension.source = Source(Rules(), path=name, translator=translator)
    return Markdown(extensions=[*EXTENSIONS, "pymdownx.superfences", extension]).convert(page)


def tags(html):
    return re.findall(r"<[^>]*>", checks.WORDS_IN_ATTRIBUTE.sub("", html))


EVERYTHING = """\
# The club
## Fees {#fees data-search-words="dues, cost"}
We meet on
Tuesdays at
7. Come along. {claim wins/medium > 54}
{ .wide }

{if knocking}
- Knock{if gin_bonus}, or
  go gin
  {end}
- [Score](#fees){ .md-button }

    Then deal.
{else}
1. Go gin.
{end}

> Aces are
> low.[^1]

Run {#run}
:   Three in a row, as in {cards 4c 5c 6c}.

| Card | Counts |
|---|--:|
| An `a|b` | {deadwood As} |

!!! note "Custom"
    Cut for the deal.

<details markdown>
<summary>What to remember</summary>

![A full table](table.png)

</details>

<!-- A remark
to ourselves -->

Not code:

    print("code")

```text
I pass
```

[^1]: Always.
[rules]: https://example.org/
"""


def test_a_page_is_cut_into_its_words_alone():
    assert texts(EVERYTHING) == [
        *("The club", "Fees", "dues, cost", "We meet on Tuesdays at 7. Come along."),
        *("Knock{if gin_bonus}, or go gin {end}", "[Score](#fees){ .md-button }", "Then deal."),
        *("Go gin.", "Aces are low.[^1]", "Run", "Three in a row, as in {cards 4c 5c 6c}."),
        *("Card", "Counts", "An `a|b`", "Custom", "Cut for the deal.", "What to remember"),
        *("![A full table](table.png)", "Not code:", "I pass", "Always."),
    ]
    assert texts(EVERYTHING.replace("on\nTuesdays", "on  Tuesdays").replace("\n", "\r\n")) == texts(
        EVERYTHING
    )


def test_every_page_keeps_its_elements_and_ids_and_loses_all_its_english():
    for name, page in {**READERS_PAGES, "page.md": EVERYTHING}.items():
        prose = re.sub(r"(?s)```gin-.*?```", "```\n0\n```", page)
        words = {text: pseudo_passage(text) for text in texts(prose)}
        html = render(prose, words, name=name)
        assert tags(html) == tags(render(prose, name=name)), name
        own = re.sub(
            r'(?s)<gin-rule.*?</gin-rule>|<span class="gin-chips">.*?</span></span>', "", html
        )
        assert latin_words(re.sub(r"<[^>]*>|&\w+;", " ", own)) <= {"print", "code"}, name


def fence_keywords():
    found = set()
    for page in READERS_PAGES.values():
        for fence in fences(page.split("\n")):
            spec, every = fence.spec() if fence.kind else {}, []
            each_text(spec, every.append)
            found |= set(every) - set(words_in(spec))
    return found


def test_no_sentence_in_our_fences_is_kept_from_the_translator():
    keywords = fence_keywords()
    assert {text for text in keywords if re.search(r"[a-z][.?!]( |$)", text)} == set()
    assert "discard Kc" in keywords


QUESTION = """```gin-lesson
steps:
  - choose: Is the ace high?
    choices: [Never, Sometimes: It is low.]
    answer: never
```"""


def test_a_fence_is_translated_and_its_answer_follows_its_choice():
    assert texts(QUESTION) == ["Is the ace high?", "Never", "Sometimes", "It is low."]
    html = render(QUESTION, {"Never": "Jamais: #1 [ou] *pas*", "Sometimes": "Parfois"})
    assert "Jamais: #1 [ou] *pas*" in visible_text(html)
    assert '<span lang="en">Is the ace high?</span>' in html
    assert f"{ENGLISH_START}It is low.{ENGLISH_END}" in html  # for the browser to mark
    checksums = {re.search(r"checksum.*?;(\d+)&", each)[1] for each in (html, render(QUESTION))}
    assert len(checksums) == 1


@pytest.mark.parametrize(
    "words",
    ["# Un", "- Un", "1. Un", "> Un", "Un\n\n    deux", "Un | deux", "Un #", "!!! note", ": Un",
     "---", 'Un "deux" < trois & quatre', "Un\\"],
)  # fmt: skip
def test_a_translation_stays_text(words):
    page = '# One\n\nOne\n\n- One\n\nTerm\n:   One\n\n| One | 2 |\n|-|-|\n\n!!! note "One"\n'
    html = render(page, {"One": words, "Term": "Terme"})
    assert tags(html) == tags(render(page))
    assert visible_text(html).count(" ".join(words.split())) == 6


def test_an_attribute_stays_an_attribute():
    page = '<nav aria-label="One"></nav>\n\n# 1 {data-search-words="One"}'
    assert render(page, {"One": 'a" b="c'}).count('="a&quot; b=&quot;c"') == 2


def test_what_has_no_translation_is_marked_with_its_language():
    page = "# Fees\n\n- [Pay](#fees)\n\nNow.\n\n<details>\n<summary>Why</summary>\n</details>"
    marked = re.findall(r'<(\w+)[^>]* lang="(\w+)"', render(page, {"Now.": "Vite."}))
    assert marked == [("h1", "en"), ("li", "en"), ("summary", "en")]
    assert 'lang="es"' in render(page, {}, first="es")
    assert render(page, {}, first="fr") == render(page)


def test_an_edited_copy_is_ours_only_where_it_is_untouched():
    copy = READERS_PAGES["history.md"] + "\nNuestro club nació en 1950.\n"
    html = render(copy, {"A short history": "Historia"}, name="history.md", first="es", code="es")
    assert '<h1 id="a-short-history">Historia</h1>' in html
    assert '<p lang="en">' in html
    assert "<p>Nuestro club nació en 1950.</p>" in html


def test_an_error_names_the_line_of_the_english_page():
    page = "One\ntwo\nthree\n\n```text\nA\n```\n\n{rule nonsense}"
    with pytest.raises(PageError, match=r"page\.md, line 9:"):
        render(page, {"One two three": "Un", "A": "A\nB\nC"})


def test_a_glossary_is_in_the_order_of_its_translated_terms():
    terms = "Ace\n: 1\n\nClub\n: 2\n: 3\n\nRun\n: 4"
    page = f'<div class="gin-alphabetical" markdown>\n\n{terms}\n\n</div>'
    html = render(page, {"Ace": "Un", "Club": "Trèfle", "Run": "Échelle"})
    assert re.findall(r"<d[td]>(\w+)", html) == ["Échelle", "4", "Trèfle", "2", "3", "Un", "1"]


def test_figures_are_written_as_the_language_writes_numbers():
    page = "{figure worth/take interval} {figure worth/take sample} {figure wins/medium}"
    english = read(page)
    with speaking(spanish()):
        assert read(page) == english.translate({44: ".", 46: ","}).replace("%", " %")


ENGLISH = (
    "{rule Name}: {if gin_bonus}[gin](a.md#b) earns {rule gin_bonus}{else}**none**{end} <i>x</i>"
)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{rule Name}: ", "", "it drops {rule name}"),
        ("earns", "{cards As}", "it adds {cards As}"),
        ("earns", "{rule gin_bonus}", "it adds {rule gin_bonus}"),
        ("{if gin_bonus}", "{if not gin_bonus}", "it drops {if gin_bonus} and adds {if not"),
        ("{rule gin_bonus}", "`{rule gin_bonus}`", "it drops {rule gin_bonus}"),
        ("{rule gin_bonus}{else}", "{else}{rule gin_bonus}", "it moves {rule gin_bonus} into or"),
        ("a.md#b", "a.md#c", "it drops ](a.md#b) and adds ](a.md#c)"),
        ("[gin]", "gin]", "it drops ["),
        ("earns", "{ .big }", "it adds { .big }"),
        ("earns", "<script>", "it adds <script>"),
        ("earns", "```", "it adds ```"),
        ("<i>x</i>", "</i>x<i>", "each tag must open before it closes"),
        ("none**", "none", "it has a ** that is never closed"),
    ],
)
def test_a_translation_that_changes_more_than_words_is_refused(old, new, fault):
    entry = translated(ENGLISH, ENGLISH.replace(old, new))
    assert checks.fault(entry, "").startswith(fault)


def test_forms_may_change_places_within_their_branch():
    words = "<i>y</i> {if gin_bonus}{rule gin_bonus} por [gin](a.md#b){else}nada{end}, {rule name}"
    assert checks.fault(translated(ENGLISH, words), "") == ""


def test_the_manual_is_not_offered():
    assert not [each for each in standard_originals() if each.file.startswith("manual/")]
