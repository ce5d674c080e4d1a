"""Typed text cut into ranks and suits, each with what stands before it."""

import re
from dataclasses import dataclass
from enum import IntEnum

from ginrummy.cards.labels import without_labels
from ginrummy.cards.names import RANK_NAMES, RANKS, SUIT_NAMES, SUITS
from ginrummy.errors import AmbiguousCardError, CardError, quoted

HOW_TO_WRITE = "Write a rank and then s, h, d or c, as in 7c or 10h."


class Gap(IntEnum):
    """What parts a word from the one before, from the least to the most."""

    NONE = 0
    HYPHEN = 1
    SPACE = 2
    DASH = 3  # a hyphen with space around it
    COMMA = 4
    COLON = 5
    STOP = 6  # a semicolon, a bracket, a new line, or the start of the text
    OF = 7
    TO = 8


@dataclass(frozen=True, slots=True)
class Word:
    is_rank: bool
    number: int  # as `Card.rank` or `Card.suit`
    text: str
    gap: Gap
    plural: bool = False  # "nines", "9's"


_RANKS = {
    **{letter.lower(): rank for rank, letter in enumerate(RANKS)},
    **{name: rank for rank, name in enumerate(RANK_NAMES)},
    "10": 9,
    "deuce": 1,
    "trey": 2,
    "knave": 10,
}
_SUIT_SIGNS = ("♠♤", "♥♡❤", "♦♢◆◇", "♣♧")
_SUITS = {
    spelling: suit
    for suit, name in enumerate(SUIT_NAMES)
    for spelling in (name, name[:-1], f"{name[:-1]}'s", SUITS[suit], *_SUIT_SIGNS[suit])
}
_GAPS = {
    "-": Gap.HYPHEN,
    ":": Gap.COLON,
    "of": Gap.OF,
    **dict.fromkeys([*" _'\"`*", "the", "an", "all"], Gap.SPACE),
    **dict.fromkeys([*",./&+·•、", "and", "plus"], Gap.COMMA),
    **dict.fromkeys(";!?|()[]{}\n", Gap.STOP),
    **dict.fromkeys(["to", "through", "thru"], Gap.TO),
}


def _any_of(*spellings: str) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


# "9s" is the nine of spades, except in "9s of hearts and clubs".
_PLURAL = (
    rf"(?P<named>{_any_of(*(name for name in _RANKS if len(name) > 2))})e?s(?![a-z])"
    rf"|(?P<short>10|[2-9atjqk])(?:'s(?![a-z])|s(?= of ))"
)
_WORD = re.compile(rf"{_PLURAL}|{_any_of(*_RANKS, *_SUITS, *_GAPS)}", re.IGNORECASE | re.ASCII)
_CARD_WORDS = re.compile(rf"(?:{_any_of(*_RANKS, *_SUITS)}|e?s|'s|of|_)+")
_DOTTED = re.compile(r"(?:[nesw]:)?(?:[-\dakqjt ]*\.){3}[-\dakqjt ]*", re.IGNORECASE)
# Everyday words that happen to be spelt with a suit's letter and some ranks' letters.
_PROSE = re.compile(r"\b[SHDCshdc]a[tkq]\b")
_PLAIN = {
    **{0xFF01 + place: chr(0x21 + place) for place in range(94)},  # full-width letters and digits
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f\u20e3\ufeff\u2060\xad"), ""),
    **dict.fromkeys(range(0x200B, 0x2010), ""),  # zero-width and direction marks
    **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"),
    **dict.fromkeys(map(ord, "‘’“”"), "'"),
    ord("\r"): "\n",
    ord("🔟"): "10",
    ord("🃏"): " joker ",
    ord("🃟"): " joker ",
    **{  # Unicode's own playing cards, which have a knight before the queen
        0x1F0A1 + 16 * suit + rank + (rank > 10): f" {RANKS[rank]}{SUITS[suit]} "
        for suit in range(4)
        for rank in range(13)
    },
}


def read_words(typed: str) -> list[Word]:
    text = re.sub(r"[^\S\n]+", " ", typed.translate(_PLAIN)).strip()
    text = without_labels(text, lambda word: bool(_CARD_WORDS.fullmatch(word))).strip()
    _refuse_other_notations(text)
    words: list[Word] = []
    gaps = {Gap.STOP}
    place = 0
    while place < len(text):
        found = _WORD.match(text, place)
        if not found:
            raise CardError(_why_not_a_card(text, place))
        place = found.end()
        plural = found["named"] or found["short"]
        spelling = (plural or found[0]).lower()
        if spelling in _GAPS:
            gaps.add(_GAPS[spelling])
            continue
        is_rank = spelling in _RANKS
        number = _RANKS[spelling] if is_rank else _SUITS[spelling]
        words.append(Word(is_rank, number, found[0], _widest(gaps), bool(plural)))
        gaps = set()
    if max(gaps, default=Gap.NONE) >= Gap.OF:
        raise CardError(f"The cards stop short, at {quoted(text.split()[-1])}.")
    return words


def _widest(gaps: set[Gap]) -> Gap:
    if gaps == {Gap.HYPHEN, Gap.SPACE}:
        return Gap.DASH
    return max(gaps, default=Gap.NONE)


def _refuse_other_notations(text: str) -> None:
    if "joker" in text.lower():
        raise CardError("Gin Rummy is played with 52 cards: the deck has no jokers.")
    if _DOTTED.fullmatch(text) and text.strip(". "):
        raise AmbiguousCardError(
            f"{quoted(text)} is ambiguous: the suits of a dotted hand may be in any order. "
            "Name each suit, as in A23s 456h."
        )
    if dots := re.search(r"\w[♠♥♦♣]? ?(?:\.\.+|…) ?\w", text):
        raise AmbiguousCardError(
            f"The dots in {quoted(dots[0])} may stand for the cards between. "
            "Write every card, or a run as “4 to 7 of clubs”."
        )
    if prose := _PROSE.search(text):
        raise CardError(f"{quoted(prose[0])} is not a card. {HOW_TO_WRITE}")


def _why_not_a_card(text: str, place: int) -> str:
    word = re.split("[ \n,;]", text[:place])[-1] + re.split("[ \n,;]", text[place:])[0]
    if text[place] in "01":
        return f"{quoted(word)} is not a card. The ranks are A, 2 to 10, J, Q and K."
    if re.fullmatch(r"(10|[2-9AJQK])\D", word):
        return f"{quoted(word)} has no suit. {HOW_TO_WRITE}"
    return f"{quoted(word)} is not a card. {HOW_TO_WRITE}"
