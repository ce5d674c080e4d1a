"""Scripted turns at the table's board. A wrong move is played out, explained and taken back."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from htpy import Node, div, span

from ginrummy.cards.card import DECK, HAND_SIZE, Card, Cards
from ginrummy.cards.deck import neutral_upcard
from ginrummy.coach.counts import meld_holding
from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import ENDINGS, PASS, TAKE, Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Result
from ginrummy.view import View
from ginrummy_widgets.core.context import READER
from ginrummy_widgets.core.fences import apart
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.learn.lesson.step import Setting, Step
from ginrummy_widgets.ui.board import prompts
from ginrummy_widgets.ui.board.board import board_view
from ginrummy_widgets.ui.board.play import Play, gin_given_up
from ginrummy_widgets.ui.frame import feedback, felt, remark_view, verdict_words
from ginrummy_widgets.ui.players import YOU_AND_OPPONENT, Role
from ginrummy_widgets.ui.showdown import headline, showdown_view, sum_text, verdict

MOST_MOVES = 40
MOST_WAYS = 64  # through one script, which doubles with each "or"
_PAUSE = 1000  # milliseconds before each of the opponent's moves
_HOW = {
    Action.TAKE: msg("Tap the {card} to take it."),
    Action.DRAW: msg("Tap the stock to draw."),
    Action.PASS: msg("Tap Pass."),
    Action.DISCARD: msg("Tap the {card}, then Discard."),
    Action.KNOCK: msg("End the deal with the gold button. The {card} goes face down."),
    Action.BIG_GIN: msg("Tap Big Gin."),
}
_THEN = {Action.DISCARD: msg("Now tap Discard."), Action.KNOCK: msg("Now tap the gold button.")}


class Beat(NamedTuple):
    """One move of the script."""

    moves: tuple[Move, ...]  # any will do; the first that is legal is the one pointed out
    say: str

    def legal_in(self, view: View) -> list[Move]:
        legal = view.legal_moves()
        return [move for move in self.moves if replace(move, melds=None) in legal]


class Script:
    """A stretch of a deal, read from a step and proved playable."""

    def __init__(self, fields: Fields, rules: Rules) -> None:
        first = fields.one_of("first", ("you", "opponent")) if "first" in fields else "you"
        self.start = Deal(rules, _deck(fields, first, rules), dealer=int(first == "you"))
        before = _beats(fields, "before", rules) if "before" in fields else []
        self.beats = beats = _beats(fields, "moves", rules)
        if rules.eleventh_card and before and before[0].moves == (TAKE,):
            before.pop(0)  # that card was dealt to them
        if not rules.upcard_offer:  # the same deal, without its opening passes
            while (opening := before or beats) and opening[0].moves == (PASS,):
                opening.pop(0)
        if not beats:
            raise GinRummyError("There is no move to make without an offer of the first upcard.")
        for beat in before:
            _play(self.start, beat.moves[0])
        mistakes = fields.table("mistakes")
        self.mistakes = {Move.parse(move): fill(why, rules) for move, why in mistakes.items()}
        # Whether it speaks of knocking, as a right move or a wrong one.
        self.knocks = _ends(self.mistakes) or any(_ends(beat.moves) for beat in beats)
        self._prove()

    def _prove(self) -> None:
        """Every way through reaches the end, and every move and mistake named can be made."""
        self.passes_up_a_knock = False  # with no word on why
        self.decisions: list[tuple[View, list[Move]]] = []  # the reader's, and what is accepted
        self._off_script: set[Move] = set()
        self._unplayed = {(n, move) for n, beat in enumerate(self.beats) for move in beat.moves}
        if len(list(islice(self._ways(self.start, 0), MOST_WAYS + 1))) > MOST_WAYS:
            raise GinRummyError(f"These moves give over {MOST_WAYS} ways through. Use fewer “or”.")
        for _, move in self._unplayed:
            raise GinRummyError(f"“{move}” can never be played where it stands.")
        for move in self.mistakes.keys() - self._off_script:
            raise GinRummyError(f"The mistake “{move}” is never both legal and wrong here.")

    def _ways(self, deal: Deal, number: int) -> Iterator[Deal]:
        if number == len(self.beats):
            yield deal
            return
        beat, view = self.beats[number], deal.view(deal.turn or 0)
        if deal.turn == READER:
            legal = view.legal_moves()
            self.decisions.append((view, beat.legal_in(view)))
            self._off_script |= {*legal} - {*beat.moves}
            self.passes_up_a_knock |= _ends(legal) and not _ends([*beat.moves, *self.mistakes])
        for move in beat.legal_in(view) or beat.moves:
            self._unplayed.discard((number, move))
            branch = deal.replayed(len(deal.moves))
            _play(branch, move)
            yield from self._ways(branch, number + 1)


def _ends(moves: Iterable[Move]) -> bool:
    return any(move.action in ENDINGS for move in moves)


def _play(deal: Deal, move: Move) -> None:
    try:
        deal.play(move)
    except GinRummyError as error:
        raise GinRummyError(f"“{move}” cannot be played. {error}") from error


def _deck(fields: Fields, first: str, rules: Rules) -> list[Card]:
    """Cards that are not named fill the opponent's hand, and then the stock."""
    hand, upcard = fields.cards("play", HAND_SIZE), fields.card("upcard")
    theirs = fields.in_order("opponent", *range(1, HAND_SIZE + 1)) if "opponent" in fields else []
    stock = fields.in_order("stock") if "stock" in fields else []
    rest = (Cards(DECK) - apart(hand, [upcard], theirs, stock)).by_rank()
    while rest and len(theirs) < HAND_SIZE:
        theirs.append(rest.pop(0))
    if rules.eleventh_card and rest:  # the last card stands in for the upcard
        rest.sort(key=neutral_upcard(Cards(DECK) - Cards(rest)).__eq__)
    hands = [*hand, *theirs] if first == "you" else [*theirs, *hand]
    return [*hands, upcard, *stock, *rest]


def _beats(fields: Fields, key: str, rules: Rules) -> list[Beat]:
    return [
        Beat(tuple(map(Move.parse, text.split(" or "))), fill(say, rules))
        for text, say in fields.noted(key, MOST_MOVES, "a move, or “move: what to say”")
    ]


class _WithoutKnock(Play):
    """For a script that is not about knocking: the board never offers it."""

    def ending(self, view: View) -> None:
        return None

    def _why_no_knock(self, _event: Event, view: View) -> None:
        raise GinRummyError(t("This lesson plays on, and leaves knocking to another."))


class Playing(Step):
    def setup(self) -> None:
        self.script = Script(self.fields, self.rules)
        self._early_knock = self.fields.switch("early_knock")
        self.misleads = self.script.knocks and self.script.passes_up_a_knock
        self._deal = self.script.start
        self._number = 0  # of the script's next move
        self._played_wrong = False  # the deal's last move was a wrong one
        self._new_turn()

    def check(self, *, standard: bool) -> None:
        if standard:
            from ginrummy_widgets.learn.questions.checks import check_agreement

            for view, accepted in self.script.decisions:
                check_agreement(view, accepted)

    @property
    def moment(self) -> str:
        return f"{self._number}.{self._played_wrong:d}{self._play.question}"

    @property
    def halted(self) -> bool:
        return self.done or self._played_wrong

    @property
    def spoken(self) -> str:
        result = self._deal.result
        if result is None:
            return self._message()
        return f"{headline(result, YOU_AND_OPPONENT)} {sum_text(result)}. {self.wrong or self.then}"

    def after(self) -> tuple[int, str] | None:
        return None if self.halted or self._deal.turn == READER else (_PAUSE, "opponent")

    def hint(self) -> str:
        if self._deal.turn != READER or self.halted:
            return ""
        self._new_turn()
        move = self._wanted()[0]
        card = move.card or self._view.top
        return t(_HOW[move.action], card=card and card.label)

    def handle(self, event: Event) -> None:
        if self._played_wrong:
            if event.name == "retry":
                self._deal = self._deal.replayed(len(self._deal.moves) - 1)
                self._played_wrong, self.wrong = False, ""
            return
        self.remark = ""
        if event.name == "opponent":
            self._follow(self._wanted()[0])
        elif self._deal.turn == READER:
            view, play = self._view, self._play
            # A script may itself play on with gin in hand.
            playing_on = (move for move in self._wanted() if move.action not in ENDINGS)
            play.guards_gin &= not any(gin_given_up(view, move) for move in playing_on)
            # In a saved lesson, "retry" may follow a move that is now asked about and not played.
            if move := play.handle(Event("cancel") if event.name == "retry" else event, view):
                self._try(move)

    def _try(self, move: Move) -> None:
        wanted, view = self._wanted(), self._view
        if move in wanted:
            self.advanced()
            self._follow(move)
            return
        self._deal.play(move)
        self._played_wrong = True
        self._new_turn()
        told = self.script.mistakes.get(replace(move, melds=None))
        raise GinRummyError(told or _why_not(move, wanted[0], view))

    def _follow(self, move: Move) -> None:
        self._deal.play(move)
        self._number += 1
        self.done = self._number == len(self.script.beats)
        self._new_turn()

    def _new_turn(self) -> None:
        if self._early_knock or self.script.knocks:
            self._play = Play(any_knock=self._early_knock)
        else:
            self._play = _WithoutKnock(guards_gin=False)

    @property
    def _view(self) -> View:
        return self._deal.view(READER)

    def _wanted(self) -> list[Move]:
        """The moves that the script allows now, each knock with its melds."""
        view = self._deal.view(self._deal.turn or 0)
        return [view.check(move) for move in self.script.beats[self._number].legal_in(view)]

    def _message(self) -> str:
        if self.done:
            return f"{verdict_words(True)} {self.then}"
        if self.wrong:
            return f"{verdict_words(False)} {self.wrong}"
        play = self._play
        usual = prompts.prompt(self._view, play, Role.YOUR_OPPONENT)
        if play.selected and not play.question and self.pointing:
            move = next((move for move in self._wanted() if move.card == play.selected), None)
            return f"{usual} " + t(_THEN[move.action]) if move else usual
        if play.selected or play.question:
            return usual
        return self.remark or self.script.beats[self._number].say or usual

    def render(self, setting: Setting) -> Node:
        result = self._deal.result
        body = self._ending(result, setting) if result else self._board(setting)
        return felt("ending" if result else "board", setting.note, setting.head, body)

    def _way_on(self, setting: Setting) -> Node:
        if self.done:
            return setting.onward
        return div(".gin-answers.gin-columns")[
            setting.button(t("Try again"), "retry", "onward", primary=True)
        ]

    def _ending(self, result: Result, setting: Setting) -> Node:
        shown = verdict if result.knocker is None else partial(showdown_view, moving=True)
        said = remark_view(self.then) if self.done else feedback(False, self.wrong)
        foot = div(".gin-teach-foot.gin-flex-stack.gin-gap-6")[said, self._way_on(setting)]
        return [shown(result, YOU_AND_OPPONENT), foot]

    def _pointed(self, play: Play, view: View) -> Play:
        """With a mark on the wanted card, unless one that will do is ready to go."""
        move, *_ = wanted = self._wanted()
        ending = play.ending(view) if move.action is Action.KNOCK else None
        ready = (ending.card if ending else play.selected) in [each.card for each in wanted]
        marked = Cards([move.card] if move.card and not ready else [])
        return replace(play, suggested=move, marked=marked)

    def _board(self, setting: Setting) -> Node:
        view, play = self._view, self._play
        if self.halted:
            view, play = replace(view, turn=None), Play()
        elif self.pointing and view.turn == READER:
            play = self._pointed(play, view)
        return board_view(
            view,
            play,
            setting.prefix,
            self._message(),
            tone="right" if self.done else "problem" if self.wrong else "hint",
            first_button=self._way_on(setting) if self.halted else setting.hint_button(),
            # The limit means nothing to a reader who has yet to hear of knocking.
            beside_count=None if self.script.knocks else span,
        )


def _why_not(played: Move, wanted: Move, view: View) -> str:
    """`view` is from before the move."""
    if view.top and TAKE in (played, wanted):
        card, meld = view.top.label, meld_holding(view.top, view.hand | view.top)
        if played == TAKE and not meld:
            return t("The {card} makes no meld with your cards, so leave it.", card=card)
        if wanted == TAKE and meld:
            said = msg("You left the {card}, and it would have made {meld}.")
            return t(said, card=card, meld=meld.label)
    if played.card and wanted.card:
        left, least = deadwood(view.hand - played.card), deadwood(view.hand - wanted.card)
        meld = meld_holding(played.card, view.hand)
        if meld and left > max(least, deadwood(view.hand)):
            said = msg("That breaks up {meld}, and your deadwood goes up to {n}.")
            return t(said, meld=meld.label, n=left)
        if left > least:
            said = msg("That leaves {n} deadwood. Another card would leave only {least}.")
            return t(said, n=left, least=least)
    if wanted.action in ENDINGS and played.action not in ENDINGS:
        return t("That plays on, and you could have ended the deal.")
    return t("That is allowed, but this lesson goes another way.")
