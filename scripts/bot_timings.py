"""Time Hard, hints and reviews. Needs only the engine, so `bench_bots.py` can run it in Pyodide."""

import sys
from time import perf_counter


def report(title: str, seconds: list[float]) -> None:
    ms = sorted(1000 * each for each in seconds)
    mean, p99 = sum(ms) / len(ms), ms[len(ms) * 99 // 100]
    print(f"  {title}: mean {mean:.1f} ms, p99 {p99:.1f}, longest {ms[-1]:.1f} of {len(ms):,}")


def time_bots(deals: int) -> None:
    from ginrummy import Game, Rules, make_bot

    print(f"Python {sys.version.split()[0]} on {sys.platform}")
    start = perf_counter()
    bots = [make_bot("easy"), make_bot("hard")]
    print(f"  loading Hard: {1000 * (perf_counter() - start):.0f} ms")

    from ginrummy import coach
    from ginrummy.hint import hint

    moves, hints, steps, reviews = [], [], [], []
    for seed in range(deals):
        deal = Game(Rules.load("modern" if seed % 2 else "arcade"), seed=seed).deal
        while deal.turn is not None:
            view = deal.view(deal.turn)
            start = perf_counter()
            move = bots[view.seat].choose(view)
            if view.seat:
                moves.append(perf_counter() - start)
            else:
                start = perf_counter()
                hint(view)
                hints.append(perf_counter() - start)
            deal.play(move)
        began = perf_counter()
        for view, move in coach.decisions(deal, 0):
            start = perf_counter()
            coach.judge(view, move)
            steps.append(perf_counter() - start)
        coach.luck(deal, 0)
        reviews.append(perf_counter() - began)
    report("a Hard move", moves)
    report("a hint", hints)
    report("judging one decision", steps)
    report("a deal's review", reviews)
