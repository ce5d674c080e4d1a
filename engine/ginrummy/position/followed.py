"""Following a deal from one seat, a move at a time, with the other hand and the stock unknown.

`View` says what is legal and what comes of it. This adds only what a deck would have seen to:
that no card is in two places.
"""

from ginrummy.cards.card import HAND_SIZE, Card, Cards
from ginrummy.errors import CardError, IllegalMoveError
from ginrummy.language import msg, t
from ginrummy.melds.deadwood import deadwood
from ginrummy.melds.layoffs import lowest_count
from ginrummy.moves import ENDINGS, Action, Move
from ginrummy.view import OPENINGS, Phase, Step, View

_THEY_MUST = {
    Phase.OFFER: msg("They must first take the {card} or pass."),
    Phase.FIRST_DRAW: msg("You both passed the {card}, so they must draw from the stock."),
    Phase.DRAW: msg("They must first draw from the stock or take the {card}."),
    Phase.DISCARD: msg("They have eleven cards, so they must throw one or knock."),
    Phase.LAST_CARD: msg("The stock is done, so they must take the {card} and knock, or pass."),
    Phase.LAST_KNOCK: msg("They took the last discard, so they must knock."),
}
_YOU_MUST = {
    Phase.OFFER: msg("You must first take the {card} or pass."),
    Phase.FIRST_DRAW: msg("You both passed the {card}, so you must draw from the stock."),
    Phase.DRAW: msg("You must first draw from the stock or take the {card}."),
    Phase.DISCARD: msg("You have eleven cards, so you must throw one or knock."),
    Phase.LAST_CARD: msg("The stock is done, so you must take the {card} and knock, or pass."),
    Phase.LAST_KNOCK: msg("You took the last discard, so you must knock."),
}


def followed(view: View, step: Step, count: int | None = None) -> View:
    """The view after a move that somebody reports, refused if it cannot have happened.

    The step needs a card only where this seat drew or either seat threw one. `count` is what a
    knocker was said to be left with.
    """
    seat, action, card = step
    own = seat == view.seat
    if view.phase is Phase.OVER:
        if view.history[-1].action in ENDINGS:
            raise IllegalMoveError(t("The deal has already ended with a knock."))
        raise IllegalMoveError(t("The deal is already dead, with 2 cards in the stock."))
    if seat != view.turn:
        whose = t("It is their turn.") if own else t("It is your turn.")
        raise IllegalMoveError(f"{whose} {_what_is_due(view)}")
    if action not in actions_now(view):
        raise IllegalMoveError(_what_is_due(view))
    if action in (Action.TAKE, Action.PASS):
        if card not in (None, view.top):
            top = view.pile[-1].label
            raise CardError(t("The top of the pile is the {card}, and no other.", card=top))
        after = view.after(Step(seat, action, view.top))
        must_end = not own and after.phase is Phase.LAST_KNOCK
        if must_end and not any(_could_end(after, ending, view.limit) for ending in ENDINGS):
            raise IllegalMoveError(
                t("No hand that they could hold can knock with the last discard.")
            )
        return after
    if action is Action.DRAW:
        _check_draw(view, card, own=own)
    elif own:
        _check_own_ending(view, Move(action, card), count)
    else:
        _check_their_ending(view, action, card, count)
    seen = own or action is Action.DISCARD
    return view.after(Step(seat, action, card if seen else None))


def actions_now(view: View) -> tuple[Action, ...]:
    """The kinds of move that the seat to move may make, whatever it holds."""
    if view.phase in OPENINGS:
        return tuple(move.action for move in OPENINGS[view.phase])
    closings = {Phase.DISCARD: (Action.DISCARD, *ENDINGS), Phase.LAST_KNOCK: ENDINGS}
    return closings.get(view.phase, ())


def hidden_cards(view: View) -> Cards:
    """What can come out of the stock or the other hand. A knock card may be a second pack's."""
    return view.unseen | Cards.of(view.bottom_card)


def their_discards(view: View) -> Cards:
    """The cards that the other seat, holding eleven, might throw."""
    known, taken = view.opponent_holds, _just_taken(view)
    return (known if len(known) > HAND_SIZE else known | hidden_cards(view)) - taken


def _what_is_due(view: View) -> str:
    must = _YOU_MUST if view.turn == view.seat else _THEY_MUST
    return t(must[view.phase], card=view.top and view.top.label)


def _just_taken(view: View) -> Cards:
    return Cards(card for _, action, card in view.history[-1:] if card and action is Action.TAKE)


def _check_draw(view: View, card: Card | None, *, own: bool) -> None:
    if card is None and own:
        raise CardError(t("Say which card you drew."))
    if card and card not in hidden_cards(view):
        raise CardError(_where(view, card) + " " + t("It cannot have come from the stock."))


def _check_own_ending(view: View, move: Move, count: int | None) -> None:
    view.check(move)
    if count is not None and move.card and (left := deadwood(view.hand - move.card)) > count:
        why = msg("Without the {card} you count {count}, not {said}.")
        raise IllegalMoveError(t(why, card=move.card.label, count=left, said=count))


def _check_their_ending(view: View, action: Action, card: Card | None, count: int | None) -> None:
    if card is None and action is Action.DISCARD:
        raise CardError(t("Say which card they threw."))
    if card in _just_taken(view) and card:
        raise IllegalMoveError(
            t("They just took the {card}, so it cannot go back this turn.", card=card.label)
        )
    if card and card not in their_discards(view):
        if card in hidden_cards(view):
            why = msg("You saw them take all eleven cards, and the {card} is not one.")
            raise CardError(t(why, card=card.label))
        raise CardError(_where(view, card) + " " + t("They cannot have held it."))
    if action is Action.BIG_GIN and not view.rules.big_gin_bonus:
        raise IllegalMoveError(t("These rules have no big gin."))
    if count is not None and count > view.limit:
        why = msg("A knock on {count} is over this deal's limit of {limit}.")
        raise IllegalMoveError(t(why, count=count, limit=view.limit))
    if action in ENDINGS and not _could_end(view, action, view.limit if count is None else count):
        raise IllegalMoveError(t("No hand that they could hold counts little enough for that."))


def _where(view: View, card: Card) -> str:
    if card in view.hand:
        return t("The {card} is in your hand.", card=card.label)
    if card in view.opponent_holds:
        return t("The {card} is in their hand, since they took it.", card=card.label)
    if card == view.top:
        return t("The {card} is on top of the pile.", card=card.label)
    return t("The {card} is in the pile.", card=card.label)


def _could_end(view: View, action: Action, limit: int) -> bool:
    known, hidden = view.opponent_holds, hidden_cards(view).bits
    if action is Action.BIG_GIN:
        return view.rules.big_gin_bonus > 0 and not lowest_count(known.bits, hidden, HAND_SIZE + 1)
    kept = [known, *(known - face_down for face_down in known - _just_taken(view))]
    return any(
        len(cards) <= HAND_SIZE and lowest_count(cards.bits, hidden, HAND_SIZE) <= limit
        for cards in kept
    )
