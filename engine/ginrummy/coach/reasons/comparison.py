"""The one comparison of two moves, behind hints, verdicts, quizzes and the analysis board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ginrummy.coach.facts import percent
from ginrummy.coach.grades import noise
from ginrummy.coach.reasons import discards, knocks, pick_ups
from ginrummy.coach.reasons.pair import ASIDE, DECISIVE, TELLING, Fact, Pair
from ginrummy.moves import Action
from ginrummy.words import counted

NEAR_THE_TARGET = 25  # points, which one usual deal can bring
MOST_FACTS = 2


@dataclass(frozen=True, slots=True)
class Comparison:
    facts: list[str]  # clauses that speak for the better move, the weightiest first
    habit: str = ""  # a rule of thumb that would choose the worse move
    against: str = ""  # where the moves are close, what speaks for the other
    alike: bool = False  # nothing in the position tells the moves apart


def compare(pair: Pair, *, close: bool) -> Comparison:
    habit, facts = _by_kind(pair)[0], facts_for(pair)
    against = _best_for(replace(pair, better=pair.worse, worse=pair.better)) if close else ""
    if facts and facts[0].weight >= TELLING:
        most = 1 if against or facts[0].weight >= DECISIVE else MOST_FACTS
        texts = [fact.text for fact in facts[:most] if fact.weight > ASIDE]
        return Comparison(texts, habit, "" if against in texts else against)
    shared = [fact.text for fact in facts]
    if outcome := _outcome(pair):
        return Comparison([outcome, *shared][:MOST_FACTS], habit, against, alike=not against)
    if against:
        return Comparison([f"{against}, but that makes little difference here"])
    return Comparison(shared[:MOST_FACTS] or [_expected(pair)], alike=True)


def facts_for(pair: Pair) -> list[Fact]:
    """All that can be said for the better move, the weightiest first."""
    return sorted([*_by_kind(pair)[1], *_score(pair)], key=lambda fact: -fact.weight)


def _best_for(pair: Pair) -> str:
    answers = (fact for fact in _by_kind(pair)[1] if fact.weight >= TELLING and not fact.restates)
    return max(answers, default=Fact(ASIDE, "")).text


def _by_kind(pair: Pair) -> tuple[str, Iterator[Fact]]:
    view, better, worse = pair.view, pair.better.move, pair.worse.move
    if Action.TAKE in (better.action, worse.action):
        top = view.pile[-1]
        case = pick_ups.for_taking if better.action is Action.TAKE else pick_ups.for_leaving
        return pick_ups.habit(pair, top), case(pair, top)
    throw, keep = (move.card if move.action is Action.DISCARD else None for move in (better, worse))
    if throw and keep:
        return discards.habit(pair, throw, keep), discards.separate(pair, throw, keep)
    if throw:
        return knocks.HABIT, knocks.for_waiting(pair, throw)
    return "", knocks.for_knocking(pair, keep) if keep else knocks.between_knocks(pair)


def _score(pair: Pair) -> Iterator[Fact]:
    """The score is a reason where it makes the better move the one that expects fewer points."""
    view, better, worse = pair.view, pair.better, pair.worse
    if better.points > worse.points - 0.5 or view.repeats:
        return
    target = view.rules.target
    need, they_need = target - view.scores[view.seat], target - view.scores[1 - view.seat]
    near = NEAR_THE_TARGET * view.rules.multiplier(view.upcard)
    if 0 < need <= near and better.wins_deal > worse.wins_deal:
        short = f"you are {counted(need, 'point')} from {target}"
        yield Fact(6.0, f"{short}, so a surer win is worth more than a bigger one")
    elif 0 < they_need <= near and better.loses_deal < worse.loses_deal:
        short = f"they are {counted(they_need, 'point')} from {target}"
        yield Fact(6.0, f"{short}, so what matters most is not to lose this deal")
    elif need > they_need and better.gins > worse.gins + 0.05:
        yield Fact(2.0, f"you are {need - they_need} behind, so it pays to play for gin")


def _outcome(pair: Pair) -> str:
    """Where nothing in the cards tells the moves apart, how the deal is expected to end."""
    better, worse = pair.better, pair.worse
    endings = {
        "win the deal": (better.wins_deal, worse.wins_deal),
        "go gin": (better.gins, worse.gins),
        "undercut them": (better.undercuts, worse.undercuts),
        "avoid losing the deal": (1 - better.loses_deal, 1 - worse.loses_deal),
    }
    for ending, (high, low) in sorted(endings.items(), key=lambda item: item[1][1] - item[1][0]):
        if high > low + 0.02 and percent(high) != percent(low):
            return f"you would be likelier to {ending} ({percent(high)}, against {percent(low)})"
    return ""


def _expected(pair: Pair) -> str:
    gap = round(pair.better.points - pair.worse.points)
    if gap < 1 and pair.worse.cost - pair.better.cost > noise(pair.view):
        return "at this score it does more for the game, though it expects no more points"
    if gap < 1:
        return "the cards hardly tell them apart"
    return f"no one out or clue decides it, but it should score about {counted(gap, 'point')} more"
