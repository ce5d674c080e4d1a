"""Every fact that the coach states is counted again, over played decisions under mixed rules."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count, islice, permutations, product
from random import Random

from ginrummy import Deal, Move, Rules, analyse, deadwood
from ginrummy.bots.players import make_player
from ginrummy.cards.deck import shuffled
from ginrummy.coach import cases, clues, phrases, reasons, wording
from ginrummy.coach.cases import which_melds
from ginrummy.coach.decision import Decision
from ginrummy.coach.facts import Pair
from ginrummy.rules.rules import RULE_SETS
from support.positions import position, stacked
from support.recounting import COUNTS, Table
from support.samples import sample

DECISIONS = 5000
WORDS = phrases.REASONS | phrases.NOTES | phrases.FIGURES
BIG_GIN, MELDS = Rules(big_gin_bonus=40), "As 2s 3s 7h 7d 7c Tc Jc Qc"
FAR = "4c 5c 6c 9s 9h Kd Qs 2h 3d 8d"
THEIR_RUNS, TWO_WAYS = "4h 5h 6h 8s 9s Ts", "5h 6h 7h 7s 7d 8s 8d 8c Ac 2d Kc"
ROUND_TRIP = "take, discard 5d, take, discard Ks, take, discard 9h, take, discard 5d, take, "


def rare_views():
    """For the kinds that play seldom comes to."""
    positions = [
        position(f"{MELDS} Kc", BIG_GIN, upcard="7s"),
        position(f"{MELDS} Kc 7s", BIG_GIN),
        position(f"{MELDS} Kc 5d", BIG_GIN),
        position(f"{MELDS} 8d", upcard="5h", stock=2),
        position(f"{MELDS} 8d 2h", stock=3),
        position(FAR, upcard="Ac", stock=4),
        position("As 2s 3s 7h 7d 7c 9d Ts Qc 8d 5s", stock=4, they_took="4h 5h 6h"),
        position("2s 3s 4s 5s 7h 7d 7c Ah Ad 3h 4h", stock=4),
        position("As 2s 3s 7h 7d 7c Ah 2d 4c Kd", upcard="3h"),
        position("As 2s 3s 7h 7d 7c 7s 9c Tc Kh Kd", stock=6, they_took="Qc Jd Qd"),
        position(f"{MELDS} Ad Kh", stock=6, they_took=f"{THEIR_RUNS} 2d 5d Ah 9d"),
        position(f"{FAR} Ah", Rules(last_card_knock=False), stock=2),
        position("5h 6h 7h 8h 8s 8d As 2d 3c Ac 2h", Rules(knock_limit=30)),
        position(f"{MELDS} Kc 5d", scores=(95, 12)),
        position(f"{MELDS} 8d 5h", upcard="5h", stock=2),
        position(f"{MELDS} 5d 9h", gone="4s 7s 9c"),
        position(f"{MELDS} 9d Kh", stock=6, they_took=f"{THEIR_RUNS} 2d 3d 4d Ac"),
        position(f"{MELDS} Kh", upcard="Ad", stock=2, they_took=f"{THEIR_RUNS} 2d 5d Ah 9d"),
        position(
            "As 2s 3s 7h 7d 7c Tc Jc Qd Kh 9d", stock=2, they_took=f"{THEIR_RUNS} Kd Ks 8d 2c"
        ),
        position("As 4s 7s Ts Kh 2h 5d 8d Jc 3c", upcard="6c"),
        position(TWO_WAYS, Rules(knock_limit=20), they_took="7c"),
        position(f"{MELDS} Ad Kh", scores=(60, 97), stock=24),
        position(f"{MELDS} 5d Kh", scores=(70, 90), stock=10),  # waiting scores more, and may lose
        *(
            position(f"{MELDS} 2d 8h", scores=scores, stock=stock)
            for scores, stock in product([(80, 85), (50, 85), (40, 92)], [28, 20, 12])
        ),
    ]
    return [
        *(known.view() for known in positions),
        stacked(f"{MELDS} 5d", "Kh", rules=Rules(), moves="pass, pass").view(0),
        stacked(
            f"{MELDS} 5d", "9h", theirs="Ks", moves=f"{ROUND_TRIP}discard Ks, take, discard 9h"
        ).view(0),
    ]


def mixed_rules(random):
    changes = {
        "eleventh_card": random.random() < 0.15,
        "undercut_on_tie": random.random() < 0.7,
        "layoff_on_gin": random.random() < 0.2,
        "last_card_knock": random.random() < 0.5,
    }
    return Rules.load(random.choice(list(RULE_SETS)), **changes)


def played():
    """Each decision with the move that was made. None stands for Hard, who plays the best."""
    for seed in count():
        random = Random(seed)
        scores = random.choice([(0, 0), (random.randrange(100), random.randrange(100))])
        deal = Deal(mixed_rules(random), shuffled(seed), seed % 2, scores)
        names = random.choices(["easy", "medium", "patient", None], k=2)
        while deal.turn is not None:
            view, name = deal.view(deal.turn), names[deal.turn]
            decision = Decision(view)
            move = make_player(name, seed).choose(view) if name else decision.best.move
            if len(decision.options) > 1:
                yield decision, move
            deal.play(move)


def stated(decision, reason):
    move, rival = (decision.option(one or reason.move) for one in (reason.move, reason.rival))
    for fact in filter(None, (reason.fact, reason.estimate, *reason.notes)):
        yield fact, Table(decision.analysis, move, rival)
    if reason.rival_fact:
        yield reason.rival_fact, Table(decision.analysis, rival, move)


def on_request(decision, move):
    """The figures of a move, and the clues to their hand that a quiz would give."""
    option, view = decision.option(move), decision.view
    table = Table(decision.analysis, option, option)
    yield from ((figure.fact, table) for figure in decision.figures(move))
    for card, other in zip(view.unseen, view.unseen.by_rank(), strict=True):
        if view.opponent_holds and (clue := clues.likelier_held(view, card, other)):
            yield clue, table


def every_case(decision):
    """All that could be said for any of the first few moves, whichever the evaluator prefers."""
    for move, rival in permutations([*decision.options[:3], *decision.options[3:][-1:]], 2):
        table = Table(decision.analysis, move, rival)
        pair = Pair(decision.analysis, move, rival)
        yield from ((fact, table) for _, fact in cases.case(pair))
        yield from ((fact, table) for fact in cases.prospects(pair))


def values_told(words):
    if isinstance(words, str):
        return {name for _, name, _ in wording.places_in(words)}
    if isinstance(words, phrases.Counted):
        return {words.by} | values_told(words.forms)
    return set().union(*map(values_told, words))


@cache
def survey():
    """How often each kind was stated; the facts that were false; and each hint and verdict."""
    kinds, false, told = Counter(), [], []

    def check(facts):
        for fact, table in facts:
            kinds[fact.kind] += 1
            if values_told(WORDS[fact.kind]) != fact.values.keys() or not COUNTS[fact.kind](
                table, **fact.values
            ):
                false.append(f"{table.hand}: {table.move.move}, not {table.rival.move}: {fact}")

    for number, (decision, move) in enumerate(islice(played(), sample(DECISIONS))):
        hint = verdict = decision.reason(decision.best.move)
        check(stated(decision, hint))
        if decision.option(move) is not decision.best:
            check(stated(decision, verdict := decision.reason(move)))
        told.append((decision, hint, verdict))
        if number % 25 == 0 or decision.view.stock < 4:
            check(on_request(decision, move))
    for decision in map(Decision, rare_views()):
        check(stated(decision, decision.reason(decision.best.move)))
        check(every_case(decision))
        check(on_request(decision, decision.best.move))
    # Other melds than the default ones, though they shut no card out.
    analysis = analyse(position(TWO_WAYS, Rules(knock_limit=20), gone="7c").view())
    knock = replace(analysis.option("knock Kc"), move=Move.parse("knock Kc 5h6h7h/8s8d8c"))
    check([(which_melds(analysis.view, knock.move), Table(analysis, knock, knock))])
    return kinds, false, told


def test_every_kind_of_fact_has_words_and_a_count():
    tables = phrases.REASONS, phrases.NOTES, phrases.FIGURES
    assert sum(map(len, tables)) == len(WORDS)
    assert WORDS.keys() == COUNTS.keys()


def test_no_fact_is_false_and_each_favours_its_move():
    false = survey()[1]
    assert not false, "\n".join(false[:20])


def test_each_count_is_put_to_use():
    unstated = COUNTS.keys() - survey()[0].keys()
    # A thinned sample misses some of the rarer kinds.
    assert len(unstated) <= (0 if sample(DECISIONS) == DECISIONS else len(COUNTS) // 4), unstated


def undecided(reason):
    """Whether it calls the decision close, or says that it does not matter."""
    no_fact = reason.fact.kind in (*reasons.TIES, "rated-higher")
    return bool(reason.rival_fact or reason.equal or no_fact)


def test_at_most_one_reason_in_five_is_undecided():
    _, hints, verdicts = zip(*survey()[2], strict=True)
    for told in (hints, verdicts):
        assert sum(map(undecided, told)) <= len(told) / 5


def test_a_hint_seldom_has_nothing_to_count():
    estimates = ("wins-more", "goes-gin-more", "loses-less", "scores-more", "rated-higher")
    hints = [hint for _, hint, _ in survey()[2]]
    assert sum(hint.fact.kind in estimates for hint in hints) <= len(hints) / 100
    assert any(hint.estimate for hint in hints)


def test_two_moves_are_called_close_only_when_both_are_graded_best():
    for decision, *told in survey()[2]:
        for reason in told:
            close = [reason.rival_fact and reason.rival, reason.equal]
            close.append(reason.fact.kind == "level" and reason.rival)
            assert all(decision.grade(move) == "best" for move in filter(None, close))


def test_a_move_that_is_graded_best_is_never_told_that_another_was_better():
    for decision, _, verdict in survey()[2]:
        if decision.grade(verdict.rival) == "best":
            assert "better:" not in str(verdict)


def test_giving_up_a_meld_near_a_dead_deal_is_put_down_to_safety():
    for decision, hint, _ in survey()[2]:
        hand, card = decision.view.hand, hint.move.card
        if decision.view.stock < 6 and hint.move.action == "discard":
            broken = deadwood(hand - card) > deadwood(hand)
            assert not broken or "safety matters more" in str(hint) or "gin" in hint.fact.kind, hand


def test_every_reason_is_whole_sentences_with_no_certainty_that_was_estimated():
    for _, *told in survey()[2]:
        for reason in told:
            for sentence in (*reason.sentences(), *reason.sentences(past=True)):
                assert sentence[0].isupper()
                assert sentence.endswith(".")
                assert not any(certain in sentence for certain in (" 0%", "(0%", "100%"))
