"""Play deals under all sorts of rules, and turn them into examples.

A position learns from what follows it, by TD(λ). That is too noisy to tell close moves apart, so
at each turn a rival move is played too, on the same cards, as far as the seat's next turn. The
luck is mostly the same in both lines, and the network learns the difference between them.
"""

from typing import NamedTuple

import numpy as np

from ginrummy.analysis.stakes import OUTCOMES, UNDERCUT
from ginrummy.melds.shapes import cards_in, sort_out
from training.evaluating import Option, Position, ending, look
from training.examples import Batch, add_one, add_reading, add_rivals, add_thrown, inputs_of
from training.learner import Floats
from training.networks import Networks
from training.players import HARD, Player, best_ending, choose, discards, pick_ups
from training.table import (
    DECLARE_BIG_GIN,
    DISCARD,
    DRAW,
    FORCED_DRAW,
    HAND,
    HELD,
    KNOCKING,
    LAST_CARD,
    LEAVE,
    OVER,
    PHASE,
    SHARED,
    TAKE,
    TURN,
    House,
    Table,
    align_draws,
    as_chances,
    deal_out,
    outcome_for,
    play,
    seen_by,
    showdown,
    stakes_of,
)

LAMBDA = 0.55  # how far a turn learns from the real end of the deal, not from the next estimate
# What an error counts, where one in a position that learns by TD(λ) counts 1. These are less noisy.
ONE_STEP, DIFFERENCE = 4.0, 10.0
# Readers reach hands that Hard never would, so in some deals it often plays the rival move.
CARELESS_DEALS, CARELESS, CAREFUL, WAITS = 0.15, 0.3, 0.01, 0.15


class Scene(NamedTuple):
    players: tuple[Player, Player]
    house: House
    stakes: Floats
    batch: Batch
    strays: float  # how often a rival move is played in earnest


class Line(NamedTuple):
    """A move's inputs and the chances that it led to; both empty where there is no such move."""

    inputs: Floats
    chances: Floats


class Step(NamedTuple):
    seat: int
    ends_turn: bool
    on_course: bool  # the best move was played
    inputs: Floats  # of the move played; empty for a knock, or for taking the upcard
    best: Floats  # the best move's chances
    rival: Line


def practise_deals(
    players: tuple[Player, Player], learners: int, deals: int, seed: int, batch: Batch
) -> None:
    np.random.seed(seed)
    for number in range(deals):
        practise(players, learners, any_house(), number % 2, batch)


def any_house() -> House:
    """Mostly the common rules, but anything that a club might choose, at any score."""
    limit, gin, multiplier, target = 10, 25 if _chance(0.85) else 20, 1, 100
    undercut = 10 if _chance(0.6) else 25
    big_gin = 31 if _chance(0.15) else 0
    if _chance(0.2):
        limit = max(np.random.randint(-2, 11), 0) if _chance(0.88) else np.random.randint(11, 31)
        multiplier = 2 if _chance(0.15) else 1
    if _chance(0.17):
        gin, undercut = _any_bonus(), _any_bonus()
        big_gin = gin + _any_bonus() if _chance(0.3) else 0
        target = int(50 * 20 ** (np.random.random() ** 2))
    box, extra = np.random.randint(10, 26), np.random.randint(0, 4) * multiplier
    return House(
        limit=limit,
        gin=gin,
        big_gin=big_gin,
        undercut=undercut,
        multiplier=multiplier,
        offer=_chance(0.85),
        last_card=_chance(0.5),
        ties_undercut=_chance(0.9),
        eleventh_card=_chance(0.07),
        hollywood=_chance(0.07),
        game_bonus=100,
        boxes=(box, box * (1 + extra // 2), box * (1 + extra)),
        needs=(_any_need(target), _any_need(target)),
    )


def _any_bonus() -> int:
    return np.random.randint(0, 41 if _chance(0.85) else 200)


def _any_need(target: int) -> int:
    return target if _chance(0.3) else np.random.randint(1, target + 1)


def _chance(share: float) -> bool:
    return np.random.random() < share


def practise(
    players: tuple[Player, Player], learners: int, house: House, first: int, batch: Batch
) -> None:
    """Seat 0 learns, and seat 1 too if there are two `learners`."""
    table = deal_out(house, np.random.permutation(52), first)
    strays = CARELESS if np.random.random() < CARELESS_DEALS else CAREFUL
    scene = Scene(players, house, stakes_of(house), batch, strays)
    rival = _no_line()
    trail = [Step(-1, False, False, rival.inputs, rival.inputs, rival)]  # Numba needs its type
    readings = [-1, -1]
    while table[SHARED, PHASE] != OVER:
        seat, phase = table[SHARED, TURN], table[SHARED, PHASE]
        if seat >= learners or phase == FORCED_DRAW:
            move = choose(players[seat], table, house, scene.stakes)
        elif phase < DISCARD:
            move, rival = _pick_up(scene, table, trail)
        else:
            move, rival = _end_turn(scene, table, trail, rival), _no_line()
        if move < KNOCKING:
            add_thrown(batch.reader, readings[1 - seat], move)
        if seat < learners and move < TAKE:
            readings[seat] = add_reading(batch.reader, seen_by(table, house), table[1 - seat, HAND])
        play(table, house, move)
    for seat in range(learners):
        _look_back(scene, trail, seat, outcome_for(table, seat))


def _no_line() -> Line:
    nothing = np.empty(0, np.float32)
    return Line(nothing, nothing)


def _pick_up(scene: Scene, table: Table, trail: list[Step]) -> tuple[int, Line]:
    seat, phase, rival = table[SHARED, TURN], table[SHARED, PHASE], _no_line()
    player = scene.players[seat]
    position = look(player.networks, table, scene.house, scene.stakes)
    take, leave = pick_ups(player, position, table, scene.house)
    best = take if take.equity > leave.equity else leave
    strays = np.random.random() < scene.strays / 2
    takes = (take.equity > leave.equity) != strays
    inputs = rival.inputs if takes or phase == LAST_CARD else inputs_of(position, leave)
    trail.append(Step(seat, False, not strays, inputs, best.chances, rival))
    close = abs(take.equity - leave.equity) < 0.12
    if phase == DRAW and np.random.random() < (0.3 if close else 0.1):
        rival = _other_pick_up(scene, table.copy(), not takes)
    return (TAKE if takes else LEAVE), rival


def _other_pick_up(scene: Scene, table: Table, takes: bool) -> Line:
    seat = table[SHARED, TURN]
    align_draws(table, takes)
    play(table, scene.house, TAKE if takes else LEAVE)
    position = look(scene.players[seat].networks, table, scene.house, scene.stakes)
    best = best_ending(scene.players[seat], position, table, scene.house)[0]
    return _follow(scene, table, position, best) if best.move < KNOCKING else _no_line()


def _end_turn(scene: Scene, table: Table, trail: list[Step], rival: Line) -> int:
    seat = table[SHARED, TURN]
    player = scene.players[seat]
    position = look(player.networks, table, scene.house, scene.stakes)
    best, second = best_ending(player, position, table, scene.house)
    _try_knocks(scene, table, position)
    chosen = best
    if best.move >= KNOCKING:
        if second.move < KNOCKING and best.move != DECLARE_BIG_GIN:
            if np.random.random() < WAITS:
                chosen = second
            else:
                wait = _follow(scene, table.copy(), position, second)
                add_one(scene.batch.play, wait.inputs, wait.chances, position.stakes, 2.0)
    elif not len(rival.inputs):
        other = _other_discard(player, position, table[SHARED, HELD], best, second)
        if np.random.random() < scene.strays:
            chosen, other = other, best
        if other.move != chosen.move:
            rival = _follow(scene, table.copy(), position, other)
    inputs = inputs_of(position, chosen) if chosen.move < KNOCKING else _no_line().inputs
    trail.append(Step(seat, True, chosen.move == best.move, inputs, best.chances, rival))
    return chosen.move


def _other_discard(
    player: Player, position: Position, held: int, best: Option, second: Option
) -> Option:
    """Often the next best, but any card at all may be what a reader throws."""
    hand, luck = position.seen.hand, np.random.random()
    if luck < 0.4 and second.move < KNOCKING:
        return second
    cards = [card for _, card in discards(hand, held) if card != best.move]
    if luck > 0.83 or not cards:
        cards = [card for card in cards_in(hand & ~held) if card != best.move]
    return ending(player.networks, position, hand, cards[np.random.randint(0, len(cards))])


def _follow(scene: Scene, table: Table, position: Position, discard: Option) -> Line:
    """Make this discard, and play until the seat has picked up again."""
    seat = table[SHARED, TURN]
    inputs = inputs_of(position, discard)
    play(table, scene.house, discard.move)
    while table[SHARED, PHASE] != OVER:
        player = scene.players[table[SHARED, TURN]]
        if table[SHARED, TURN] == seat and table[SHARED, PHASE] >= DISCARD:
            later = look(player.networks, table, scene.house, scene.stakes)
            return Line(inputs, best_ending(player, later, table, scene.house)[0].chances)
        play(table, scene.house, choose(player, table, scene.house, scene.stakes))
    return Line(inputs, outcome_for(table, seat))


def _try_knocks(scene: Scene, table: Table, position: Position) -> None:
    """Learn what the lowest knock and one other would score, whether or not either is made."""
    hand, limit = position.seen.hand, scene.house.limit
    if sort_out(hand)[0] > limit + 10:
        return
    counts = sorted(
        [(sort_out(hand ^ 1 << card)[0], card) for card in cards_in(hand & ~table[SHARED, HELD])]
    )
    legal = [card for count, card in counts if count <= limit]
    if not legal:
        return
    lowest = _knock(scene, table, position, legal[0])
    if len(legal) == 1 or not counts[0][0]:
        add_one(scene.batch.knock, lowest.inputs, lowest.chances, position.stakes, 1.0)
    if len(legal) > 1:
        other = _knock(scene, table, position, legal[np.random.randint(1, len(legal))])
        inputs, targets = (lowest.inputs, other.inputs), (lowest.chances, other.chances)
        add_rivals(scene.batch.knock, inputs, targets, position.stakes, 2.0)


def _knock(scene: Scene, table: Table, position: Position, card: int) -> Line:
    seat, hand = table[SHARED, TURN], position.seen.hand
    option = ending(scene.players[seat].networks, position, hand, KNOCKING + card)
    kind, margin = showdown(hand ^ 1 << card, table[1 - seat, HAND], scene.house.ties_undercut)
    return Line(inputs_of(position, option), as_chances(kind, margin, kind != UNDERCUT))


def _look_back(scene: Scene, trail: list[Step], seat: int, outcome: Floats) -> None:
    """Give each position its target, from the end of the deal backwards."""
    examples, stakes = scene.batch.play, scene.stakes[seat]
    target = following = outcome  # by TD(λ), and by the seat's next turn alone
    for step in trail[::-1]:
        if step.seat != seat:
            continue
        if len(step.inputs) and not step.ends_turn:
            add_one(examples, step.inputs, following, stakes, ONE_STEP)
        elif len(step.inputs) and len(step.rival.inputs):
            targets = (target, target + step.rival.chances - following)
            add_rivals(examples, (step.inputs, step.rival.inputs), targets, stakes, DIFFERENCE)
        elif len(step.inputs):
            add_one(examples, step.inputs, target, stakes, 1.0)
        if step.ends_turn or not step.on_course:
            share = np.float32(LAMBDA if step.on_course and len(step.inputs) else 0)
            target, following = share * target + (np.float32(1) - share) * step.best, step.best


def forecasts(networks: Networks, deals: int, seed: int) -> tuple[Floats, Floats]:
    """Hard plays itself. Returns its chances at each discard, and the sum of what followed."""
    np.random.seed(seed)
    hard = Player(HARD, networks)
    foreseen, rows = np.zeros((30 * deals, OUTCOMES), np.float32), 0
    happened = np.zeros(OUTCOMES, np.float32)
    for number in range(deals):
        house = any_house()
        table, stakes = deal_out(house, np.random.permutation(52), number % 2), stakes_of(house)
        discards = np.zeros(2, np.float32)
        while table[SHARED, PHASE] != OVER:
            if table[SHARED, PHASE] != DISCARD:
                play(table, house, choose(hard, table, house, stakes))
                continue
            best = best_ending(hard, look(networks, table, house, stakes), table, house)[0]
            if best.move < KNOCKING and rows < len(foreseen):
                for outcome in range(OUTCOMES):
                    foreseen[rows, outcome] = best.chances[outcome]
                discards[table[SHARED, TURN]] += 1
                rows += 1
            play(table, house, best.move)
        for seat in range(2):
            happened += discards[seat] * outcome_for(table, seat)
    return foreseen[:rows], happened
