"""What each rule of the card is worth, and what other common advice would add to it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from ginrummy import Deal, Move, Rules, deadwood
from ginrummy.bots.arena import decisions
from ginrummy.bots.basic import Advice, Basic, StrategyCard, strategy_card
from ginrummy.bots.players import Chooser, make_player
from ginrummy.cards.card import Card
from ginrummy.melds.shapes import above, below, melders, sort_out
from ginrummy.moves import ENDINGS, Action
from ginrummy.showdown import Kind
from ginrummy.view import Phase, View
from ginrummy_site.studies.results import Figure
from studies.deals import Reading, estimate, net_points, play

LATE_TURN, HIGH_COUNT, LOW_COUNT = 8, 7, 3


class Changed(Basic):
    """Basic with another card."""

    def __init__(self, card: StrategyCard) -> None:
        super().__init__()
        self._card = card

    def card(self, view: View) -> StrategyCard:
        return self._card


class GinOnly(Changed):
    """With no rule to knock, a player still goes gin."""

    def takes(self, view: View, top: Card) -> bool:
        if view.phase is Phase.LAST_CARD:
            return any(not deadwood((view.hand | top) - card) for card in view.hand)
        return super().takes(view, top)


class AnyRank(Changed):
    """With no rule to throw high cards, rank does not settle equal scores either."""

    def end_turn(self, view: View) -> Move:
        move, loose = super().end_turn(view), sort_out(view.hand.bits)[1]
        spare = [card for card in view.hand if loose & card.bit and card != view.taken]
        if move.action in ENDINGS or not spare:
            return move
        self.dice(view).shuffle(spare)
        card = max(spare, key=lambda card: sum(self._card.scores(view, card).values()))
        return Move(Action.DISCARD, card)


def _waiting(when: Callable[[View, int], bool]) -> Advice:
    """Wait on a count for which `when` holds, unless there will be no other draw."""

    def knocks(view: View, card: Card) -> bool | None:
        count = deadwood(view.hand - card)
        return False if count and view.draws_left > 1 and when(view, count) else None

    return Advice("", "", "", knocks=knocks)


def _makes_a_pair(view: View, top: Card) -> bool:
    loose = sort_out(view.hand.bits)[1]
    return any(card.rank == top.rank and loose & card.bit for card in view.hand)


def _is_late_and_high(view: View, count: int) -> bool:
    return view.turn_number >= LATE_TURN and count >= HIGH_COUNT


TIPS = {
    "take-for-pair": Advice("", "", "", takes=_makes_a_pair),
    "take-to-knock": Advice(
        "",
        "",
        "",
        takes=lambda view, top: view.limit < deadwood(view.hand) and view.could_end_with(top),
    ),
    "wait-low": _waiting(lambda _view, count: count <= LOW_COUNT),
    "wait-late": _waiting(_is_late_and_high),
}
_GIN = Advice("", "", "", knocks=lambda view, card: not deadwood(view.hand - card))


def changed(rules: Rules, name: str) -> Basic:
    """Basic with the tip of this name added, or else with that rule left out."""
    card = strategy_card(rules)
    if name in TIPS:
        return Changed(replace(card, advice=(*card.advice, TIPS[name])))
    if name == "knock":
        return GinOnly(StrategyCard((*card.without("knock").without("wait").advice, _GIN)))
    return (AnyRank if name == "high" else Changed)(card.without(name))


def gain(deal: Deal, made: list[tuple[View, Move]], bot: Chooser, opponent: Chooser) -> int:
    """How much more `bot` scores on this deck. It is replayed from the first move that differs."""
    for view, move in made:
        if bot.choose(view) != move:
            fork = deal.replayed(len(view.history))
            for _ in decisions(fork, [bot, opponent]):
                pass
            return net_points(fork) - net_points(deal)
    return 0


def _clue(view: View, card: Card) -> str:
    theirs = view.opponent_holds
    if any(held.rank == card.rank for held in theirs):
        return "took-rank"
    if (above(theirs.bits) | below(theirs.bits)) & card.bit:
        return "took-neighbour"
    return "in-pile" if any(gone.rank == card.rank for gone in view.pile) else "no-clue"


def _counts(deal: Deal, made: list[tuple[View, Move]]) -> Iterator[Reading]:
    """What can be counted from the one deal: its length, its knock and the clues on the way."""
    yield "over-by/turn-6", "%", all(view.turn_number <= 6 for view, _ in made)
    if not made:  # they knocked in the deal's first turn
        return
    view, move = made[-1]
    if move.action is Action.KNOCK and move.card and (count := deadwood(view.hand - move.card)):
        early = view.turn_number <= 3
        group = "late-high" if _is_late_and_high(view, count) else "early" if early else "middle"
        assert deal.result
        for each in (group, f"took-{min(len(view.opponent_holds), 2)}"):
            yield f"undercut/{each}", "%", deal.result.kind is Kind.UNDERCUT
            yield f"knock/{each}", "points", net_points(deal)
    theirs = deal.view(1).from_the_start()
    for view, move in made:
        if move.action is Action.DISCARD:
            loose, wanted = (
                sort_out(view.hand.bits)[1],
                melders(theirs[len(view.history)].hand.bits),
            )
            for card in view.hand:
                if loose & card.bit:
                    yield f"melds/{_clue(view, card)}", "%", bool(wanted & card.bit)


def worth(
    rules: str, opponent: str, decks: Mapping[str, int], counted: int = 0
) -> dict[str, Figure]:
    """`decks` says how many to play for each rule or tip, and `counted` how many for the counts."""
    table, other = Rules.load(rules), make_player(opponent)
    bots = {name: changed(table, name) for name in decks}

    def readings(deck: int) -> Iterator[Reading]:
        deal, made = play(table, deck, other)
        if deck < counted:
            yield from _counts(deal, made)
        # Looking only where a change can matter saves most of the time.
        picks = [each for each in made if each[0].phase is not Phase.DISCARD]
        knocks = [(view, move) for view, move in made if _may_end(view)]
        for name, bot in bots.items():
            if deck < decks[name]:
                ends = name.startswith(("knock", "wait"))
                where = picks if name.startswith(("take", "first")) else knocks if ends else made
                more = gain(deal, where, bot, other)
                if name in TIPS:
                    yield f"tip/{name}", "points", more
                else:
                    yield f"worth/{name}", "points", -more

    return estimate(map(readings, range(max(decks.values()))))


def _may_end(view: View) -> bool:
    return view.phase is Phase.LAST_CARD or deadwood(view.hand) <= view.limit + 10
