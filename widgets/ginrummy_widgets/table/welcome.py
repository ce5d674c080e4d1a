"""```gin-welcome: an invitation to play, or for a returning reader what to continue."""

from collections.abc import Iterator
from typing import NamedTuple

from htpy import Node, div, p

from ginrummy.cards.card import read_in_order
from ginrummy.language import msg, t, tn
from ginrummy_widgets.core.formats import read_day
from ginrummy_widgets.core.lessons import Lessons
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.table.daily.days import Days
from ginrummy_widgets.table.save import SAVED
from ginrummy_widgets.ui.cards import card_face
from ginrummy_widgets.ui.empty_app import empty_app_note

_FAN = read_in_order("7c 7d 7s Jh Qh Kh")


class Way(NamedTuple):
    address: str
    label: str  # a message
    news: str = ""  # why this reader might take it


_PLAY, _LEARN = Way("play/", msg("Play now")), Way("learn/", msg("Learn to play"))
_DAILY = Way("daily/", msg("Today's deal"))


class Welcome(Widget):
    summary = True

    def render(self) -> Node:
        mine = [way for way in self._to_continue() if self.context.has(way.address)]
        offered = (_PLAY, _DAILY) if mine else (_PLAY, _LEARN, _DAILY)
        usual = [way for way in offered if way.address not in {each.address for each in mine}]
        ways = [way for way in (*mine, *usual) if self.context.has(way.address)][:2]
        news = " ".join(way.news for way in ways if way.news)
        felt = div(".gin-felt.gin-welcome.gin-plate")[
            div(".gin-fan", aria_hidden="true")[
                (card_face(card, {"style": f"--place:{n - 2.5}"}) for n, card in enumerate(_FAN))
            ],
            p(".gin-welcome-title")[t("Welcome back") if news else t("The cards are dealt")],
            p(".gin-welcome-news")[
                news or t("Play the computer or a friend, with a coach at hand. No sign-up.")
            ],
            div(".gin-columns.gin-gap-8")[
                (self.button_to(way.address, t(way.label), primary=way is ways[0]) for way in ways)
            ],
        ]
        return [felt, not mine and empty_app_note(self)]

    def _to_continue(self) -> Iterator[Way]:
        """The most pressing first."""
        if not self.context.live:
            return
        save = SAVED.load(self.store, "table")
        match = save.own if save else None
        if match and match.in_progress:
            mine, theirs = match.game.sheet.scores
            news = msg("Your game against {level} is waiting.")
            if match.people:
                news = msg("Your game between {first} and {second} is waiting.")
            elif mine > theirs:
                news = msg("You lead {level}, {mine} to {theirs}.")
            elif mine < theirs:
                news = msg("You trail {level}, {mine} to {theirs}.")
            news = t(news, mine=mine, theirs=theirs, **match.sides)
            yield Way("play/", msg("Continue playing"), news)

        days, today = Days.load(self.store), read_day(self.context.today)
        streak = days.streak(today)
        if days.scores and today not in days.scores:
            keeps = t("Today's deal makes it {n} days in a row.", n=streak + 1)
            yield _DAILY._replace(news=keeps if streak else t("Today's deal is ready."))

        if done := len(Lessons.load(self.store).done):
            news = tn("You have finished {n} lesson.", "You have finished {n} lessons.", done)
            yield Way("learn/", msg("Keep learning"), news)

        if match and match.game.over:
            news = msg("Ready for another against {level}?")
            if match.people:
                news = msg("Ready for another between {first} and {second}?")
            yield Way("play/", msg("Play again"), t(news, **match.sides))
        if today in days.scores:
            news = tn("Daily streak: {n} day.", "Daily streak: {n} days.", streak)
            yield Way("daily/", msg("Today's result"), news)
