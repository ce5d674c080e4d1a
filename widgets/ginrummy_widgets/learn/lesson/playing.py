"""Turns at the table's own board. A wrong move is played out, explained, and taken back."""

from dataclasses import replace
from functools import partial

from htpy import Node, div, span

from ginrummy.cards.card import Cards
from ginrummy.coach.counts import meld_holding
from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t
from ginrummy.melds.deadwood import deadwood
from ginrummy.moves import ENDINGS, TAKE, Action, Move
from ginrummy.showdown import Result
from ginrummy.view import View
from ginrummy_widgets.core.context import READER
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.learn.lesson.script import Script
from ginrummy_widgets.learn.lesson.step import Setting, Step
from ginrummy_widgets.ui.board import prompts
from ginrummy_widgets.ui.board.board import board_view
from ginrummy_widgets.ui.board.play import Play, gin_given_up
from ginrummy_widgets.ui.frame import feedback, felt, remark_view, verdict_words
from ginrummy_widgets.ui.players import YOU_AND_OPPONENT, Role
from ginrummy_widgets.ui.showdown import headline, showdown_view, sum_text, verdict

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
        offered = self._early_knock or self.script.knocks
        self._play = (
            Play(any_knock=self._early_knock) if offered else _WithoutKnock(guards_gin=False)
        )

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
        return div(".gin-answers")[setting.button(t("Try again"), "retry", "onward", primary=True)]

    def _ending(self, result: Result, setting: Setting) -> Node:
        shown = verdict if result.knocker is None else partial(showdown_view, moving=True)
        said = remark_view(self.then) if self.done else feedback(False, self.wrong)
        foot = div(".gin-teach-foot")[said, self._way_on(setting)]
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
