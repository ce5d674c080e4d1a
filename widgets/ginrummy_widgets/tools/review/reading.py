"""Reads a deal as people write it, or as a replay, up to the first line that cannot be right."""

import re
from typing import NamedTuple

from ginrummy.cards.card import DECK, Card, Cards, in_codes, read_in_order
from ginrummy.deal import Deal
from ginrummy.errors import CardError, GinRummyError, IllegalMoveError, quoted
from ginrummy.knocks import discard_counts, knock_counts
from ginrummy.language import in_use, msg, t
from ginrummy.moves import ENDINGS, Action, Move
from ginrummy.position.followed import actions_now
from ginrummy.rules.rules import Rules
from ginrummy.view import Phase, Step
from ginrummy_widgets.core.context import COMPUTER, READER
from ginrummy_widgets.core.fences import apart, stacked
from ginrummy_widgets.tools.review import clauses
from ginrummy_widgets.tools.review.clauses import MOVES, Clause, at_line, plain_lines, written_in
from ginrummy_widgets.tools.review.entry import Entry
from ginrummy_widgets.tools.review.own_words import OwnWords
from ginrummy_widgets.ui.replay_text import result_claim
from ginrummy_widgets.ui.review.written import WrittenDeal

MOST_CHARACTERS = 20_000
_CARD_KEYS = ("hand", "opponent", "upcard", "stock")
_REPLAY_KEYS = (*_CARD_KEYS, "rules", "names", "expect", "skip", "moves")
_TOO_LONG = msg("A written deal can have at most {n} characters.")
_NOT_UNDERSTOOD = msg(
    "{words} is not understood here. Write moves like “I draw 9d, throw Ks” "
    "or “They take Ks, throw 2c”, and put # before a remark."
)
_THEIR_HAND = msg(
    "Their hand is not needed, since a grade rests on what you could see. "
    "Leave it out, or put # before it."
)
_ELEVENTH_CARD = msg(
    "These rules turn up a card. For the other start, write “Rules: {base}, eleventh card yes”."
)
_FROM_WHERE = msg(
    "{word} does not say from where. Write “draw” for the stock, or “take” for the pile."
)
_TWICE = {
    "rules": msg("The rules are given twice."),
    "score": msg("The score is given twice."),
    "hand": msg("Your hand is given twice."),
    "upcard": msg("The upcard is given twice."),
}


class Reading(NamedTuple):
    entry: Entry  # all that came before the problem
    problem: str = ""  # with its line


def read_deal_text(text: str, rules: Rules) -> Reading:
    """`rules` hold unless the text names others."""
    reader = _Reader(rules)
    try:
        if len(text) > MOST_CHARACTERS:
            raise GinRummyError(t(_TOO_LONG, n=MOST_CHARACTERS))
        lines = plain_lines(text)
        if any(re.match("`* ?gin-replay$|stock:|expect:", line) for line in lines):
            return Reading(Entry(_read_replay(lines, rules)))
        reader.read(lines)
    except GinRummyError as error:
        return Reading(reader.entry, str(error))
    return Reading(reader.entry)


class _Reader:
    def __init__(self, rules: Rules) -> None:
        self.entry = Entry(WrittenDeal(rules))
        self._seats = {"me": READER, "you": READER, "them": COMPUTER}
        self._given: set[str] = set()
        self._picked_up: Card | None = None  # by the last move, where that is known
        self._they_drew = Cards()  # a replay names these, though the writer did not see them
        self._own: OwnWords | None = None  # unless it is written in English
        self._all_cards: tuple[str, ...] = ()

    def read(self, lines: list[str]) -> None:
        self._own = written_in(lines)
        found = clauses.in_lines(lines, self._own)
        self._all_cards = tuple(clause.text for clause in found if clause.text)
        if {clause.who for clause in found if clause.kind in MOVES} - {"", "both"} == {"me", "you"}:
            self._seats["you"] = COMPUTER  # the deal is told to the other player
        for clause in sorted(found, key=lambda clause: clause.kind != "rules"):
            with at_line(lines, clause.line):
                if clause.kind in MOVES:
                    self._move(clause)
                elif clause.kind in _TWICE:
                    self._start(clause)
                else:
                    self._statement(clause)

    def _start(self, clause: Clause) -> None:
        kind, entry, own = clause.kind, self.entry, self._own
        if kind in self._given:
            raise GinRummyError(t(_TWICE[kind]))
        if entry.deal.steps:
            word = quoted(clause.word)
            raise GinRummyError(t("{word} belongs before the first move.", word=word))
        self._given.add(kind)
        if kind == "hand":
            if self._seats.get(clause.who) == COMPUTER:
                raise GinRummyError(t(_THEIR_HAND))
            entry.change(hand=Cards.parse(self._codes(clause)))
        elif kind == "upcard":
            entry.change(upcard=self._card(clause))
        else:
            _nothing_more(clause.text)
            text = own.in_english(kind, clause.word) if own else clause.word
            if kind == "rules":
                entry.change(rules=clauses.read_rules(text, own.rule_words if own else {}))
            else:
                entry.change(scores=clauses.read_score(text, self._seats))

    def _statement(self, clause: Clause) -> None:
        kind, deal = clause.kind, self.entry.deal
        if kind == "their_hand":
            raise GinRummyError(t(_THEIR_HAND))
        _nothing_more(clause.word if kind == "unknown" else clause.text)
        if kind in ("eleven", "no_upcard") and not deal.rules.eleventh_card:
            raise GinRummyError(t(_ELEVENTH_CARD, base=deal.rules.base))
        if kind == "dead":
            self._dead()
        elif kind != "no_upcard":
            if clause.who not in self._seats:
                raise GinRummyError(t("Say who, as in “I deal” or “They deal”."))
            dealer = self._seats[clause.who] ^ (kind != "dealer")
            if deal.dealer == 1 - dealer:
                raise GinRummyError(t("An earlier line has the other player dealing."))
            self.entry.change(dealer=dealer)

    def _dead(self) -> None:
        view = self.entry.view
        if view.phase is Phase.LAST_CARD:
            self.entry.play_next(Action.PASS)
        elif view.phase is not Phase.OVER:
            raise IllegalMoveError(
                t("The deal is not dead: the stock has {n} cards.", n=view.stock)
            )
        elif view.history[-1].action in ENDINGS:
            raise IllegalMoveError(t("The deal is not dead: it ended with a knock."))

    def _move(self, clause: Clause) -> None:
        if clause.who == "both" and clause.kind != "pass":
            raise GinRummyError(
                t(_NOT_UNDERSTOOD, words=quoted(clause.word if self._own else "both"))
            )
        if "stock" in clause.notes and clause.kind not in ("draw", "take", "pick"):
            raise GinRummyError(t("{word} does not go with the stock.", word=quoted(clause.word)))
        if self.entry.deal.dealer is None and clause.who in self._seats:
            self.entry.change(dealer=1 - self._seats[clause.who])  # who moves second
        for _ in range(2 if clause.who == "both" else 1):
            view = self.entry.view
            seat = self._seats.get(clause.who, view.turn or READER)
            dead = view.turn is None and view.history[-1].action is Action.DISCARD
            if dead and clause.kind == "pass":
                return  # a last discard that was no use
            card = self._card(clause)
            action = self._action(seat, clause, card)
            if action in (Action.DISCARD, Action.KNOCK) and "it" in clause.notes:
                card = card or self._picked_up
            if action is Action.KNOCK:
                card = card or self._face_down(seat, clause.count)
            self._play(Step(seat, action, card), clause.count)

    def _action(self, seat: int, clause: Clause, card: Card | None) -> Action:
        if clause.kind == "big_gin":
            _nothing_more(clause.text)
            return Action.BIG_GIN
        if clause.kind in ("pass", "discard", "knock"):
            return Action(clause.kind)
        if {"stock", "pile"} <= clause.notes:
            raise GinRummyError(t("A card comes from the stock or from the pile, not from both."))
        if clause.notes - {"it"}:
            return Action.DRAW if "stock" in clause.notes else Action.TAKE
        if clause.kind != "pick":
            return Action(clause.kind)
        if card is None:
            raise GinRummyError(t(_FROM_WHERE, word=quoted(clause.word)))
        return Action.DRAW if seat == READER and card != self.entry.view.top else Action.TAKE

    def _face_down(self, seat: int, count: int | None) -> Card | None:
        """The card of the writer's own knock, where the text does not name it."""
        view = self.entry.view
        if not (seat == view.turn == READER and Action.KNOCK in actions_now(view)):
            return None
        counts = discard_counts(view.hand, view.taken)
        fitting = [card for card, left in counts.items() if left == count]
        if count is None:
            fitting = list(knock_counts(view.hand, view.limit, view.taken))
        if len(fitting) > 1:
            example = fitting[0].label if in_use().messages else str(fitting[0])
            why = t("Say which card went face down, as in “I knock with {card}”.", card=example)
            raise CardError(why)
        nearest = min(counts, key=lambda card: counts[card])  # for the engine to refuse
        if not fitting and count is not None and counts[nearest] < count:
            raise CardError(t("Say which card went face down: none leaves exactly {n}.", n=count))
        return fitting[0] if fitting else nearest

    def _play(self, step: Step, count: int | None) -> None:
        seat, action, card = step
        if action is Action.DISCARD and not card:
            raise CardError(t("Say which card was thrown."))
        if action is Action.DRAW and card and card in self._they_drew:
            raise CardError(t("They have already drawn the {card}.", card=card.label))
        self.entry.play(step, count)
        self._picked_up = card or self.entry.deal.steps[-1].card
        if card and (seat, action) == (COMPUTER, Action.DRAW):
            self._they_drew |= card

    def _codes(self, clause: Clause) -> str:
        """A deal in English words has English letters, and so reads alike in every language."""
        return in_codes(clause.text, self._all_cards) if self._own else clause.text

    def _card(self, clause: Clause) -> Card | None:
        """Only one card is meant, so the "a" of "a 9d" is no ace. A "?" was not seen."""
        text = re.sub(r"^an? (?=\d)|^\?+$", "", self._codes(clause))
        return Card.parse(text) if text else None


def _nothing_more(words: str) -> None:
    if words:
        raise GinRummyError(t(_NOT_UNDERSTOOD, words=quoted(words)))


def _read_replay(lines: list[str], rules: Rules) -> WrittenDeal:
    """The ```gin-replay fence that the table copies, for the player whom it calls "You"."""
    values, moves = _replay_parts(lines)
    cards = {}
    for key in _CARD_KEYS:
        number, text = values.get(key, (1, ""))
        with at_line(lines, number):
            cards[key] = read_in_order(text)
    if "rules" in values:
        with at_line(lines, values["rules"][0]):
            rules = clauses.read_rules(values["rules"][1])
    if not (cards["upcard"] or WrittenDeal(rules).has_upcard):  # any card will do: it is not shown
        cards["upcard"] = [*Cards(DECK) - apart(*cards.values())][:1]
    deal = Deal(rules, stacked(cards, DECK, rules))
    for number, text in moves:
        with at_line(lines, number):
            deal.play(Move.parse(text))
            if sum(move.action is Action.DRAW for move in deal.moves) > len(cards["stock"]):
                raise CardError(t("“stock” does not name the card that was drawn."))
    claim = result_claim(deal.result) if deal.result else ""
    number, expected = values.get("expect", (1, claim))
    if claim and expected != claim:
        raise clauses.refusal_at(lines, number, t("These moves end in “{result}”.", result=claim))
    number, names = values.get("names", (1, "You"))
    players = [name.strip(" []").lower() for name in names.split(",")][:2]
    if "you" not in players:
        raise clauses.refusal_at(lines, number, t("Call the player to be reviewed “You”."))
    return WrittenDeal.of(deal.view(players.index("you")))


def _replay_parts(lines: list[str]) -> tuple[dict[str, tuple[int, str]], list[tuple[int, str]]]:
    """Each key's value, and each move without its note. Each comes with its line's number."""
    values: dict[str, tuple[int, str]] = {}
    moves: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        key, _, value = (part.strip() for part in line.partition(":"))
        if key.startswith("-") and "moves" in values:
            moves.append((number, key[1:].strip()))
        elif key in _REPLAY_KEYS and key not in values:
            values[key] = number, value
            if key == "moves" and value:
                moves += [(number, move.strip()) for move in value.strip("[]").split(",")]
        elif not re.fullmatch("`* ?(gin-replay)?|#.*", line):
            why = t("{key} has no place here in a replay.", key=quoted(key))
            raise clauses.refusal_at(lines, number, why)
    return values, moves
