"""Play deals, and turn them into examples for the three networks."""

from typing import NamedTuple

import numpy as np

from ginrummy.analysis.features import DISCARDING, DRAWING, NO_CARD, PASSING
from ginrummy.analysis.reading import (
    HOLDS,
    LAYS_OFF,
    LOOSE_CARDS,
    LOOSE_POINTS,
    MOST_LOOSE_CARDS,
    MOST_LOOSE_POINTS,
    THROWS,
    WANTS,
)
from ginrummy.analysis.seen import Seen
from ginrummy.analysis.stakes import (
    DEAD,
    OUTCOMES,
    UNDERCUT,
    outcome_points,
    outcome_stakes,
    usual_win,
)
from ginrummy.melds.deadwood import SUIT_BITS, value
from ginrummy.melds.shapes import cards_in, melders, openings, sort_out
from training.learner import Floats
from training.shortlist import discards, worth_a_look
from training.sparring import HARD, partner_discards, partner_takes
from training.table import (
    HAND,
    PASSED,
    TURNS,
    House,
    Seats,
    as_chances,
    deal_out,
    pick_up,
    seen_by,
    showdown,
    throw,
)
from training.thinking import (
    INPUTS,
    Brain,
    Examples,
    Mind,
    Outlook,
    add_example,
    best_discard,
    best_knock,
    reader_inputs,
    think,
    weigh,
)

# How far a position learns from the real end of the deal, and not from the next estimate.
LAMBDA = 0.6
# How often Hard tries something else on purpose, so that it can price poor moves too.
ODD_PICK_UP, ODD_DISCARD, WILD_DISCARD, ODD_WAIT = 0.015, 0.04, 0.012, 0.1
MOST_TURNS = 60  # two players who keep taking each other's discards have a dead deal
NOBODY = -1


class Lessons(NamedTuple):
    reader: Examples
    play: Examples
    knock: Examples


class Trail(NamedTuple):
    """A decision: the position chosen, and the outlook of the best one on offer."""

    seat: int
    inputs: Floats
    best: Floats
    on_course: bool  # the best was chosen, and the deal went on
    knocked: bool


class Scene(NamedTuple):
    brain: Brain
    house: House
    styles: tuple[int, int]
    stakes: tuple[list[float], list[float]]
    seats: Seats
    trail: list[Trail]
    lessons: Lessons
    learning: bool


def play_deal(
    brain: Brain,
    house: House,
    styles: tuple[int, int],
    first: int,
    lessons: Lessons,
    learning: bool,
) -> tuple[int, int, int]:
    """The winner or NOBODY, the kind of win and its margin."""
    deck = np.random.permutation(52)
    points = outcome_points(house.gin, house.big_gin, house.undercut, house.multiplier)
    usual = usual_win(house.gin, house.undercut)
    stakes = (
        outcome_stakes(points, house.needs[0], house.needs[1], usual),
        outcome_stakes(points, house.needs[1], house.needs[0], usual),
    )
    nothing = np.zeros(INPUTS, np.float32)
    trail = [Trail(NOBODY, nothing, nothing, False, False)]  # Numba needs one to know the type
    scene = Scene(brain, house, styles, stakes, deal_out(deck, first), trail, lessons, learning)
    knocker = _play_turns(scene, deck, first)
    winner, kind, margin = NOBODY, DEAD, 0
    if knocker != NOBODY:
        kind, margin = showdown(scene.seats[knocker, HAND], scene.seats[1 - knocker, HAND])
        winner = 1 - knocker if kind == UNDERCUT else knocker
    if learning:
        for seat in range(2):
            _look_back(scene, seat, winner, kind, margin)
    return winner, kind, margin


def _play_turns(scene: Scene, deck: Seats, seat: int) -> int:
    """Returns the knocker."""
    seats, limit = scene.seats, scene.house.limit
    top, pile, stock = deck[20], 1 << deck[20], 31
    offers = 2 if scene.house.offer else 0
    must_draw, studied = False, -1
    for _ in range(MOST_TURNS):
        seen = seen_by(seats, seat, pile, stock, limit)
        takes = not must_draw and _takes(scene, seat, seen, top, offers)
        if offers and not takes:
            seats[seat, PASSED] |= 1 << top
            seat, offers, must_draw = 1 - seat, offers - 1, offers == 1
            continue
        offers, must_draw = 0, False
        pick_up(seats, seat, top if takes else deck[52 - stock], top)
        taken = 1 << top if takes else 0
        pile, stock = pile ^ taken, stock - (not takes)
        seen = seen_by(seats, seat, pile, stock, limit)
        if scene.house.big_gin and not sort_out(seen.hand)[0]:
            return seat
        top, knocks = _discards(scene, seat, seen, taken)
        throw(seats, seat, top)
        if knocks:
            return seat
        if scene.learning:
            studied = _study(scene.lessons.reader, seen, seats[1 - seat, HAND], studied, top)
        pile |= 1 << top
        seat = 1 - seat
        if stock == 2:
            return _last_card(scene, seat, top)
    return NOBODY


def _last_card(scene: Scene, seat: int, top: int) -> int:
    hand = scene.seats[seat, HAND] | 1 << top
    count, card = discards(hand, 1 << top)[0]
    # In place of a judgement: this late, only a low count is worth the risk of an undercut.
    if not scene.house.last_card or count > min(scene.house.limit, 3):
        return NOBODY
    scene.seats[seat, HAND] = hand ^ 1 << card
    return seat


def _takes(scene: Scene, seat: int, seen: Seen, top: int, offers: int) -> bool:
    if scene.styles[seat] != HARD:
        return partner_takes(scene.styles[seat], seen, top)
    odd = scene.learning and np.random.random() < ODD_PICK_UP
    look = worth_a_look(seen.hand, top, seen.limit)
    if not (look or odd or (scene.learning and np.random.random() < 0.25)):
        return False
    mind = think(scene.brain, seen, scene.stakes[seat])
    stage, offered = PASSING if offers else DRAWING, top if offers == 2 else NO_CARD
    leave = weigh(scene.brain.play, mind, seen.hand, stage, offered)
    best = leave
    if look:
        wait = best_discard(scene.brain, mind, seen.hand | 1 << top, 1 << top)
        for option in (wait, best_knock(scene.brain, mind, seen.hand | 1 << top, 1 << top, wait)):
            if option.worth > best.worth:
                best = option
    takes = (best.worth > leave.worth) != odd
    if odd or not takes:
        # Taking leads to no position of its own: the discard that follows is the position.
        scene.trail.append(Trail(seat, leave.inputs, best.chances, not odd, takes))
    return takes


def _discards(scene: Scene, seat: int, seen: Seen, taken: int) -> tuple[int, bool]:
    if scene.styles[seat] != HARD:
        return partner_discards(scene.styles[seat], seen, taken, scene.seats[seat, TURNS])
    mind = think(scene.brain, seen, scene.stakes[seat])
    wait = best_discard(scene.brain, mind, seen.hand, taken)
    knock = best_knock(scene.brain, mind, seen.hand, taken, wait)
    if not scene.learning:
        return (knock.card, True) if knock.worth > wait.worth else (wait.card, False)
    if knock.card != NO_CARD:
        _try_knock(scene, seat, mind, knock)
    best = knock if knock.worth > wait.worth else wait
    if knock.worth > wait.worth and np.random.random() > ODD_WAIT:
        scene.trail.append(Trail(seat, knock.inputs, knock.chances, False, True))
        return knock.card, True
    chosen = _explore(scene.brain, mind, taken, wait)
    scene.trail.append(Trail(seat, chosen.inputs, best.chances, chosen.worth == best.worth, False))
    return chosen.card, False


def _explore(brain: Brain, mind: Mind, taken: int, best: Outlook) -> Outlook:
    hand, luck = mind.seen.hand, np.random.random()
    if luck > ODD_DISCARD + WILD_DISCARD:
        return best
    cards = [card for _, card in discards(hand, taken)]
    if luck < WILD_DISCARD:
        cards = cards_in(hand & ~taken)
    card = cards[np.random.randint(0, len(cards))]
    return weigh(brain.play, mind, hand ^ 1 << card, DISCARDING, card)


def _try_knock(scene: Scene, seat: int, mind: Mind, knock: Outlook) -> None:
    """Learn what a knock would have scored, whether or not it is made."""
    card = knock.card
    if np.random.random() < 0.2:
        options = [
            (sort_out(mind.seen.hand ^ 1 << other)[0], other) for other in cards_in(mind.seen.hand)
        ]
        legal = [other for count, other in options if count <= mind.seen.limit]
        card = legal[np.random.randint(0, len(legal))]
    hand = mind.seen.hand ^ 1 << card
    inputs = weigh(scene.brain.knock, mind, hand, DISCARDING, NO_CARD).inputs
    kind, margin = showdown(hand, scene.seats[1 - seat, HAND])
    add_example(
        scene.lessons.knock, inputs, as_chances(kind, margin, kind != UNDERCUT), mind.stakes
    )


def _look_back(scene: Scene, seat: int, winner: int, kind: int, margin: int) -> None:
    """Give each position its target, from the end of the deal backwards: TD(λ)."""
    target = np.zeros(OUTCOMES, np.float32)
    if winner == NOBODY:
        target[DEAD] = 1
    else:
        target = as_chances(kind, margin, winner == seat)
    for step in scene.trail[::-1]:
        if step.seat == seat:
            if not step.knocked:
                add_example(scene.lessons.play, step.inputs, target, scene.stakes[seat])
            share = np.float32(LAMBDA if step.on_course else 0)
            target = share * target + (np.float32(1) - share) * step.best


def _study(examples: Examples, seen: Seen, theirs: int, studied: int, thrown: int) -> int:
    """Note one suit of the other hand for the reader. Returns the example's place and suit.

    `studied` is the opponent's last example, which was waiting to hear of the card `thrown`.
    """
    if studied >= 0 and thrown // 13 == studied % 4:
        examples.targets[studied // 4, THROWS + thrown % 13] = 1
    row, suit = examples.size[0], np.random.randint(0, 4)
    if row == len(examples.inputs):
        return -1
    examples.size[0] += 1
    examples.inputs[row] = reader_inputs(seen)[suit]
    targets = examples.targets[row]
    targets[:] = -1
    count, loose = sort_out(theirs)
    fitting, open_ends = melders(theirs), openings(theirs ^ loose)
    for rank in range(13):
        card = 13 * suit + rank
        if seen.hand >> card & 1 or not (seen.pile | seen.theirs) >> card & 1:
            targets[WANTS + rank] = fitting >> card & 1 and sort_out(theirs | 1 << card)[0] <= count
        if seen.hand >> card & 1:
            targets[LAYS_OFF + rank] = open_ends >> card & 1
        elif not (seen.pile | seen.theirs) >> card & 1:
            targets[HOLDS + rank] = theirs >> card & 1
            targets[THROWS + rank] = 0
    loose &= SUIT_BITS << 13 * suit
    targets[LOOSE_POINTS] = min(value(loose) / MOST_LOOSE_POINTS, 1.0)
    targets[LOOSE_CARDS] = min(loose.bit_count() / MOST_LOOSE_CARDS, 1.0)
    return int(4 * row + suit)
