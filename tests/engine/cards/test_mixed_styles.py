"""Random hands in every accepted style, mixed: each is read as meant, or refused."""

import random

from ginrummy import CardError, Cards
from ginrummy.cards.card import DECK, read_hand
from ginrummy.cards.names import RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS, SUITS
from support.samples import sample

HANDS = sample(5000)
CARD = ("{r}{s}", "{r}{S}", "{r}{sign}", "{sign}{r}", "{S}{r}", "{rank} of {suit}", "{r} of {suit}")
RUN = (
    *("{glued}{s}", "{glued}{sign}", "{sign}{glued}", "{sign} {spaced}", "{suit}: {spaced}"),
    *("{spaced} of {suit}", "{listed} of {suit}", "{chained} of {suit}", "{chained}{sign}"),
    *("{r} to {top} of {suit}", "{r}{s} through {top}{s}", "{r}-{top} of {suit}"),
    *("{r}{s}-{top}{s}", "{r}{s} - {top}{s}", "{r}{sign}–{top}{sign}", "{top}{s}-{r}{s}"),
)
SET = (
    *("{r}{letters}", "{r}{signs}", "{r}s {suits}", "{r}s of {listed}", "{r}'s {signs}"),
    *("{rank} of {listed}", "{count} {ranks} of {listed}", "{r}s {spaced}", "{r}s {signs}"),
)
FOUR = ("four {ranks}", "4 {ranks}", "four {r}s", "all four {r}'s")
BETWEEN = (" ", ", ", ",", "; ", "\n", " and ", " / ", " | ", "\n- ", " + ")
LABELS = ("", "", "", "Hand: ", "North – ", "- ", "My cards:\n")


def groups_of(chance, size):
    """Runs, sets and single cards, as in a hand worth checking."""
    groups, used = [], set()
    while len(used) < size:
        card, length = chance.choice(DECK), chance.choice([3, 3, 4, 5])
        run = [other for other in DECK[card : card + length] if other.suit == card.suit]
        alike = chance.sample(DECK[card.rank :: 13], min(length, 4))
        group = chance.choice([[card], [card], run, alike])
        if len(group) != 2 and not used & set(group) and len(used) + len(group) <= size:
            groups.append(group)
            used |= set(group)
    return groups


def written(chance, group):
    first = group[0]
    words = {
        "r": first.rank_label,
        "rank": RANK_NAMES[first.rank],
        "ranks": RANK_NAMES[first.rank].replace("x", "xe") + "s",
        "s": SUITS[first.suit],
        "S": SUITS[first.suit].upper(),
        "sign": SUIT_SYMBOLS[first.suit],
        "suit": SUIT_NAMES[first.suit],
    }
    if len(group) == 1:
        return chance.choice(CARD).format(**words)
    if chance.random() < 0.2:
        return chance.choice(" -").join(written(chance, [card]) for card in group)
    if first.suit == group[1].suit:
        ranks = [card.rank_label for card in group]
        joins = {"glued": "", "spaced": " ", "listed": ", ", "chained": "-"}
        words |= {name: join.join(ranks) for name, join in joins.items()}
        return chance.choice(RUN).format(**words, top=ranks[-1])
    suits = [SUIT_NAMES[card.suit] for card in group]
    return chance.choice(SET + FOUR * (len(group) == 4)).format(
        **words,
        count=RANK_NAMES[len(group) - 1],
        letters="".join(suit[0] for suit in suits),
        spaced=" ".join(suit[0] for suit in suits),
        signs="".join(SUIT_SYMBOLS[card.suit] for card in group),
        suits=" ".join(suits),
        listed=f"{', '.join(suits[:-1])} and {suits[-1]}",
    )


def test_a_hand_is_read_as_it_was_meant_or_refused():
    chance, misread, read = random.Random(1), [], 0
    for _ in range(HANDS):
        groups = groups_of(chance, chance.choice([10, 11]))
        parts = [written(chance, group) for group in groups]
        joins = chance.choice([BETWEEN, [chance.choice(BETWEEN)]])
        text = chance.choice(LABELS) + parts[0]
        text += "".join(chance.choice(joins) + part for part in parts[1:])
        try:
            hand = read_hand(text)
        except CardError:
            continue
        read += 1
        if hand != Cards(card for group in groups for card in group):
            misread.append(text)
    assert misread == []
    assert read > HANDS * 0.6  # refusing everything would misread nothing
