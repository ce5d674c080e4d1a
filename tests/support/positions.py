"""Positions for the tests of bots, hints and the coach."""

from functools import cache

from ginrummy import Card, Cards, Deal, Rules
from ginrummy.bots.arena import decisions
from ginrummy.bots.players import make_player
from ginrummy.cards.card import DECK, read_in_order
from ginrummy.cards.deck import shuffled
from ginrummy.position import Position
from ginrummy.rules.rules import RULE_SETS

PAIRINGS = [("easy", "hard"), ("hard", "patient"), ("medium", "easy"), ("patient", "patient")]


def stacked(hand, upcard, stock="", *, theirs="", moves="", rules=None, scores=(0, 0)):
    """A deal in which seat 0 holds `hand` and acts first. Unnamed cards are shuffled in."""
    named = Cards.parse(f"{hand} {upcard} {stock} {theirs}")
    rest = [card for card in shuffled(1) if card not in named]
    other = list(Cards.parse(theirs)) if theirs else []
    while len(other) < 10:
        other.append(rest.pop())
    deck = [*Cards.parse(hand), *other, *read_in_order(f"{upcard} {stock}"), *rest]
    deal = Deal(rules or Rules(upcard_offer=False), deck, scores=scores)
    for move in filter(None, moves.split(", ")):
        deal.play(move)
    return deal


def position(hand, rules=None, **known):
    """A position as a player would give it, with cards as text."""
    for name, text in known.items():
        if name.endswith("upcard"):
            known[name] = Card.parse(text)
        elif isinstance(text, str):
            known[name] = tuple(map(Card.parse, text.split()))
    return Position(rules or Rules(), Cards.parse(hand), **known)


def burn(deal, until):
    """Both seats draw and throw the same card, until the stock is down to `until`."""
    while deal.view(0).stock > until:
        deal.play("draw")
        deal.play(f"discard {deal.view(deal.turn).drawn}")
    return deal


@cache
def played_deals():
    """Finished deals between all sorts of players, under every rule set, at assorted scores."""
    deals = []
    for seed in range(72):
        rules = list(RULE_SETS.values())[seed % 6]
        deal = Deal(rules, shuffled(seed), seed % 2, (seed * 7 % 100, seed * 13 % 100))
        list(decisions(deal, [make_player(name, seed) for name in PAIRINGS[seed // 6 % 4]]))
        deals.append(deal)
    return deals


@cache
def sample_views():
    """The view of the seat to move, before every move of those deals."""
    views = []
    for deal in played_deals():
        replay = deal.replayed(0)
        for move in deal.moves:
            views.append(replay.view(replay.turn))
            replay.play(move)
    return views


def with_hidden_cards_shuffled(deal, random):
    """The same deal so far, but for the cards that the seat to move has never seen."""
    view = deal.view(deal.turn)
    hidden = list(view.unseen)
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    twin = Deal(deal.rules, [swap.get(card, card) for card in deal.deck], deal.dealer, deal.scores)
    assert len(set(twin.deck)) == len(DECK)
    for move in deal.moves:
        twin.play(move)
    return twin


@cache
def choices_under_all_rules():
    """The views with a choice in those deals, and in more: under real tables' rules, and long."""
    views = list(sample_views())
    for seed in range(24):
        rules = Rules.load(
            ("hollywood", "oklahoma", "arcade", "modern")[seed % 4],
            eleventh_card=seed % 3 > 0,
            undercut_on_tie=seed % 5 > 1,
            ace_gin_only=seed % 2 > 0,
        )
        deal = Deal(rules, shuffled(seed), seed % 2, (seed * 9 % 100, seed * 31 % 100))
        bots = [make_player(name, seed) for name in PAIRINGS[seed // 4 % 4]]
        views += [view for view, *_ in decisions(deal, bots)]
    deal = stacked("As 2s 3s 7h 7d 7c Tc Jc Qc 5d", "Kh", rules=Rules(), moves="pass, pass")
    while deal.turn is not None:  # to the end of the stock
        views.append(view := deal.view(deal.turn))
        deal.play(f"discard {view.drawn}" if view.drawn else view.legal_moves()[-1])
    return [view for view in views if len(view.legal_moves()) > 1]
