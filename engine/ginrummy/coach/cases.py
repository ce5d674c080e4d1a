"""The case for one move against another: each fact that favours it, with its weight."""

from collections.abc import Iterator

from ginrummy.analysis.options import LAST_DRAWS, KnockOdds
from ginrummy.cards.card import DECK, Card, Cards
from ginrummy.coach import clues, counts
from ginrummy.coach.facts import DECISIVE, Case, Fact, Pair, differ, fact
from ginrummy.knocks import best_count, gin_cards
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import Action, Move
from ginrummy.view import Phase, View

# In points, from a fit to the evaluator's costs over played discards.
AN_OUT, A_GIN_CARD, A_KNOCK_CARD = 0.8, 2.2, 0.3
FEEDING, GIVING_GIN = 6.0, 25.0
# A reader learns less from a faint clue than from a count that weighs as much.
FAINT = {"near-thrown": 0.7, "near-left": 0.5, "fewer-ways-for-them": 0.5, "less-wanted": 0.5}
OBVIOUS = 0.7  # the least weight of a high card with no outs, which any player would see first
FAR_HIGHER = 4  # points of deadwood
SAFETY_DRAWS = 6  # left in the stock, from where Hard may give up melds for safety
TRIFLE = 2  # points of deadwood, too few to take the upcard for
LIKELY = 0.12  # the least chance of an ending that is worth a mention
FEW_GIN_CARDS = 2
NEAR_THE_TARGET = 25  # points, which one usual deal can bring


def case(pair: Pair) -> Case:
    view, move, rival = pair.view, pair.move, pair.rival
    throw, keep = move.move.card, rival.move.card
    if move.sure_to_win_game and not rival.sure_to_win_game:
        yield 2 * DECISIVE, fact("wins-game")
    if move.then and move.move.action is Action.TAKE:
        yield from for_taking(pair, view.pile[-1], move.then)
    elif rival.then:
        yield from for_leaving(pair, view.pile[-1], rival.then)
    elif move.knock and rival.knock:
        yield from between_endings(pair, move.knock, rival.knock)
    elif move.knock and keep:
        yield from for_knocking(pair, move.knock, keep)
        if throw and not move.move.melds and (broken := broken_meld(view, throw, keep)):
            yield DECISIVE, broken
    elif rival.knock and throw:
        yield from for_waiting(pair, rival.knock, throw)
    elif move.dead == 1 and keep:
        yield DECISIVE, fact("dead-anyway" if rival.dead == 1 else "kills-deal", keep=keep)
    elif throw and keep:
        yield from between_discards(pair, throw, keep)
    yield from _score(pair)


def _score(pair: Pair) -> Case:
    """The score is a reason where it favours the move that expects fewer points."""
    view, move, rival = pair.view, pair.move, pair.rival
    if move.points > rival.points - 0.5 or move.cost > rival.cost:
        return
    target = view.rules.target
    need, they_need = target - view.scores[view.seat], target - view.scores[1 - view.seat]
    near = NEAR_THE_TARGET * view.rules.multiplier(view.upcard)
    if 0 < need <= near and differ(move.wins_deal, rival.wins_deal):
        yield 6.0, fact("you-are-near", need=need, target=target)
    elif 0 < they_need <= near and differ(rival.loses_deal, move.loses_deal):
        yield 6.0, fact("they-are-near", need=they_need, target=target)
    elif need > they_need + NEAR_THE_TARGET and move.gins > rival.gins + 0.05:
        yield 2.0, fact("behind", points=need - they_need)


def prospects(pair: Pair) -> Iterator[Fact]:
    """Slighter counts in which the hand that one move keeps is ahead, the plainest first."""
    view = pair.view
    own, other = (counts.kept(view, one.then or one.move) for one in (pair.move, pair.rival))
    if pair.move.knock or pair.rival.knock or not pair.draws_again or own == other:
        return
    (keep,), (throw,) = own - other, other - own
    measures = {
        "keeps-outs": counts.outs,
        "keeps-melding": counts.melding,
        "keeps-partners": counts.partners,
    }
    for kind, measure in measures.items():
        more, fewer = (len(measure(hand, view.unseen)) for hand in (own, other))
        if more > fewer:
            yield fact(kind, keep=keep, throw=throw, more=more, fewer=fewer)


def between_discards(pair: Pair, throw: Card, keep: Card) -> Case:
    obvious = _obvious(pair, throw, keep)
    yield from _count(pair, throw, keep, OBVIOUS if obvious else 0.0)
    for weight, clue in _danger(pair, throw, keep):
        if not (obvious and clue.kind in FAINT):
            yield weight, clue
    if pair.draws_again:
        yield from _draws(pair, throw, keep)
        yield from _outs(pair, throw, keep)


def safety_first(pair: Pair, throw: Card, keep: Card) -> Fact | None:
    """Why a hand is made worse for the sake of a safe discard, near a dead deal."""
    view, wants = pair.view, pair.analysis.reading.wants
    worse = deadwood(view.hand - throw) > deadwood(view.hand - keep)
    broken = worse and counts.meld_holding(throw, view.hand)
    if not broken or view.draws_left > SAFETY_DRAWS or wants[throw] >= wants[keep]:
        return None
    return fact("few-draws", draws=view.draws_left) if pair.draws_again else fact("no-more-draws")


def broken_meld(view: View, throw: Card, keep: Card) -> Fact | None:
    """If throwing `keep` would break up a meld, and leave more than `throw` does."""
    hand, meld = view.hand, counts.meld_holding(keep, view.hand)
    count, other = deadwood(hand - throw), deadwood(hand - keep)
    if meld and deadwood(meld - keep) and other > max(count, deadwood(hand)):
        return fact("breaks-meld", keep=keep, meld=meld, count=count, other=other)
    return None


def _obvious(pair: Pair, throw: Card, keep: Card) -> bool:
    """Whether `throw` has no useful out, and is the highest loose card or far above `keep`."""
    view, loose = pair.view, arrange(pair.view.hand).loose
    if not (view.limit and pair.draws_again and throw in loose and keep in loose):
        return False
    highest = all(card.value < throw.value for card in loose - throw)
    dear = highest or throw.value >= keep.value + FAR_HIGHER
    return dear and not counts.useful(view.hand, counts.outs_for(throw, view.hand, view.unseen))


def _danger(pair: Pair, throw: Card, keep: Card) -> Case:
    reading = pair.analysis.reading
    low, high = reading.gives_gin[throw], reading.gives_gin[keep]
    at_stake = FEEDING * (reading.wants[keep] - reading.wants[throw]) + GIVING_GIN * (high - low)
    if clue := clues.safer(pair.analysis, throw, keep):
        yield 8.0 if clue.kind == "feeds-meld" else at_stake * FAINT.get(clue.kind, 1.0), clue
    elif differ(high, low) and clues.their_ways(pair.view, keep):
        yield GIVING_GIN * (high - low), fact("gives-gin", keep=keep, high=high, low=low)


def _count(pair: Pair, throw: Card, keep: Card, least_weight: float) -> Case:
    view, hand = pair.view, pair.view.hand
    count, other = deadwood(hand - throw), deadwood(hand - keep)
    if count >= other:
        return
    if broken := broken_meld(view, throw, keep):
        yield DECISIVE, broken
        return
    # A point of deadwood matters more as a knock comes nearer, and little if only gin will do.
    a_point = 0.04 if not view.limit else 0.12 if count > 20 else 0.2
    weight, loose = max((other - count) * a_point, least_weight), arrange(hand).loose
    both_loose = throw in loose and keep in loose and throw.value > keep.value
    if not both_loose or not pair.draws_again or counts.outs_for(throw, hand, view.unseen):
        yield weight, fact("lower-count", keep=keep, count=count, other=other)
    elif all(card.value < throw.value for card in loose - throw):
        yield weight, fact("highest-without-outs")
    else:
        yield weight, fact("higher-without-outs", keep=keep)


def _draws(pair: Pair, throw: Card, keep: Card) -> Case:
    """The single draws that would end the deal."""
    view = pair.view
    hands = view.hand - throw, view.hand - keep
    gins, fewer = (gin_cards(hand, view.unseen) for hand in hands)
    if len(gins) > len(fewer):
        weight = A_GIN_CARD * (len(gins) - len(fewer))
        yield weight, fact("more-gin-cards", keep=keep, gins=gins, other=len(fewer))
    elif view.limit and deadwood(hands[0]) > view.limit:
        knocks, other = (counts.draws_down_to(view.limit, hand, view.unseen) for hand in hands)
        if knocks > other:
            weight = min(A_KNOCK_CARD * (knocks - other), 2.0)
            yield weight, fact("more-knock-cards", keep=keep, knocks=knocks, other=other)


def _outs(pair: Pair, throw: Card, keep: Card) -> Case:
    hand, unseen = pair.view.hand, pair.view.unseen
    kept, other = hand - throw, hand - keep
    gained, lost = counts.useful(kept, unseen), counts.useful(other, unseen)
    loose = arrange(hand).loose
    both_loose = throw in loose and keep in loose
    if len(gained) > len(lost):
        if told := _more_outs(pair, throw, keep):
            yield AN_OUT * (len(gained) - len(lost)), told
    elif both_loose and gained - lost:
        yield from _better_outs(pair, throw, keep, lost - gained, gained - lost)
    elif both_loose and not counts.outs_for(throw, hand, unseen):
        few, many = (len(counts.ways_to_meld(card, unseen | hand)) for card in (throw, keep))
        if many > few:
            yield 0.05 * (many - few), fact("fewer-ways", keep=keep, few=few, many=many)


def _more_outs(pair: Pair, throw: Card, keep: Card) -> Fact | None:
    """Card by card where that tells the truth about the hands, and otherwise for the hands."""
    hand, unseen = pair.view.hand, pair.view.unseen
    loose, meld = arrange(hand).loose, counts.meld_holding(throw, hand)
    outs = counts.outs_for(keep, hand, unseen)
    # They must not rest on the card that is thrown.
    if keep in loose and outs and outs == counts.outs_for(keep, hand - throw, unseen):
        if meld and not deadwood(meld - throw):
            return fact("spare-card", keep=keep, meld=meld, outs=outs)
        own = counts.outs_for(throw, hand, unseen)
        if not meld and not own:
            if dead := counts.outs_for(throw, hand, Cards(DECK) - hand - unseen):
                return fact("dead-outs", keep=keep, dead=dead, outs=outs)
            return fact("no-outs", keep=keep, outs=outs)
        if not meld and not counts.useful(hand, own):
            return fact("outs-break-meld", keep=keep, outs=outs)
        if not meld and len(own) < len(outs):
            return fact("fewer-outs", keep=keep, own=own, outs=outs)
    more, fewer = (len(counts.outs(hand - card, unseen)) for card in (throw, keep))
    return fact("hand-outs", keep=keep, outs=more, other=fewer) if more > fewer else None


def _better_outs(pair: Pair, throw: Card, keep: Card, lost: Cards, gained: Cards) -> Case:
    """Why the outs of `keep` are worth more than those of `throw`, though they are no more."""
    view, hand, held = pair.view, pair.view.hand, pair.analysis.opponent
    own, outs = (counts.outs_for(card, hand, view.unseen) for card in (throw, keep))
    if not (lost <= own and gained <= outs):
        return
    small, large = (
        deadwood(hand) - min(deadwood(hand | out) for out in cards) for cards in (own, outs)
    )
    if large >= small + 3:
        yield 0.05 * (large - small), fact("bigger-outs", keep=keep, small=small, large=large)
    stuck = max(lost, key=held.__getitem__)
    live, livelier = (sum(1 - held[out] for out in cards) for cards in (own, outs))
    if livelier > live + 0.1 and held[stuck] > 0.4:
        yield 2 * (livelier - live), fact("out-is-held", keep=keep, out=stuck, held=held[stuck])
    throws = pair.analysis.reading.throws
    rare, often = (sum(throws[out] for out in cards) for cards in (own, outs))
    if often > 1.5 * rare + 0.01:
        yield 8 * (often - rare), fact("outs-get-thrown", keep=keep)


def for_taking(pair: Pair, top: Card, then: Move) -> Case:
    """`then` is how the turn would end."""
    view, kept, odds = pair.view, counts.kept(pair.view, then), pair.move.knock
    before, after = deadwood(view.hand), deadwood(kept)
    if not after:
        yield DECISIVE, fact("gives-you-gin" if then.card else "gives-you-big-gin")
    elif view.phase is Phase.LAST_CARD and odds:
        if not odds.undercut:
            yield DECISIVE, fact("last-card-is-sure", count=odds.count)
        elif odds.wins:
            yield DECISIVE, fact("last-card-wins", count=odds.count, wins=odds.wins)
    elif (meld := counts.meld_holding(top, kept)) and deadwood(meld - top):
        yield 10.0, fact("makes-meld", meld=meld)
    elif meld and after < before:
        yield 10.0, fact("lengthens-meld", meld=meld - top, before=before, after=after)
    else:
        if odds and before > view.limit:
            yield 5.0, fact("lets-you-knock", count=odds.count)
        yield from _lower_count(view, before, after)
        if pair.draws_again:
            yield from _new_outs(view, kept)
        if view.draws_left <= LAST_DRAWS:
            yield 0.25, fact("spares-stock", draws=view.draws_left)


def _lower_count(view: View, before: int, after: int) -> Case:
    if after < before:
        as_low, unseen = counts.draws_down_to(after, view.hand, view.unseen), len(view.unseen)
        if 2 * as_low < unseen:
            values = {"before": before, "after": after, "draws": as_low, "unseen": unseen}
            yield 0.15 * (before - after), fact("cuts-count", **values)


def _new_outs(view: View, kept: Cards) -> Case:
    gins, fewer = (gin_cards(hand, view.unseen) for hand in (kept, view.hand))
    if len(gins) > len(fewer):
        weight = A_GIN_CARD * (len(gins) - len(fewer))
        yield weight, fact("adds-gin-cards", gins=gins, before=len(fewer))
    after, before = (counts.outs(hand, view.unseen) for hand in (kept, view.hand))
    gain = len(counts.useful(kept, after)) - len(counts.useful(view.hand, before))
    if gain > 0 and len(after) > len(before):
        values = {"before": len(before), "after": len(after)}
        yield AN_OUT * gain, fact("adds-outs", added=after - before, **values)


def for_leaving(pair: Pair, top: Card, then: Move) -> Case:
    """`then` is how the turn would end after taking."""
    view, odds, kept = pair.view, pair.rival.knock, counts.kept(pair.view, then)
    if view.repeats and not odds:
        yield DECISIVE, fact("repeats")
    elif view.phase is Phase.LAST_CARD and odds:
        if odds.undercut == 1:
            yield DECISIVE, fact("always-undercut", count=odds.count)
        elif odds.undercut:
            yield DECISIVE, fact("last-card-loses", count=odds.count, undercut=odds.undercut)
    elif deadwood(kept) and then.card:
        yield from _new_card(view, top, then.card)


def _new_card(view: View, top: Card, thrown: Card) -> Case:
    """What a draw offers, and what `top` does not."""
    hand, unseen, kept = view.hand, view.unseen, (view.hand | top) - thrown
    after = best_count(hand | top, top)
    saved, fits = deadwood(hand) - after, counts.ways_to_meld(top, hand)
    if not fits and saved <= TRIFLE and not counts.outs_for(top, hand | top, unseen):
        yield DECISIVE, fact("useless", top=top)
        return
    if gins := gin_cards(hand, unseen):
        yield 5.0, fact("draws-gin", top=top, gins=gins)
    if fits and not counts.meld_holding(top, hand | top):
        yield 4.0, fact("meld-breaks-meld", top=top)
    lower = counts.draws_down_to(after - 1, hand, unseen) if saved > 0 else 0
    if 3 * lower >= len(unseen):
        weight = 3.0 if view.limit and (fits or saved > TRIFLE) else 0.4
        yield weight, fact("draws-lower", top=top, saved=saved, draws=lower, unseen=len(unseen))
    if fits:
        before, left = (len(counts.outs(cards, unseen)) for cards in (hand, kept))
        if left < before:
            yield 3.5, fact("costs-outs", throw=thrown, before=before, after=left)
    elif melding := counts.melding(hand, unseen):
        yield 2.0, fact("draws-meld", top=top, cards=melding)
    else:
        yield 0.5, fact("no-meld-yet", top=top)


def for_knocking(pair: Pair, odds: KnockOdds, thrown: Card) -> Case:
    """Against playing on without `thrown`."""
    view, wait, count = pair.view, pair.rival, odds.count
    knock = {"count": count, "wins": odds.wins}
    if not count or not odds.undercut:
        yield DECISIVE, outlook(pair.move.move, odds)
        return
    if differ(odds.ends_game, 0.5):
        yield 6.0, fact("knock-ends-game", count=count, chance=odds.ends_game)
    if not pair.draws_again and differ(odds.wins, 0.5):
        yield 7.0, fact("last-chance", **knock)
    if differ(odds.wins, wait.wins_deal):
        told = fact("knock-wins-more", other=wait.wins_deal, keep=thrown, **knock)
        yield 25 * (odds.wins - wait.wins_deal), told
    now, later = round(pair.move.points), round(wait.points)
    if now > later:
        told = fact("knock-scores-more", count=count, points=now, other=later, keep=thrown)
        yield 0.3 * (now - later), told
    gins = gin_cards(view.hand - thrown, view.unseen)
    if pair.draws_again and len(gins) <= FEW_GIN_CARDS and odds.wins > 0.5:
        yield 1.0, fact("few-gin-cards", gins=gins, **knock) if gins else fact("no-gin", **knock)


def outlook(ending: Move, odds: KnockOdds) -> Fact:
    """What can be said for an ending by itself."""
    if not odds.count:
        return fact("gin" if ending.card else "big-gin")
    if not odds.undercut:
        return fact("cannot-be-undercut", count=odds.count)
    return fact("knock-wins", count=odds.count, wins=odds.wins)


def for_waiting(pair: Pair, odds: KnockOdds, thrown: Card) -> Case:
    """For throwing `thrown`, against the ending that has these `odds`."""
    view, wait, count = pair.view, pair.move, odds.count
    rules, kept = view.rules, view.hand - thrown
    if not count:
        cards = counts.melding(kept, view.unseen)
        if cards and not deadwood(kept) and rules.big_gin_bonus > rules.gin_bonus:
            bonuses = {"bonus": rules.big_gin_bonus, "other": rules.gin_bonus}
            yield DECISIVE, fact("big-gin-cards", cards=cards, **bonuses)
        return
    if odds.undercut == 1:
        yield DECISIVE, fact("always-undercut", count=count)
    elif differ(odds.undercut, wait.loses_deal):
        yield 12 * odds.undercut, fact("undercut-risk", count=count, undercut=odds.undercut)
    if wait.points > pair.rival.points:
        yield 0.9, fact("wait-scores-more", count=count)
    if wait.undercuts >= LIKELY:
        told = fact("undercuts-them", count=deadwood(kept), chance=wait.undercuts)
        yield 7 * wait.undercuts, told
    if pair.draws_again and wait.gins >= LIKELY:
        if gins := gin_cards(kept, view.unseen):
            yield 1 + 8 * wait.gins, fact("gin-cards", gins=gins, chance=wait.gins)
        elif outs := counts.outs(kept, view.unseen):
            yield 6 * wait.gins, fact("outs-for-gin", outs=len(outs), chance=wait.gins)


def between_endings(pair: Pair, odds: KnockOdds, other: KnockOdds) -> Case:
    view, move, rival = pair.view, pair.move.move, pair.rival.move
    rules = view.rules
    if not odds.count and other.count:
        yield DECISIVE, outlook(move, odds)
    elif not move.card or not rival.card:
        bonuses = (rules.big_gin_bonus, rules.gin_bonus)
        bonus, smaller = bonuses[::-1] if move.card else bonuses
        if not odds.count and bonus > smaller:
            yield DECISIVE, fact("larger-bonus", bonus=bonus, other=smaller)
    else:
        if odds.count < other.count:
            values = {"count": odds.count, "other": other.count}
            yield other.count - odds.count, fact("lower-knock", keep=rival.card, **values)
        own, opened = counts.layoffs(view, move), counts.layoffs(view, rival)
        if len(opened) > len(own) or (opened - own and odds.count >= other.count):
            yield 1.5, fact("opens-layoffs", keep=rival.card, cards=opened - own)


def which_melds(view: View, ending: Move) -> Fact | None:
    """For an ending that shows other melds than the default ones."""
    if not ending.melds:
        return None
    shut = counts.layoffs(view, Move(ending.action, ending.card)) - counts.layoffs(view, ending)
    if shut:
        return fact("show-to-shut", melds=ending.melds, cards=shut)
    return fact("show", melds=ending.melds)
