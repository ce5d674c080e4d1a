"""Time Hard, hints, reviews and quizzes. `bench_bots.py` runs this in Pyodide too."""

import sys
from collections.abc import Callable


def report(title: str, seconds: list[float]) -> None:
    ms = sorted(1000 * each for each in seconds)
    mean, p99 = sum(ms) / len(ms), ms[len(ms) * 99 // 100]
    print(f"  {title}: mean {mean:.1f} ms, p99 {p99:.1f}, longest {ms[-1]:.1f} of {len(ms):,}")


def time_bots(deals: int, clock: Callable[[], float]) -> None:
    """`clock` gives CPU seconds, so that other work on the machine is not counted."""
    from ginrummy import Game, Rules, analyse, make_bot

    print(f"Python {sys.version.split()[0]} on {sys.platform}")
    start = clock()
    bots = [make_bot("easy"), make_bot("hard")]
    analyse(Game(Rules(), seed=0).deal.view(0))
    print(f"  loading Hard: {1000 * (clock() - start):.0f} ms")

    from ginrummy import coach
    from ginrummy.coach.decision import hint

    moves, hints, steps, reviews = [], [], [], []
    for seed in range(deals):
        deal = Game(Rules.load("modern" if seed % 2 else "arcade"), seed=seed).deal
        while deal.turn is not None:
            view = deal.view(deal.turn)
            start = clock()
            move = bots[view.seat].choose(view)
            if view.seat:
                moves.append(clock() - start)
            else:
                start = clock()
                hint(view)
                hints.append(clock() - start)
            deal.play(move)
        began = clock()
        for view, move in coach.decisions(deal, 0):
            start = clock()
            coach.judge(view, move)
            steps.append(clock() - start)
        coach.luck(deal, 0)
        reviews.append(clock() - began)
    report("a Hard move, which is a full analysis", moves)
    report("a hint", hints)
    report("judging one decision", steps)
    report("a deal's review", reviews)
    time_counting(deals // 2, clock)
    time_quizzes(deals // 3 + 1, clock)


def time_counting(deals: int, clock: Callable[[], float]) -> None:
    """The slowest analyses are those with knocks to settle, so nobody ends these deals."""
    from ginrummy import Game, Move, Rules, analyse, make_bot
    from ginrummy.moves import Action

    bot, seconds = make_bot("medium"), []
    for seed in range(deals):
        deal = Game(Rules(last_card_knock=False), seed=seed).deal
        while deal.turn is not None:
            view = deal.view(deal.turn)
            if any(move.action is Action.KNOCK for move in view.legal_moves()):
                start = clock()
                analyse(view)
                seconds.append(clock() - start)
            move = bot.choose(view)
            deal.play(Move(Action.DISCARD, move.card) if move.card else move)
    report("an analysis with knocks to settle", seconds)


def time_quizzes(questions: int, clock: Callable[[], float]) -> None:
    """Dealing one question from real play, over every trap and level."""
    from ginrummy import Rules
    from ginrummy_widgets.learn.quiz.dealer import LEVELS, Ticket
    from ginrummy_widgets.learn.quiz.topics import TOPICS

    for name in ("discard", "take", "knock-or-wait", "read", "strategy"):
        traps, seconds = list(TOPICS[name].traps), []
        for seed in range(questions):
            ticket = Ticket(traps[seed % len(traps)], seed, seed // len(traps) % LEVELS)
            start = clock()
            TOPICS[name].question(ticket, Rules())
            seconds.append(clock() - start)
        report(f"dealing a question for quiz/{name}/", seconds)
