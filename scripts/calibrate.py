"""Check the evaluator's figures against what really happens. Needs the `train` extra."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from itertools import count, islice
from random import Random
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray

from ginrummy import Cards, Deal, Move, Rules, View, analyse
from ginrummy.analysis.evaluator import Evaluator
from ginrummy.analysis.hands import CLUE_WEIGHTS, PossibleHands
from ginrummy.analysis.network import SHIPPED
from ginrummy.analysis.options import THRESHOLDS
from ginrummy.analysis.reading import seen_from
from ginrummy.bots.arena import SEEDS_A_MATCH, decisions, interval
from ginrummy.bots.players import make_player
from ginrummy.cards.deck import shuffled
from ginrummy.moves import Action
from training.compiling import jit
from training.networks import load
from training.players import play_out
from training.table import as_number, deck_for, house_for

app = typer.Typer(help=__doc__, no_args_is_help=True, add_completion=False)
Against = Annotated[list[str], typer.Argument(help="Players, as `ginrummy arena` names them.")]
Size = Annotated[int, typer.Option(min=10, help="How many deals to use, for each player.")]
Seed = Annotated[int, typer.Option(min=0, max=10**9)]
Moves = Iterator[tuple[Deal, View, Move]]

PLAY_OUTS = 12  # of each move


class Mistake(StrEnum):
    EARLY_KNOCK = "early-knock"
    DISCARD = "discard"
    PICK_UP = "pick-up"


ACTIONS = {
    Mistake.EARLY_KNOCK: (Action.KNOCK,),
    Mistake.DISCARD: (Action.DISCARD,),
    Mistake.PICK_UP: (Action.TAKE, Action.DRAW, Action.PASS),
}


def deals(player: str, opponent: str, seed: int) -> Iterator[Moves]:
    """Endless deals under the default rules, each as the moves that `player` is about to make."""

    def moves(number: int) -> Moves:
        deal = Deal(Rules(), shuffled(number), number % 2)
        bots = [make_player(player, number), make_player(opponent, number)]
        return ((deal, view, move) for view, move, _ in decisions(deal, bots) if view.seat == 0)

    return map(moves, count(seed * SEEDS_A_MATCH))


@app.command()
def costs(mistake: Mistake, against: Against, size: Size = 500, seed: Seed = 100) -> None:
    """Compare the cost quoted for Medium's mistakes with what they lose in play-outs."""
    networks, house = load(SHIPPED), house_for(Rules())

    def points_after(deal: Deal, move: Move) -> NDArray[np.float64]:
        deck = np.array(deck_for(deal))
        moves = np.array([as_number(one) for one in (*deal.moves, move)])
        seeds = Random(deal.view(0).hand.bits).sample(range(2**31), PLAY_OUTS)
        first = 1 - deal.dealer
        return np.array([jit(play_out)(networks, house, deck, first, moves, one) for one in seeds])

    def first_mistake(moves: Moves) -> tuple[float, list[float]] | None:
        for deal, view, move in moves:
            if move.action not in ACTIONS[mistake]:
                continue
            analysis = analyse(view)
            best, cost = analysis.best, analysis.option(move).cost
            if cost > THRESHOLDS["doubtful"] and not best.knock:
                return cost, list(points_after(deal, best.move) - points_after(deal, move))
        return None

    for opponent in against:
        mistakes = filter(None, map(first_mistake, deals("medium", opponent, seed)))
        found = list(islice(mistakes, size))
        quoted, _ = interval([cost] for cost, _ in found)
        lost, margin = interval(losses for _, losses in found)
        print(f"{opponent}: quoted {quoted:.1f}, lost {lost:.1f} ± {margin:.1f}", flush=True)


@app.command()
def cards(against: Against, size: Size = 300, seed: Seed = 100) -> None:
    """Compare the chance that the opponent holds a hidden card with how often they do."""
    for opponent in against:
        tenths: dict[int, list[tuple[float, bool]]] = defaultdict(list)
        for moves in islice(deals("medium", opponent, seed), size):
            for deal, view, move in moves:
                if move.card:
                    chances, theirs = Evaluator(view).holds, deal.view(1).hand
                    for card in view.unseen:
                        tenths[int(10 * chances[card])].append((chances[card], card in theirs))
        bands = [np.array(tenths[tenth]) for tenth in sorted(tenths)]
        error = sum(abs((band @ (1, -1)).sum()) for band in bands) / sum(map(len, bands))
        print(f"{opponent}: off by {100 * error:.1f} percentage points on average")
        for band in bands:
            print("  said {:.0%}, held {:.0%}, of {:,}".format(*band.mean(axis=0), len(band)))


@app.command()
def hands(against: Against, size: Size = 200, seed: Seed = 0) -> None:
    """Fit CLUE_WEIGHTS, so that the hands really held at the end of a deal are likeliest."""

    def first_list(moves: Moves) -> list[tuple[float, ...]] | None:
        """The clues of the true hand, and then those of every hand."""
        for deal, view, move in moves:
            if move.card and PossibleHands(seen_from(view), []).can_be_listed:
                possible = Evaluator(view).hands
                listed = [Cards.from_bits(hand) for hand, _, _ in possible.listed]
                clues = possible.clues()
                return [clues[listed.index(deal.view(1).hand)], *clues]
        return None

    # Patient seldom knocks, so more of its deals last long enough.
    gains = [
        np.subtract(clues[1:], clues[0], dtype=float)
        for opponent in against
        for clues in islice(filter(None, map(first_list, deals("patient", opponent, seed))), size)
    ]
    weights = np.array(CLUE_WEIGHTS)
    for _ in range(30):  # Newton's method in half steps, with a normal prior at today's weights
        slope, curve = weights - CLUE_WEIGHTS, np.eye(len(weights))
        for gain in gains:
            chances = np.exp(gain @ weights)
            chances /= chances.sum()
            mean = chances @ gain
            slope += mean
            curve += (gain.T * chances) @ gain - np.outer(mean, mean)
        weights -= np.linalg.solve(curve, slope) / 2
    for name, used in (("shipped", CLUE_WEIGHTS), ("fitted", tuple(weights.round(2).tolist()))):
        times = np.exp(np.mean([-np.log(np.exp(gain @ used).mean()) for gain in gains]))
        print(f"{name}: {used} make the true hand {times:.1f} times as likely as in a plain list")


if __name__ == "__main__":
    app()
