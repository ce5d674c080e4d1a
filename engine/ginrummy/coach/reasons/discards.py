"""One discard against another."""

from collections.abc import Iterator

from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.coach import evidence, facts
from ginrummy.coach.facts import any_of, named, percent
from ginrummy.coach.reasons.pair import ASIDE, DECISIVE, TELLING, Fact, Pair
from ginrummy.melds.arrangements import arrange, meld_kind
from ginrummy.melds.deadwood import deadwood
from ginrummy.words import counted, spelt

RISKIER = 0.02  # the smallest gap worth a mention, between two cards' chances of melding for them


def habit(pair: Pair, throw: Card, keep: Card) -> str:
    """The rule of thumb that would throw `keep`, if there is one."""
    hand = pair.view.hand
    if deadwood(hand - keep) >= deadwood(hand - throw) or facts.meld_holding(keep, hand):
        return ""
    if facts.meld_holding(throw, hand):
        return "Usually a loose card goes before a melded one"
    return f"Usually the higher {keep.label} goes first"


def separate(pair: Pair, throw: Card, keep: Card) -> Iterator[Fact]:
    """What speaks for throwing `throw`, and not `keep`."""
    view = pair.view
    if view.draws_left == 0 and not view.rules.last_card_knock:
        yield Fact(DECISIVE, "nobody draws again, so any discard ends in a dead deal")
        return
    if view.draws_left == 0:
        yield Fact(0.05, "the deal is dead unless they can knock with your discard")
    yield from _count(pair, throw, keep)
    yield from _safety(pair, throw, keep)
    if pair.draws_again:
        yield from _prospects(pair, throw, keep)


def _count(pair: Pair, throw: Card, keep: Card) -> Iterator[Fact]:
    view = pair.view
    count, other = deadwood(view.hand - throw), deadwood(view.hand - keep)
    if count == other:
        yield Fact(ASIDE, f"each leaves you {count}")
    if count > other and not view.limit:
        yield Fact(TELLING, "only gin ends this deal, so a low count cannot win it")
    if count >= other:
        return
    meld = facts.meld_holding(keep, view.hand)
    if meld and other >= deadwood(view.hand):
        verb = "break up" if deadwood(meld - keep) else "come out of"
        text = f"the {keep.label} would {verb} {meld.label} and leave you {other}, not {count}"
        yield Fact(DECISIVE if verb == "break up" else other - count, text)
        return
    # Deadwood matters more as a knock comes nearer.
    urgency = min(max(1.3 - view.stock / 25, 0.15), 0.8)
    text = f"the {throw.label} leaves you {count}, where the {keep.label} would leave {other}"
    yield Fact((other - count) * urgency, text)


def _prospects(pair: Pair, throw: Card, keep: Card) -> Iterator[Fact]:
    view = pair.view
    kept, other = view.hand - throw, view.hand - keep
    gins, other_gins = facts.gin_cards(kept, view.unseen), facts.gin_cards(other, view.unseen)
    if len(gins) > len(other_gins):
        names = f" ({named(gins)})" if len(gins) <= facts.MOST_NAMED else ""
        text = (
            f"keeping the {keep.label} gives you {counted(len(gins), 'out', spelt)} for gin{names}"
            f", against {_number(len(other_gins))}"
        )
        yield Fact(3.0 * (len(gins) - len(other_gins)), text)
        return
    loose = arrange(view.hand).loose
    if throw in loose and keep in loose:
        yield from _outs(pair, throw, keep)
    else:
        yield from _outs_of_hands(pair, throw, keep)
    if view.limit and deadwood(kept) > view.limit:
        knocks = len(facts.draws_down_to(view.limit, kept, view.unseen))
        fewer = len(facts.draws_down_to(view.limit, other, view.unseen))
        if knocks > fewer + 1:
            text = (
                f"keeping the {keep.label} gives you {spelt(knocks)} draws that let you knock, "
                f"against {_number(fewer)}"
            )
            yield Fact(min(0.3 * (knocks - fewer), 1.4), text)


def _outs(pair: Pair, throw: Card, keep: Card) -> Iterator[Fact]:
    """For two loose cards."""
    view = pair.view
    lost, saved = (facts.outs_for(card, view.hand, view.unseen) for card in (throw, keep))
    if len(saved) > len(lost):
        text = f"{_few_outs(pair, throw, lost)}, while {any_of(saved)} would meld the {keep.label}"
        yield Fact(1.5 * (len(saved) - len(lost)), text)
    elif saved and saved == lost:
        yield Fact(ASIDE, f"both are waiting for {any_of(saved)}")
    elif saved:
        of_hands = list(_outs_of_hands(pair, throw, keep))
        if len(saved) == len(lost) and not of_hands:  # or the two would seem to disagree
            yield Fact(0.01, f"each has {counted(len(saved), 'out', spelt)}")
        yield from _better_outs(pair, (throw, lost - saved), (keep, saved - lost))
        yield from of_hands
    elif not lost:
        yield Fact(0.01, "no single draw would meld either card")
        free = view.unseen | arrange(view.hand).loose
        few, many = (len(facts.ways_to_meld(card, free)) for card in (throw, keep))
        same_for_them = [len(evidence.their_ways(view, card)) for card in (throw, keep)]
        if many > few and not (same_for_them == [few, many] and _riskier(pair, throw, keep)):
            room = f"only {counted(few, 'way', spelt)}" if few else "no way"
            text = f"the {throw.label} has {room} left to meld, and the {keep.label} {spelt(many)}"
            yield Fact(0.2 * (many - few), text)


def _few_outs(pair: Pair, card: Card, live: Cards) -> str:
    view = pair.view
    dead = facts.outs_for(card, view.hand, Cards(DECK) - view.hand - view.unseen)
    gone = f" ({named(dead)} {'is' if len(dead) == 1 else 'are'} gone)" if dead else ""
    outs = f"only {counted(len(live), 'out', spelt)}" if live else "no outs"
    return f"the {card.label} has {outs}{gone}"


def _better_outs(pair: Pair, *cards: tuple[Card, Cards]) -> Iterator[Fact]:
    """Why the second card's outs are worth more than the first's, though they are no more."""
    (throw, lost), (keep, saved) = cards
    if not lost or not saved:
        return
    view, held = pair.view, pair.analysis.opponent
    small, large = (
        deadwood(view.hand) - min(deadwood(view.hand | out) for out in outs)
        for outs in (lost, saved)
    )
    if large >= small + 3:
        text = (
            f"an out for the {keep.label} would save up to {large}, "
            f"and for the {throw.label} only {small}"
        )
        yield Fact(0.12 * (large - small), text)
    stuck = max(lost, key=held.__getitem__)
    gap = held[stuck] - max(held[out] for out in saved)
    if gap > 0.1 and (clue := evidence.danger(view, stuck)):
        needed = facts.outs_for(throw, view.hand, view.unseen)
        text = f"the {throw.label} needs {any_of(needed)}, and they may hold the {stuck.label}"
        yield Fact(5 * gap, f"{text}, as they {clue}")
    throws = pair.analysis.reading.throws
    rare, often = (sum(throws[out] for out in outs) for outs in (lost, saved))
    if often > 1.5 * rare + 0.01:
        text = (
            f"they are likelier to throw {any_of(saved)} for your {keep.label} "
            f"than {any_of(lost)} for your {throw.label}"
        )
        yield Fact(15 * (often - rare), text)


def _outs_of_hands(pair: Pair, throw: Card, keep: Card) -> Iterator[Fact]:
    """Counted for the whole hand, where the cards' own outs do not tell."""
    view = pair.view
    kept, other = view.hand - throw, view.hand - keep
    meld = facts.meld_holding(throw, view.hand)
    if meld and not deadwood(meld - throw):
        yield Fact(0.3, f"your {meld_kind(meld)} can spare the {throw.label}")
    if meld and (live := facts.outs_for(keep, kept, view.unseen)):
        yield Fact(1.2 * len(live), f"{any_of(live)} would meld the {keep.label}")
        return
    outs, fewer = (len(facts.outs(hand, view.unseen)) for hand in (kept, other))
    if outs > fewer:
        text = (
            f"the {throw.label} leaves you {counted(outs, 'out', spelt)}, "
            f"and the {keep.label} {_number(fewer)}"
        )
        yield Fact(0.8 * (outs - fewer), text)


def _safety(pair: Pair, throw: Card, keep: Card) -> Iterator[Fact]:
    view, reading = pair.view, pair.analysis.reading
    known = evidence.melds_for_them(view, keep)
    if known and not evidence.melds_for_them(view, throw):
        yield Fact(8.0, f"they took {named(known)}, so the {keep.label} melds for them")
        return
    low, high = reading.wants[throw], reading.wants[keep]
    if _riskier(pair, throw, keep) and (text := _why_safer(pair, throw, keep)):
        yield Fact(15 * (high - low), text)
    elif keep.value <= min(3, view.limit) and throw.value > 3 and not pair.draws_again:
        yield Fact(1.0, f"a card as low as the {keep.label} could bring them down to a knock")
    clue = evidence.danger(view, keep)
    if (
        clue
        and view.limit
        and view.draws_left
        and reading.lays_off[keep] > reading.lays_off[throw] + 0.25
    ):
        yield Fact(0.5, f"if they knock, you may be able to lay off the {keep.label}")


def _riskier(pair: Pair, throw: Card, keep: Card) -> bool:
    wants = pair.analysis.reading.wants
    return wants[keep] > wants[throw] + RISKIER


def _why_safer(pair: Pair, throw: Card, keep: Card) -> str:
    """The evidence for a difference in risk. Without any, the difference is not mentioned."""
    view, wants = pair.view, pair.analysis.reading.wants
    few, many = (len(evidence.their_ways(view, card)) for card in (throw, keep))
    if not many:
        return ""
    low, high = percent(wants[throw]), percent(wants[keep])
    clue = evidence.danger(view, keep)
    if clue and low != high:
        return (
            f"they {clue}, so the {keep.label} is likelier to meld for them "
            f"({high}, against {low} for the {throw.label})"
        )
    if not few:
        return f"the {throw.label} cannot meld for them, and the {keep.label} can"
    safer = f"the {throw.label} is safer than the {keep.label}"
    refused = evidence.safety(view, throw)
    if refused and refused != evidence.safety(view, keep):
        return f"{safer}, as they {refused}"
    if few < many:
        melds = counted(few, "meld", spelt)
        return (
            f"the {throw.label} fits {melds} that they could be building, "
            f"and the {keep.label} {spelt(many)}"
        )
    lowest = min(evidence.latest_discards(view), key=lambda card: card.value, default=None)
    if lowest and keep.value < lowest.value <= min(throw.value, 7):
        return f"{safer}, as they are down to throwing the {lowest.label}"
    return ""


def _number(count: int) -> str:
    return spelt(count) if count else "none"
