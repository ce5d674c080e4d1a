"""A club's own catalogues: how `ginrummy translate` writes them, and how a build reads them."""

import re

import pytest

from ginrummy.language import tn
from ginrummy_site import BuildError
from ginrummy_site.commands.building import build_site
from ginrummy_site.languages import po
from ginrummy_site.languages.catalogue import Catalogue
from ginrummy_site.languages.messages import code_messages
from ginrummy_site.markdown.translator import Translator
from support.command_line import ginrummy
from support.languages import speaking
from support.small_site import edit, files_of, tabs, write_site

PAGE = "# Our club\n\nWe meet on Tuesdays, at seven.\n\nGin earns {rule gin_bonus}.\n"


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(pages=None, nav=None, **options):
        settings = {"plugins": [{"ginrummy": options}], "markdown_extensions": ["toc"]}
        write_site(tmp_path, pages or {"index.md": PAGE}, nav=nav, **settings)
        return tmp_path

    return write


def translate(*arguments):
    ran = ginrummy("translate", *arguments)
    assert ran.status == 0, ran.error
    return ran.out


def fill_in(path, english, words):
    edit(path, f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{words}"')


def replace_in_translations(path, old, new):
    """As a translator's tool does. A form keeps its English name."""
    text = path.read_text(encoding="utf-8")
    word = re.compile(rf"\{{[^}}]*\}}|\]\([^)]*\)|({old})", re.IGNORECASE)
    text = re.sub(
        r'(?m)^msgstr.*(\n".*)*',
        lambda line: word.sub(lambda at: new if at[1] else at[0], line[0]),
        text,
    )
    path.write_text(text, encoding="utf-8")


@pytest.mark.build
def test_a_club_adds_french(club, caplog):
    nav = [{"Welcome": "index.md"}, {"Small print": "terms.md"}]
    site = club(
        {"index.md": PAGE, "terms.md": "# Terms"},
        nav,
        languages=["en", "fr"],
        footer=["Small print"],
    )
    edit(site / "mkdocs.yml", "- navigation.instant", "- navigation.tabs")
    assert "pages.po: 7 of 7 left" in translate("fr")
    pages = site / "translations/fr/pages.po"
    fill_in(pages, "Welcome", "Accueil")
    fill_in(pages, "Small print", "Mentions")
    fill_in(pages, "Our club", "Notre club")
    fill_in(pages, "Gin earns {rule gin_bonus}.", "{rule gin_bonus} pour gin.")
    fill_in(pages, "Terms", "Conditions")
    edit(pages, 'msgid "Terms"', 'msgid "Conditions"')
    with caplog.at_level("INFO"):
        build_site()
    french = (site / "site/fr/index.html").read_text(encoding="utf-8")
    assert tabs(french) == ["Accueil"]
    assert "Mentions" in french
    assert '<h1 id="our-club">Notre club' in french
    assert '<p lang="en">We meet' in french
    assert ">25</gin-rule> pour gin." in french
    assert re.search(r"Not translated into fr: [\d,]+ messages and 3 passages", caplog.text)
    assert "pages.po has 1 translation of text that the site does not have" in caplog.text
    assert "Notre" not in (site / "site/index.html").read_text(encoding="utf-8")


def test_renewing_loses_nothing(club):
    site = club()
    assert "add fr to languages" in translate("fr")
    pages, page = site / "translations/fr/pages.po", site / "docs/index.md"
    fill_in(pages, "Our club", "Notre club")
    fill_in(pages, "We meet on Tuesdays, at seven.", "Le mardi.")
    fill_in(pages, "Gin earns {rule gin_bonus}.", "Gin: {rule gin_bonus}.")
    edit(
        pages,
        '#: index.md\nmsgctxt "index.md"\nmsgid "Our',
        '# Ask Zoé\nmsgctxt "index.md"\nmsgid "Our',
    )
    edit(pages, '"Language:', '"Last-Translator: Zoé\\n"\n"Language:')
    page.write_text("# Our club\n\nWe meet on Fridays, at seven.\n", encoding="utf-8")
    assert "pages.po: 2 of 3 left" in translate("fr")
    text = pages.read_text(encoding="utf-8")
    assert (
        '#, fuzzy\nmsgctxt "index.md"\nmsgid "We meet on Fridays, at seven."\nmsgstr "Le mardi."'
        in text
    )
    for kept in (
        "# Ask Zoé",
        "Last-Translator: Zoé",
        "It was for: We meet on Tue",
        '#~ msgstr "Gin:',
    ):
        assert kept in text
    assert [entry.forms for entry in Catalogue("fr", site).entries.values()] == [("Notre club",)]
    before = files_of(site)
    translate("fr")
    assert files_of(site) == before
    page.write_text(PAGE, encoding="utf-8")
    translate("fr")
    assert '\nmsgstr "Gin: {rule gin_bonus}."' in pages.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("code", "old", "new"), [("es", "mazo", "monte"), ("en", "stock", "talon")]
)
def test_a_club_changes_one_term(club, code, old, new):
    site = club({"club.md": f"# Club\n\nOur {old}.\n"}, standard_pages=True, languages=[code])
    assert re.search(r"terms.po has \d+ translations", translate(code, "--containing", old.upper()))
    terms = site / "translations" / code / "terms.po"
    wordings = [" ".join(entry.forms) for entry in po.read(terms).entries.values()]
    assert all(old in wording.lower() and wording != f"Our {old}." for wording in wordings)
    replace_in_translations(terms, old, new)
    translate(code)
    said = [form for forms in Catalogue(code, site).language.messages.values() for form in forms]
    assert [text for text in said if new in text]
    assert not [text for text in said if re.search(rf"(?<![{{\w]){old}", text, re.IGNORECASE)]


@pytest.mark.parametrize(
    ("made_in", "first", "second"), [("en", "en", "es"), ("en", "es", "en"), ("es", "es", "en")]
)
def test_the_sample_page_follows_the_language_until_it_is_reworded(
    tmp_path, monkeypatch, made_in, first, second
):
    ginrummy("new", tmp_path, "--language", made_in)
    monkeypatch.chdir(tmp_path)
    settings = f"site_name: Elm\nplugins:\n- ginrummy:\n    languages: [{first}, {second}]\n"
    (tmp_path / "mkdocs.yml").write_text(settings, encoding="utf-8")
    with (tmp_path / "docs/club.md").open("a", encoding="utf-8") as page:
        page.write("\nOur own words.\n")
    translate(second)
    asked = po.read(tmp_path / "translations" / second / "pages.po").entries.values()
    assert [entry.text for entry in asked if entry.context == "club.md"] == ["Our own words."]
    title = {"en": "Our club", "es": "Nuestro club"}
    for code in (first, second):
        translator = Translator(Catalogue(code, tmp_path), first)
        assert translator.wording("club.md", title[made_in]) == (title[code], "")


def test_an_english_club_gets_no_files_that_it_does_not_need(club):
    site = club(standard_pages=True)
    assert "Nothing needs translating" in translate("en")
    assert (
        "No sentence of ours in en has “zebra”"
        in ginrummy("translate", "en", "--containing", "zebra").error
    )
    assert "“french” is not the code of a language" in ginrummy("translate", "french").error
    assert not (site / "translations").exists()


def catalogue_of(site, text, code="es"):
    (site / "translations" / code).mkdir(parents=True, exist_ok=True)
    (site / "translations" / code / "own.po").write_bytes(text.encode())
    return Catalogue(code, site)


ENTRY = 'msgctxt "a.md"\nmsgid "Take {cards As}."\nmsgstr "Toma el {cards As}."\n'
POEDIT = """\
# A club's translation.
msgid ""
msgstr ""
"Project-Id-Version: \\n"
"POT-Creation-Date: \\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\\n"
"Language: es\\n"
"Content-Type: text/plain; charset=CHARSET\\n"
"Plural-Forms: nplurals=3; plural=n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? "
"1 : 2;\\n"
"X-Generator: Poedit 3.4\\n"

"""


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + ENTRY.replace("\n", "\r\n"),
        ENTRY.replace("\n", "\r"),
        ENTRY.replace(' "', '\t"').replace("\n", "  \n  "),
        ENTRY.replace('"Toma ', '""\n"Toma "\n"'),
        POEDIT + '#| msgid "Take"\n' + ENTRY + '\n#~| msgid "A"\n#~ msgid "B"\n#~ msgstr "C"\n',
        POEDIT.replace("nplurals=3", "nplurals=INTEGER") + ENTRY,
    ],
)
def test_a_file_is_read_however_it_was_saved(tmp_path, text):
    entry = catalogue_of(tmp_path, text).entries["a.md\x04Take {cards As}."]
    assert entry.forms == ("Toma el {cards As}.",)


def test_plural_forms_are_numbered_as_their_own_file_says(tmp_path):
    each = next(
        each
        for each in code_messages()
        if each.plural and re.fullmatch(r"\{n\} \w+", each.text) and not each.context
    )
    forms = 'msgstr[0] "uno"\nmsgstr[1] "{n} de"\nmsgstr[2] "{n} varios"'
    text = f'{POEDIT}msgid "{each.text}"\nmsgid_plural "{each.plural}"\n{forms}'
    with speaking(catalogue_of(tmp_path, text).language):
        assert [tn(*each.english, count) for count in (1, 2)] == ["uno", "2 varios"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            ENTRY.replace("el {cards As}", "el as"),
            r"line 2: .*“Take {cards As}.” .* drops {cards As}",
        ),
        ('msgid "Take {card}"\nmsgstr "Toma {carta}"', "line 1: .* drops {card} and adds {carta}"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"', r"line 1: .* lacks .* msgstr\[1\]"),
        (ENTRY.replace('."\n', ".\n"), "line 2: this is not PO"),
        (ENTRY.replace('"Toma el {cards As}."', "“Toma el {cards As}.”"), "line 3: this is not PO"),
        (ENTRY.replace("Toma", 'El "as"'), "line 3: this is not PO"),
        (ENTRY + 'msgstr "Otra"', "line 4: this msgstr has no msgid"),
        (f"{ENTRY}\n{ENTRY}", "line 6: .* has an entry at line 2 too"),
        (POEDIT.replace("n == 1", "n = = 1") + ENTRY, "in its header: .* not a rule for plurals"),
    ],
)
def test_a_broken_entry_is_named(tmp_path, text, fault):
    with pytest.raises(BuildError, match=rf"own\.po, {fault}"):
        catalogue_of(tmp_path, text)


def test_two_files_may_not_disagree(tmp_path):
    catalogue_of(tmp_path, ENTRY)
    (tmp_path / "translations/es/own - Copy.po").write_text(ENTRY.replace("Toma", "Roba"))
    with pytest.raises(BuildError, match=r"Copy\.po has another translation of “Take"):
        Catalogue("es", tmp_path)


@pytest.mark.parametrize(
    ("page", "line"),
    [
        (f"---\ntitle: Us\n---\n\n{PAGE}\n```gin-hand\ncards: 7c\n", 11),
        (f"{PAGE}\n```gin-hand\ncaption: a: b\n```\n", 8),
        (f"---\ntitle: a: b\n---\n{PAGE}", 2),
    ],
)
def test_a_page_that_cannot_be_read_keeps_its_translations(club, page, line):
    site = club()
    translate("fr")
    fill_in(site / "translations/fr/pages.po", "Our club", "Notre club")
    (site / "docs/index.md").write_text(page, encoding="utf-8")
    before = files_of(site)
    assert ginrummy("translate", "fr").error.startswith(f"Error: index.md, line {line}: ")
    assert files_of(site) == before
