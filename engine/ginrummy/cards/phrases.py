"""Ranks and suits paired into cards, as in "7c", "♠AKQ", "4-5-6 of clubs" and "9♠♥♦".

A phrase is some ranks and then some suits, or the other way about. One that could mean two
hands is refused, with a way to write each.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from ginrummy.cards.names import RANK_LABELS, RANK_NAMES, SUITS
from ginrummy.cards.words import HOW_TO_WRITE, Gap, Word, read_words
from ginrummy.errors import AmbiguousCardError, CardError, quoted

_TWO, _FOUR, _SIX = 1, 3, 5
_JOINED = (Gap.NONE, Gap.HYPHEN, Gap.TO)
_END = Word(is_rank=False, number=0, text="", gap=Gap.STOP)


@dataclass(frozen=True, slots=True)
class _Phrase:
    leading: list[Word]
    following: list[Word]
    gap_after: Gap

    @property
    def rank_first(self) -> bool:
        return self.leading[0].is_rank

    @property
    def ranks(self) -> list[Word]:
        return self.leading if self.rank_first else self.following

    @property
    def suits(self) -> list[Word]:
        return self.following if self.rank_first else self.leading


class Placed(NamedTuple):
    gap: Gap  # that parts it from the card before
    card: int
    doubt: str = ""  # if it may not be meant at all, what to ask


def read_phrases(text: str) -> list[Placed]:
    phrases = _phrases(_fours_spelt_out(read_words(text)))
    placed = [each for phrase in phrases for each in _cards_of(phrase)]
    _refuse_mixed_order(phrases)
    return placed


def _fours_spelt_out(words: list[Word]) -> list[Word]:
    """The one count that needs no suits: "four jacks", or "four Js"."""
    words = [*words, *[_END] * 4]
    place = 0
    while words[place] is not _END:
        count, rank, after, next_after = words[place : place + 4]
        counts = count.is_rank and count.number == _FOUR and rank.is_rank and rank.gap is Gap.SPACE
        short = count.text.isalpha() and _may_be_plural(after) and next_after.gap is not Gap.NONE
        end = place + (2 if rank.plural else 3)
        named = words[end].gap is Gap.OF or not any(
            word.is_rank or word is _END for word in words[end : end + 2]
        )
        if counts and (rank.plural or short) and not named:
            suits = [Word(False, suit, letter, Gap.NONE) for suit, letter in enumerate(SUITS)]
            if words[end] is not _END and words[end].gap is not Gap.TO:
                words[end] = replace(words[end], gap=Gap.STOP)
            words[place:end] = [replace(rank, gap=Gap.STOP, plural=False), *suits]
        place += 1
    return words[:place]


def _may_be_plural(suit: Word) -> bool:
    """Whether this is an "s" straight after its rank."""
    return suit.text in ("s", "S") and suit.gap is Gap.NONE


def _phrases(words: list[Word]) -> list[_Phrase]:
    phrases = []
    words = [*words, _END]
    start = 0
    while words[start] is not _END:
        first = words[start]
        middle = start + 1
        while words[middle].is_rank == first.is_rank and words[middle].gap is not Gap.STOP:
            middle += 1
        end = middle
        while words[end] is not _END and _follows(first, words, end, end == middle):
            end += 1
        phrases.append(_Phrase(words[start:middle], words[middle:end], words[end].gap))
        start = end
    return phrases


def _follows(first: Word, words: list[Word], place: int, needed: bool) -> bool:
    """Whether this word ends the phrase that `first` began, and does not begin one of its own."""
    word = words[place]
    if word.is_rank == first.is_rank:
        return False
    if word.gap is Gap.NONE or (word.gap is Gap.OF and needed):
        return True
    if word.gap is Gap.STOP and not needed:
        return False
    place += 1
    while not needed and words[place].is_rank == word.is_rank and words[place].gap in _JOINED:
        place += 1
    after = words[place]
    binding = (Gap.NONE, Gap.OF) if word.is_rank else (Gap.NONE, Gap.COLON)
    return not (after.is_rank == first.is_rank and after.gap in binding)


def _cards_of(phrase: _Phrase) -> list[Placed]:
    phrase, doubt = _spade_or_plural(phrase)
    ranks, suits = _without_count(phrase), phrase.suits
    if not ranks:
        raise CardError(f"{quoted(suits[0].text)} has no rank. {HOW_TO_WRITE}")
    if not suits:
        raise _no_suit(ranks[0])
    if any(rank.gap is Gap.COLON for rank in ranks[1:]):
        raise _no_suit(ranks[0])
    if any(rank.gap is Gap.OF for rank in ranks):
        raise AmbiguousCardError("“Of” goes between a rank and its suit, as in “7 of clubs”.")
    if phrase.rank_first and len(ranks) > 1:
        ranks = _sharing_a_suit(ranks, phrase)
    if len(ranks) > 1 and len(suits) > 1:
        raise AmbiguousCardError(
            f"It is not clear which of {_texts(ranks)} goes with which of {_texts(suits)}. "
            "Give each card its own suit."
        )
    cards = [suit.number * 13 + rank.number for rank in ranks for suit in suits]
    # Between bare ranks, "4 - 7" is as likely to be a run as "4-7" is.
    inner = [Gap.HYPHEN if word.gap is Gap.DASH else word.gap for word in (*ranks[1:], *suits[1:])]
    return [Placed(phrase.leading[0].gap, cards[0], doubt), *map(Placed, inner, cards[1:])]


def _spade_or_plural(phrase: _Phrase) -> tuple[_Phrase, str]:
    """In "7s hearts clubs" the "s" is a plural. In "7s h c" it is in doubt."""
    suits = phrase.suits
    if not (phrase.rank_first and len(suits) > 1 and _may_be_plural(suits[0])):
        return phrase, ""
    *others, rank = phrase.ranks
    if suits[1].text.lower() not in tuple(SUITS):
        return _Phrase([*others, replace(rank, plural=True)], suits[1:], phrase.gap_after), ""
    if suits[1].gap is Gap.NONE:
        return phrase, ""
    return phrase, (
        f"The “s” of “{rank.text}{suits[0].text}” may mean spades, or just several "
        f"{_plural(rank)}. Name each card, as in {_examples(rank)}."
    )


def _without_count(phrase: _Phrase) -> list[Word]:
    """The ranks, less the "three" of "three nines of spades, hearts and clubs"."""
    ranks, suits = phrase.ranks, phrase.suits
    plural = next((rank for rank in ranks if rank.plural), None)
    if plural is None:
        return ranks
    counted = ranks[1:] == [plural] and ranks[0].number + 1 == len(suits)
    if len(suits) > 1 and (counted or len(ranks) == 1):
        return [plural]
    raise CardError(
        f"The suits of the {_plural(plural)} are missing. Name them, as in {_examples(plural)}."
    )


def _sharing_a_suit(ranks: list[Word], phrase: _Phrase) -> list[Word]:
    """Several ranks before one suit, refused where one of them may just have lost its own."""
    suit = phrase.suits[0]
    if suit.gap is not Gap.NONE:
        return _without_article(ranks) if len(suit.text) > 1 else ranks
    steps = {later.number - earlier.number for earlier, later in pairwise(ranks)}
    is_run = len(ranks) > 2 and steps in ({1}, {-1})
    joined = all(rank.gap in _JOINED for rank in ranks[1:])
    stands_alone = Gap.NONE not in (ranks[0].gap, phrase.gap_after)
    if is_run or (joined and stands_alone):
        return ranks
    count, rank = ranks[-2:]
    if suit.text in "sS" and rank.gap is Gap.SPACE and _TWO <= count.number <= _FOUR:
        raise AmbiguousCardError(
            f"“{count.text} {rank.text}{suit.text}” may be a count of {_plural(rank)}, with no "
            f"suits. Name each card, as in {_examples(rank)}."
        )
    raise _no_suit(ranks[0])


def _without_article(ranks: list[Word]) -> list[Word]:
    """The "a" of "a king of hearts" is no ace; the one in "a 7 of hearts" might be."""
    kept = []
    for word, after in pairwise(ranks):
        starts_run = after.number == _TWO and after is not ranks[-1]
        if word.text not in ("a", "A") or after.gap is not Gap.SPACE or starts_run:
            kept.append(word)
        elif len(after.text) > 2:
            continue
        elif word.text == "A" and (after.text.isalpha() or len(ranks) > 2):
            kept.append(word)
        else:
            raise AmbiguousCardError(
                f"In “{word.text} {after.text}”, the “{word.text}” may or may not be an ace. "
                "Write “ace”, or leave it out."
            )
    first, *rest = [*kept, ranks[-1]]
    return [replace(first, gap=ranks[0].gap), *rest]


def _refuse_mixed_order(phrases: list[_Phrase]) -> None:
    """In "♥8 4 5 6 of clubs", the 4 and 5 could be of either suit."""
    for phrase, after in pairwise(phrases):
        loose = [word for word in phrase.following[1:] if word.gap is not Gap.NONE]
        if phrase.rank_first != after.rank_first:
            torn = phrase.gap_after is not Gap.STOP
        else:
            torn, loose = _may_head_the_next(phrase, after), loose[-1:]
        if loose and torn:
            raise AmbiguousCardError(
                f"{quoted(loose[0].text)} could go with the cards before it or those after it. "
                "Give each card its own suit."
            )


def _may_head_the_next(phrase: _Phrase, after: _Phrase) -> bool:
    """In "2d, ♠ 7 8 9, K of hearts", the ♠ may be the two's, or that of the ranks after it."""
    suits = phrase.suits
    ends_a_list = len(suits) > 2 and suits[-1].gap == suits[-2].gap
    several = any(rank.gap not in _JOINED for rank in after.ranks[1:])
    return phrase.rank_first and phrase.gap_after is Gap.SPACE and several and not ends_a_list


def _no_suit(rank: Word) -> CardError:
    return CardError(f"{quoted(rank.text)} has no suit. {HOW_TO_WRITE}")


def _plural(rank: Word) -> str:
    return RANK_NAMES[rank.number] + ("es" if rank.number == _SIX else "s")


def _examples(rank: Word) -> str:
    return " ".join(RANK_LABELS[rank.number] + suit for suit in "shd")


def _texts(words: list[Word]) -> str:
    return quoted(", ".join(word.text for word in words))
