"""Ending the deal against playing on, and one way of ending it against another."""

from collections.abc import Iterator

from ginrummy.cards.card import Card, Cards
from ginrummy.coach import evidence, facts
from ginrummy.coach.facts import any_of, how_often, named, percent
from ginrummy.coach.reasons.pair import ASIDE, DECISIVE, Fact, Pair
from ginrummy.melds.arrangements import Arrangement, arrange, shown_as
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import Move
from ginrummy.view import View
from ginrummy.words import counted, listed, spelt

HABIT = "Usually you knock as soon as you may"
LIKELY = 0.12  # the least chance of an ending that is worth a mention


def for_knocking(pair: Pair, thrown: Card) -> Iterator[Fact]:
    """What speaks for the better move, a knock, against playing on without `thrown`."""
    view, knock, wait = pair.view, pair.better, pair.worse
    if not _count(view, knock.move):
        yield _for_gin(view, knock.move, thrown)
        return
    text = chances_of_knock(view, knock.move, knock.wins_deal)
    if (
        view.draws_left
        and knock.wins_deal > wait.wins_deal
        and percent(knock.wins_deal) != percent(wait.wins_deal)
    ):
        text += f" (playing on, {percent(wait.wins_deal)})"
    yield Fact(5.0, text)
    if not pair.draws_again:
        last = "may be" if view.draws_left else "is"
        yield Fact(4.0, f"the stock is running out, so this {last} your last chance")
        return
    theirs = 5 * round(pair.analysis.reading.deadwood / 5)
    if theirs >= _count(view, knock.move) + 10:
        text = f"{evidence.progress(view)}, so their count may be about {theirs}"
        yield Fact(min(theirs / 10, 4.0), text)
    gins = facts.gin_cards(view.hand - thrown, view.unseen)
    if len(gins) <= 2:
        hope = f"only {any_of(gins)}" if gins else "no single draw"
        yield Fact(2.1 - len(gins) / 2, f"if you wait, {hope} would give you gin")


def chances_of_knock(view: View, knock: Move, wins: float) -> str:
    count = _count(view, knock)
    return f"a knock on {count} should win {how_often(wins)}" if count else "gin cannot be undercut"


def _for_gin(view: View, ending: Move, thrown: Card) -> Fact:
    rules, kept = view.rules, view.hand - thrown
    if ending.card is None:
        return Fact(DECISIVE, "all eleven cards are in melds")
    if rules.big_gin_bonus > rules.gin_bonus and not deadwood(kept):
        extra = counted(
            (rules.big_gin_bonus - rules.gin_bonus) * rules.multiplier(view.upcard), "point"
        )
        return Fact(DECISIVE, f"gin wins for certain, and big gin would add only {extra}")
    return Fact(DECISIVE, "gin cannot be undercut, and nothing can be laid off on it")


def for_waiting(pair: Pair, thrown: Card) -> Iterator[Fact]:
    """What speaks for throwing `thrown`, against the worse move, a knock."""
    view, wait, knock = pair.view, pair.better, pair.worse
    rules, kept, count = view.rules, view.hand - thrown, _count(view, knock.move)
    if not count and not deadwood(kept) and rules.big_gin_bonus > rules.gin_bonus:
        if outs := facts.outs(kept, view.unseen):
            bonuses = f"a bonus of {rules.big_gin_bonus}, not {rules.gin_bonus}"
            yield Fact(DECISIVE, f"{any_of(outs)} would give you big gin, for {bonuses}")
        return
    if count and knock.loses_deal >= (LIKELY if pair.draws_again else 0.05):
        text = f"a knock on {count} would be undercut {how_often(knock.loses_deal)}"
        why = f", as {_why_undercut(view, knock.move)}" * (knock.loses_deal >= LIKELY)
        yield Fact(12 * knock.loses_deal, text + why)
    if pair.draws_again:
        yield from _hopes(pair, kept)
    elif view.draws_left == 0:
        yield Fact(0.5, "a dead deal costs nothing")
    now, later = round(knock.points), round(wait.points)
    if later > now + 1 and now > 0:
        text = f"a knock on {count} is worth about {counted(now, 'point')}, and waiting {later}"
        yield Fact(0.9, text)
    if wait.undercuts >= LIKELY:
        often = how_often(wait.undercuts)
        text = f"waiting on {deadwood(kept)}, you should win by an undercut {often}"
        yield Fact(7 * wait.undercuts, text)


def _hopes(pair: Pair, kept: Cards) -> Iterator[Fact]:
    view, wait = pair.view, pair.better
    if gins := facts.gin_cards(kept, view.unseen):
        text = f"{any_of(gins)} would give you gin"
        if wait.gins >= LIKELY:
            text += f", which should come {how_often(wait.gins)}"
        yield Fact(1 + 8 * wait.gins, text)
    elif outs := facts.outs(kept, view.unseen):
        text = f"{any_of(outs)} would meld"
        if wait.gins >= LIKELY:
            text += f", and gin should follow {how_often(wait.gins)}"
        yield Fact(0.5 + 5 * wait.gins, text)
    count = _count(view, pair.worse.move)
    lower = len(facts.draws_down_to(count - 3, kept, view.unseen))
    if lower >= 5 and not gins:
        yield Fact(
            0.1 * lower,
            f"any of {spelt(lower)} unseen cards would bring you to {count - 3} or less",
        )


def _why_undercut(view: View, knock: Move) -> str:
    if sure := _layoffs(view, knock) & view.opponent_holds:
        return f"they could lay off {named(sure)}"
    return evidence.progress(view).replace("only ", "")


def between_knocks(pair: Pair) -> Iterator[Fact]:
    view, better, worse = pair.view, pair.better.move, pair.worse.move
    count, other = _count(view, better), _count(view, worse)
    if better.card is None or worse.card is None:
        gin, big_gin = view.rules.gin_bonus, view.rules.big_gin_bonus
        if other:
            yield Fact(DECISIVE, f"all eleven cards are in melds, where that knock leaves {other}")
        else:
            yield Fact(DECISIVE, f"the bonus is {big_gin} for big gin, and {gin} for gin")
        return
    card, rival = better.card.label, worse.card.label
    if count < other:
        left = f"leaves you {count}" if count else "is gin"
        yield Fact(other - count, f"the {card} {left}, where the {rival} would leave {other}")
    elif count == other:
        yield Fact(ASIDE, f"each leaves you {count}" if count else "each is gin")
    opened = _layoffs(view, worse) - _layoffs(view, better)
    if count and opened:
        yield Fact(1.5, f"a knock with the {rival} would let them lay off {any_of(opened)}")
    elif count and pair.better.wins_deal > 0.5:
        yield Fact(0.01, chances_of_knock(view, better, pair.better.wins_deal))


def which_melds(view: View, knock: Move) -> str:
    """For a knock that shows other melds than the default ones, which and why; else nothing."""
    if not knock.melds:
        return ""
    shut = _layoffs(view, Move(knock.action, knock.card)) - _layoffs(view, knock)
    why = f", so that they cannot lay off {any_of(shut)}" if shut else ""
    return f"Show {listed(meld.label for meld in knock.melds)}{why}."


def shown(view: View, hand: Cards, ending: Move) -> Arrangement:
    """What a knock or big gin lays down, from these eleven cards."""
    down = Cards(filter(None, [ending.card]))
    if ending.melds is None:
        return arrange(hand - down, Cards(view.pile) | down)
    return shown_as(hand - down, ending.melds)


def _count(view: View, ending: Move) -> int:
    return shown(view, view.hand, ending).count


def _layoffs(view: View, knock: Move) -> Cards:
    """The cards that they may hold, and could lay directly on the melds of this knock."""
    way = shown(view, view.hand, knock)
    return way.openings & (view.unseen | view.opponent_holds) if way.loose else Cards()
