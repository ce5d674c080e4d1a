"""The daily deal's own panel: the result beside Hard's, the week, and the streak."""

from datetime import date
from typing import Any

from htpy import Node, div, p, small, span, strong

from ginrummy.language import msg, msgc, t, tc, tn
from ginrummy_widgets.core.formats import read_day
from ginrummy_widgets.core.sentences import tn_html
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.attempts import first_attempt
from ginrummy_widgets.table.comparison import Comparison
from ginrummy_widgets.table.daily.days import DAY, Days, daily_match
from ginrummy_widgets.table.panel import Parts
from ginrummy_widgets.table.state import State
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


class DailyResult(Comparison):
    def __init__(self, state: State) -> None:
        super().__init__(state, state.save.own)
        self._day, self._today = read_day(self.match.day), read_day(state.context.today)
        store = state.context.store
        self._days = Days.load(store)
        self._week = [self._today - DAY * n for n in reversed(range(len(_WEEKDAYS)))]
        self._begun = {day for day in self._week if first_attempt(daily_match(day), store)}

    def parts(self) -> Parts:
        state, weekday = self.state, t(_WEEKDAYS[self._day.weekday()][0])
        title = t("{weekday} {date}", weekday=weekday, date=day_in_words(str(self._day)))
        if not self.mine.deal.result:
            waiting = p[
                t("Everyone has these cards. Finish the deal to see what Hard made of them.")
            ]
            return (
                title,
                [waiting, self._streak()],
                self.close_button(tc("button", "Play"), primary=True),
            )
        first = self._days.scores.get(self._day, self.mine.points)
        if self._today in self._days.scores:
            onward: Node = p(".gin-soft")[t("There is a new deal at midnight.")]
        else:
            onward = state.button(t("Play today's deal"), f"day {self._today}", "today")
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
            and state.button(t("Challenge a friend"), "copy-challenge", "challenge"),
            state.button(t("Copy my result"), "share", disabled=self.busy, primary=True),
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
        return div(".gin-streak")[
            p[
                tn_html("<b>{n} day</b> in a row", "<b>{n} days</b> in a row", streak, b=strong)
                if streak
                else t("Play to start a streak"),
                longest > streak and span(".gin-soft")[" · ", t("your best is {n}", n=longest)],
            ],
            div(".gin-week")[map(self._day_view, self._week)],
        ]

    def _day_view(self, day: date) -> Node:
        """Yesterday's deal stays open, for a late night or a flight across the date line."""
        score = self._days.scores.get(day)
        begun = day in self._begun
        playable = score is None and day >= self._today - DAY
        figure = (
            signed(score)
            if score is not None
            else tc("button", "Play")
            if playable or begun
            else "–"
        )
        label: Node = [small[t(_WEEKDAYS[day.weekday()][1])], " ", figure]
        marks: dict[str, Any] = {
            "data_played": score is not None,
            "aria_current": day == self._day and "date",
        }
        if begun or playable:
            return self.state.button(label, f"day {day}", **marks)
        return span(**marks)[label]
