"""Stacked decks, and deals played to a chosen moment."""

import ginrummy as gr
from ginrummy.cards.card import DECK, read_in_order

ARCADE = gr.Rules.load()

# Nine melded cards and a five; a draw of the 9♦ lets it knock on 5 or on 9.
NEARLY = "2c 3c 4c 8s 8h 8d Jh Qh Kh 5s"
JUNK = "As 3s 6s 9s Qs 2h 7h 4d 7d Kd"


def stacked(first, second, upcard, stock="", last=""):
    """A whole deck: both hands, the upcard, and a stock that starts and ends as given."""
    top, bottom = read_in_order(f"{first} {second} {upcard} {stock}"), read_in_order(last)
    rest = [card for card in DECK if card not in top + bottom]
    return " ".join(map(str, top + rest + bottom))


def played(deal, *moves):
    for move in moves:
        deal.play(move)
    return deal


def drawn(hand, card, rules=ARCADE, opponent=JUNK, upcard="Tc"):
    """A deal in which seat 0 holds `hand` and has just drawn `card`."""
    deal = gr.Deal(rules, deck=stacked(hand, opponent, upcard, card))
    return played(deal, *(["pass", "pass"] if rules.upcard_offer else []), "draw")


def run_down(playing):
    """Play a deal or game on, each seat throwing what it draws, until the stock is done."""
    deal = getattr(playing, "deal", playing)
    while deal.turn is not None and (deal.view(0).draws_left or deal.view(deal.turn).drawn):
        view = deal.view(deal.turn)
        offered = "pass" in map(str, view.legal_moves())
        playing.play("pass" if offered else f"discard {view.drawn}" if view.drawn else "draw")
    return playing


def bots_play(game, level="medium"):
    """Play the current deal to its end."""
    bot = gr.make_bot(level, seed=1)
    while game.deal.turn is not None:
        game.play(bot.choose(game.deal.view(game.deal.turn)))
    return game


def bots_finish(game, level="medium"):
    while not bots_play(game, level).over:
        game.next_deal()
    return game
