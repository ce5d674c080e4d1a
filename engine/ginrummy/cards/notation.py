"""Typed text cut into ranks, suits and the marks between them. Any other word is refused.

A notation is the letters and words that cards are typed in: those of English, or another language.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.cards.names import (
    RANK_LABELS,
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    SUITS,
    rank_name,
    suit_name,
)
from ginrummy.cards.word_lists import WordLists, any_of, word_lists
from ginrummy.errors import AmbiguousCardError, CardError, quoted
from ginrummy.language import CONTEXT, msg, msgc, t
from ginrummy.words import listed

# Translators: This is no sentence. After each key, list the words that people type for it, with
# commas between them. Case and accents do not matter. A rank's plurals follow a slash. Start each
# suit with its letter. A letter may stand in two lines, and the reader is then asked which is
# meant. A, J, Q, K and the figures always work. {ignored} is for words that add nothing, {has} for
# those between a name and its cards, {group} for the names of a hand's parts, {question} for what
# may follow a hand, and {other_pack} for the suits and ranks of a local pack, which are refused.
WORDS = msgc(
    "typed cards",
    """{ace} ace / aces
{two} two, deuce / twos, deuces
{three} three, trey / threes, treys
{four} four / fours
{five} five / fives
{six} six / sixes
{seven} seven / sevens
{eight} eight / eights
{nine} nine / nines
{ten} T, ten / tens
{jack} jack, knave / jacks, knaves
{queen} queen / queens
{king} king / kings
{spades} s, spades, spade, spade's
{hearts} h, hearts, heart, heart's
{diamonds} d, diamonds, diamond, diamond's
{clubs} c, clubs, club, club's
{of} of
{to} to, through, thru
{and} and, plus
{ignored} the, an, all
{has} is dealt, was dealt, have, has, had, have got, has got, had got, got, hold, holds, is,
knock with, knocks with, knocked with
{group} meld, set, run, deadwood, loose, unmatched
{deadwood} deadwood
{points} point, points
{question} can I knock, is this gin, is that gin, is it gin
{joker} joker
{other_pack}""",
)


class Token(NamedTuple):
    # A rank is r (7, K), n (its name) or p (its plural). A suit is l (its letter), g (its sign)
    # or w (its word). Anything else is one of `GAPS`.
    kind: str
    number: int  # as `Card.rank` or `Card.suit`
    text: str


# From the narrowest to the widest: ~ is a dash with space around it, & is "and", ; ends a group,
# o is "of" and t is "to".
GAPS = " -~,&;:ot"
_MARKS = {" ": " '\"`*_", "-": "-", ",": ",./+·•、", "&": "&", ";": ";!?|()[]{}\n", ":": ":="}
_GAP_WORDS = {" ": "ignored", "&": "and", "o": "of", "t": "to"}
# Letters spell everyday words too, so they join in fewer ways than signs do.
_WORD_KINDS = re.compile(r"[rng]+|(?:r+l)+|r*l+|(?:lr+)+|[rn]*o?w|pg*")

_PLAIN: dict[int, str | int] = {
    **{0xFF01 + place: chr(0x21 + place) for place in range(94)},  # full-width letters and digits
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f\u20e3\ufeff\xad\u061c"), ""),
    # Marks of no width, such as those that chat programs add to set the direction of the text.
    **dict.fromkeys([*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A)], ""),
    **str.maketrans("‐‑‒–—−‘’“”♤♡❤♢◆◇♧\r", "------''\"\"♠♥♥♦♦♦♣\n"),
    **str.maketrans({"🔟": "10", "🃏": " joker ", "🃟": " joker ", "…": "..."}),
    **{  # Unicode's own playing cards, which have a knight before the queen
        0x1F0A1 + 16 * suit + rank + (rank > 10): f" {RANKS[rank]}{SUITS[suit]} "
        for suit in range(4)
        for rank in range(13)
    },
}
_NUMBERED = re.compile(r"(?m)^ ?\d\d?[.)] ")
_TIME = re.compile(
    r"(?i)[\[(]?(?:\d+[/.-]\d+[/.-]\d+,? )?\d\d?(?::\d\d){1,2}(?: ?[ap]m)?[^\w♠♥♦♣]*"
)

_A_SUIT = "(?:spade|heart|diamond|club)s?"
# "9s" is the nine of spades, except in "9s of hearts and clubs" and "four 9s".
_SHORT_PLURAL = re.compile(
    rf"(?i)\b(10|[2-9atjqk])s(?= of | [♠♥♦♣]{{2}}| {_A_SUIT},? (?:and )?{_A_SUIT})"
    r"|(?<=\bfour )(10|[2-9atjqk])s\b"
)
_ARTICLE = re.compile(
    rf"(?m)(?:^A|(?<![\w♠♥♦♣-])a) (?=(?i:{'|'.join(RANK_NAMES)}|deuce|trey|knave)\b)"
)
_ARTICLE_OR_ACE = (
    rf"(?<![\w♠♥♦♣-])(?:a (?:(?:(?i:{_A_SUIT}|[shdc](?=:))|[♠♥♦♣SHDC])[ :-]*)?"
    r"(?:\d+|(?i:[atjqk](?![a-z]{2})))"
    r"|A (?:\d+(?= of|-)|\d{3}))"
)

# Text that has two meanings brings one of these questions.
_DOTTED = msg(
    "{text} is ambiguous: the suits of a dotted hand may be in any order. "
    "Name each suit, as in A23s 456h."
)
_DOTS = msg(
    "The dots in {text} may stand for the cards between. "
    "Write every card, or a run as “4 to 7 of clubs”."
)
_AN_ACE = msg("In {text}, the first word may or may not be an ace. Write “ace”, or leave it out.")
_A_COUNT = msg("In {text}, the first word may be a card or a count. Give each card its own suit.")
_A_NAME = msg("{text} may be a card or a name. Leave out the name, or the dash.")

NO_SUIT, NOT_A_CARD = msg("{word} has no suit."), msg("{word} is not a card.")


class Notation:
    def __init__(self, lists: WordLists, *, english: bool = False) -> None:
        self.lists, self.english = lists, english
        # Of each word or letter. The first is taken, and any other only brings a question.
        self.meanings: dict[str, list[tuple[str, int]]] = {}
        for suit, name in enumerate(SUIT_NAMES):
            self._add(lists[name, 0], "w", suit, letter="l")
            self._add([SUIT_SYMBOLS[suit]], "g", suit)
        for rank, name in enumerate(RANK_NAMES):
            short = [RANK_LABELS[rank].lower(), *(w for w in lists[name, 0] if len(w) == 1)]
            self._add(short, "r", rank)
            self._add([word for word in lists[name, 0] if word not in short], "n", rank)
            self._add([*lists[name, 1], *(f"{word}'s" for word in short)], "p", rank)
        self._spelling = re.compile(any_of([*self.meanings, *lists["of", 0]]))
        for kind in GAPS:
            self._add([*_MARKS.get(kind, ""), *lists[_GAP_WORDS.get(kind, ""), 0]], kind, 0)
        phrases = any_of(word for word in self.meanings if " " in word.strip())
        self._word_or_mark = re.compile(
            rf"(?is){phrases}\b|(?:[^\W_]|[♠♥♦♣]|'(?=s\b)(?<=[^\W_]'))+|."
        )
        self.suits = [[*lists[name, 0], SUIT_SYMBOLS[at]][0] for at, name in enumerate(SUIT_NAMES)]
        letter = any_of({*self.suits, *map(str.upper, self.suits)})
        court = any_of(w for w, each in self.meanings.items() if each[0][0] == "r" and w.isalpha())
        self._everyday = re.compile(
            rf"(?i:{letter}{court}[a-z]+)|{letter}{court}" + "|[Aa]t|ash|ads|tad" * english
        )
        self._like_a_card = rf"(?i)\b(?:\d+|\w|kn) ?{any_of(self.suits)}\b|.*[♠♥♦♣]"
        self._doubts = self._doubtful_patterns()

    def _add(self, words: list[str], kind: str, number: int, letter: str = "") -> None:
        for word in words:
            meaning = (letter if letter and len(word) == 1 else kind, number)
            if meaning not in self.meanings.setdefault(word, []):
                self.meanings[word].append(meaning)

    def _doubtful_patterns(self) -> dict[str, str]:
        """Each with the question that it brings."""
        counts = any_of(word for name in ("two", "three", "four") for word in self.lists[name, 0])
        # In another language, a figure or a letter may have no plural.
        count = {rf"(?i)\b{counts} (?:10|[2-9AJQK])\b": _A_COUNT}
        suit = any_of(map(str.upper, self.suits))
        names = [word for name in RANK_NAMES[:1] + RANK_NAMES[10:] for word in self.lists[name, 0]]
        name = any_of([*(word.title() for word in names if len(word) > 1), "Ash", "Tad"])
        return {
            r"(?i)^(?=.*\w)(?:[nesw]:)?(?:[-\dakqjt ]*\.){3}[-\dakqjt ]*$": _DOTTED,
            r"\w[♠♥♦♣]? ?\.\.+ ?\w": _DOTS,
            **({_ARTICLE_OR_ACE: _AN_ACE} if self.english else count),
            rf"^(?:[AJQKT]{suit}|{name})(?= - (?![AJQKT\d]+{suit} - ))": _A_NAME,
        }

    def words(self, text: str) -> list[str]:
        if self.english:
            text = _SHORT_PLURAL.sub(r"\1\2's", _ARTICLE.sub("", text))
        return self._word_or_mark.findall(text)

    def read(self, text: str) -> list[Token]:
        for pattern, question in self._doubts.items():
            if found := re.search(pattern, text):
                raise AmbiguousCardError(t(question, text=quoted(found[0])))
        tokens = []
        for word in self.words(text):
            if not (parts := self.tokens(word)):
                raise self._why_not_a_card(word)
            tokens += parts
        return tokens

    def tokens(self, word: str) -> list[Token]:
        """Empty unless it is a gap, or is wholly made of ranks and suits."""
        lower = word.lower()
        if lower in self.meanings and self.meanings[lower][0][0] in GAPS:
            return [Token(*self.meanings[lower][0], word)]
        tokens = [
            Token(*self.meanings[found[0]][0], word[found.start() : found.end()])
            for found in self._spelling.finditer(lower)
        ]
        whole = sum(len(token.text) for token in tokens) == len(word) == len(lower)
        kinds = "".join(token.kind for token in tokens)
        letters = "".join(token.text for token in tokens if token.kind == "l")
        # In "KcDh" the capital D is no suit: it is the queen of some other language.
        one_case = "ll" not in kinds or letters.isupper() or letters.islower()
        everyday = set(kinds) <= {"r", "l"} and self._everyday.fullmatch(word)
        return (
            tokens if whole and one_case and _WORD_KINDS.fullmatch(kinds) and not everyday else []
        )

    def other_meanings(self, token: Token) -> list[Token]:
        """None if it is already read in one of them."""
        found = [Token(*each, token.text) for each in self.meanings.get(token.text.lower(), ())]
        return found[1:] if found[:1] == [token] else []

    def which(self, one: Token, other: Token) -> AmbiguousCardError:
        why = msg(
            "{letter} may mean “{one}” or “{other}”. Each time, write the word that you mean."
        )
        names = {"one": self._name(one), "other": self._name(other)}
        return AmbiguousCardError(t(why, letter=quoted(one.text), **names))

    def _name(self, token: Token) -> str:
        if token.kind in GAPS:
            return self.lists[_GAP_WORDS.get(token.kind, ""), 0][0]
        return rank_name(token.number) if token.kind in "rnp" else suit_name(token.number)

    def written(self, card: int) -> str:
        return RANK_LABELS[card % 13] + self.suits[card // 13]

    def is_label(self, name: str, *, dash: bool) -> bool:
        """A name such as "Jack" or "Player A" may hold a rank, but never a suit.

        A dash parts cards too, so what stands before one must be unlike any card.
        """
        words = map(self.tokens, self._word_or_mark.findall(name))
        kinds = ["".join(token.kind for token in word) for word in words]
        kinds = [each for each in kinds if each not in set(GAPS) - {"o"}]
        if re.search("[wpo]|rl|lr|r{4}|^l$", " ".join(kinds)) or re.search("[♠♥♦♣]", name):
            return False
        if dash:
            return "" in kinds and not re.search(self._like_a_card, name)
        return "" in kinds or len(kinds) == 1

    def _why_not_a_card(self, word: str) -> CardError:
        if not re.match(self._like_a_card, word):
            why = NO_SUIT if re.fullmatch(r"(?:10|[2-9AJQK])\D", word) else NOT_A_CARD
            return self.refusal(why, word=word)
        for first in self.tokens(word[0]):
            if first.kind == "l" and (others := self.other_meanings(first)):
                return self.which(first, others[0])
        why = msg("{word} is not a card. The ranks are A, 2 to 10, J, Q and K.")
        return CardError(t(why, word=quoted(word)))

    def refusal(self, message: str, **typed: str) -> CardError:
        """It quotes what was typed, and says how to write a card."""
        why = t(message, **{place: quoted(text) for place, text in typed.items()})
        how = msg("Write a rank and then {suits}, as in {card} or {other}.")
        seven, ten = f"7{self.suits[3]}", f"10{self.suits[1]}"
        return CardError(f"{why} " + t(how, suits=listed(self.suits, "or"), card=seven, other=ten))


ENGLISH = Notation(word_lists(WORDS.partition(CONTEXT)[2]), english=True)


def cards_text(typed: str, notations: Sequence[Notation] = (ENGLISH,)) -> str:
    """Without what may stand around the cards, all of which docs/tools/check.md lists."""
    text = re.sub(r"[^\S\n]+", " ", typed.translate(_PLAIN)).strip()
    if text.startswith(("1. ", "1) ")):
        text = _NUMBERED.sub("", text)
    if time := _TIME.match(text):
        text = text[time.end() :]

    def words(key: str) -> str:
        return any_of(word for each in notations for word in each.lists[key, 0])

    notes = (
        r"(?im)^ ?[->•*·] "
        rf"|\b{words('group')}s?(?: \d)? ?[:=](?! ?\d\d?$)|\((?:{words('group')}|gin)\)"
        rf"|(?:{words('deadwood')} )?= ?\d+(?: {words('points')})?(?= ?(?:[.;)\n]|$))"
        rf"|{words('question')}\??$"
    )
    text = re.sub(notes, ";", text)
    labelled = rf"(?i)([^:=\n]{{1,40}}?)(?: ?[:=]| -(?= (?!\S+ - ))| {words('has')}\b:?)\s*"
    while (label := re.match(labelled, text)) and all(
        each.is_label(label[1], dash=" - " in label[0]) for each in notations
    ):
        text = text[label.end() :]
    if re.search(f"(?i){words('joker')}", text):
        raise CardError(t("Gin Rummy is played with 52 cards: the deck has no jokers."))
    return text.strip()
