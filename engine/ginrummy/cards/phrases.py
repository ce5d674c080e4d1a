"""Ranks and suits paired into cards, as in "7c", "♠AKQ", "4-5-6 of clubs" and "9♠♥♦".

A phrase is some ranks and then some suits, or the other way about. One that could mean two
hands is refused, with a way to write each.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

from ginrummy.cards.card import DECK, RANK_NAMES, SUIT_NAMES, Card
from ginrummy.cards.words import HOW_TO_WRITE, Gap, Word, read_words
from ginrummy.errors import AmbiguousCardError, CardError, quoted

_TWO, _FOUR, _SIX = 1, 3, 5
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


def read_phrases(text: str) -> list[Card]:
    phrases = _phrases(read_words(text))
    placed = [pair for phrase in phrases for pair in _cards_of(phrase)]
    _refuse_mixed_order(phrases)
    cards: list[Card] = []
    gaps = [Gap.STOP, *(gap for gap, _ in placed), Gap.STOP]
    for place, (gap, card) in enumerate(placed):
        if gap is Gap.TO:
            cards += _between(cards[-1] if cards else card, card)
        elif gap is Gap.HYPHEN and Gap.HYPHEN not in (gaps[place], gaps[place + 2]):
            _refuse_span(cards[-1], card)
        cards.append(card)
    return cards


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
        while words[end] is not _END and _follows(first, words[end], words[end + 1], end == middle):
            end += 1
        phrases.append(_Phrase(words[start:middle], words[middle:end], words[end].gap))
        start = end
    return phrases


def _follows(first: Word, word: Word, after: Word, needed: bool) -> bool:
    """Whether `word` ends the phrase that `first` began, and does not begin one of its own."""
    if word.is_rank == first.is_rank:
        return False
    if word.gap is Gap.NONE or (word.gap is Gap.OF and needed):
        return True
    if word.gap is Gap.STOP and not needed:
        return False
    binding = (Gap.NONE, Gap.OF) if word.is_rank else (Gap.NONE, Gap.COLON)
    return not (after.is_rank == first.is_rank and after.gap in binding)


def _cards_of(phrase: _Phrase) -> list[tuple[Gap, Card]]:
    """Each card, with the gap that parts it from the card before."""
    ranks, suits = _without_count(phrase), phrase.suits
    if not ranks:
        raise CardError(f"{quoted(suits[0].text)} has no rank. {HOW_TO_WRITE}")
    if not suits:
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
    cards = [DECK[suit.number * 13 + rank.number] for rank in ranks for suit in suits]
    # Between bare ranks, "4 - 7" is as likely to be a run as "4-7" is.
    inner = [Gap.HYPHEN if word.gap is Gap.DASH else word.gap for word in (*ranks[1:], *suits[1:])]
    return list(zip([phrase.leading[0].gap, *inner], cards, strict=True))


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
    joined = all(rank.gap in (Gap.NONE, Gap.HYPHEN, Gap.TO) for rank in ranks[1:])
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
        if loose and phrase.rank_first != after.rank_first and phrase.gap_after is not Gap.STOP:
            raise AmbiguousCardError(
                f"{quoted(loose[0].text)} could go with the cards before it or those after it. "
                "Give each card its own suit."
            )


def _between(low: Card, high: Card) -> list[Card]:
    if low.suit != high.suit or low.rank >= high.rank:
        raise CardError(
            "“To” joins a low card to a higher one of its suit, as in “4 to 7 of clubs”. "
            "The ace is low."
        )
    return list(DECK[low + 1 : high])


def _refuse_span(first: Card, last: Card) -> None:
    if first.suit == last.suit and abs(first - last) > 1:
        low, high = sorted((first, last))
        raise AmbiguousCardError(
            f"“{first.rank_label}-{last.rank_label}” may be two cards or a whole run. Write "
            f"“{low} {high}” or “{low.rank_label} to {high.rank_label} of {SUIT_NAMES[low.suit]}”."
        )


def _no_suit(rank: Word) -> CardError:
    return CardError(f"{quoted(rank.text)} has no suit. {HOW_TO_WRITE}")


def _plural(rank: Word) -> str:
    return RANK_NAMES[rank.number] + ("es" if rank.number == _SIX else "s")


def _examples(rank: Word) -> str:
    return " ".join(DECK[rank.number].rank_label + suit for suit in "shd")


def _texts(words: list[Word]) -> str:
    return quoted(", ".join(word.text for word in words))
