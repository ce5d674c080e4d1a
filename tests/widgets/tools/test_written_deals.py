"""A deal as text: how people write it, what is refused, and `ginrummy review`."""

import json
import re
from functools import cache
from random import Random
from textwrap import indent

import pytest

import ginrummy as gr
from ginrummy.bots.arena import decisions
from ginrummy.bots.players import make_player
from ginrummy.cards.deck import shuffled
from ginrummy.rules.rules import RULE_SETS
from ginrummy_widgets.examples.replay import Frame
from ginrummy_widgets.history.deals import deal_records
from ginrummy_widgets.history.summary import summary_of
from ginrummy_widgets.study.backup.file import Contents, write_file
from ginrummy_widgets.tools.review.link import deal_query, linked_deal
from ginrummy_widgets.tools.review.reading import read_deal_text
from ginrummy_widgets.ui.board.prompts import told, turns
from ginrummy_widgets.ui.players import YOU_AND_OPPONENT
from ginrummy_widgets.ui.replay_text import replay_fence
from ginrummy_widgets.ui.review.grading import Grading
from ginrummy_widgets.ui.review.written import WrittenDeal
from support.command_line import ginrummy
from support.dealing import bots_finish, run_down
from support.paths import fixture
from support.samples import sample

START = "They deal\nHand: As 2h 2d 4c 5c 8s 9s 9h Qs Kd\nUpcard: 7h\n"
DEAL = f"""Rules: arcade
{START}I pass
They pass
I draw 9d, throw Kd
They take Kd, throw 6c
I take 6c, throw Qs
They draw, throw Jh
I draw 3s, knock with 8s
"""


def read(text):
    entry, problem = read_deal_text(text, gr.Rules())
    assert not problem
    return entry


@cache
def mixed_deals():
    """Under every rule set and start. A fifth of them run the stock down."""
    deals, random = [], Random(22)
    for seed in range(sample(120)):
        switches = ("eleventh_card", "upcard_offer", "last_card_knock")
        changes = {key: random.random() < 0.5 for key in switches if seed % 2}
        rules = random.choice(list(RULE_SETS.values())).changed(changes)
        scores = random.randrange(100), random.randrange(100)
        deal = gr.Deal(rules, shuffled(seed), random.randrange(2), scores)
        if seed % 5 == 0:
            if rules.eleventh_card:
                deal.play(deal.legal_moves()[0])
            run_down(deal)
        names = random.choices(["easy", "medium", "patient"], k=2)
        list(decisions(deal, [make_player(name, seed) for name in names]))
        deals.append((deal, random.randrange(2)))
    return deals


def test_a_played_deal_typed_again_from_one_seat_gets_exactly_the_same_grades():
    for deal, seat in mixed_deals()[::3]:
        typed = read(WrittenDeal.of(deal.view(seat)).text)
        assert Grading(typed.view).finish().verdicts == gr.review(deal, seat)


def test_text_and_links_give_back_what_the_seat_saw_wherever_the_deal_stops():
    for deal, seat in mixed_deals():
        for stop in (len(deal.moves), len(deal.moves) // 2):
            written = WrittenDeal.of(deal.replayed(stop).view(seat))
            assert read(written.text).deal == written
            assert linked_deal(deal_query(written), gr.Rules()).deal == written


def test_the_sites_own_tellings_of_a_deal_are_read():
    for played, seat in mixed_deals()[::3]:
        deal = gr.Deal(played.rules, played.deck)  # as in a replay: no score, and seat 1 deals
        names = YOU_AND_OPPONENT[::-1] if seat else YOU_AND_OPPONENT
        steps = [Frame.of(deal).told(names)]
        for move in played.moves:
            deal.play(move)
            steps.append(Frame.of(deal).told(names))
        written = WrittenDeal.of(deal.view(seat))
        start = re.findall(r"(?m)^(?:Rules|Hand|Knock card):.*", written.text)
        log = [told(turn, names[turn[0].seat]) for turn in turns(deal.view(seat))]
        for lines in (steps, [steps[0], *log]):
            numbered = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
            assert read("\n".join(start + numbered)).deal == written
        assert read(replay_fence(deal, seat, "Computer")).deal == written


@pytest.mark.parametrize(
    "changes",
    [
        {"\n": "\r\n\r\n", "Rules": "\ufeffRules"},
        {"\n": "; "},
        {"I ": "Me: ", "They ": "Opp - ", ", ": "\t"},
        {"I ": "you ", "They ": "OPPONENT ", "draw": "drew", "take": "took", "throw": "threw"},
        {"They ": "You ", "throw": "discard"},
        {"I ": "", "They pass": "pass", "They take": "take", "They draw": "draw", ", ": "\n"},
        {"\nI ": "\n1) I ", "\nThey ": "\nTurn 2: They "},
        {"\nI ": "\n#1 I ", "\nThey ": "\n- 2 They "},
        {"9d": "9♦\ufe0f", "Kd": "the king of diamonds", "6c": "6 ♣"},
        {"They deal\n": "", "I pass\nThey pass": "I pass, she passes"},
        {"They deal": "Dealer: opp", "I pass\nThey pass": "We both passed the upcard"},
        {"They deal": "I go first", "Hand:": "I was dealt", "5c ": "5c\n", "Upcard:": "Up"},
        {"take Kd": "took my discard", "take 6c": "picked up 6c", "They draw": "They drew a card"},
        {"take 6c": "drew from the discard pile", "draw 3s": "took the 3s from the deck"},
        {"They ": "My opponent ", "throw": "tossed", "Upcard:": "Face-up card:", "pass": "decline"},
        {"They draw": "They draw ?", "draw 9d": "drew a 9d", "Rules": "```\nDeal 3\nRules"},
        {"They draw": "They drew blind", "draw 9d": "took 9d off the top of the deck"},
        {"knock with 8s": "throw 8s and knock"},
        {"knock with 8s": "knocked on 8, discarding the 8s"},
        {"knock with 8s": "knock with 8"},
        {"Rules: arcade": "# Tuesday\nArcade rules\nScore: 0-0", "Qs\n": "Qs  # too soon?\n"},
    ],
    ids=str,
)
def test_a_deal_means_the_same_however_it_is_worded(changes):
    text = DEAL
    for ours, theirs in changes.items():
        assert ours in text
        text = text.replace(ours, theirs)
    assert read(text).deal.text == DEAL


@pytest.mark.parametrize(
    "score", ["40-92", "40 to 92", "me 40, them 92", "them 92, me 40", "opp: 92 you: 40"]
)
def test_a_score_is_the_writers_first_unless_it_says_whose(score):
    assert read(f"Score: {score}\n{DEAL}").deal.scores == (40, 92)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "reason"),
    [
        ("I pass", "Sam passes", 5, "“Sam” is not understood"),
        ("I pass", "I pass quickly", 5, "quickly"),
        ("They pass", "They", 6, "“They” is not understood"),
        ("They deal", "They deal\nTheir hand: Js Jh", 3, "Their hand is not needed"),
        ("They deal", "I deal", 5, "It is their turn. They must first take the 7♥ or pass."),
        ("Qs Kd\n", "Qs\n", 5, "You were dealt 10 cards, and this hand has 9."),
        ("Qs Kd\n", "Qs Kd Kc\n", 3, "You were dealt 10 cards, and this hand has 11."),
        ("Upcard: 7h\n", "", 4, "Give the first upcard"),
        ("7h", "9h", 4, "The 9♥ cannot be both the upcard and in your hand."),
        ("arcade", "oklahom", 1, "Did you mean “oklahoma”?"),
        ("arcade", "arcade\nScore: 100-3", 2, "You have reached 100"),
        ("arcade", "online", 5, "You must first draw from the stock or take the 7♥."),
        ("I pass\nThey pass\n", "", 5, "You must first take the 7♥ or pass."),
        ("draw 9d", "take 7h", 7, "You both passed the 7♥, so you must draw"),
        ("draw 9d", "draw", 7, "Say which card you drew."),
        ("draw 9d", "draw 9s", 7, "The 9♠ is in your hand."),
        ("throw Kd", "throw Kh", 7, "The K♥ is not in your hand."),
        (", throw Kd", "", 8, "It is your turn. You have eleven cards"),
        ("take Kd", "take Qd", 8, "The top of the pile is the K♦"),
        ("take Kd", "pick up", 8, "does not say from where"),
        ("take Kd, ", "", 8, "They must first draw from the stock or take the K♦."),
        ("throw 6c", "throw Kd", 8, "They just took the K♦"),
        ("throw 6c", "throw 5c", 8, "The 5♣ is in your hand."),
        ("throw Qs", "throw it", 9, "You just took the 6♣"),
        ("throw Qs", "knock with Qs", 9, "That leaves 13 deadwood"),
        ("throw Jh", "throw 7h", 10, "The 7♥ is in the pile."),
        ("throw Jh", "knock on 14", 10, "over this deal's limit of 10"),
        ("throw Jh", "big gin", 10, "These rules have no big gin."),
        ("throw Jh", "throw Jh\nDead", 11, "the stock has 29 cards"),
        ("throw Jh", "throw Jh\nScore: 5-0", 11, "belongs before the first move"),
        ("draw 3s", "draw Kd", 11, "The K♦ is in their hand, since they took it."),
        ("They draw,", "They draw 3s,", 11, "They have already drawn the 3♠."),
        ("knock with 8s", "go gin", 11, "Without the 8♠ you count 8, not 0."),
        ("with 8s", "with 8s\nThey draw", 12, "already ended with a knock"),
    ],
)
def test_what_cannot_be_read_or_be_true_is_refused_with_its_line(right, wrong, line, reason):
    text = DEAL.replace(right, wrong, 1)
    entry, problem = read_deal_text(text, gr.Rules())
    assert problem.startswith(f"Line {line}, “{text.splitlines()[line - 1]}”: ")
    assert reason in problem
    assert entry.deal.steps == read(DEAL).deal.steps[: len(entry.deal.steps)]


def test_no_stray_word_is_passed_over():
    words = re.split(r"(?<=\s)", DEAL)
    for place in range(len(words) + 1):
        text = "".join([*words[:place], "banana ", *words[place:]])
        assert "banana" in read_deal_text(text, gr.Rules()).problem.partition("”: ")[2], text


def test_a_knock_card_from_a_second_pack_may_be_held_or_drawn():
    rules = "Rules: oklahoma, eleventh card yes\nI deal\nHand: As 2h 2d 4c 5c 8s 9s 9h Qs Kd\n"
    for card in ("9h", "9d"):
        view = read(f"{rules}Knock card: {card}\nThey throw 3c\nI draw 9d").view
        assert (view.limit, view.bottom_card, len(view.unseen)) == (9, None, 40)


@pytest.fixture
def run(tmp_path):
    def review(content, *options):
        path = tmp_path / "deal"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return ginrummy("review", path, *options)

    return review


def grades(deal):
    return [(one["played"], one["grade"]) for one in deal["decisions"]]


def expected(deal, seat=0):
    return [(str(verdict.played), verdict.grade) for verdict in gr.review(deal, seat)]


def test_the_command_grades_each_decision_and_claims_no_result(run):
    text = DEAL.replace("throw Qs", "throw 9s").replace(", knock with 8s", "")
    ran = run(text.replace("Kd", "king of diamonds").encode("utf-8-sig"))
    assert ran.status == 0
    assert len(re.findall(r"(?m)^ \d\. You ", ran.out)) == 5
    assert re.search(r"4\. You threw the 9♠ +Blunder, about \d+ points\. \w", ran.out)
    assert ran.out.endswith(f"only this far.\n\nThe deal as it was read:\n{indent(text, '  ')}")


def test_the_commands_json_holds_the_deal_as_text_and_as_a_link(run):
    text = DEAL.replace("Rules: arcade\n", "")
    (deal,) = json.loads(run(text, "--rules", "classic", "--json").out)["deals"]
    assert deal["text"] == DEAL.replace("arcade", "classic")
    assert linked_deal(deal["link"].partition("?")[2], gr.Rules()).deal.text == deal["text"]
    assert [one["index"] for one in deal["decisions"]] == [0, 3, 6, 7, 10, 11]


def test_the_command_reads_a_games_record_and_an_export(run):
    game = bots_finish(gr.Game(gr.Rules.load(target=30), seed=3))
    assert len(game.deals) > 1
    deals = json.loads(run(game.record(), "--json").out)["deals"]
    assert list(map(grades, deals)) == list(map(expected, game.deals))
    (second,) = json.loads(run(game.record(), "--json", "--deal", 2, "--seat", 1).out)["deals"]
    assert grades(second) == expected(game.deals[1], 1)
    archive = deal_records("1", game.deals[0]) | deal_records("2", game.deals[1])
    (latest,) = json.loads(run(write_file(Contents({}, archive)), "--json").out)["deals"]
    assert latest == deals[1]


def test_the_command_numbers_an_exports_deals_from_the_oldest(run):
    deal = bots_finish(gr.Game(gr.Rules.load(), seed=3, mode="hand")).deal
    other = bots_finish(gr.Game(gr.Rules.load(), seed=4, mode="hand")).deal
    for older, newer in ((deal, other), (other, deal)):  # their ids do not depend on the time
        archive = {}
        for now, each in enumerate((older, newer)):
            summary = summary_of(each, "game.0", now, "2031-02-28", "easy")
            archive |= deal_records(summary.id, each) | summary.record
        (latest,) = json.loads(run(write_file(Contents({}, archive)), "--json").out)["deals"]
        assert (latest["deal"], latest["text"]) == (2, WrittenDeal.of(newer.view(0)).text)


@pytest.mark.parametrize("name", ["record-1", "table-1", "table-2", "export-1"])
def test_the_command_reads_what_earlier_releases_saved(run, name):
    saved = json.loads(fixture(f"{name}.json"))
    ran = run(json.dumps(saved.get("table", saved)), "--deal", 1)
    assert ran.out.startswith("Deal 1. "), ran.error


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (DEAL.replace("6c", "6♣").encode("utf-16"), [], "UTF-8"),
        (f"# Café\n{DEAL}".encode("cp1252"), [], "UTF-8"),
        ("", [], "The file is empty."),
        (DEAL + "\n" * 20_000, [], "at most 20,000 characters"),
        ('{"format": 1', [], "not whole JSON"),
        ("They deal", [], "Give your cards"),
        (DEAL.replace("throw Kd", "throw Kh"), [], "Line 7, “I draw 9d, throw Kh”: The K♥ is not"),
        (DEAL, ["--rules", "modern"], "names other rules, Arcade"),
        (DEAL, ["--deal", "2"], "There is no deal 2"),
        (DEAL, ["--seat", "1"], "only its writer's side"),
    ],
    ids=range(10),
)
def test_the_command_refuses_by_cause(run, content, options, cause):
    ran = run(content, *options)
    assert (ran.status, ran.out) == (1, "")
    assert cause in ran.error
