"""Taking the top discard against leaving it."""

from collections.abc import Iterator

from ginrummy.cards.card import Card, Cards
from ginrummy.coach import evidence, facts
from ginrummy.coach.facts import any_of, how_often, named
from ginrummy.coach.reasons.knocks import shown
from ginrummy.coach.reasons.pair import DECISIVE, Fact, Pair
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.view import Phase, View
from ginrummy.words import counted, spelt


def habit(pair: Pair, top: Card) -> str:
    """The rule of thumb that the better move goes against, if there is one."""
    view = pair.view
    if view.phase is Phase.LAST_CARD or view.repeats:
        return ""
    eleven, then = view.hand | top, pair.better.then
    if then is None:
        return "Usually you take a card that melds" if facts.meld_holding(top, eleven) else ""
    kept = eleven - then.card if then.card else eleven
    if facts.meld_holding(top, kept):
        return ""
    if _twins(top, kept):
        return "The usual advice is not to take for a pair"
    return "Usually you take only for a meld"


def _twins(top: Card, hand: Cards) -> Cards:
    return Cards(card for card in arrange(hand).loose if card.rank == top.rank) - top


def for_taking(pair: Pair, top: Card) -> Iterator[Fact]:
    view, then = pair.view, pair.better.then
    if then is None or then.card is None:
        yield Fact(DECISIVE, f"the {top.label} gives you big gin")
        return
    kept = (view.hand | top) - then.card
    after = deadwood(kept)
    if after == 0:
        yield Fact(DECISIVE, f"the {top.label} gives you gin")
    elif view.phase is Phase.LAST_CARD:
        count, wins = shown(view, view.hand | top, then).count, how_often(pair.better.wins_deal)
        text = f"the {top.label} lets you knock on {count}, which should win {wins}"
        yield Fact(DECISIVE, f"{text}, and otherwise the deal is dead")
    else:
        yield from _gains(view, top, kept)
        yield from _new_outs(view, top, kept)
        yield from _timing(pair, top, then.card)


def _gains(view: View, top: Card, kept: Cards) -> Iterator[Fact]:
    before, after = deadwood(view.hand), deadwood(kept)
    meld = facts.meld_holding(top, kept)
    gains = [f"makes {meld.label}"] if meld else []
    if after < before:
        knock = ", low enough to knock" if after <= view.limit < before else ""
        gains.append(f"brings your count from {before} down to {after}{knock}")
        as_low = len(facts.draws_down_to(after, view.hand, view.unseen))
        if not meld and 3 * as_low < len(view.unseen):
            share = f"only {as_low}" if as_low else "none"
            yield Fact(0.4, f"{share} of the {len(view.unseen)} unseen cards would do as much")
    if gains:
        weight = 10.0 if meld else 0.5 + 0.3 * (before - after)
        yield Fact(weight, f"the {top.label} {' and '.join(gains)}")


def _new_outs(view: View, top: Card, kept: Cards) -> Iterator[Fact]:
    if view.draws_left < 2:
        return
    gins = facts.gin_cards(kept, view.unseen)
    more = len(gins) - len(facts.gin_cards(view.hand, view.unseen))
    if more > 0:
        yield Fact(2.0 * more, f"the {top.label} sets up gin with {any_of(gins)}")
        return
    now, then = (facts.outs(hand, view.unseen) for hand in (view.hand, kept))
    if len(then) > len(now) and not facts.meld_holding(top, kept):
        text = f"the {top.label} raises your outs from {len(now)} to {len(then)}"
        added = f", adding {named(then - now)}" if now <= then else ""
        yield Fact(0.8 * (len(then) - len(now)), text + added)


def _timing(pair: Pair, top: Card, thrown: Card) -> Iterator[Fact]:
    view = pair.view
    if view.draws_left <= 4:
        left = counted(view.draws_left, "draw", spelt)
        yield Fact(1.0, f"the stock has only {left} left, and taking keeps the deal alive longer")
    if view.phase is Phase.OFFER and view.seat != view.dealer and top.value <= 4:
        yield Fact(0.2, f"a pass would offer them a card as low as the {top.label}")
    if not evidence.their_ways(view, thrown):
        yield Fact(0.3, f"taking lets you throw the {thrown.label}, which cannot meld for them")


def for_leaving(pair: Pair, top: Card) -> Iterator[Fact]:
    view, then = pair.view, pair.worse.then
    if view.repeats:
        yield Fact(DECISIVE, "the same cards are going round, and only a new one can help")
        return
    if then is None or then.card is None:
        return
    kept = (view.hand | top) - then.card
    if view.phase is Phase.LAST_CARD:
        if count := shown(view, view.hand | top, then).count:
            text = f"a knock on {count} would be undercut {how_often(pair.worse.loses_deal)}"
            yield Fact(DECISIVE, f"{text}, and a dead deal costs nothing")
        return
    yield Fact(10.0, f"the {top.label} {_little_use(view, top, kept)}", restates=True)
    gins, outs = facts.gin_cards(view.hand, view.unseen), facts.outs(view.hand, view.unseen)
    if gins:
        yield Fact(3.0, f"a draw could bring {any_of(gins)}, for gin")
    elif outs:
        which = " that" if len(outs) > facts.MOST_NAMED else ", which"
        yield Fact(2.0, f"a draw could bring {any_of(outs)}{which} would meld")
    else:
        yield from _any_draw(view, top)
    if lost := outs - facts.outs(kept, view.unseen):
        text = f"taking means throwing the {then.card.label}, which {any_of(lost)} would meld"
        if lost <= facts.outs_for(then.card, view.hand, view.unseen):
            yield Fact(4.0 if top in facts.outs(view.hand, Cards([top])) else 1.0, text)


def _little_use(view: View, top: Card, kept: Cards) -> str:
    eleven = view.hand | top
    before = deadwood(view.hand)
    saved = before - (deadwood(kept) if deadwood(kept) < before else facts.best_count(eleven, top))
    saving = f"would save {'just ' * (saved <= 5)}{saved}" if saved > 0 else "would save nothing"
    if meld := facts.meld_holding(top, eleven):
        return f"{saving} by making {meld.label}"
    if ways := facts.ways_to_meld(top, view.hand):
        busy = min((way - arrange(view.hand).loose for way in ways), key=len)
        if busy:
            return f"could meld only by taking {named(busy)} from another meld"
    loose = arrange(view.hand).loose
    if twins := _twins(top, view.hand):
        return f"makes only a pair with {named(twins)}"
    ways = facts.ways_to_meld(top, loose | view.unseen)
    if partners := Cards(card for way in ways for card in way) & loose:
        return f"goes with {named(partners)} but makes no meld yet"
    return f"{saving}, but makes no meld" if saved > 0 else f"makes no meld and {saving}"


def _any_draw(view: View, top: Card) -> Iterator[Fact]:
    """For a hand with no outs, which still has more to hope for from the stock."""
    after = facts.best_count(view.hand | top, top)
    lower = len(facts.draws_down_to(min(after, deadwood(view.hand)) - 1, view.hand, view.unseen))
    if 4 * lower >= len(view.unseen):
        yield Fact(2.0, f"any of {spelt(lower)} unseen cards would leave you a lower count")
    else:
        yield Fact(2.0, "a card from the stock tells them nothing, and you need not keep it")
