"""What the board says: what just happened, and what the reader can do."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from ginrummy.cards.card import Cards
from ginrummy.language import msg, t, tn
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import Action
from ginrummy.view import Phase, Step, View
from ginrummy.words import listed
from ginrummy_widgets.ui.board.play import Play, gin_given_up, is_gin
from ginrummy_widgets.ui.players import Player, Role, says, subject
from ginrummy_widgets.ui.showdown import kind_name

# Of the reader, and of anyone else.
_SEEN = {
    Action.TAKE: (msg("You took the {card}."), msg("{name} took the {card}.")),
    Action.DRAW: (msg("You drew the {card}."), msg("{name} drew the {card}.")),
    Action.PASS: (msg("You passed the {card}."), msg("{name} passed the {card}.")),
    Action.DISCARD: (msg("You threw the {card}."), msg("{name} threw the {card}.")),
    Action.KNOCK: (
        msg("You knocked, with the {card} face down."),
        msg("{name} knocked, with the {card} face down."),
    ),
}
_UNSEEN = {
    Action.DRAW: (msg("You drew from the stock."), msg("{name} drew from the stock.")),
    Action.KNOCK: (msg("You knocked."), msg("{name} knocked.")),
    Action.BIG_GIN: (msg("You declared big gin."), msg("{name} declared big gin.")),
}
_ASKS = {
    Phase.OFFER: msg("Take it, or pass."),
    Phase.FIRST_DRAW: msg("Now draw from the stock."),
    Phase.DRAW: msg("Take it, or draw from the stock."),
    Phase.DISCARD: msg("Choose a card to throw."),
    Phase.LAST_CARD: msg("The stock is done. Take it and knock, or pass."),
    Phase.LAST_KNOCK: msg("Now knock to end the deal."),
}


def turns(view: View) -> list[tuple[Step, ...]]:
    """The deal so far, a turn at a time."""
    return [tuple(turn) for _, turn in groupby(view.history, attrgetter("seat"))]


def told(turn: Sequence[Step], player: Player) -> str:
    """As in "You drew the 4♥ and threw the K♦."."""
    *earlier, (_, action, thrown) = turn
    if not (earlier and action is Action.DISCARD and thrown):
        return " ".join(
            says(player, *(_SEEN if card else _UNSEEN)[action], card=card and card.label)
            for _, action, card in turn
        )
    _, action, card = earlier[-1]
    if card is None:
        yours = msg("You drew from the stock and threw the {thrown}.")
        theirs = msg("{name} drew from the stock and threw the {thrown}.")
    elif action is Action.TAKE:
        yours = msg("You took the {card} and threw the {thrown}.")
        theirs = msg("{name} took the {card} and threw the {thrown}.")
    elif card == thrown:
        yours = msg("You drew the {card} and threw it.")
        theirs = msg("{name} drew the {card} and threw it.")
    else:
        yours = msg("You drew the {card} and threw the {thrown}.")
        theirs = msg("{name} drew the {card} and threw the {thrown}.")
    return says(player, yours, theirs, card=card and card.label, thrown=thrown.label)


def latest(view: View, opponent: Player) -> str:
    if not view.history:
        return ""
    turn = turns(view)[-1]
    return told(turn, Role.YOU if turn[0].seat == view.seat else opponent)


def prompt(view: View, play: Play, opponent: Player) -> str:
    """The board's usual message."""
    if play.knocking:
        return " ".join(_knock_question(view, play))
    if (move := play.giving_up) and (lost := gin_given_up(view, move)):
        # Translators: The gin is "gin" or "big gin".
        message = msg("That card gives you {gin}! Pass it and give that up?")
        if move.card:
            message = msg("You can go {gin}! Throw the {card} and give it up?")
        return t(message, gin=kind_name(lost), card=move.card and move.card.label)
    if view.turn != view.seat:
        return latest(view, opponent) or t("You dealt. {name} goes first.", name=subject(opponent))
    if play.selected and view.phase is Phase.DISCARD:
        card, left = play.selected.label, deadwood(view.hand - play.selected)
        leaves = tn(
            "Throwing the {card} leaves {n} deadwood.",
            "Throwing the {card} leaves {n} deadwood.",
            left,
            card=card,
        )
        return leaves if left else f"{leaves} " + t("That is gin! Tap Gin to score it.")
    return " ".join((latest(view, opponent) or t("You go first."), _ask(view, play)))


def _ask(view: View, play: Play) -> str:
    if view.phase is Phase.DISCARD and not play.any_knock and (ending := play.ending(view)):
        return t("You can go gin!") if is_gin(view, ending) else t("Throw a card, or knock.")
    if view.history:
        return t(_ASKS[view.phase])
    if view.top is None:
        return t("You have eleven cards, so throw one.")
    if view.phase is Phase.OFFER:
        return t("Take the {card}, or pass.", card=view.top.label)
    return t("Take the {card}, or draw from the stock.", card=view.top.label)


def _knock_question(view: View, play: Play) -> Iterator[str]:
    ways, card = play.ways(view), play.selected
    way = ways[play.way]
    if card is None:
        yield t("Declare big gin, with all eleven cards in melds?")
    elif way.count:
        yield t("Knock on {n}, with the {card} face down?", n=way.count, card=card.label)
    else:
        yield t("Go gin, with the {card} face down?", card=card.label)
    if len(ways) > 1:
        openings = (way.openings - view.hand - Cards(view.pile)).by_rank()
        cards = listed((each.label for each in openings), "or")
        nothing = t("They could lay off nothing.")
        yield t("They could lay off {cards}.", cards=cards) if cards else nothing
    if lost := gin_given_up(view, play.confirmed(view)):
        yield t("That gives up {gin}.", gin=kind_name(lost))
