"""Splits a written deal into clauses: who, what, and the text of any cards. It drops no word."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from ginrummy.errors import GinRummyError, RulesError, quoted
from ginrummy.language import t
from ginrummy.rules.declarations import RuleValue
from ginrummy.rules.rules import RULE_SETS, Rules, based
from ginrummy.rules.typed import letters, read_rule
from ginrummy_widgets.tools.review.own_words import OwnWords, own_words

_PEOPLE = {
    "me": "i|me|myself",
    "you": "you",
    "them": "they|them|opp|oppo|opponent|my opponent|he|she|him|her|computer",
}
_POINTS = rf"(?:({'|'.join(_PEOPLE.values())})\W*)?(\d{{1,4}})"
_SCORE = rf"scores?(?: is| was)?[ :=,]*{_POINTS}(?:\W+| ?to ?){_POINTS}"

# Where two start at the same word, the earlier wins. Cards are whatever lies between them.
_WORDS = {
    "rules": rf"rules?\b[^;]*?(?=;|\. |$)|(?:{'|'.join(RULE_SETS)}) rules",
    "score": f"{_SCORE}|scores?",
    "eleven": "(?:gets?|got) eleven cards",
    "no_upcard": "(?:there (?:is|was) )?no up[- ]?card",
    "dead": "(?:a )?dead(?: deal| hand)?|(?:deal|hand) (?:is|was) dead",
    "upcard": "(?:first )?up[- ]?card|knock[- ]?card|(?:turn|turned|face)[- ]?up(?: card)?|up",
    "pile": "discard pile|(?:the|my|your|their|his|her|top) discards?|from discards?|pile",
    "stock": "stock ?pile|draw pile|stock|deck|blind",
    "their_hand": "(?:their|his|her|opp'?s?|opponent'?s) (?:hand|cards)",
    "hand": "(?:my |your )?(?:starting )?(?:hand|cards)|(?:was|were|am|are) dealt"
    "|have|had|hold|held",
    "first": "(?:go|goes|went|plays?|played) first|starts?|started|non-?dealer",
    "dealer": "dealer|dealt by|deals?|dealt",
    "both": "(?:we |you )?both",
    **_PEOPLE,
    "big_gin": "(?:declares? |declared |go |goes |went )?big[- _]gin",
    "gin": "(?:declares? |declared |go |goes |went )?gin|ginned",
    "knock": "knocks?|knocked|(?:go|goes|went) down",
    # A knocker's count, and not the start of a card such as "5 of clubs" or "5 ♣".
    "count": r"(?:on|with|for) \d\d?(?: points?| deadwood)?"
    r"(?=$|[,.;!)]| \(| and| with| discard| thr)",
    "pick": "pick(?:s|ed)?(?: up)?",
    "draw": "draws?|drew",
    "take": "takes?|took",
    "pass": "pass(?:es|ed)?(?: on)?|decline[sd]?|refuse[sd]?",
    "discard": "(?:throws?|threw)(?: away)?|discards?|discarded|discarding|throwing"
    "|toss(?:es|ed)?|dump(?:s|ed)?|drop(?:s|ped)?|disc",
    "it": "it(?: back| away)?",
    "filler": "and|then|the|from|with|on|for|is|was|am|are|were|a card|putting|face[- ]down|moves"
    "|(?:off (?:the )?)?top(?: of| card of)?",
}
_KEYWORD = re.compile(
    r"(?<![\w'])(?:"
    + "|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items())
    + r")(?![\w'])",
    re.IGNORECASE,
)
# A bullet, and a number such as "3.", "(3)" or "Turn 3:".
_MARKER = re.compile(
    r"[-*•·–—>\s]*(?:(?:turn|step|move|deal) ?\d+\b|\(?\d+ ?[.):](?!\d))?", re.IGNORECASE
)
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_PUNCTUATION = ' .,;:!|=/-–—→>*"“”()`'
_SUBJECTS = (*_PEOPLE, "both")
MOVES = ("draw", "take", "pick", "pass", "discard", "knock", "big_gin")


class _Word(NamedTuple):
    kind: str  # a key of `_WORDS`, or "text" for what lies between them
    text: str
    who: str = ""  # in some languages, a verb says so itself


@dataclass
class Clause:
    line: int  # from 1
    kind: str  # a key of `_WORDS`; or "unknown", for words that belong to nothing
    word: str  # as it was written
    who: str = ""  # one of `_SUBJECTS`
    text: str = ""  # of cards
    count: int | None = None  # a knocker's
    notes: set[str] = field(default_factory=set)  # "stock", "pile" and "it"


def plain_lines(text: str) -> list[str]:
    """Numbered as an editor would, with single spaces and nothing invisible."""
    lines = re.split(r"\r\n|\r|\n", _INVISIBLE.sub("", text).replace("’", "'"))
    return [" ".join(line.split()) for line in lines]


def written_in(lines: list[str]) -> OwnWords | None:
    """The words of the reader's language, if the text has more of those than of English."""
    own = own_words()

    def known(words: OwnWords | None) -> int:
        return sum(word.kind != "text" for line in lines for word in _words(line, words))

    return own if own and known(own) > known(None) else None


def in_lines(lines: list[str], own: OwnWords | None) -> list[Clause]:
    found: list[Clause] = []
    for number, line in enumerate(lines, 1):
        words = list(_words(line, own))
        if found and found[-1].kind == "hand" and all(word.kind == "text" for word in words):
            found[-1].text += "".join(f" {word.text}" for word in words)  # a hand on several lines
            continue
        for clause in _line_clauses(number, words):
            if not (found and _joined(found[-1], clause)):
                found.append(clause)
    return found


@contextmanager
def at_line(lines: list[str], number: int) -> Iterator[None]:
    """Makes a refusal name its line."""
    try:
        yield
    except GinRummyError as error:
        raise refusal_at(lines, number, str(error)) from None


def refusal_at(lines: list[str], number: int, why: str) -> GinRummyError:
    line = quoted(lines[number - 1], 60)
    return GinRummyError(t("Line {n}, {line}: {why}", n=number, line=line, why=why))


def read_rules(text: str, own: Mapping[str, str] = {}) -> Rules:
    """As in "Rules: classic, knock limit 7". A rule set's name comes first.

    `own` gives the English for the words of another language.
    """
    values: dict[str, RuleValue] = {}
    for item in re.sub(r"(?i)^rules?\b|\brules$|[{}]", "", text).strip(_PUNCTUATION).split(","):
        key, _, value = re.sub("[:=]", " ", item).strip().rpartition(" ")
        if not values and letters(key) != "base":
            key, value = "base", item
        key = own.get(key.strip().lower(), key)
        value = own.get(value.strip().lower(), value)
        name, read = read_rule(key.strip() or value, value if key else "")
        if name in values:
            raise RulesError(t("{rule} is given twice.", rule=quoted(name)))
        values[name] = read
    return based(values)


def read_score(text: str, seats: Mapping[str, int]) -> tuple[int, int]:
    """The writer's comes first, unless a number has a name before it."""
    found = re.fullmatch(_SCORE, text, re.IGNORECASE)
    if not found:
        raise GinRummyError(t("Give the score before this deal, as in “Score: me 40, them 92”."))
    first, second = (_person(word or "") for word in (found[1], found[3]))
    if {first, second} == {"me", "you"}:
        seats = {"me": 0, "you": 1}
    if first and second and seats[first] == seats[second]:
        raise GinRummyError(t("Both of those scores are the same player's."))
    points = int(found[2]), int(found[4])
    return points[::-1] if seats.get(first) == 1 or seats.get(second) == 0 else points


def _person(word: str) -> str:
    return next((who for who, words in _PEOPLE.items() if word.lower() in words.split("|")), "")


def _joined(last: Clause, clause: Clause) -> bool:
    """Makes one knock of "threw the K♦ and knocked", "knock, discard K♦" or "knock, gin"."""
    kinds, cards = {last.kind, clause.kind}, {last.text, clause.text} - {""}
    same_person = clause.who == last.who if clause.who else clause.line == last.line
    if kinds - {"discard"} != {"knock"} or not same_person or len(cards) > 1:
        return False
    last.kind, last.text, last.notes = "knock", last.text or clause.text, last.notes | clause.notes
    last.count = clause.count if last.count is None else last.count
    return True


def _words(line: str, own: OwnWords | None) -> Iterator[_Word]:
    """A remark follows a #."""

    def between(text: str) -> str:
        # Within cards, the small words of another language stay: the cards' reader needs them.
        bare = own.filler.sub(lambda found: " " * len(found[0]), text) if own else text
        return text[len(bare) - len(bare.lstrip(_PUNCTUATION)) : len(bare.rstrip(_PUNCTUATION))]

    line = re.sub(r"^#(?=\d)", "", line).partition("#")[0]
    marker = _MARKER.match(line)
    start = first = marker.end() if marker else 0
    for keyword in (own.keyword if own else _KEYWORD).finditer(line, start):
        text = between(line[start : keyword.start()])
        if text and not (start == first and text.isdecimal()):  # which is the line's number
            yield _Word("text", text)
        kind, word, who = keyword.lastgroup or "", keyword[0], ""
        if own and not kind:
            kind, who = own.meanings.get(word.lower(), ("text", ""))
        if kind == "discard_it":
            yield from (_Word("discard", word, who), _Word("it", word))
        elif kind != "filler":
            yield _Word(kind, word, who)
        start = keyword.end()
    if text := between(line[start:]):
        yield _Word("text", text)


def _line_clauses(number: int, words: list[_Word]) -> list[Clause]:
    found: list[Clause] = []
    who = ""
    subject: Clause | None = None  # a person who has done nothing yet
    implied = ""  # the person of the last verb, who may be named after it
    for kind, word, person in words:
        last = found[-1] if found and not subject else None
        in_move = last is not None and last.kind in MOVES
        if kind in _SUBJECTS and last and last.kind in ("dealer", "first") and not last.who:
            last.who = kind  # as in "Dealer: me"
        elif last and kind == implied:
            implied = ""
        elif kind in _SUBJECTS:
            if subject and subject.who != kind:
                found.append(subject)
            who, subject = kind, Clause(number, "unknown", word, kind)
        elif last and in_move and kind in ("stock", "pile", "it", "upcard"):
            last.notes.add("pile" if kind == "upcard" else kind)
        elif last and last.kind == "knock" and kind == "count":
            last.count = int(re.sub(r"\D", "", word))
        elif last and kind == "text":
            last.text = f"{last.text} {word}".strip()
        elif kind in ("text", "stock", "pile", "it", "count"):
            found.append(Clause(number, "unknown", word))
        else:
            # Only moves go on with the same person, as in "I draw 9d, throw Ks".
            same_turn = last and last.who and last.kind in ("draw", "take", "pick")
            implied = "" if subject or same_turn else person
            who = implied or who
            found.append(Clause(number, kind, word, who if subject or in_move or implied else ""))
            subject = None
            if kind == "gin":
                found[-1].kind, found[-1].count = "knock", 0
    return [*found, subject] if subject else found
