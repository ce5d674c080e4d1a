"""The one reader of cards written as text."""

from ginrummy.cards.card import DECK, Card
from ginrummy.errors import CardError

MOST_CHARACTERS = 10_000
_BY_TEXT = {str(card): card for card in DECK}


def read_cards(text: str) -> list[Card]:
    """The cards in `text`, in the order written."""
    if not isinstance(text, str):
        raise CardError(f"Cards are read from text, not from {type(text).__name__}.")
    if len(text) > MOST_CHARACTERS:
        raise CardError(f"That is over {MOST_CHARACTERS:,} characters, too long to be cards.")
    # Records, moves and decks are all in our own spelling, so it is tried first.
    pairs = text.replace(" ", "")
    try:
        cards = [_BY_TEXT[pairs[place : place + 2]] for place in range(0, len(pairs), 2)]
    except KeyError:
        cards = _as_people_write(text)
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise CardError(f"The {twice.label} is there twice.")
    return cards


def _as_people_write(text: str) -> list[Card]:
    # Imported late, so that a game never waits for its patterns to compile.
    from ginrummy.cards.phrases import read_phrases

    return read_phrases(text)
