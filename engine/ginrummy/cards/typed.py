"""Cards as a reader of another language types them, which may be in English letters too.

One letter can be two suits: c is clubs in English and hearts in Spanish. So the text is read in
each notation that knows all its words, and is accepted only if it has one meaning.
"""

import re
import unicodedata

from ginrummy.cards.names import CARD_LABELS, SUIT_SYMBOLS, SUITS, suit_name
from ginrummy.cards.notation import ENGLISH, WORDS, Notation, cards_text
from ginrummy.cards.phrases import MOST_TOKENS, Placed, paired
from ginrummy.cards.word_lists import word_lists
from ginrummy.errors import AmbiguousCardError, CardError, quoted
from ginrummy.language import cached, msg, t, tc
from ginrummy.words import listed

_Reading = tuple[Notation | None, list[Placed]]  # with its notation, if no other would do


@cached(1)
def _notations() -> tuple[Notation, ...]:
    """The language's, then English with the small words that say nothing about the letters."""
    own, english = word_lists(t(WORDS)), ENGLISH.lists.copy()
    if own["spades", 0] == english["spades", 0] and own["ace", 0] == english["ace", 0]:
        return (Notation(own, english=True),)
    for key in (("and", 0), ("ignored", 0)):
        english[key] = english[key] + own[key]
    return Notation(own), Notation(english, english=True)


def in_own_letters(example: str) -> str:
    """For a reader to copy, as in "4t 10c …" for "4c 10h …"."""
    suits = _notations()[0].suits
    return re.sub(rf"(?<=[\dAJQK])[{SUITS}]\b", lambda suit: suits[SUITS.index(suit[0])], example)


def respelt(typed: str, beside: tuple[str, ...] = ()) -> str:
    """The same cards with signs for their suits, in the same groups. See `in_codes`."""
    found = _outcome(typed, None)
    if isinstance(found, CardError):
        shown = {each[0] for text in beside if isinstance(each := _outcome(text, None), tuple)}
        if len(shown := shown - {None}) == 1:
            found = _outcome(typed, shown.pop())
    if isinstance(found, CardError):
        raise type(found)(*found.args)
    return "".join(_gap(each) + CARD_LABELS[each.card] for each in found[1]).lstrip(" /,")


def _gap(placed: Placed) -> str:
    if not placed.marks or placed.gap not in "~,&;":
        return " "
    return " / " if placed.gap == ";" or "/" in placed.marks else ", "


@cached(256)  # a field is read many times for each key that is pressed
def _outcome(typed: str, shown: Notation | None) -> _Reading | CardError:
    try:
        return _reading(typed, shown)
    except CardError as error:
        return error.with_traceback(None)


def _reading(typed: str, shown: Notation | None) -> _Reading:
    """`shown` is the notation that the writer's other cards are in."""
    notations = _notations()
    text = cards_text(unicodedata.normalize("NFC", typed), notations)
    unknown = {
        each: [word for word in each.words(text) if not each.tokens(word)] for each in notations
    }
    knowing = [each for each in notations if not unknown[each]]
    if not knowing:
        _refuse_strange_words(unknown)
    if shown in knowing or len(knowing) < 2:
        only = min(notations, key=lambda each: (len(unknown[each]), each is not shown))
        return only, _read_in(text, only)
    own, english = notations
    if not (question := _question(text, own, english)):
        return None, _read_in(text, own)
    try:
        _read_in(text, english)
    except AmbiguousCardError:
        _read_in(text, own)
    except CardError:
        return own, _read_in(text, own)
    raise question


def _question(text: str, own: Notation, english: Notation) -> AmbiguousCardError | None:
    """About the first word or letter that means something else in English."""
    for token in own.read(text):
        match english.tokens(token.text):
            case [other] if other != token:
                return own.which(token, other)
            case [rank, suit]:
                why = msg(
                    "{word} may be a rank alone, or English for {card}. "
                    "Write its suit too, as in “{name}”."
                )
                name = tc("card", "{rank} of {suit}", rank=token.text, suit=suit_name(suit.number))
                card = CARD_LABELS[13 * suit.number + rank.number]
                return AmbiguousCardError(t(why, word=quoted(token.text), card=card, name=name))
    return None


def _refuse_strange_words(unknown: dict[Notation, list[str]]) -> None:
    own, english = next(iter(unknown)), next(reversed(unknown))
    for word in unknown[own]:
        if word.lower() in own.lists["other_pack", 0]:
            raise CardError(
                t(
                    "{word} belongs to another kind of pack. Gin Rummy has {suits}, "
                    "and its court cards are J, Q and K.",
                    word=quoted(word),
                    suits=listed(f"{suit_name(at)} {sign}" for at, sign in enumerate(SUIT_SYMBOLS)),
                )
            )
    if not set(unknown[own]) & set(unknown[english]):
        why = msg("{english} is English and {other} is not. Write all the cards in one way.")
        raise own.refusal(why, english=unknown[own][0], other=unknown[english][0])
    strange = next(word for word in unknown[own] if word in unknown[english])
    min(unknown, key=lambda each: len(unknown[each])).read(strange)


def _read_in(text: str, notation: Notation) -> list[Placed]:
    """Refused if it can be read with the second meaning of one of its letters."""
    tokens = notation.read(text)
    for at, token in enumerate(tokens[:MOST_TOKENS]):
        for other in notation.other_meanings(token):
            try:
                paired([*tokens[:at], other, *tokens[at + 1 :]], notation)
            except CardError as error:
                if not isinstance(error, AmbiguousCardError):
                    continue
            raise notation.which(token, other)
    return paired(tokens, notation)
