"""```gin-daily: a table that holds the deal of the day, and the panel with its result."""

from contextlib import suppress
from datetime import date
from typing import Any

from htpy import Node, div, p, small, span, strong

from ginrummy.errors import RecordError
from ginrummy.language import msg, msgc, t, tc, tn
from ginrummy_widgets.core.formats import read_day
from ginrummy_widgets.core.sentences import tn_html
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.attempts import first_attempt, resume_attempt
from ginrummy_widgets.table.comparison import Comparison, Played
from ginrummy_widgets.table.daily.days import DAY, RULES, Days, daily_match
from ginrummy_widgets.table.match import Match
from ginrummy_widgets.table.save import SAVED, Save
from ginrummy_widgets.table.state import Parts, Screen, State
from ginrummy_widgets.table.table import Table
from ginrummy_widgets.ui.formatting import day_in_words, signed

_WEEKDAYS = (
    (msg("Monday"), msgc("weekday", "Mon")),
    (msg("Tuesday"), msgc("weekday", "Tue")),
    (msg("Wednesday"), msgc("weekday", "Wed")),
    (msg("Thursday"), msgc("weekday", "Thu")),
    (msg("Friday"), msgc("weekday", "Fri")),
    (msg("Saturday"), msgc("weekday", "Sat")),
    (msg("Sunday"), msgc("weekday", "Sun")),
)


class Daily(Table):
    keys = ()
    fills_page = True
    fixed_rules = RULES
    key = "table/daily"

    def open_save(self) -> Save:
        today, save = read_day(self.context.today), SAVED.load(self.store, self.key)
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
        return save

    def dispatch(self, event: Event) -> None:
        was_over = self.match.game.over
        super().dispatch(event)
        if self.match.day and self.match.game.over and not was_over:
            self._record(read_day(self.match.day))

    def new_panel(self, name: str) -> Screen:
        return DailyResult(self) if name == "result" else super().new_panel(name)

    def on_day(self, event: Event) -> None:
        if event.arg != self.match.day:
            self.save = Save(self._match(read_day(event.arg)))
            self.write()
        self.show_deal()
        if self.match.game.over:
            self.open(DailyResult(self))

    def _match(self, day: date) -> Match:
        match = resume_attempt(daily_match(day), self.store)
        match.replay = day in Days.load(self.store).scores and not match.game.over
        return match

    def _record(self, *days: date) -> None:
        record = Days.load(self.store)
        for day in set(days) - set(record.scores):
            match = daily_match(day)
            attempt = first_attempt(match, self.store)
            if attempt and (played := Played.of(attempt, match.game.deal)).deal.result:
                record.record(day, played.points, self.context)


def _length(match: Match) -> int:
    return len(match.game.deal.moves)


class DailyResult(Comparison):
    """The result beside Hard's, the week, and the streak."""

    def __init__(self, state: State) -> None:
        super().__init__(state, state.save.own)
        self._day, self._today = read_day(self.match.day), read_day(state.context.today)
        self._days = Days.load(state.store)
        self._week = [self._today - DAY * n for n in reversed(range(len(_WEEKDAYS)))]
        self._begun = {day for day in self._week if first_attempt(daily_match(day), state.store)}

    def parts(self) -> Parts:
        state, weekday = self.state, t(_WEEKDAYS[self._day.weekday()][0])
        title = t("{weekday} {date}", weekday=weekday, date=day_in_words(str(self._day)))
        if not self.mine.deal.result:
            waiting = t("Everyone has these cards. Finish the deal to see what Hard made of them.")
            play = self.close_button(tc("button", "Play"), primary=True)
            return title, [p[waiting], self._streak()], play
        first = self._days.scores.get(self._day, self.mine.points)
        if self._today in self._days.scores:
            onward: Node = p(".gin-soft")[t("There is a new deal at midnight.")]
        else:
            onward = self.button(t("Play today's deal"), f"day {self._today}", "today")
        content = [
            self.table(),
            first != self.mine.points
            and p[t("Your first attempt, {score}, is what counts.", score=signed(first))],
            self._streak(),
            onward,
        ]
        buttons = [
            self.close_button(t("The cards")),
            state.link_page is not None
            and self.match is state.match
            and self.button(t("Challenge a friend"), "copy-challenge", "challenge"),
            self.button(t("Copy my result"), "share", disabled=self.busy, primary=True),
        ]
        return title, content, buttons

    def on_share(self, _event: Event) -> None:
        """It names no card, and does not say how the deal ended."""
        if not self.mine.deal.result or self.busy:
            return
        mine, day, streak = self.mine, self._day, self._days.streak(self._today)
        facts = [
            signed(self._days.scores.get(day, mine.points)),
            tn("{n} point given up", "{n} points given up", mine.given_up or 0),
            tn("{n} hint", "{n} hints", mine.hints) if mine.hints else "",
            tn("{n} day in a row", "{n} days in a row", streak) if streak > 1 else "",
        ]
        effects, result = self.state.effects, " · ".join(filter(None, facts))
        effects.copy_text = t(
            "Gin Rummy daily, {date}: {result}", date=day_in_words(str(day)), result=result
        )
        effects.copy = self.state.context.address

    def _streak(self) -> Node:
        streak, longest = self._days.streak(self._today), self._days.longest
        return div(".gin-streak.gin-stack.gin-gap-6.gin-centred")[
            p[
                tn_html("<b>{n} day</b> in a row", "<b>{n} days</b> in a row", streak, b=strong)
                if streak
                else t("Play to start a streak"),
                longest > streak and span(".gin-soft")[" · ", t("your best is {n}", n=longest)],
            ],
            div(".gin-week.gin-columns")[map(self._day_view, self._week)],
        ]

    def _day_view(self, day: date) -> Node:
        """Yesterday's deal stays open, for a late night or a flight across the date line."""
        score = self._days.scores.get(day)
        playable = day in self._begun or (score is None and day >= self._today - DAY)
        figure = tc("button", "Play") if playable else "–"
        if score is not None:
            figure = signed(score)
        label: Node = [small[t(_WEEKDAYS[day.weekday()][1])], " ", figure]
        marks: dict[str, Any] = {
            "data_played": score is not None,
            "aria_current": day == self._day and "date",
        }
        return self.button(label, f"day {day}", **marks) if playable else span(**marks)[label]
