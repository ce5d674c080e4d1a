"""Where the reader is in a review, and what each event does there."""

from collections.abc import Collection
from functools import lru_cache

from ginrummy.coach import Verdict, luck
from ginrummy.coach.decision import Decision
from ginrummy.deal import Deal
from ginrummy.language import t
from ginrummy.moves import Move
from ginrummy.view import View
from ginrummy_widgets.core.context import READER, Context
from ginrummy_widgets.core.controls import Controls
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.core.widget import Effects, Event
from ginrummy_widgets.ui.board.options import Options
from ginrummy_widgets.ui.board.play import EVENTS
from ginrummy_widgets.ui.players import Player, Role
from ginrummy_widgets.ui.review import commentary
from ginrummy_widgets.ui.review.attempt import Attempt, response
from ginrummy_widgets.ui.review.grading import grading
from ginrummy_widgets.ui.review.written import WrittenDeal
from ginrummy_widgets.ui.showdown import headline

SUMMARY = -1  # the step before the first decision


class Review(Controls):
    """It stops at the summary, at each decision, and at the end.

    `deal` may be only the reader's last view of it. Then the other hand and the result are unknown.
    `place` is what `Review.place` gave, or just the index of a move. What it cannot use is ignored.
    `helped` are the places of the moves that were made with a hint.
    """

    def __init__(
        self,
        deal: Deal | View,
        context: Context,
        place: str = "",
        seat: int = READER,
        opponent: Player = Role.COMPUTER,
        *,
        helped: Collection[int] = (),
    ) -> None:
        self._helped = helped
        self.deal = deal if isinstance(deal, Deal) else None
        self.seat, self.opponent = seat, opponent if self.deal else Role.THEY
        self.context, self.prefix = context, context.id
        self.grading = grading(deal.view(seat) if isinstance(deal, Deal) else deal)
        self.step = SUMMARY  # how many moves are shown as made
        self.theirs = False  # whether the other hand is face up
        self.details = ""  # "options" lists every move, and "why" gives the verdict's figures
        self.option: Move | None = None  # the one whose reason is open
        self.attempt: Attempt | None = None
        self.retry: Verdict | None = None  # on the attempt just made at this step
        self.tried: set[int] = set()  # steps
        self._came_from = SUMMARY  # where an attempt's Back leads
        self._priced = lru_cache(1)(Decision)
        self._opening = place.split("-")
        self._open_when_graded()

    @property
    def place(self) -> str:
        """Short text for a save or an address."""
        if not self.grading.done:
            return "-".join(self._opening)
        step = self.step != SUMMARY and str(self.step)
        parts = (step, self.theirs and "theirs", self.details, self.attempt and "try")
        return "-".join(part for part in parts if part)

    @property
    def revision(self) -> str:
        # Stepping keeps the revision, so that quick taps on an arrow all count.
        return f"{self.step}-{self.attempt.play.knocking}" if self.attempt else str(len(self.tried))

    @property
    def stops(self) -> list[int]:
        return [SUMMARY, *(each.index for each in self.grading.verdicts), self.end]

    @property
    def end(self) -> int:
        return len(self.grading.views) - 1

    @property
    def view(self) -> View:
        return self.grading.views[max(self.step, 0)]

    @property
    def their_view(self) -> View | None:
        """Where the other hand is known, and is face up."""
        if self.deal and (self.theirs or self.step == self.end):
            return self.deal.replayed(max(self.step, 0)).view(1 - self.seat)
        return None

    @property
    def verdict(self) -> Verdict | None:
        return next((each for each in self.grading.verdicts if each.index == self.step), None)

    @property
    def decision(self) -> Decision:
        """Every option at this step, priced."""
        return self._priced(self.view)

    @property
    def faults(self) -> list[Verdict]:
        """The clear mistakes, the costliest first."""
        faults = (verdict for verdict in self.grading.verdicts if verdict.clear)
        return sorted(faults, key=lambda verdict: -verdict.cost)

    @property
    def untried(self) -> Verdict | None:
        return next((each for each in self.faults if each.index not in self.tried), None)

    @property
    def said(self) -> str:
        """The coach's words on this step."""
        if not self.grading.done:
            return t("The coach is looking at your decisions…")
        if self.attempt:
            return self.attempt.message
        if verdict := self.verdict:
            told = commentary.decision_told(self.view, verdict, tried_again=bool(self.retry))
            return joined(self.retry and response(self.retry, verdict.played), told)
        summary = commentary.deal_told(self.grading.verdicts, self._helped)
        if self.step == SUMMARY:
            return summary
        if not (self.deal and self.deal.result):
            return f"{commentary.ending_told(self.view)} {summary}"
        names = [Role.YOU if seat == self.seat else self.opponent for seat in (0, 1)]
        return f"{headline(self.deal.result, names)} {luck(self.deal, self.seat) or summary}"

    def after(self) -> tuple[int, str] | None:
        return None if self.grading.done and not self._opening else (0, "think")

    def handle(self, event: Event, effects: Effects) -> bool:
        """False for an event that is not a review's."""
        was_trying = self.attempt is not None
        if event.name == "save":
            effects.download = "gin-rummy-deal.txt", WrittenDeal.of(self.grading.views[-1]).text
            return True
        if event.name in EVENTS:
            if self.attempt and (retry := self.attempt.handle(event)):
                self._end_attempt(retry)
        elif not self._move_about(event.name, event.arg):
            return False
        if self.grading.done:
            effects.announce = self._announcement(event)
        if event.name == "option" and self.option:
            effects.reveal = self.id("opened")
        if was_trying != (self.attempt is not None) or event.name == "go":
            effects.focus = self.id("stock" if self.attempt else "panel")
        return True

    def _announcement(self, event: Event) -> str:
        if event.name == "option":
            return str(self.decision.reason(self.option)) if self.option else ""
        if event.name in ("theirs", "options", "why"):
            return ""
        verdict = None if self.attempt or self.retry else self.verdict
        return f"{verdict.grade.label}. {self.said}" if verdict else self.said

    def _move_about(self, name: str, arg: str) -> bool:
        match name:
            case "think":
                self.grading.step()
                self._open_when_graded()
            case "go":
                self._go(arg)
            case "step":
                stops = self.stops
                self._go(str(stops[max(0, min(stops.index(self.step) + int(arg), len(stops) - 1))]))
            case "leave":
                self._go(str(self._came_from))
            case "theirs":
                self.theirs = not self.theirs
            case "options" | "why":
                self.details = name if self.verdict and self.details != name else ""
                self.option = None
            case "option":
                move = Move.parse(arg)
                is_new = move in self.view.legal_moves() and move != self.option
                self.option = move if is_new else None
            case "try":
                self._try(arg)
            case "show":
                self._end_attempt(self.retry)
            case _:
                return False
        return True

    def _open_when_graded(self) -> None:
        if self.grading.done and self._opening:
            parts, self._opening = self._opening, []
            self._go(parts[0])
            self.theirs = "theirs" in parts
            self.details = next((n for n in ("why", "options") if n in parts and self.verdict), "")
            if "try" in parts:
                self._try(str(self.step))

    def _go(self, text: str) -> None:
        self.step = next((stop for stop in self.stops if str(stop) == text), self.step)
        self.attempt = self.retry = self.option = None
        self.details = self.details if self.verdict else ""

    def _try(self, step: str) -> None:
        came_from = self.step
        self._go(step)
        if verdict := self.verdict:
            question = commentary.asked_again(self.view, verdict, self.opponent)
            self.attempt = Attempt(self.view, question, Options(self.context.store))
            self._came_from, self.details = came_from, ""

    def _end_attempt(self, retry: Verdict | None) -> None:
        self.tried.add(self.step)
        self.attempt, self.retry = None, retry
