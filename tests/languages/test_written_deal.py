"""A deal from a real table, written in Spanish."""

import html
import re

import pytest

from ginrummy import Rules
from ginrummy.language import ENGLISH
from ginrummy_site import BUNDLED_SITE
from ginrummy_widgets.tools.review.link import deal_query
from ginrummy_widgets.tools.review.own_words import own_words
from ginrummy_widgets.tools.review.reading import read_deal_text
from ginrummy_widgets.ui.review.written import WrittenDeal
from support.languages import latin_words, passage_in_spanish, pseudo_language, spanish, speaking
from support.positions import played_deals
from support.shell import Tab
from support.taps import taps_for

IN_ENGLISH = """Rules: classic, knock limit 9
Score: me 40, them 92
They deal
Hand: As 2d 2h 4c 5c 8s 9s 9h Qs Kd
Upcard: 7h
I pass
They pass
I draw 9d, throw Kd
They take Kd, throw 6c
I take 6c, throw Qs
They draw, throw Jh
I draw Jc, throw it
They draw, throw Qh
I draw 3s, knock with 8s"""
TERSE = """Reglas: clasicas, limite de cierre 9
Marcador: rival 92, yo 40
Reparte el rival
Mano: Ap 2d 2c 4t 5t 8p 9p 9c Qp Kd
Descubierta: 7c
Paso
Pasa
Robo 9d, tiro Kd
Toma Kd, tira 6t
Tomo 6t, descarto Qp
Rival robo, tiro Jc
Robo Jt y la tiro
Roba el rival, tira Qc
Robo 3p, cierro con 8p"""
WORDY = """REGLAS: Clásicas, límite de cierre 9. Puntuación: 40 a 92
Soy mano. Me dieron el as de picas, 2 de diamantes y corazones; 4 y 5 de tréboles
8 y 9 de picas, 9 de corazones, la reina de picas y el rey de diamantes
La carta descubierta es el 7 de corazones
1. Pasamos los dos
2. Robé el nueve de diamantes del mazo y tiré el rey de diamantes.
3. Él levantó el K de diamantes del pozo y botó el 6 de tréboles.
4. Cogí su descarte y tiré la dama de picas.  # ¡bien!
5. La máquina robó del mazo y tiró la J♥.
Turno 6: Robo la jota de tréboles y la descarto
7. Ella roba una carta y tira la Q de corazones
8. Robo el 3 de picas y corto con 8 puntos, tirando el 8 de picas"""


@pytest.fixture(autouse=True)
def in_spanish():
    with speaking(spanish()):
        yield


def link_of(text):
    entry, problem = read_deal_text(text, Rules())
    assert problem == ""
    return deal_query(entry.deal)


def page(saved=None, query=""):
    return Tab(saved, query, "real-deal", spec={}, page="tools/review.md")


def text_of(tab):
    return html.unescape(re.search(r"<textarea[^>]*>\n(.*)</textarea>", tab.html, re.DOTALL)[1])


@pytest.mark.parametrize("text", [IN_ENGLISH, TERSE, WORDY], ids=["english", "terse", "wordy"])
def test_its_link_is_that_of_the_same_deal_in_english(text):
    with speaking(ENGLISH):
        link = link_of(IN_ENGLISH)
    assert link_of(text) == link


def test_what_the_site_writes_is_read_back():
    house = Rules.load("oklahoma", eleventh_card=True, gin_bonus=40)
    for deal in [*played_deals()[:4], type(played_deals()[0])(house, played_deals()[0].deck)]:
        written = WrittenDeal.of(deal.view(0))
        assert link_of(own_words().written(written)) == deal_query(written)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("Pasa\n", "", "Línea 7"),  # a verb's person is heeded, so a lost line shows
        ("Toma Kd, tira 6t", "Toma Kd, tira 6h", "«c» puede significar"),
        ("Tomo 6t", "Tomo 6t quizá", "«quizá»"),
    ],
)
def test_a_line_that_cannot_be_right_is_named(old, new, says):
    assert says in read_deal_text(TERSE.replace(old, new), Rules()).problem


def test_a_letter_is_asked_about_until_another_card_shows_its_language():
    start = "Reparto yo\nMano: A♠ 2♦ 2♥ 4♣ 5♣ 8♠ 9♠ 9♥ Q♠ K♦\nCarta descubierta: 7c\n"
    assert "«corazones» o «tréboles»" in read_deal_text(start, Rules()).problem
    assert "upcard=7h" in link_of(start + "Toma, tira 3p")
    assert "upcard=7c" in link_of(start + "Toma, tira 3s")


def test_a_saved_text_opens_as_typed_and_is_the_same_deal_in_english():
    saved = page().send("type text", fields={"text": WORDY}).saved
    assert text_of(page(saved)) == WORDY
    link = link_of(WORDY)
    with speaking(ENGLISH):
        assert link_of(text_of(page(saved))) == link
        page(saved).send("type text", fields={"text": IN_ENGLISH})
    assert text_of(page(saved)) == IN_ENGLISH


def test_taps_are_shown_in_the_readers_words_and_saved_in_english():
    deal = read_deal_text(IN_ENGLISH.split("\n", 2)[2], Rules()).entry.deal
    with speaking(pseudo_language()):
        tab = page()
        for event in taps_for(deal):
            assert latin_words(tab.send(event, fields={}).text) == set(), event
    assert "\nEl rival toma K♦, tira 6♣\n" in text_of(page(tab.saved))
    with speaking(ENGLISH):
        assert text_of(page(tab.saved)) == deal.text


def test_the_sample_on_the_page_is_the_same_deal_in_both_languages():
    page = (BUNDLED_SITE / "docs/tools/review.md").read_text(encoding="utf-8")
    english = re.search(r"(?s)```text\n(.*?)\n```", page)[1]
    assert link_of(passage_in_spanish("tools/review.md", english)) == link_of(english)


def test_every_kind_of_move_is_written_in_the_readers_words():
    start = "Rules: modern\nI deal\nHand: As 2s 3s 4c 5c 6c 9s 9h 9d Kd\nUpcard: 7h\nThey pass\n"
    for ending in ("big gin", "knock with Qs"):
        text = f"{start}I take, throw Kd\nThey draw, {ending}"
        deal = read_deal_text(text, Rules()).entry.deal
        assert len(deal.steps) == 5
        assert text_of(page(query=deal_query(deal))).startswith("Reglas: ")
