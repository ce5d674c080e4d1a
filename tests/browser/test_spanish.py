"""Learning and playing in Spanish, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

import ginrummy as gr
from support.at_the_table import SMALL_PHONE, stored_game
from support.browsing import violations
from support.course import WALKS
from support.dealing import played
from support.layout import cut_off, layout_faults
from support.table_scenes import DRAWN, example, saved
from support.tour import start_tour, stops, visit


@pytest.fixture
def phone(new_page):
    page = new_page(viewport=SMALL_PHONE, has_touch=True, reduced_motion="reduce")
    start_tour(page, "es/")
    return page


def assert_sound(page):
    assert violations(page, "default", "article") == []
    assert layout_faults(page) + cut_off(page) == []
    assert page.locator("article [lang=en]").count() == 0


def take(page, *steps):
    page.evaluate("steps => tour.steps(steps).then(tour.rest)", steps)


def test_a_lesson_a_game_and_its_review(phone):
    def shows(words):
        expect(phone.locator("gin-widget > .gin-body")).to_contain_text(words)
        assert_sound(phone)

    def press(name):
        phone.get_by_role("button", name=re.compile(f"^{name}")).first.dispatch_event("click")
        take(phone)

    list(visit(phone, "learn/undercut-and-gin/"))
    said = ("El rival anota 13", "No es así", "Correcto", "Anotas 48", "No es así", "terminada")
    for (taps, _, _), words in zip(WALKS["learn/undercut-and-gin.md"], said, strict=True):
        take(phone, *taps)
        shows(words)

    short_game = gr.Game(gr.Rules(target=30), seed=1, deck=example().deal.deck)
    # With a knock in hand, break up a set. Then play on to the end.
    list(visit(phone, "play/", saved(played(short_game, *DRAWN))))
    press("Pista")
    shows("Cierra con el K♦")
    press("nueve de picas")
    press("Descartar")
    shows("La máquina robó del mazo")
    take(phone, "play out")
    expect(phone.locator("[data-result]")).to_be_visible()
    assert_sound(phone)
    while not stored_game(phone).over:
        take(phone, "next-deal", "play out")
    press("Marcador final")
    shows("la partida")

    take(phone, "review 0")
    shows("Tiraste el 9♠")
    take(phone, "go 3")
    shows("Cerrar con el K♦ era mejor")
    press("Reintentar")
    press("Cerrar")
    press("Sí, cerrar con 8")
    expect(phone.locator(".gin-coach")).to_have_attribute("data-verdict", "right")
    assert_sound(phone)


def test_the_other_widgets_pass_axe_and_fit_once_they_are_used(phone):
    for stop in stops():
        if not stop[0].startswith(("play", "learn/")):
            list(visit(phone, *stop))
            assert_sound(phone)
