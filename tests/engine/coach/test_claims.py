"""Every clause that a reason can use is read back, and checked against the cards by plain search.

A clause that matches no claim here fails, so a new kind of fact needs its check.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import combinations

import pytest

from ginrummy import Cards, Rules, analyse, deadwood
from ginrummy.cards.card import DECK
from ginrummy.coach.reasons.comparison import compare, facts_for
from ginrummy.coach.reasons.pair import Pair
from ginrummy.melds.arrangements import arrange, arrangements
from ginrummy.melds.deadwood import is_meld
from ginrummy.words import spelt
from support.positions import choices_under_all_rules, position

BY_LABEL = {card.label: card for card in DECK}
NUMBERS = {spelt(number): number for number in range(11)} | {"none": 0}
_CARD = r"(?:10|[A2-9JQK])[♠♥♦♣]"
_LIST = rf"the {_CARD}(?:(?:, | and | or ){_CARD})*"
_PERCENT = r"(?:under |over )?\d+%"


def cards(text):
    return Cards(BY_LABEL[label] for label in re.findall(_CARD, text))


def number(text):
    return NUMBERS[text] if text in NUMBERS else int(text)


def some(text):
    """A test of a set of cards: they are the ones named, or as many."""
    if text.startswith("any of"):
        return lambda found: len(found) == number(text.split()[2])
    return lambda found: found == cards(text)


def chance(text):
    """A test of a chance, as it was rounded."""
    if text in ("hardly ever", "under 5%", "almost always", "over 95%"):
        return lambda real: real < 0.05 if text[0] in "hu" else real > 0.95
    return lambda real: abs(100 * real - int(re.search(r"\d+", text)[0])) <= 2.5


SLOTS = {
    "CARD": (rf"the {_CARD}", lambda text: BY_LABEL[text[4:]]),
    "OWN": (_CARD, BY_LABEL.get),
    "LIST": (_LIST, cards),
    "MELD": (rf"{_CARD}(?: {_CARD})+", cards),
    "SOME": (rf"{_LIST}|any of \w+ unseen cards", some),
    "NUM": (rf"\d+|{'|'.join(NUMBERS)}", number),
    "PCT": (rf"{_PERCENT}|about \d+% of the time|hardly ever|almost always", chance),
    "CLUES": (r"(?:took|threw|passed|have) .*?", str),
}


def least(eleven, taken=None):
    return min(deadwood(eleven - card) for card in eleven if card != taken)


def ways(card, among):
    near = [one for one in among - card if one.rank == card.rank or abs(one - card) <= 2]
    return [Cards(two) for two in combinations(near, 2) if is_meld(Cards([card, *two]).bits)]


def melded(card, hand):
    """Whether some arrangement with the lowest count melds `card`."""
    return any(card not in way.loose for way in arrangements(hand, deadwood(hand)))


class Case:
    """A pair of moves, and what is true of them, found without the coach's own helpers."""

    def __init__(self, pair):
        self.view, self.better, self.worse = view, _, _ = pair.view, pair.better, pair.worse
        self.hand, self.unseen, self.top, self.rules = view.hand, view.unseen, view.top, view.rules
        self.reading, self.holds = pair.analysis.reading, pair.analysis.opponent
        self.theirs = view.opponent_holds
        self.throw, self.keep = pair.better.move.card, pair.worse.move.card
        self.then = pair.better.then or pair.worse.then
        self.need, self.they_need = (
            view.rules.target - view.scores[seat] for seat in (view.seat, 1 - view.seat)
        )

    @property
    def kept(self):
        """After taking the upcard."""
        return (self.hand | self.top) - Cards(filter(None, [self.then.card]))

    def left(self, card):
        """The count without `card`, with any melds that a knock with it names."""
        moves = (self.better.move, self.worse.move)
        knock = next((move for move in moves if move.card == card and move.melds), None)
        if knock:
            return (self.hand - card).value - sum(meld.value for meld in knock.melds)
        return deadwood(self.hand - card) if card else 0

    def outs(self, hand):
        return Cards(
            out for out in self.unseen if deadwood(hand | out) <= deadwood(hand) and ways(out, hand)
        )

    def outs_for(self, card, hand=None, among=None):
        hand = hand or self.hand
        useful = (out for out in among or self.unseen if deadwood(hand | out) < deadwood(hand))
        melds = (meld for out in useful for meld in arrange(hand | out).melds if out in meld)
        return Cards(out for meld in melds if card in meld for out in meld - hand)

    def gins(self, hand):
        return Cards(out for out in self.unseen if least(hand | out, out) == 0)

    def draws_to(self, count, hand):
        return sum(least(hand | out) <= count for out in self.unseen)

    def their_ways(self, card):
        return ways(card, self.unseen | self.theirs)

    def my_ways(self, card):
        return len(ways(card, self.unseen | arrange(self.hand).loose))

    def saving(self, card, other):
        outs = self.outs_for(card) - self.outs_for(other)
        return max(deadwood(self.hand) - deadwood(self.hand | out) for out in outs)

    def safer(self, one, other):
        return (one, other) == (self.throw, self.keep) and (
            self.reading.wants[one] < self.reading.wants[other]
        )

    def did(self, clues, card=None):
        """Whether they did all that `clues` says, and each card bears on `card`."""
        done, top = defaultdict(list), None if self.view.bottom_card else self.view.upcard
        for seat, action, moved in self.view.history:
            if seat != self.view.seat:
                done[action].append(moved)
                done["left"] += [top] * (action in ("draw", "pass"))
            top = moved if action == "discard" else top
        turns = len(done["draw"] + done["take"])
        if found := re.match(r"have had (?:only )?(\w+) turns?(?: and taken (.*))?$", clues):
            held = found[2] or "no discards"
            right = cards(held) == self.theirs or held.split()[0] == spelt(len(self.theirs))
            return number(found[1]) == turns and right
        if clues == "have not drawn a card yet":
            return not turns
        lists = {"took": self.theirs, "threw": done["discard"], "passed": done["left"]}
        told = re.findall(rf"(\w+) ({_LIST})", clues)
        return told and all(
            one in lists[verb] and (one.rank == card.rank or one.suit == card.suit)
            for verb, text in told
            for one in cards(text)
        )

    def lays_off(self, card, knocked_with):
        kept = self.hand - knocked_with
        shown = arrangements(kept, deadwood(kept))
        return any(is_meld((meld | card).bits) for way in shown for meld in way.melds)


def few_outs(c, card, count, dead, melders, keep):
    gone = Cards(DECK) - c.hand - c.unseen
    return (
        len(c.outs_for(card)) == (count or 0) < len(c.outs_for(keep))
        and melders(c.outs_for(keep))
        and (dead or Cards()) == c.outs_for(card, among=gone or c.hand)
    )


def gains(c, top, meld, before=None, after=None):
    made = not meld or (is_meld(meld.bits) and top in meld and meld <= c.kept)
    return made and (before is None or before == deadwood(c.hand) > after == deadwood(c.kept))


def saves(c, top, points):
    """By the discard that would follow, or else by the one that sheds most."""
    planned, most = (deadwood(c.hand) - n for n in (deadwood(c.kept), least(c.hand | top, top)))
    return (points or 0) == (planned if planned > 0 else max(most, 0))


# Each claim, and what must hold of its case and of what fills its slots.
DISCARDS = {
    "nobody draws again, so any discard ends in a dead deal": lambda c: (
        c.view.stock == 2 and not c.rules.last_card_knock
    ),
    "the deal is dead unless they can knock with your discard": lambda c: (
        c.view.stock == 2 and c.rules.last_card_knock
    ),
    "only gin ends this deal, so a low count cannot win it": lambda c: c.view.limit == 0,
    "each leaves you NUM": lambda c, n: c.left(c.throw) == c.left(c.keep) == n,
    "CARD would (?:break up|come out of) MELD and leave you NUM, not NUM": lambda c, x, m, a, b: (
        is_meld(m.bits) and x in m and m <= c.hand and c.left(x) == a > b == c.left(c.throw)
    ),
    "CARD leaves you NUM, where CARD would leave NUM": lambda c, x, a, y, b: (
        c.left(x) == a < b == c.left(y)
    ),
    r"keeping CARD gives you NUM outs? for gin(?: \(LIST\))?, against NUM": lambda c, x, a, o, b: (
        len(gins := c.gins(c.hand - c.throw)) == a > b == len(c.gins(c.hand - x))
        and o in (None, gins)
    ),
    "keeping CARD gives you NUM draws that let you knock, against NUM": lambda c, x, a, b: (
        c.draws_to(c.view.limit, c.hand - c.throw) == a > b == c.draws_to(c.view.limit, c.hand - x)
    ),
    r"CARD has (?:no|only NUM) outs?(?: \(LIST \w+ gone\))?, while SOME would meld CARD": few_outs,
    "both are waiting for SOME": lambda c, o: o(c.outs_for(c.throw)) and o(c.outs_for(c.keep)),
    "each has NUM outs?": lambda c, n: len(c.outs_for(c.throw)) == len(c.outs_for(c.keep)) == n,
    "no single draw would meld either card": lambda c: not c.outs_for(c.throw) | c.outs_for(c.keep),
    "CARD has (?:only )?NUM ways? left to meld, and CARD NUM": lambda c, x, a, y, b: (
        c.my_ways(x) == a < b == c.my_ways(y)
    ),
    "an out for CARD would save up to NUM, and for CARD only NUM": lambda c, x, a, y, b: (
        c.saving(x, y) == a > b == c.saving(y, x)
    ),
    "CARD needs SOME, and they may hold CARD, as they CLUES": lambda c, x, o, out, clues: (
        o(c.outs_for(x)) and out in c.outs_for(x) and c.did(clues, out)
    ),
    "they are likelier to throw SOME for your OWN than SOME for your OWN": lambda c, a, x, b, y: (
        a(often := c.outs_for(x) - c.outs_for(y))
        and b(rare := c.outs_for(y) - c.outs_for(x))
        and sum(c.reading.throws[out] for out in often) > sum(c.reading.throws[out] for out in rare)
    ),
    "your (?:run|set) can spare CARD": lambda c, x: c.left(x) <= deadwood(c.hand),
    "SOME would meld CARD": lambda c, o, x: o(c.outs_for(x, c.hand - c.throw)),
    "CARD leaves you NUM outs?, and CARD NUM": lambda c, x, a, y, b: (
        len(c.outs(c.hand - x)) == a > b == len(c.outs(c.hand - y))
    ),
    "they took LIST, so CARD melds for them": lambda c, took, x: (
        took <= c.theirs and is_meld((took | x).bits)
    ),
    r"they CLUES, so CARD is likelier to meld for them \(PCT, against PCT for CARD\)": (
        lambda c, clues, y, high, low, x: (
            c.did(clues, y)
            and c.safer(x, y)
            and high(c.reading.wants[y])
            and low(c.reading.wants[x])
        )
    ),
    "CARD cannot meld for them, and CARD can": lambda c, x, y: (
        not c.their_ways(x) and c.their_ways(y)
    ),
    "CARD is safer than CARD, as they CLUES": lambda c, x, y, clues: (
        c.safer(x, y) and c.did(clues, x)
    ),
    "CARD fits NUM melds? that they could be building, and CARD NUM": lambda c, x, a, y, b: (
        len(c.their_ways(x)) == a < b == len(c.their_ways(y))
    ),
    "CARD is safer than CARD, as they are down to throwing LIST": lambda c, x, y, last: (
        c.safer(x, y) and all(y.value < one.value for one in last) and not last & c.unseen
    ),
    "a card as low as CARD could bring them down to a knock": lambda c, y: (
        y.value <= 3 and c.view.limit >= y.value
    ),
    "if they knock, you may be able to lay off CARD": lambda c, y: (
        c.view.limit and any(way & c.theirs for way in c.their_ways(y))
    ),
}
PICK_UPS = {
    "CARD gives you big gin": lambda c, x: c.rules.big_gin_bonus and not deadwood(c.hand | x),
    "CARD gives you gin": lambda c, x: least(c.hand | x, x) == 0,
    "CARD lets you knock on NUM, which should win PCT, and otherwise the deal is dead": (
        lambda c, x, n, p: (
            deadwood(c.kept) == n <= c.view.limit and p(c.better.wins_deal) and c.view.stock == 2
        )
    ),
    "CARD (?:makes MELD)?(?: and )?(?:brings your count from NUM down to NUM)?": gains,
    "CARD (?:makes MELD and )?brings your count from NUM down to NUM, low enough to knock": (
        lambda c, *told: gains(c, *told) and told[-1] <= c.view.limit
    ),
    "(?:only )?NUM of the NUM unseen cards would do as much": lambda c, a, b: (
        (c.draws_to(deadwood(c.kept), c.hand), len(c.unseen)) == (a, b)
    ),
    "CARD sets up gin with SOME": lambda c, x, o: o(c.gins(c.kept)),
    "CARD raises your outs from NUM to NUM(?:, adding LIST)?": lambda c, x, a, b, new: (
        len(now := c.outs(c.hand)) == a < b == len(then := c.outs(c.kept))
        and new in (None, then - now)
    ),
    "the stock has only NUM draws? left, and taking keeps the deal alive longer": lambda c, n: (
        c.view.stock - 2 == n
    ),
    "a pass would offer them a card as low as CARD": lambda c, x: not c.view.history,
    "taking lets you throw CARD, which cannot meld for them": lambda c, x: (
        x == c.then.card and not c.their_ways(x)
    ),
    "a knock on NUM would be undercut PCT, and a dead deal costs nothing": lambda c, n, p: (
        deadwood(c.kept) == n > 0 and p(c.worse.is_undercut) and c.view.stock == 2
    ),
    "CARD would save (?:nothing|(?:just )?NUM) by making MELD": lambda c, x, n, m: (
        saves(c, x, n) and is_meld(m.bits) and x in m and m <= c.hand | x
    ),
    "CARD could meld only by taking LIST from another meld": lambda c, x, busy: (
        all(way - arrange(c.hand).loose for way in ways(x, c.hand))
        and all(melded(one, c.hand) for one in busy)
    ),
    "CARD makes only a pair with LIST": lambda c, x, twins: (
        not ways(x, c.hand) and [one.rank for one in twins & c.hand] == [x.rank]
    ),
    "CARD goes with LIST but makes no meld yet": lambda c, x, near: (
        not ways(x, c.hand)
        and all(any(one in way for way in ways(x, c.hand | c.unseen)) for one in near)
    ),
    "CARD would save (?:just )?NUM, but makes no meld": lambda c, x, n: (
        saves(c, x, n) and not ways(x, c.hand)
    ),
    "CARD makes no meld and would save nothing": lambda c, x: (
        saves(c, x, 0) and not ways(x, c.hand)
    ),
    "a draw could bring SOME, for gin": lambda c, o: o(c.gins(c.hand)),
    "a draw could bring SOME(?:, which| that) would meld": lambda c, o: o(c.outs(c.hand)),
    "any of NUM unseen cards would leave you a lower count": lambda c, n: (
        n == c.draws_to(min(least(c.hand | c.top, c.top), deadwood(c.hand)) - 1, c.hand)
    ),
    "a card from the stock tells them nothing, and you need not keep it": lambda c: (
        c.better.move.action in ("draw", "pass")
    ),
    "taking means throwing CARD, which SOME would meld": lambda c, x, o: (
        x == c.then.card and o(c.outs_for(x) - c.outs(c.kept))
    ),
}
KNOCKS = {
    r"a knock on NUM should win PCT(?: \(playing on, PCT\))?": lambda c, n, p, wait: (
        c.left(c.throw) == n <= c.view.limit
        and p(c.better.wins_deal)
        and (not wait or wait(c.worse.wins_deal))
    ),
    "the stock is running out, so this may be your last chance": lambda c: c.view.stock == 3,
    "the stock is running out, so this is your last chance": lambda c: c.view.stock == 2,
    "they CLUES, so their count may be about NUM": lambda c, clues, n: (
        c.did(clues) and abs(c.reading.deadwood - n) <= 2.5
    ),
    "if you wait, (?:only SOME|no single draw) would give you gin": lambda c, o: (
        o(c.gins(c.hand - c.keep)) if o else not c.gins(c.hand - c.keep)
    ),
    "all eleven cards are in melds(?:, where that knock leaves NUM)?": lambda c, n: (
        not deadwood(c.hand) and c.rules.big_gin_bonus and n in (None, c.left(c.keep))
    ),
    "gin wins for certain, and big gin would add only NUM points?": lambda c, n: (
        n == (c.rules.big_gin_bonus - c.rules.gin_bonus) * c.rules.multiplier(c.view.upcard)
    ),
    "gin cannot be undercut, and nothing can be laid off on it": lambda c: not c.left(c.throw),
    "SOME would give you big gin, for a bonus of NUM, not NUM": lambda c, o, big, gin: (
        o(Cards(out for out in c.unseen if not deadwood(c.hand - c.throw | out)))
        and (big, gin) == (c.rules.big_gin_bonus, c.rules.gin_bonus)
    ),
    "a knock on NUM would be undercut PCT(?:, as they CLUES)?": lambda c, n, p, clues: (
        c.left(c.keep) == n and p(c.worse.is_undercut) and (not clues or c.did(clues))
    ),
    "a knock on NUM would be undercut PCT, as they could lay off LIST": lambda c, n, p, off: (
        c.left(c.keep) == n
        and p(c.worse.is_undercut)
        and all(one in c.theirs and c.lays_off(one, c.keep) for one in off)
    ),
    "a dead deal costs nothing": lambda c: c.view.stock == 2,
    "a knock on NUM is worth about NUM points?, and waiting NUM": lambda c, n, now, later: (
        (n, now, later) == (c.left(c.keep), round(c.worse.points), round(c.better.points))
    ),
    "waiting on NUM, you should win by an undercut PCT": lambda c, n, p: (
        c.left(c.throw) == n and p(c.better.undercuts)
    ),
    "SOME would give you gin(?:, which should come PCT)?": lambda c, o, p: (
        o(c.gins(c.hand - c.throw)) and (not p or p(c.better.gins))
    ),
    "SOME would meld(?:, and gin should follow PCT)?": lambda c, o, p: (
        o(c.outs(c.hand - c.throw)) and (not p or p(c.better.gins))
    ),
    "any of NUM unseen cards would bring you to NUM or less": lambda c, n, count: (
        c.draws_to(count, c.hand - c.throw) == n and count < c.left(c.keep)
    ),
    "the bonus is NUM for big gin, and NUM for gin": lambda c, big, gin: (
        (big, gin) == (c.rules.big_gin_bonus, c.rules.gin_bonus)
    ),
    "CARD is gin, where CARD would leave NUM": lambda c, x, y, n: not c.left(x) and c.left(y) == n,
    "each is gin": lambda c: c.left(c.throw) == c.left(c.keep) == 0,
    "a knock with CARD would let them lay off SOME": lambda c, y, o: any(
        o(Cards(off))
        for size in (1, 2, 3, 4, 5)
        for off in combinations([one for one in c.unseen | c.theirs if c.lays_off(one, y)], size)
    ),
}
ESTIMATES = {
    "you are NUM points? from NUM, so a surer win is worth more than a bigger one": (
        lambda c, n, t: (
            (n, t) == (c.need, c.rules.target) and c.better.wins_deal > c.worse.wins_deal
        )
    ),
    "they are NUM points? from NUM, so what matters most is not to lose this deal": (
        lambda c, n, t: (
            (n, t) == (c.they_need, c.rules.target) and c.better.loses_deal < c.worse.loses_deal
        )
    ),
    "you are NUM behind, so it pays to play for gin": lambda c, n: (
        n == c.need - c.they_need > 0 and c.better.gins > c.worse.gins
    ),
    r"you would be likelier to win the deal \(PCT, against PCT\)": lambda c, a, b: (
        a(c.better.wins_deal) and b(c.worse.wins_deal)
    ),
    r"you would be likelier to go gin \(PCT, against PCT\)": lambda c, a, b: (
        a(c.better.gins) and b(c.worse.gins)
    ),
    r"you would be likelier to undercut them \(PCT, against PCT\)": lambda c, a, b: (
        a(c.better.undercuts) and b(c.worse.undercuts)
    ),
    r"you would be likelier to avoid losing the deal \(PCT, against PCT\)": lambda c, a, b: (
        a(1 - c.better.loses_deal) and b(1 - c.worse.loses_deal)
    ),
    "no one out or clue decides it, but it should score about NUM points? more": lambda c, n: (
        n == round(c.better.points - c.worse.points)
    ),
    "at this score it does more for the game, though it expects no more points": lambda c: (
        c.better.win > c.worse.win and c.better.points < c.worse.points + 1
    ),
    "the cards hardly tell them apart": lambda c: c.better.points < c.worse.points + 1,
}
CLAIMS = DISCARDS | PICK_UPS | KNOCKS | ESTIMATES


@cache
def reader(claim):
    """The claim's pattern, and what reads each of its slots."""
    slots = re.findall("|".join(SLOTS), claim)
    pattern = re.sub("|".join(SLOTS), lambda slot: f"({SLOTS[slot[0]][0]})", claim)
    return re.compile(pattern), [SLOTS[slot][1] for slot in slots]


BIG_GIN, MELDS = Rules(big_gin_bonus=40), "As 2s 3s 7h 7d 7c Tc Jc Qc"
FAR = "4c 5c 6c 9s 9h Kd Qs 2h 3d 8d"
# Positions for the claims that play seldom comes to.
RARE = [
    position(f"{MELDS} Kc", BIG_GIN, upcard="7s"),
    position(f"{MELDS} Kc 7s", BIG_GIN),
    position(f"{MELDS} Kc 5d", BIG_GIN),
    position(f"{MELDS} 7s 4s"),
    position(f"{MELDS} 5d", upcard="7s"),
    position("As 2s 3s 7h 7d Tc Jc Qc 5d 4h", upcard="7c"),
    position("As 2s 3s 7c 8c 9c 7h Kd Qs 4h", upcard="7d"),
    position("7s 7h 7d 7c Tc Jc Qc Kc 4d 6h Kd"),
    position("As 2s 3s Tc Jc Qc 8h 8d 4h 4d Ad", they_took="9s Ts"),
    position(f"{MELDS} 8d", upcard="5h", stock=2),
    position(f"{MELDS} 8d 5h", stock=2, they_took="7s"),
    position(f"{FAR} 7s", they_took="7d 7h"),
    position(f"{MELDS} 8d 2h", stock=3),
    position(f"{FAR} Ah", stock=2),
    position(f"{FAR} Ah", Rules(last_card_knock=False), stock=2),
    position(f"{MELDS} 8d 9h", they_took="9s 9d 7s", stock=12),
    position(f"{MELDS} 7s 2d"),
    position("5h 6h 7h 8h 8s 8d As 2d 3c Ac 2h", Rules(knock_limit=30)),
    position("As Ah Ad Ac 7h 7d 7c 7s Kc Jh", upcard="Qd"),
    position("2s 2h 2d 2c 7h 7d 7c 7s Ac Ad", upcard="Kh", gone="As Ah 3c 3d"),
    position(FAR, upcard="Ah", first_upcard="Ah"),
    position(FAR, upcard="Ah", stock=5),
    position(
        "5s Th Ad 7d Td Jd Qd Ac 4c 7c Tc", they_threw="9c 7c 9d 6s 5d", you_threw="Kh 8h 6h Ks"
    ),
]


def pairs():
    """The best move with a few others in a spread of real play, and with all in the rare cases."""
    spread = [
        view
        for place, view in enumerate(choices_under_all_rules())
        if place % (3 if deadwood(view.hand) <= 8 else 11) == 0
    ]
    rare = [known.view() for known in RARE]
    for view in spread + rare:
        analysis = analyse(view)
        best, *others = analysis.options
        for other in others if view in rare else others[:2] + others[3::5]:
            # Either way round: the evaluator may prefer either, and close moves give both sides.
            yield Pair(view, analysis, best, other)
            yield Pair(view, analysis, other, best)


@cache
def clauses():
    """By claim, each case that made it, with what filled its slots. None has the unclaimed."""
    made = defaultdict(list)
    for pair in pairs():
        for text in [fact.text for fact in facts_for(pair)] or compare(pair, close=False).facts:
            claim, slots = read(text)
            made[claim].append((text, Case(pair), slots))
    return made


def read(text):
    for claim in CLAIMS:
        pattern, readers = reader(claim)
        if found := pattern.fullmatch(text):
            return claim, [
                part and how(part) for how, part in zip(readers, found.groups(), strict=True)
            ]
    return None, []


def test_every_clause_is_a_claim_that_is_checked():
    assert [text for text, _, _ in clauses()[None]] == []


@pytest.mark.parametrize("claims", [DISCARDS, PICK_UPS, KNOCKS], ids=["discard", "take", "knock"])
def test_each_claim_about_the_cards_is_made(claims):
    unmade = [claim for claim in claims if not clauses()[claim]]
    assert not unmade, "\n".join(unmade)


def test_each_claim_is_always_true():
    false = [
        f"{case.hand}, {case.better.move} over {case.worse.move}: {text}"
        for claim, holds in CLAIMS.items()
        for text, case, slots in clauses()[claim]
        if not holds(case, *slots)
    ]
    assert not false, "\n".join(false)
