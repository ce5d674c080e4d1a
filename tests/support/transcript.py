"""Seeded play, written down. The same file runs in CPython and in the Pyodide that ships."""

import ginrummy as gr
from ginrummy import coach
from ginrummy.coach.decision import hint
from ginrummy.rules.rules import RULE_SETS


def transcript():
    lines = []
    for seed, name in enumerate(RULE_SETS):
        levels = ("easy", "medium", "hard", "easy")[seed % 3 :][:2]
        bots = [gr.make_bot(level, seed=seed) for level in levels]
        game = gr.Game(gr.Rules.load(name), seed=2**63 - 1 - seed, mode="hand" if seed else "game")
        while not game.over:
            if game.deal.result:
                game.next_deal()
            seat = game.deal.turn
            game.play(bots[seat].choose(game.deal.view(seat)))
        lines += [game.record(), repr(gr.Game.replay(game.record()).totals)]
        for view, move in list(coach.decisions(game.deal, 0))[:4]:
            lines += [hint(view).reason, coach.judge(view, move).reason]
    return lines
