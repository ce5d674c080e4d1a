"""A written deal in the reader's language: the words to read it by, and to write it with."""

import re

from ginrummy.cards.word_lists import any_of, word_lists
from ginrummy.language import CONTEXT, cached, msgc, t, unmarked
from ginrummy.rules.declarations import RULES, SETS
from ginrummy_widgets.ui.review.written import WrittenDeal

# Translators: This is no sentence. After each key, list the words that people use for it when they
# write down a deal, with commas between them. Case and accents do not matter, and the site itself
# writes the first. Slashes part a verb's forms: for any person / for me / for them / for you.
# {pick} is for either pile, {it} for the card just picked up, and {filler} for words that add
# nothing before or after a card. {with} comes before a knocker's card or count,
# and {turn} before a line's number.
_WORDS = msgc(
    "written deal",
    """{me} I
{them} they
{you} you
{both} both
{rules} rules
{true} yes
{false} no
{score} score
{to} to
{dealer} deal, deals
{first} go first, goes first
{hand} hand
{their_hand} their hand
{upcard} upcard
{knock_card} knock card
{no_upcard} no upcard
{eleven} get eleven cards
{stock} stock
{pile} discard pile
{pass} pass
{both_pass} we pass
{draw} draw
{take} take
{pick} pick up
{discard} throw
{discard_it} throw it
{it} it
{knock} knock
{gin} go gin
{big_gin} declare big gin
{with} with
{points} points
{dead} dead
{turn} turn
{filler} and, then, the, from""",
)
_PERSONS = ("", "me", "them", "you")
_ONLY_IN_A_PHRASE = ("rules", "true", "false", "score", "to", "with", "points", "turn", "filler")


class OwnWords:
    def __init__(self, text: str) -> None:
        named = {key: t(each.label) for key, each in RULES.items()}
        named |= {key: t(each.title) for key, each in SETS.items()}
        self._rules = word_lists("".join(f"{{{key}}} {name}" for key, name in named.items()))
        self._lists = word_lists(text)
        # What each word is, and whom it speaks of.
        self.meanings = {
            word: (key.replace("knock_card", "upcard"), _PERSONS[form % len(_PERSONS)])
            for (key, form), words in reversed(self._lists.items())
            for word in words
            if key not in _ONLY_IN_A_PHRASE
        }
        self.meanings |= dict.fromkeys(self._lists["both_pass", 0], ("pass", "both"))
        self.rule_words = {word: key for (key, _), words in self._rules.items() for word in words}
        self.rule_words |= {word: key for key in ("true", "false") for word in self._lists[key, 0]}
        words, rules = any_of(self.meanings), self._any("rules")
        self.keyword = re.compile(
            rf"(?i)(?<!\w)(?:(?P<rules>{rules}\b[^;]*?(?=;|\. |$))"
            rf"|(?P<score>{self._any('score')}(?:\D{{0,30}}\d{{1,4}}\D{{1,30}}\d{{1,4}})?)"
            rf"|(?P<count>{self._any('with')} \d\d?(?: {self._any('points')})?"
            rf"(?=$|[,.;!)]| \(| (?:{self._any('filler')} )?{words}\b))|{words})(?!\w)"
        )
        numbered = rf"{self._any('turn')} ?\d+(?= ?[:.)-])"
        self.filler = re.compile(rf"(?i)\b(?:{self._any('filler', 'with')}|{numbered})\b|[¿¡«»]")

    def _any(self, *keys: str) -> str:
        return any_of(word for key in keys for word in self._lists[key, 0])

    def in_english(self, kind: str, text: str) -> str:
        """A clause of rules or of the score, whose reader knows the keys as words."""
        for key in ("score", "to", "me", "them", "you") if kind == "score" else ():
            text = re.sub(rf"(?i)\b{self._any(key)}\b", key, text)
        return re.sub(rf"(?i)^{self._any('rules')}", "rules", text)

    def written(self, deal: WrittenDeal) -> str:
        """Suits are signs, since a letter could be read in two ways."""
        return deal.worded(
            (self._word("me"), self._word("them")), self._word, lambda card: card.label
        )

    def _word(self, key: str, seat: int | None = None) -> str:
        form = 0 if seat is None else seat + 1
        return [*self._lists[key, form], *self._lists[key, 0], *self._rules[key, 0], key][0]


@cached(1)
def own_words() -> OwnWords | None:
    """None where the language has no words of its own."""
    text = unmarked(t(_WORDS))
    return OwnWords(text) if text != _WORDS.partition(CONTEXT)[2] else None
