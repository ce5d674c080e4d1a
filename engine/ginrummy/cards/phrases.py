"""Ranks and suits paired into cards, as in "7c", "♠AKQ", "4-5-6 of clubs" and "9♠♥♦".

Every way to cut the text into known phrases is tried. It is read only if they all agree.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ginrummy.cards.names import RANK_LABELS, rank_name, suit_name
from ginrummy.cards.notation import ENGLISH, GAPS, NO_SUIT, NOT_A_CARD, Notation, Token, cards_text
from ginrummy.errors import AmbiguousCardError, CardError, quoted
from ginrummy.language import msg, t

MOST_TOKENS = 400  # a whole pack, written in words, has about half as many
_LONGEST_PHRASE = 30
_LONGEST_SPAN = 7
_BETWEEN_PHRASES = " -~,&;"
_FOUR = 3  # as a rank


class _Phrase(NamedTuple):
    kinds: str  # of its tokens, with that of the token on either side
    ranks: list[int]
    suits: list[int]


class Placed(NamedTuple):
    card: int
    gap: str  # the kind of the token before it
    marks: str = ""  # the text of the gap before it, if it starts a phrase


def _one_suit(phrase: _Phrase) -> list[int]:
    return [13 * phrase.suits[0] + rank for rank in phrase.ranks]


def _suit_on_the_last(phrase: _Phrase) -> list[int]:
    """In "K 7c" the king may just have lost its own suit, so these must be a run or one word."""
    steps = {later - earlier for earlier, later in pairwise(phrase.ranks)}
    is_run = len(phrase.ranks) > 2 and steps in ({1}, {-1})
    one_word = re.fullmatch(r"[^\w][r-]+[lgw][^\w]", phrase.kinds)
    return _one_suit(phrase) if is_run or one_word or not steps else []


def _from_and_to(phrase: _Phrase) -> list[int]:
    low, high = phrase.ranks
    if low >= high or len(set(phrase.suits)) > 1:
        raise CardError(
            t(
                "“To” joins a low card to a higher one of its suit, as in “4 to 7 of clubs”. "
                "The ace is low."
            )
        )
    return [13 * phrase.suits[0] + rank for rank in range(low, high + 1)]


def _one_rank(phrase: _Phrase) -> list[int]:
    """The rank stands once, or once for each suit, or after its count. Four need no suits."""
    *others, rank = phrase.ranks
    suits = phrase.suits or [0, 1, 2, 3]
    before = [len(suits) - 1] if "p" in phrase.kinds[1:-1] else [rank] * (len(suits) - 1)
    return [13 * suit + rank for suit in suits] if others in ([], before) else []


# A list of ranks keeps to one mark: in "K, 4-5-6 of clubs" the king is not one of the clubs.
_RANKS = r"[rn](?:([ ~,-]?)[rn](?:\1[rn])*)?(?:&[rn])?"
_SUITS = r"(?:g{2,4}|g(?: g){1,3}|w(?:[ ,&]w){1,3})"
_PHRASES: list[tuple[re.Pattern[str], Callable[[_Phrase], list[int]]]] = [
    (re.compile(pattern), read)
    for pattern, read in {
        rf"{_RANKS}[lgw]": _suit_on_the_last,  # 7c, 456c
        rf"{_RANKS}(?:[o ][lgw]|[~-]w)": _one_suit,  # 4, 5, 6 of clubs
        rf"(?:[gl]|(?<![rn])(?:[lgw]:|[gw] |w[~-])){_RANKS}": _one_suit,  # ♠AKQ, hearts: 4 5
        r"[rn](?:[o ]?[lgw])?t[rn][o ]?[lgw]": _from_and_to,  # 9 to Q of hearts
        rf"{_RANKS}(?:g{{2,4}}|l{{2,4}})": _one_rank,  # 9shd, J-J-J♠♦♥
        rf"(?:{_RANKS}|(?:[rn] )?p)[o ]{_SUITS}": _one_rank,  # three nines of spades, hearts…
        r"r(?:[ -]?r){2,3} l{3,4}|pg{2,4}": _one_rank,  # 777 hdc, 7's♥♦♣
        r"[rn] p|r([ -]?)r\1r\1r": _one_rank,  # four jacks, JJJJ
    }.items()
]


@lru_cache(256)  # a field is read many times for each key that is pressed
def read_phrases(text: str) -> tuple[int, ...]:
    """The cards' numbers, in the order written."""
    return tuple(_numbers(paired(ENGLISH.read(cards_text(text)), ENGLISH)))


def paired(typed: list[Token], notation: Notation) -> list[Placed]:
    tokens = _with_gaps_joined(typed, notation)
    if len(tokens) > MOST_TOKENS:
        raise CardError(t("That is more cards than a pack holds."))
    kinds = "".join(token.kind for token in tokens)
    # By the place where the next phrase would start, up to two readings of all before it.
    readings: dict[int, list[list[Placed]]] = {_after_gap(kinds, 0): [[]]}
    for start in range(len(tokens)):
        for end, cards in _phrases_at(tokens, kinds, start) if start in readings else ():
            known = readings.setdefault(_after_gap(kinds, end), [])
            for longer in (earlier + cards for earlier in readings[start]):
                if len(known) < 2 and _numbers(longer) not in map(_numbers, known):
                    known.append(longer)
    if len(tokens) not in readings:
        raise _why_unread(tokens, max(readings), notation)
    reading, *others = readings[len(tokens)]
    if others:
        pairs = zip(_numbers(reading), _numbers(others[0]), strict=False)
        card = next((one for one, other in pairs if one != other), reading[-1].card)
        raise AmbiguousCardError(
            t(
                "The “{rank}” could go with the cards before it or those after it. "
                "Give each card its own suit.",
                rank=RANK_LABELS[card % 13],
            )
        )
    return [
        placed
        for place, each in enumerate(reading)
        for placed in _spanned(reading, place, notation) or [each]
    ]


def _with_gaps_joined(typed: list[Token], notation: Notation) -> list[Token]:
    """Where several marks stand together, only the widest is kept. There is a gap at each end."""
    tokens = [Token(";", 0, "")]
    for token in typed:
        kinds = "".join(each.kind for each in (*tokens[-2:], token))
        if kinds == "w,o" and not notation.english:
            continue  # other languages say "of" before each suit in a list
        if token.kind in GAPS and tokens[-1].kind in GAPS:
            widest = max(tokens[-1].kind, token.kind, key=GAPS.index)
            tokens[-1] = Token("~" if widest == "-" else widest, 0, tokens[-1].text + token.text)
        else:
            tokens.append(token)
    return tokens if tokens[-1].kind in GAPS else [*tokens, Token(";", 0, "")]


def _numbers(reading: list[Placed]) -> list[int]:
    return [each.card for each in reading]


def _after_gap(kinds: str, place: int) -> int:
    return place + (kinds[place] in _BETWEEN_PHRASES)


def _phrases_at(tokens: list[Token], kinds: str, start: int) -> list[tuple[int, list[Placed]]]:
    """Each phrase that can start here: where it ends, and its cards."""
    found = []
    for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens))):
        if kinds[end - 1] in GAPS or re.match("rr|r-r|ll|gg", kinds[end - 1 :]):
            continue  # ranks or suits that are written together stay together
        inside = tokens[start:end]
        for pattern, read in _PHRASES:
            if pattern.fullmatch(kinds, start, end):
                ranks = [token.number for token in inside if token.kind in "rnp"]
                suits = [token.number for token in inside if token.kind in "lgw"]
                if cards := read(_Phrase(kinds[start - 1 : end + 1], ranks, suits)):
                    # Between bare ranks, "4 - 7" is as likely to be a run as "4-7" is.
                    marks = re.findall("[rn]([~,&-])(?=[rn])", kinds[start:end])
                    inner = marks[-1].replace("~", "-") if marks else " "
                    first = Placed(cards[0], kinds[start - 1], tokens[start - 1].text)
                    found.append((end, [first, *(Placed(card, inner) for card in cards[1:])]))
    return found


def _spanned(reading: list[Placed], place: int, notation: Notation) -> list[Placed]:
    """The cards up to this one, if a dash before it stands for some, as in "5d-8d Js Jh Jc".

    A dash only parts two cards if it is one of a chain, or has space around it after a meld.
    """
    (before, gap_before, _), (card, gap, _) = reading[max(place - 1, 0)], reading[place]
    low, high = sorted((before, card))
    chained = gap in (gap_before, *(each.gap for each in reading[place + 1 : place + 2]))
    # In "9s 9h 9d 9c - Qc" the set is whole without the 9c, which may start a run.
    spare = 0 < card - before < _LONGEST_SPAN and _ends_a_meld(reading[: place - 1])
    after_a_meld = gap == "~" and _ends_a_meld(reading[:place]) and not spare
    if gap not in "-~" or chained or after_a_meld or low // 13 != high // 13 or high - low < 2:
        return []
    # Players write "7c-9c" for two cards that want the eight, and "A-K" for an ace and a king.
    if gap == "-" and len(reading) > 2 and 2 < card - before < _LONGEST_SPAN:
        return [Placed(each + 1, gap) for each in range(before, card)]
    raise AmbiguousCardError(
        t(
            "“{typed}” may be two cards or a whole run. "
            "Write “{two_cards}” or “{low} to {high} of {suit}”.",
            typed=f"{RANK_LABELS[before % 13]}-{RANK_LABELS[card % 13]}",
            two_cards=f"{notation.written(low)} {notation.written(high)}",
            low=RANK_LABELS[low % 13],
            high=RANK_LABELS[high % 13],
            suit=suit_name(low // 13),
        )
    )


def _ends_a_meld(reading: list[Placed]) -> bool:
    if len(three := reading[-3:]) < 3:
        return False
    low, middle, high = sorted(_numbers(three))
    alike = low % 13 == middle % 13 == high % 13 or (high - low == 2 and low // 13 == high // 13)
    return alike and three[1].gap == three[2].gap not in ",&;"


def _why_unread(tokens: list[Token], place: int, notation: Notation) -> CardError:
    """`place` is the furthest that any reading came."""

    def about(message: str, rank: int, **places: str) -> str:
        cards = " ".join(notation.written(13 * suit + rank) for suit in range(3))
        return t(message, ranks=rank_name(rank, 2), cards=cards, **places)

    suits_missing = msg("The suits of the {ranks} are missing. Name them, as in {cards}.")
    token = tokens[place]
    kinds = "".join(each.kind for each in tokens[place : place + 4])
    if token.kind == "l" and (others := notation.other_meanings(token)):
        return notation.which(token, others[0])
    if several := re.match("(?:[rn] )?p", kinds):
        return CardError(about(suits_missing, tokens[place + several.end() - 1].number))
    if re.match("[rn] rl", kinds) and 0 < token.number <= _FOUR and not tokens[place + 3].number:
        written = quoted("".join(each.text for each in tokens[place : place + 4]))
        doubt = msg(
            "{text} may be a count of {ranks}, with no suits. Name each card, as in {cards}."
        )
        return AmbiguousCardError(about(doubt, tokens[place + 2].number, text=written))
    if token.kind in "rn":
        return notation.refusal(NO_SUIT, word=token.text)
    if token.kind in "lgw":
        return notation.refusal(msg("{word} has no rank."), word=token.text)
    if tokens[place - 1].kind == "p":
        return CardError(about(suits_missing, tokens[place - 1].number))
    before = re.split(r"\s", "".join(each.text for each in tokens[:place]))[-1]
    return notation.refusal(NOT_A_CARD, word=(before + token.text).strip())
