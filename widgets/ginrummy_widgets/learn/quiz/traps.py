"""Questions that are dealt to order, each around a trap: a knock, a count, layoffs or a score."""

from collections.abc import Callable

from ginrummy.cards.card import HAND_SIZE, Card, Cards, card_at, round_the_corner
from ginrummy.melds.arrangements import NO_CARDS, Arrangement, arrange
from ginrummy.melds.deadwood import deadwood, extensions, is_set
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Kind
from ginrummy_widgets.learn.questions.hands import CountQuestion, KnockQuestion, false_meld_in
from ginrummy_widgets.learn.questions.showdowns import LayoffQuestion, ScoreQuestion
from ginrummy_widgets.learn.quiz.dealer import Dealer, Ticket, require

_SAME_COLOUR = (3, 2, 1, 0)  # by suit
_LOWEST_MIXED_RUN = 6  # A-2-3
_GINS = {"gin": HAND_SIZE, "big-gin": HAND_SIZE + 1}
_HIGHEST_KNOCK = 20  # under a generous limit; higher ones are rare in play


def _corner(dealer: Dealer) -> Cards:
    high, low = round_the_corner(dealer.between(0, 3))
    return dealer.take(dealer.pick([high, high, low]))


def _mixed_run(dealer: Dealer, highest_start: int = 10) -> Cards:
    low, suit, odd = dealer.between(0, highest_start), dealer.between(0, 3), dealer.between(0, 2)
    suits = [_SAME_COLOUR[suit] if place == odd else suit for place in range(3)]
    return dealer.take(card_at(low + place, suits[place]) for place in range(3))


def _crossing(dealer: Dealer, run_size: int = 3, others: int = 2) -> Cards:
    """A run, and a set that wants one of its ends."""
    first, *_, last = run = dealer.run(run_size)
    return run | dealer.of_rank(dealer.pick([first, last]).rank, others)


_FALSE_MELDS: dict[str, Callable[[Dealer], Cards]] = {
    "ace": _corner,
    "mixed": _mixed_run,
    "shared": _crossing,
}


def knock(dealer: Dealer, rules: Rules, ticket: Ticket) -> KnockQuestion:
    trap, legal = ticket.trap, ticket.yes
    upcard = dealer.one_of(dealer.deck) if rules.upcard_sets_limit else None
    limit = rules.limit(upcard)
    if trap == "limit":
        kept = dealer.hand(NO_CARDS, limit + (not legal))
        require(deadwood(kept) == limit + (not legal))
    elif legal or trap == "taken":
        start = _innocent(dealer, trap, limit)
        room = limit - deadwood(start)
        kept = dealer.hand(start, dealer.between(max(room - 5, 0), room))
    else:
        start = _FALSE_MELDS[trap](dealer)
        kept = dealer.hand(start, dealer.between(max(limit + 1 - deadwood(start), 0), limit))
        false = false_meld_in(kept)
        require(false and false.trap == trap and false.left <= limit < deadwood(kept))

    # A card that a player would really part with: dear, and no use in a meld.
    best = arrange(kept)
    dearest = max((card.value for card in best.loose), default=0)
    card = dealer.one_of(card for card in dealer.deck if card.value >= max(dearest, 5))
    require(deadwood(kept | card) == best.count + card.value)
    taken: Card | None = None
    if trap == "taken" and not legal:
        taken = card
    elif best.melds and (trap == "taken" or dealer.between(0, 2) == 0):
        taken = dealer.pick(list(dealer.pick(best.melds)))
    return KnockQuestion(kept, card, taken, rules, upcard)


def _innocent(dealer: Dealer, trap: str, limit: int) -> Cards:
    """Cards that look like the trap and do no harm, so that its look gives no answer away."""
    if trap == "ace":
        return dealer.run(low=0)
    if trap == "shared":
        return _crossing(dealer, *dealer.pick([(4, 2), (3, 3)]))
    if trap == "mixed" and limit >= _LOWEST_MIXED_RUN:
        return _mixed_run(dealer, highest_start=min((limit - _LOWEST_MIXED_RUN) // 3, 7))
    return NO_CARDS


def count(dealer: Dealer, _rules: Rules, ticket: Ticket) -> CountQuestion:
    trap = ticket.trap
    if trap in _FALSE_MELDS:
        question = CountQuestion(dealer.hand(_FALSE_MELDS[trap](dealer), dealer.between(1, 16)))
        require(question.false_meld and question.false_meld.trap == trap)
    elif trap == "split":
        start = _crossing(dealer, *dealer.pick([(4, 2), (3, 3)]))
        question = CountQuestion(dealer.hand(start, dealer.between(5, 28)))
        require(not question.false_meld)
    else:
        start = dealer.of_rank(dealer.between(10, 12), dealer.between(1, 2))
        question = CountQuestion(dealer.hand(start, dealer.between(4, 20)))
        require(not question.false_meld and start <= question.best.loose)
    return question


def _knocker(
    dealer: Dealer, rules: Rules, trap: str, start: Cards = NO_CARDS
) -> tuple[Cards, Card | None]:
    """A hand that may end the deal, and the first upcard where the rules use it."""
    upcard = dealer.one_of(dealer.deck) if rules.needs_upcard else None
    if trap in _GINS:
        return dealer.hand(start, 0, _GINS[trap]), upcard
    highest = min(rules.limit(upcard), _HIGHEST_KNOCK)
    hand = dealer.hand(start, dealer.between(max(highest // 3, 1), highest))
    require(deadwood(hand))
    return hand, upcard


def _chain(dealer: Dealer, meld: Cards, length: int) -> Cards:
    """Cards that go on `meld` one after another, all at one end."""
    chain = NO_CARDS
    for _ in range(length):
        passed = extensions(meld.bits) if chain else 0
        chain |= dealer.one_of(Cards.from_bits(extensions((meld | chain).bits) & ~passed))
    return chain


def _bait(dealer: Dealer, shown: Arrangement, trap: str) -> Cards:
    """The defender's cards that make the trap."""
    runs = [meld for meld in shown.melds if not is_set(meld.bits)]
    if trap == "chain":
        return _chain(dealer, dealer.pick(runs), dealer.pick([2, 2, 3]))
    if trap == "split":
        chain = _chain(dealer, dealer.pick(runs), 2)
        return chain | dealer.of_rank(next(iter(chain & shown.openings)).rank, 3)
    if trap == "gin":
        return Cards([dealer.one_of(shown.openings)])
    if trap == "deadwood":
        decoy = dealer.of_rank(dealer.pick(list(shown.loose)).rank, 1)
    elif trap == "ace":
        corners = [Card(card + 12) for run in runs for card in run if card.rank == 0]
        corners += [Card(card - 12) for run in runs for card in run if card.rank == 12]
        decoy = Cards([dealer.one_of(corners)])
    else:
        end = dealer.pick(list(Cards.from_bits(extensions(dealer.pick(runs).bits))))
        decoy = dealer.of_rank(end.rank, 1)
    require(not decoy & shown.openings)
    return decoy | dealer.one_of(shown.openings) if dealer.between(0, 3) else decoy


def layoffs(dealer: Dealer, rules: Rules, ticket: Ticket) -> LayoffQuestion:
    trap = ticket.trap
    start = dealer.run(low=dealer.pick([0, 10]) if trap == "ace" else None)
    shown = arrange(_knocker(dealer, rules, trap, start)[0])
    bait = _bait(dealer, shown, trap)
    hand = dealer.hand(bait, dealer.between(2, 20))
    question = LayoffQuestion(shown, hand, rules)
    if trap in ("chain", "split"):
        require(question.laid - shown.openings)
    else:
        require(bait <= arrange(hand).loose)
    require(len(question.laid) <= 3)
    return question


def score(dealer: Dealer, rules: Rules, ticket: Ticket) -> ScoreQuestion:
    trap = ticket.trap
    hand, upcard = _knocker(dealer, rules, trap)
    shown = arrange(hand)
    laid = NO_CARDS
    if trap == "layoff" or (trap != "knock" and dealer.between(0, 2)):
        laid = _chain(dealer, dealer.pick(shown.melds), dealer.pick([1, 1, 2]))
    undercuts = {"tie": (shown.count, shown.count), "undercut": (0, shown.count - 1)}
    low, high = undercuts.get(trap, (shown.count + 1, shown.count + 22))
    question = ScoreQuestion(hand, dealer.hand(laid, dealer.between(low, high)), rules, upcard)
    result = question.result
    if trap not in _GINS:
        require(low <= result.defender_count <= high)
    if result.kind is Kind.KNOCK:
        require(bool(result.layoffs) == (trap == "layoff"))
    return question
