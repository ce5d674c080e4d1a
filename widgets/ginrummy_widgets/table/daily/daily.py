"""```gin-daily: a table that holds the deal of the day."""

from contextlib import suppress
from datetime import date

from ginrummy.errors import RecordError
from ginrummy_widgets.core.formats import read_day
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.attempts import first_attempt, resume_attempt
from ginrummy_widgets.table.comparison import Played
from ginrummy_widgets.table.daily.days import DAY, RULES, Days, daily_match
from ginrummy_widgets.table.daily.result import DailyResult
from ginrummy_widgets.table.match import Match
from ginrummy_widgets.table.save import SAVED, Save
from ginrummy_widgets.table.starting import state_of
from ginrummy_widgets.table.state import Screen, State
from ginrummy_widgets.table.table import Table

_KEY = "table/daily"


class Daily(Table):
    keys = ()
    fills_page = True
    fixed_rules = RULES

    def open_state(self) -> State:
        today, save = read_day(self.context.today), SAVED.load(self.context.store, _KEY)
        held = save.own if save else None
        # A deal in play outlasts its day, and counts for that day.
        day = today
        if held and held.in_progress:
            with suppress(RecordError):  # the attempts hold its moves too
                day = read_day(held.day)
        match = self._match(day)
        # The same cards may have been played further since, from a friend's challenge.
        if not (save and held and held.day == match.day and _length(held) >= _length(match)):
            save = Save(match)
        self._record(today - DAY, today, day)
        return state_of(self, _KEY, save, main=False)

    def dispatch(self, event: Event) -> None:
        was_over = self.state.match.game.over
        super().dispatch(event)
        match = self.state.match
        if match.day and match.game.over and not was_over:
            self._record(read_day(match.day))

    def panel(self, name: str) -> Screen:
        return DailyResult(self.state) if name == "result" else super().panel(name)

    def on_day(self, event: Event) -> None:
        state = self.state
        if event.arg != state.match.day:
            state.save = Save(self._match(read_day(event.arg)))
            state.write()
        state.show_deal()
        if state.match.game.over:
            state.open(DailyResult(state))

    def _match(self, day: date) -> Match:
        match = resume_attempt(daily_match(day), self.context.store)
        match.replay = day in Days.load(self.context.store).scores and not match.game.over
        return match

    def _record(self, *days: date) -> None:
        store = self.context.store
        record = Days.load(store)
        for day in set(days) - set(record.scores):
            match = daily_match(day)
            attempt = first_attempt(match, store)
            if attempt and (played := Played.of(attempt, match.game.deal)).deal.result:
                record.record(day, played.points, self.context)


def _length(match: Match) -> int:
    return len(match.game.deal.moves)
