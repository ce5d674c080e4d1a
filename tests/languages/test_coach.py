"""The coach in another language: hints, reviews and the analysis board."""

import html
import re
from functools import cache

import ginrummy as gr
from ginrummy.coach import phrases, wording
from ginrummy.coach.decision import hint
from ginrummy.coach.facts import fact
from ginrummy_site.languages.messages import code_messages
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.table.hints import ROOM
from ginrummy_widgets.ui.strategy_rules import with_rules
from support.languages import latin_words, pseudo_language, spanish, speaking
from support.positions import choices_under_all_rules, played_deals
from support.samples import some
from support.shell import Tab
from support.table_scenes import SCENES, saved

_READ = re.compile(r' (?:aria-label|title)="([^"]*)"|>([^<]+)')
HAND = "As 2s 3s 7h 7d 7c 10c Jc Qc 5d"


@cache
def hints():
    return [hint(view) for view in some(choices_under_all_rules()[::12])]


def states():
    tab = Tab(saved("slip")).send("review")
    yield tab
    yield tab.wait()
    for verdict in gr.review(SCENES["slip"]().deal, 0):
        at = verdict.index
        for tap in (f"go {at}", "theirs", "why", "options", f"option {verdict.played}"):
            yield tab.send(tap)
        yield tab.send(f"try {at}")
        yield tab.send(f"move {verdict.played}")
    yield tab.send("step 1")
    yield (tab := Tab(None, "", "analyse", spec={}, page="tools/analyse.md"))
    typed = {"hand": HAND, "upcard": "Kh", "they_threw": "9s", "they_took": "4h", "stock": "x"}
    for name, text in (
        *typed.items(),
        ("stock", "20"),
        ("your_score", "40"),
        ("hand", f"{HAND} Kd"),
    ):
        yield tab.send(*["details"] * (name == "they_threw"), f"type {name}", fields={name: text})


def test_no_review_or_analysis_has_an_untranslated_word():
    with speaking(pseudo_language()):
        for tab in states():
            read = (label or text for label, text in _READ.findall(tab.html))
            words = html.unescape(" ".join([*read, tab.reply["announce"] or ""]))
            assert not latin_words(words)


def test_no_hint_or_remark_on_luck_has_an_untranslated_word():
    given = hints()  # made in English
    with speaking(pseudo_language()):
        said = [each.reason for each in given]
        said += [gr.coach.luck(deal, 0) or "" for deal in played_deals()[:20]]
    assert not latin_words(" ".join(said))


def test_a_spanish_hint_and_its_rule_fit_a_phone_and_the_rule_is_a_link():
    context = Context(gr.Rules())
    with speaking(spanish()):
        for why in (each.why for each in hints()):
            said = " ".join(why.sentences()[:2])
            assert len(said) <= ROOM, said
            assert "gin-rule-link" in str(with_rules(said, why.view.rules, context)), said


def test_a_reason_agrees_with_its_cards_and_their_number():
    def dead(cards):
        keep, outs = gr.Card.parse("Qh"), gr.Cards("Qs Kh")
        return wording.worded(fact("dead-outs", keep=keep, dead=gr.Cards(cards), outs=outs))

    with speaking(spanish()):
        assert dead("Js").startswith("ya salió la J♠ y")
        assert dead("9s Js").startswith("ya salieron el 9♠ y la J♠ y")
        assert dead("Js").endswith("la Q♥ liga con la Q♠ o el K♥")


def test_a_translator_is_shown_the_sentence_that_each_piece_stands_in():
    notes = {each.key: each.notes for each in code_messages() if "coach/phrases" in each.file}
    assert all(notes.values())
    assert "Throw the K♦: it has no outs" in notes[phrases.REASONS["cannot-meld"]]
    assert "Take the 7♠: it makes" in notes[phrases.REASONS["lets-you-knock"]]
