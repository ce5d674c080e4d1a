"""An evening on the score pad: players, partners, standings, and what is kept of it."""

import csv
import io
import json
from datetime import timedelta
from itertools import combinations

import pytest

from ginrummy import Rules
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.study.backup import merging
from ginrummy_widgets.tools.pad import saved
from ginrummy_widgets.tools.pad.view import name_field
from support.pages import visible_text
from support.paths import fixture
from support.shell import Tab

KEPT = fixture("score-pad-2.json")
KNOCK = "knocker=A234c9s9h9d345h&defender=JsJhJdQsQhQd7c4d2s8h"


def tool(kind="score-pad", storage=None, query="", **changes):
    rules = Rules.load(**changes).to_dict()
    return Tab(storage, query, kind, spec={}, page=f"tools/{kind}.md", rules=rules)


def write(tab, *deals):
    for seat, points in deals:
        tab.send("type points", fields={"points": str(points)}).send(f"won {seat}")
    return tab


def named(tab, *names):
    for player, name in enumerate(names):
        field = name_field(player)
        if player > 1:
            tab.send("add-player")
        tab.send(f"type {field}", fields={field: name})
    return tab


def shown(tab):
    return visible_text(tab.html)


def four_play():
    tab = write(named(tool(), "Ann", "Bob", "Cy", "Di"), (0, 100))
    return write(tab.send("new", "seat 2 0", "seat 3 1"), (0, 10), (1, 100))


def test_players_and_partners_share_the_standings():
    text = shown(four_play())
    assert "Bob & Di win, 220 to 30." in text
    assert "Points Di 1 1 +190 Ann 2 1 +130 Bob 2 1 −130 Cy 1 0 −190" in text


def test_mending_an_earlier_game_mends_the_standings():
    tab = write(four_play().send("open 0 0", "edit 0"), (1, 100))
    assert "Bob 2 2 +510" in shown(tool(storage=tab.saved))
    assert "Bob & Di win" in shown(tab.send("open"))


def test_a_side_is_never_left_empty():
    tab = named(tool(), "Ann", "Bob", "Cy").send("seat 0 out")
    assert "Each side needs a player" in shown(write(tab, (1, 5)))
    write(tab.send("seat 2 0"), (1, 5)).send("seat 2 out")
    assert "Put someone else on it first" in shown(tab)


def test_only_a_player_who_is_in_no_game_can_be_removed():
    tab = named(tool(), "Ann", "Bob", "Cy", "Di").send("seat 3 1", "seat 1 out", "remove-player 1")
    assert "Di needs 95 more" in shown(write(tab, (1, 5)))
    assert "Ann is in a game" in shown(tab.send("remove-player 0"))


def test_whoever_has_left_is_still_away_when_another_player_is_removed():
    tab = named(tool(), "Ann", "Bob", "Cy", "Di", "Ed").send("leave 3", "remove-player 2")
    kept = evening(tab)
    assert [kept.name(player) for player in kept.here] == ["Ann", "Bob", "Ed"]


def test_hollywood_and_extra_boxes():
    tab = tool(hollywood=True, gin_boxes=2, undercut_boxes=1, spades_double=True)
    assert "Extra boxes None 1: undercut 2: gin Player 1 won" in shown(tab)
    write(tab.send("boxes 2"), (0, 60), (0, 45))
    assert "Player 1 needs 55 more for game 2." in shown(tab)
    assert "4 × 20 = 80" in shown(tab)
    assert "4 × 20 = 80" in shown(write(tab.send("edit 0"), (0, 61)))


def test_an_earlier_evening_is_kept_until_it_is_deleted_on_purpose():
    tab = tool(storage=four_play().send("new-evening").saved)
    assert "Other evenings" in shown(tab)
    assert "Standings" not in shown(tab)
    assert "Di 1 1 +190" in shown(tab.send("open 0 1", "delete-evening", "ask-to-delete", "cancel"))
    assert "Other evenings" not in shown(tab.send("ask-to-delete", "delete-evening"))
    assert tab.values("value")[:4] == ["Ann", "Bob", "Cy", "Di"]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", "＝1"])
def test_a_name_in_the_spreadsheet_is_never_a_formula(name):
    tab = write(named(tool(), name, 'Zoë "Z", Jr'), (1, 12), (0, 100))
    file, text = tab.send("download").reply["download"]
    heads, first, _, total, _, _, leader, _ = csv.reader(io.StringIO(text.removeprefix("\ufeff")))
    assert leader[:4] == [f"'{name}", "1", "1", "188"]
    assert file.endswith(".csv")
    assert len(heads) == len(first) == len(total)
    assert first[3:9] == ["1", f"'{name}", 'Zoë "Z", Jr', 'Zoë "Z", Jr', "0", "12"]
    assert total[3:9] == ["Total", f"'{name}", 'Zoë "Z", Jr', f"'{name}", "220", "32"]


def test_a_settled_knock_is_written_once_with_its_extra_boxes():
    pad = named(tool(gin_boxes=2), "Ann", "Bob")
    tab = tool("settle", pad.saved, KNOCK, gin_boxes=2).send("write 1", "write 1")
    assert "Deal 1: 46 points and 2 extra boxes to Bob. Bob needs 54 more." in shown(tab)
    assert "write 1" not in tool("settle", pad.saved, tab.query, gin_boxes=2).values("data-event")
    assert "Points for deal 2" in shown(pad.sync())


def test_a_knock_settled_after_a_won_game_starts_the_next():
    pad = write(named(tool(), "Ann", "Zoë"), (0, 100))
    tool("settle", pad.saved, KNOCK).send("write 0")
    assert "Game 1 Ann 320, Zoë 0 Game 2 Ann 46, Zoë 0 (not finished)" in shown(pad.sync())


SEVEN = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus")


def evening(tab):
    return saved.load_pad(Store(tab.saved), Rules()).evenings[-1]


def test_seven_players_at_three_tables_with_a_late_arrival():
    tab = named(tool(), *SEVEN[:6])
    assert "Ann v Bob Cy v Di Ed v Flo Start with these pairings" in shown(tab)
    write(tab.send("start-round"), (0, 30))
    write(tab.send("open 0 2"), (1, 9))
    assert "Ann v Bob 30 to 0 Cy v Di 0 to 0 Ed v Flo 0 to 9" in shown(tab)
    tab.send("add-player").send("type player-6", fields={"player-6": "Gus"})
    assert "Not playing now: Gus." in shown(tab)
    for number in range(7):
        for place in range(3 * number, 3 * number + 3):  # whoever is named first wins
            assert "start-round" not in tab.values("data-event")
            write(tab.send(f"open 0 {place}"), (0, 100))
        assert ("rematch" in shown(tab)) == (number == 6)
        if number < 6:
            tab.send("start-round")
    ended = evening(tab)
    assert sorted(tuple(game.names) for game in ended.games) == [*combinations(SEVEN, 2)]
    assert {row.name: row[1:3] for row in ended.standings} == {
        name: (6, 6 - place) for place, name in enumerate(SEVEN)
    }
    assert sum(row.net for row in ended.standings) == 0


def test_an_early_leaver_frees_their_opponent_and_keeps_their_deals():
    tab = write(named(tool(), *SEVEN[:5]).send("start-round"), (0, 30)).send("leave 1")
    assert "Not playing now: Ann and Ed." in shown(tab)
    assert "Cy v Di 0 to 0 Ann v Ed 0 to 0" in shown(tab.send("add-table"))
    assert "Ann 30, Bob 0 (not finished)" in shown(tab)
    assert "Not playing now: Ed." in shown(tab.send("remove-game", "arrive 1"))


def test_a_round_that_nobody_has_begun_is_paired_again_for_a_newcomer():
    tab = named(tool(), *SEVEN[:3]).send("start-round")
    assert "Ann v Bob Cy v Player 4 Start with these pairings" in shown(tab.send("add-player"))
    assert len(evening(tab.send("start-round", "start-round")).games) == 2


def test_another_table_is_never_an_early_rematch():
    tab = write(named(tool(), *SEVEN[:4]).send("start-round"), (0, 100))
    assert "Not playing now: Ann and Bob." in shown(tab)
    assert "add-table" not in tab.values("data-event")


def test_hollywoods_rules_are_fixed_once_its_first_game_has_closed():
    assert "Game total 385 0" in shown(tool(storage={"score-pad": KEPT}).send("rescore"))


def test_each_tab_stays_at_its_own_table():
    first = named(tool(), *SEVEN[:4]).send("start-round")
    second = tool(storage=first.saved).send("open 0 1")
    for _ in range(2):
        write(first, (0, 5)), write(second, (1, 7))
    assert [game.sheet.scores for game in evening(first).games] == [(10, 0), (0, 14)]


def test_settle_asks_which_game_to_write_to():
    pad = named(tool(), *SEVEN[:4]).send("start-round", "open 0 1")
    tab = tool("settle", pad.saved, KNOCK)
    assert "Which game is this?" in shown(tab)
    assert "Game 1 Ann Bob Game 2 Cy Di" in shown(tab)
    assert "46 points to Bob. Bob needs 54 more." in shown(tab.send("write 1"))
    assert [game.sheet.scores for game in evening(pad).games] == [(0, 46), (0, 0)]
    assert "46 points to Bob." in shown(tool("settle", pad.send("new").saved, KNOCK))


def test_settle_writes_only_the_score_that_the_games_own_rules_give():
    pad = write(tool(gin_bonus=20), (0, 1))
    tab = tool("settle", pad.saved, KNOCK)
    assert "rules count, and they give another answer" in shown(tab)
    assert len(evening(tab.send("write 0")).games[0].deals) == 1
    assert "46" not in shown(tab.send("table-rules 0"))
    assert "Deal 2: 41 points to Player 1." in shown(tab.send("write 0"))
    assert "and counts until you change the pad" in shown(tool("settle", pad.saved, KNOCK))


def test_a_new_day_offers_a_new_evening_but_midnight_does_not():
    tab = write(named(tool(), "Ann", "Bob"), (0, 10))
    tab.time += timedelta(hours=5)
    assert "Start a new evening" not in shown(write(tab, (0, 10)))
    tab.send("type points", fields={"points": "5"})
    tab.time += timedelta(hours=19)
    assert "The last evening on this pad was on 28 Feb 2031." in shown(tab.send("won 0"))
    assert "won 0" not in tab.values("data-event")
    assert evening(tab).games[0].sheet.scores == (20, 0)

    other = tool(storage=dict(tab.saved))
    other.time = tab.time
    assert "Ann needs 79 more" in shown(write(other.sync().send("carry-on"), (0, 1)))
    write(tab.send("new-evening"), (1, 3))
    assert (evening(tab).date, evening(tab).players) == ("2031-03-01", ["Ann", "Bob"])


def test_a_knock_settled_on_a_new_day_starts_a_new_evening():
    tab = tool("settle", {"score-pad": KEPT}, KNOCK)
    assert "This starts a new evening." in shown(tab)
    assert "Deal 1: 46 points to Zoë & Di." in shown(tab.send("write 1"))
    assert len(json.loads(tab.saved["score-pad"])["evenings"]) == 3


def rows(tab):
    text = tab.send("download").reply["download"][1]
    return [*csv.reader(io.StringIO(text.removeprefix("\ufeff")))]


def test_a_deal_is_doubled_by_hand_with_a_word_on_why():
    tab = tool(gin_boxes=2).send("boxes 2", "double")
    write(tab.send("type reason", fields={"reason": "=<b>hearts"}), (0, 30))
    assert "Deal 1 is doubled from 30 (=<b>hearts)." in shown(tool(storage=tab.saved))
    assert "<b>" not in tab.html
    assert rows(tab)[1][7:] == ["60", "0", "4", "doubled: =<b>hearts"]
    assert "Points 70 0" in shown(write(tab, (0, 10)))
    assert "Points 40 0" in shown(write(tab.send("edit 0", "double"), (0, 30)))


def test_hollywoods_third_game_is_doubled_and_the_spreadsheet_has_every_total():
    tab = named(tool(hollywood=True), "Ann", "Bob").send("double-game 2")
    tab.send("type game-reason-2", fields={"game-reason-2": "our custom"})
    write(tab, (1, 10), (0, 100), (0, 100), (0, 100))
    printed = visible_text("<div>" + tab.html[tab.html.index('<div class="gin-pad-printed">') :])
    assert "Points Ann 1 1 +1,150 Bob 1 0 −1,150" in printed
    assert "Total 1180 30 Game 3 has its totals doubled (our custom)." in printed
    assert [[row[3], *row[6:9]] for row in rows(tab)[5:9]] == [
        ["Hollywood game 1", "Ann", "220", "30"],
        ["Hollywood game 2", "Ann", "320", "0"],
        ["Hollywood game 3", "Ann", "640", "0"],
        ["Total", "Ann", "1180", "30"],
    ]
    assert [row[:4] for row in rows(tab)[-2:]] == [
        ["Ann", "1", "1", "1150"],
        ["Bob", "1", "0", "-1150"],
    ]
    assert "Ann wins, 860 to 30." in shown(tab.send("double-game 2"))


def test_a_pad_of_format_3_opens_whole():
    stored = fixture("score-pad-3.json")
    tab = tool(storage={"score-pad": stored})
    assert "Deal 1 is doubled from 30 (hearts). This game has its totals doubled (final)." in shown(
        tab
    )
    assert (evening(tab).away, [game.place for game in evening(tab).in_play]) == ({4}, [1])
    assert json.loads(tab.send("cancel").saved["score-pad"]) == json.loads(stored)


def test_a_full_pad_refuses_a_new_game_and_loses_nothing(monkeypatch):
    monkeypatch.setattr(saved, "MOST_CHARACTERS", 100)
    tab = tool(storage={"score-pad": KEPT})
    assert "The pad is full" in shown(tab.send("new"))
    assert tab.saved == {"score-pad": KEPT}


def test_a_pad_of_format_2_opens():
    text = shown(tool(storage={"score-pad": KEPT}))
    assert "Ann & Cy need 55 more for game 2." in text
    assert "13 Mar 2026" in text


def test_importing_adds_other_evenings_and_continues_the_same_one():
    def merged(mine, theirs):
        return merging.merged("score-pad", mine, theirs)

    def evenings(text):
        return json.loads(text)["evenings"]

    longer = write(tool(storage={"score-pad": KEPT}), (1, 7)).saved["score-pad"]
    other = write(tool(storage={"score-pad": KEPT}), (0, 9)).saved["score-pad"]
    assert evenings(merged(KEPT, longer)) == evenings(merged(longer, KEPT)) == evenings(longer)
    both = merged(longer, other)
    assert evenings(both) == evenings(merged(other, longer))
    assert {*map(str, evenings(both))} == {*map(str, [*evenings(other), evenings(longer)[-1]])}
    assert len(evenings(both)) == 3
    assert merged(both, other) == both

    corrected = write(tool(storage={"score-pad": longer}).send("edit 0"), (1, 3)).saved["score-pad"]
    for backup in (KEPT, longer):
        assert evenings(merged(backup, corrected)) == evenings(corrected)
