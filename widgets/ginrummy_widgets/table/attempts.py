"""The reader's first attempt at a deal that others play too: the daily deal, or a challenge."""

from contextlib import suppress
from typing import Any, NamedTuple, Self

from ginrummy.cards.card import compact
from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError
from ginrummy.moves import Action, Move
from ginrummy.stored import entry
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.table.match import Match

KEY, FORMAT = "attempts", 1
MOST_KEPT = 30
_VERSION = "1"
_HELPED = "h"
# A discard is its card alone, so none of the others may look like a card.
_LETTERS = {
    Action.TAKE: "t",
    Action.DRAW: "d",
    Action.PASS: "p",
    Action.KNOCK: "x",
    Action.BIG_GIN: "z",
}
_ACTIONS = {letter: action for action, letter in _LETTERS.items()}


class Attempt(NamedTuple):
    """Both players' moves. As text, "1-p-p-d-h7c-…", it fits in a link."""

    moves: tuple[Move, ...]
    helped: frozenset[int]  # the places of the moves that were hinted

    @classmethod
    def of(cls, match: Match) -> Self:
        helped = match.helped_moves(len(match.game.deals) - 1)
        return cls(match.game.deal.moves, frozenset(helped))

    @classmethod
    def parse(cls, text: str) -> Self:
        version, *words = text.split("-")
        if version != _VERSION:
            raise GinRummyError("Its challenge is damaged, or from a newer version of this site.")
        try:
            moves = tuple(_move(word.removeprefix(_HELPED)) for word in words)
        except GinRummyError:
            raise GinRummyError("Its challenge is damaged.") from None
        return cls(moves, frozenset(n for n, word in enumerate(words) if word.startswith(_HELPED)))

    def __str__(self) -> str:
        words = (_HELPED * (n in self.helped) + _word(move) for n, move in enumerate(self.moves))
        return "-".join((_VERSION, *words))

    def played_on(self, deal: Deal) -> Deal:
        """A copy of `deal` with these moves, and with no score from any earlier deal."""
        played = Deal(deal.rules, deal.deck, deal.dealer)
        try:
            for move in self.moves:
                played.play(move)
        except GinRummyError:
            raise GinRummyError("Its challenge does not fit its cards.") from None
        return played


def computers_reply(match: Match) -> Move:
    """In a challenge, what the sender met, for as long as the reader plays as the sender did.

    The computer might otherwise differ: by its dice, or because the sender's game had a score.
    """
    played, sent = match.game.deal.moves, Attempt.parse(match.rival).moves if match.rival else ()
    if len(sent) > len(played) and sent[: len(played)] == played:
        return sent[len(played)]
    return match.computers_move()


def first_attempt(match: Match, store: Store) -> Attempt | None:
    """At the match's latest deal, finished or not."""
    with suppress(GinRummyError):
        attempt = Attempt.parse(_load(store).get(match.deal_query, ""))
        attempt.played_on(match.game.deal)
        return attempt
    return None


def note_attempt(match: Match, store: Store) -> None:
    """Keep the match's latest deal, unless the reader first played those cards another way."""
    attempts, now = _load(store), str(Attempt.of(match))
    # By their text, which is quick enough to compare after every move.
    goes_on = now.startswith(f"{attempts.pop(match.deal_query, _VERSION)}-")
    if goes_on or first_attempt(match, store) is None:
        store.save(KEY, FORMAT, _write(attempts | {match.deal_query: now}))


def resume_attempt(match: Match, store: Store) -> Match:
    """A new match, played as far as the reader has already gone with its cards."""
    if attempt := first_attempt(match, store):
        for move in attempt.moves:
            match.game.play(move)
        match.helped = {(0, place) for place in attempt.helped}
    return match


def _word(move: Move) -> str:
    head = f"{_LETTERS.get(move.action, '')}{move.card or ''}"
    melds = () if move.melds is None else [*map(compact, move.melds)] or [""]
    return "_".join((head, *melds)).lower()


def _move(word: str) -> Move:
    head, shown, melds = word.partition("_")
    ends_deal = head.startswith((_LETTERS[Action.KNOCK], _LETTERS[Action.BIG_GIN]))
    if head in _ACTIONS or ends_deal:
        laid = (melds.replace("_", "/") or "-") if shown else ""
        return Move.parse(f"{_ACTIONS[head[0]]} {head[1:]} {laid}")
    return Move.parse(f"{Action.DISCARD} {word}")


def _load(store: Store) -> dict[str, str]:
    return SAVED.load(store, KEY) or {}


def _read(values: dict[str, Any]) -> dict[str, str]:
    deals = entry(values, "deals", dict)
    return {query: entry(deals, query, str) for query in deals}


def _write(attempts: dict[str, str]) -> dict[str, Any]:
    return {"deals": dict([*attempts.items()][-MOST_KEPT:])}


def _merge(mine: dict[str, str], theirs: dict[str, str]) -> dict[str, Any]:
    return _write({query: each for query, each in theirs.items() if query not in mine} | mine)


SAVED = Format("record of first attempts", FORMAT, _read, _merge)
