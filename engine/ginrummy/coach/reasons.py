"""Why one move and not another: the runner-up, the fact that decides, and the rule that applies."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ginrummy.analysis.options import THRESHOLDS, Analysis, Option
from ginrummy.bots.basic import GIN_CARDS_TO_WAIT, WAIT_FOR_GIN, Advice, strategy_card
from ginrummy.cards.card import HAND_SIZE, Cards
from ginrummy.coach import cases, wording
from ginrummy.coach.facts import DECISIVE, Case, Citation, Fact, Pair, differ, fact
from ginrummy.coach.grades import Grade, grade_of
from ginrummy.melds.arrangements import arrange
from ginrummy.moves import ENDINGS, Action, Move
from ginrummy.view import View

WORTH_WEIGHING = 0.3  # the least weight of a fact for the runner-up that makes a call close
SLIGHT = 0.15  # a fact that weighs less than this share of a gap does not explain it
TIES = ("level", "dead-anyway")  # the kinds of fact that favour neither move

# The kinds of fact that count what a rule counts. The coach counts more finely: its outs may
# borrow a card from a meld, and its safety weighs every clue. So the two can disagree.
SUBJECTS = {
    "take": "makes-meld lengthens-meld",
    "first-upcard": "useless",
    "high": "lower-count highest-without-outs higher-without-outs",
    "outs": """no-outs dead-outs outs-break-meld fewer-outs hand-outs fewer-ways keeps-outs
        highest-without-outs higher-without-outs""",
    "safe": """feeds-meld safe-against-taken cannot-meld near-taken near-thrown near-left
        fewer-ways-for-them less-wanted gives-gin""",
}


@dataclass(frozen=True, slots=True)
class Reason:
    view: View = field(compare=False)  # the same reason may be given to either seat
    move: Move  # the one that is advised
    fact: Fact  # what decides for it
    rival: Move | None = None  # None if there is no other move
    rival_fact: Fact | None = None  # what the rival buys, only where the two are close
    equal: Move | None = None  # one that nothing tells apart from `move`
    notes: tuple[Fact, ...] = ()
    margin: str = "advice"  # or, told of the rival, the lead of `move`: "none", "small", "clear"
    declined: Move | None = None  # a knock that `move` passes up, where the rival is no knock
    citation: Citation | None = None
    estimate: Fact | None = None  # where `fact` is too slight to explain the lead by itself

    def sentences(self, *, past: bool = False) -> list[str]:
        """The first can stand alone. A citation is second. `past` is for a played move."""

        def said(frame: str, move: Move, against: Move | None, why: Fact | None = None) -> str:
            return wording.framed(frame, self.view, move, against, why, past=past)

        if self.rival and self.fact.kind == "level":
            told = [said("bare", self.move, self.rival)] if self.margin == "advice" else []
            told.append(said("level", self.rival, self.move, self.fact))
        else:
            told = [said(self.margin, self.move, self.declined or self.rival, self.fact)]
        if self.estimate:
            told.append(said("forecast", self.move, self.rival, self.estimate))
        if self.rival and self.rival_fact:
            told.append(said("close", self.rival, self.move, self.rival_fact))
        if self.equal:
            told.append(said("equal", self.equal, self.move))
        rule = [wording.cited(self.view, self.citation)] if self.citation else []
        if self.citation and self.citation.standing == "as-good":
            del told[1:]  # it says what they would
        return [told[0], *rule, *map(wording.worded, self.notes), *told[1:]]

    def __str__(self) -> str:
        return " ".join(self.sentences())


def for_the_best(analysis: Analysis, basic: Option | None) -> Reason:
    """Against its runner-up. If nothing tells those two apart, against the move after that.

    `basic` is the strategy card's move. An exception is explained against that.
    """
    view, options, best = analysis.view, analysis.options, analysis.best
    if len(options) == 1:
        only = cases.outlook(best.move, best.knock) if best.knock else None
        why = only or fact("both-passed", top=view.pile[-1])
        return Reason(view, best.move, why, notes=_notes(Pair(analysis, best, best)))
    others = _runners_up(view, options)
    first = basic if basic and basic is not best else others[0]
    others = [one for one in others if one is not first]
    reason = between(Pair(analysis, best, first))
    if best.move.action is first.move.action is Action.DISCARD:
        endings = (one.move for one in options if one.move.action in ENDINGS)
        reason = replace(reason, declined=next(endings, None))
    if reason.fact.kind in TIES:
        for other in others[:3]:
            later = between(Pair(analysis, best, other))
            if later.fact.kind not in TIES and not later.rival_fact:
                return replace(later, equal=first.move)
    return reason


def between(pair: Pair) -> Reason:
    """`pair.move` is ranked above `pair.rival`."""
    gap = (pair.rival.cost - pair.move.cost) / pair.analysis.scale
    weight, why = _weightiest(cases.case(pair))
    close = gap <= THRESHOLDS["good"] and weight < DECISIVE
    answer = estimate = None
    if close:
        against, answer = _weightiest(cases.case(Pair(pair.analysis, pair.rival, pair.move)))
        answer = answer if against >= WORTH_WEIGHING else None
    elif weight < SLIGHT * min(gap, THRESHOLDS["mistake"]):
        estimate, why = _estimate(pair), why or next(cases.prospects(pair), None)
        if why is None:
            estimate, why = None, estimate or fact("rated-higher", rival=pair.rival.move)
    if why is None:
        why, answer = fact("level"), None
    move, rival = pair.move.move, pair.rival.move
    return Reason(pair.view, move, why, rival, answer, notes=_notes(pair), estimate=estimate)


def _runners_up(view: View, options: Sequence[Option]) -> list[Option]:
    """The other moves, first the one that a sensible player would consider instead of the best."""
    best, *others = options
    if len(view.hand) == HAND_SIZE:
        return others
    if opposed := [one for one in others if bool(one.knock) != bool(best.knock)]:
        return opposed[:1]
    if best.knock:
        return others
    loose = arrange(view.hand).loose
    # Whoever is told to throw a lower card will ask about their highest.
    highest = max((card.rank for card in loose if card != view.taken), default=None)
    lower = best.move.card is not None and best.move.card.rank != highest

    def order(option: Option) -> tuple[bool, bool]:
        card = option.move.card
        return card not in loose, not (lower and card and card.rank == highest)

    return sorted(others, key=order)


def _weightiest(facts: Case) -> tuple[float, Fact | None]:
    return max(facts, key=lambda weighed: weighed[0], default=(0.0, None))


def _estimate(pair: Pair) -> Fact | None:
    """Where the cards do not explain a gap, how the deal is expected to end."""
    move, rival = pair.move, pair.rival
    endings = {
        "wins-more": (move.wins_deal, rival.wins_deal),
        "goes-gin-more": (move.gins, rival.gins),
        "loses-less": (rival.loses_deal, move.loses_deal),
    }
    kind, (high, low) = max(endings.items(), key=lambda item: item[1][0] - item[1][1])
    if differ(high, low) and 0 < low < high < 1:
        return fact(kind, high=high, low=low, rival=rival.move)
    gain = round(move.points - rival.points)
    return fact("scores-more", points=gain, rival=rival.move) if gain >= 1 else None


def _notes(pair: Pair) -> tuple[Fact, ...]:
    move, rival = pair.move.move, pair.rival.move
    if move.action is Action.DISCARD and move.card and rival.card:
        note = cases.safety_first(pair, move.card, rival.card)
    else:
        note = cases.which_melds(pair.view, move)
    return (note,) if note else ()


def rule_for_the_best(reason: Reason, basic: Option) -> Citation | None:
    """`basic` is the card's move. Where that is another, `reason` is against it."""
    view = reason.view
    ruling = strategy_card(view.rules).judge(view, reason.move)
    if ruling is None:
        return None
    advice = ruling.advice
    if ruling.kept:
        if not advice.score:
            return Citation(advice, "follows", basic.move)
        same = _agreeing(reason)
        return Citation(same or advice, "follows" if same else "also-follows", basic.move)
    if reason.fact.kind in TIES or reason.rival != basic.move or _as_good(view, basic):
        return Citation(advice, "as-good", basic.move)
    return Citation(advice, "rough" if _disagree(advice, reason) else "exception", basic.move)


def rule_for_another(reason: Reason, played: Option, basic: Option) -> Citation | None:
    """`reason` sets the best move against `played`."""
    view, card = reason.view, strategy_card(reason.view.rules)
    own, best = card.judge(view, played.move), card.judge(view, reason.move)
    if not (own and best) or reason.fact.kind in TIES:
        return None
    if not own.kept:
        return Citation(own.advice, "departed" if best.kept else "both-depart", basic.move)
    if best.kept or _as_good(view, played):
        return Citation(own.advice, "kept", played.move)
    standing = "kept-rough" if _disagree(best.advice, reason) else "kept-exception"
    return Citation(best.advice, standing, played.move)


def _as_good(view: View, option: Option) -> bool:
    return grade_of(view, option.cost) is Grade.BEST


def _counts(advice: Advice, reason: Reason) -> bool:
    return reason.fact.kind in SUBJECTS.get(advice.name, "").split()


def _disagree(broken: Advice, reason: Reason) -> bool:
    """Whether the stated fact would seem to say that the rule was kept."""
    if not broken.knocks:
        return _counts(broken, reason)
    if WAIT_FOR_GIN not in strategy_card(reason.view.rules).advice:
        return False
    # The card counts gin cards after the knock's discard, and the fact after another.
    gins = reason.fact.values.get("gins")
    if reason.fact.kind == "gin-cards" and isinstance(gins, Cards):
        return broken != WAIT_FOR_GIN and len(gins) >= GIN_CARDS_TO_WAIT
    return broken == WAIT_FOR_GIN and reason.fact.kind in ("few-gin-cards", "no-gin")


def _agreeing(reason: Reason) -> Advice | None:
    """The rule that tells two discards apart as the stated fact does."""
    view, throw, keep = reason.view, reason.move.card, reason.rival and reason.rival.card
    if not (throw and keep):
        return None
    ours, theirs = (strategy_card(view.rules).scores(view, card) for card in (throw, keep))
    return next((one for one in ours if ours[one] > theirs[one] and _counts(one, reason)), None)
