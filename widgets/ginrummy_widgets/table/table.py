"""```gin-table: a game against the computer or a friend. This leads between its screens."""

from dataclasses import replace
from typing import ClassVar

from htpy import Node

from ginrummy.errors import GinRummyError, quoted
from ginrummy.game import Game
from ginrummy.language import t
from ginrummy.rules.rules import Rules
from ginrummy.words import listed
from ginrummy_widgets.core.context import COMPUTER, READER
from ginrummy_widgets.core.links import MOST_CHARACTERS, query_pairs
from ginrummy_widgets.core.widget import Event, Widget
from ginrummy_widgets.history.results import Results
from ginrummy_widgets.table.announcements import spoken_state
from ginrummy_widgets.table.attempts import first_attempt, note_attempt
from ginrummy_widgets.table.felt import table_view, waiting_view
from ginrummy_widgets.table.links import DEAL_KEYS, fence_match
from ginrummy_widgets.table.match import Match
from ginrummy_widgets.table.moments import DEALING
from ginrummy_widgets.table.panels import Deck, Settings, Sheet, WhoseReview
from ginrummy_widgets.table.playing import Ending, HandOver, Playing
from ginrummy_widgets.table.save import SAVED, Save
from ginrummy_widgets.table.starting import NewGame, Players, follow_link, want
from ginrummy_widgets.table.state import Screen, State
from ginrummy_widgets.ui.board.options import OPTIONS, Options

_KEEP_TIME_EVERY = 5  # seconds
_PANELS = {panel.name: panel for panel in (NewGame, Settings, Sheet, Deck, Players)}


class Table(State):
    """With `main: true` it fills the page and opens links. Any other has a save for its page."""

    keys: ClassVar[tuple[str, ...]] = ("main", "name", "level", "mode", *DEAL_KEYS)
    fixed_rules: ClassVar[Rules | None] = None  # in place of the reader's

    def setup(self) -> None:
        super().setup()
        self.waits = "now" if self.fills_page else "idle"
        self.rules = self.fixed_rules or self.rules
        if not self.context.live:
            return
        self.save = self.open_save()
        self.options, self.stats = Options(self.store), Results(self.store)
        if self.main:
            follow_link(self)
        self.fresh_turn()
        if self.match.face_down:  # what was last spoken may have told of a hand
            self.effects.announce = spoken_state(self.match, self.play)
        if not self.panel:
            self._reopen()
        if not self.panel:  # before any tap, a focus ring would look like a hint
            self.effects.focus = ""

    def open_save(self) -> Save:
        """Until its first move, a game follows the reader's rules."""
        fenced = fence_match(self.spec, self.context.site_rules)
        save = SAVED.load(self.store, self.key)
        own = save.own if save else None
        # A save gives way to the fence's deal, unless it is that deal or a game the reader began.
        if fenced and not (own and (own.link == fenced.link or (own.started and not own.link))):
            save = Save(fenced)
            save.write(self.store, self.key)
        if save is None:
            options = Options(self.store)
            mode, level = (self.spec.get(name, options[name]) for name in ("mode", "level"))
            save = Save(Match(Game(self.rules, mode=mode), level))
        match, game = save.match, save.match.game
        if not (match.started or match.link or match.borrowed):
            if game.rules != self.rules:
                save.match = replace(match, game=Game(self.rules, seed=game.seed, mode=game.mode))
            save.write(self.store, self.key)
        return save

    def _reopen(self) -> None:
        """Go back to the review that the address names, or to a finished contest's result."""
        if reviewed := self.fills_page and dict(query_pairs(self.context.query)).get("review"):
            self.on_review(Event("review", reviewed))
        elif self.match.contest and self.match.game.over:
            self.panel = self.new_panel("result")

    def new_panel(self, name: str) -> Screen:
        # These two load the coach, which a deal in play does without.
        if name == "result":
            from ginrummy_widgets.table.comparison import Comparison

            return Comparison(self)
        if name == "sheet" and self.match.game.over and self.match.game.mode == "game":
            from ginrummy_widgets.table.game_over import GameOver

            return GameOver(self)
        return _PANELS[name](self)

    def take_over(self, earlier: Widget) -> None:
        if isinstance(earlier, Table):
            self.grader = earlier.grader

    def check(self) -> None:
        allowed = {
            "main": ("true", "false"),
            **{key: tuple(OPTIONS[key].values) for key in ("level", "mode")},
        }
        for key, values in allowed.items():
            if self.spec.get(key, values[0]) not in values:
                wrong = quoted(self.spec[key])
                raise GinRummyError(f"“{key}” must be {listed(values, 'or')}, not {wrong}.")
        if fence_match(self.spec, self.context.site_rules) and self.main:
            raise GinRummyError("The main table holds the reader's own game, so it takes no deal.")

    @property
    def screen(self) -> Screen:
        deal = Ending if self.match.game.deal.result else Playing
        return self.panel or (HandOver if self.match.face_down else deal)(self)

    @property
    def private(self) -> bool:
        return bool(self.match.people) and self.screen.shows_hand

    @property
    def revision(self) -> str:
        if not self.context.live:
            return ""
        game, screen = self.match.game, self.screen
        place = f"{self.match.id}.{len(game.deals)}.{len(game.deal.moves)}"
        return f"{place}.{screen.name}.{screen.revision}"

    def after(self) -> tuple[int, str] | None:
        if self.moment:
            return self.moment.milliseconds, "skip"
        # Grading waits until no move can be made, so that it never delays one.
        idle = self.grader.busy and self.match.game.deal.result
        return self.screen.after() or ((0, "grade") if idle else None)

    def prepare(self) -> None:
        """A reader who has taken a hint on this kind of decision will probably want another."""
        view = self.match.view
        if (
            isinstance(self.screen, Playing)
            and view.turn == view.seat
            and view.phase in self.hinted
        ):
            from ginrummy_widgets.table.hints import hint_for

            hint_for(view)

    def render(self) -> Node:
        if self.context.live:
            return table_view(self, self.screen.render())
        fenced = fence_match(self.spec, self.context.site_rules)
        return waiting_view(self, fenced.game.rules if fenced else self.rules)

    def dispatch(self, event: Event) -> None:
        if self.clock_runs:
            before = self.match.seconds
            self.match.seconds += event.seconds
            # A long think is kept even if no move comes of it.
            if before // _KEEP_TIME_EVERY != self.match.seconds // _KEEP_TIME_EVERY:
                self.write()
        self.moment = None  # anything that the reader does skips it
        query = self.screen.query
        # An event that neither knows is a skip, or was meant for a screen that has gone.
        if not self.screen.handle(event) and hasattr(self, f"on_{event.name.replace('-', '_')}"):
            super().dispatch(event)
        if self.fills_page and self.screen.query != query:
            self.effects.query = self.screen.query

    def on_tick(self, _event: Event) -> None:
        """The page is being hidden, and may never come back: keep the time."""
        self.write()

    def on_conceal(self, _event: Event) -> None:
        if self.private:
            self.show_deal()

    def on_open(self, event: Event) -> None:
        panel = self.new_panel(event.arg)
        if panel.name == self.screen.name:
            self.on_close(event)
        else:
            self.open(panel)

    def on_close(self, _event: Event) -> None:
        screen = self.screen
        if screen.behind:
            self.open(screen.behind)
        else:
            self.show_deal()
            self.focus(f"open-{screen.name}")

    def on_review(self, event: Event) -> None:
        """As in "review 2 7": a deal from 0, or else the latest, and a place in its review.

        Two people say whose review it is by a seat after the deal, as in "review 2.1".
        """
        from ginrummy_widgets.table.review_screen import ReviewScreen  # loads the coach

        deals, screen = self.match.game.deals, self.screen
        which, _, place = (event.arg or str(len(deals) - 1)).partition(" ")
        number, _, whose = which.partition(".")
        seat = {"0": 0, "1": 1}.get(whose) if self.match.people else READER
        if number in [str(each) for each, deal in enumerate(deals) if deal.result]:
            review: Screen = WhoseReview(self, int(number))
            if seat is not None:
                review = ReviewScreen(self, int(number), seat, place)
            review.behind = screen.behind if screen.name == review.name else self.panel
            self.open(review)

    def on_grade(self, _event: Event) -> None:
        self.grader.step(self.effects)

    def on_set(self, event: Event) -> None:
        name, value = event.arg.split()
        if (name, value) == ("sort", "hand"):
            self.match.put_in_order(self.hand_order)
            self.write()
        self.options[name] = value
        if name == "sound":
            self.sound(DEALING)
        self.fresh_turn()

    def on_copy(self, _event: Event) -> None:
        self._copy_link(self.match.deal_query)

    def on_copy_challenge(self, _event: Event) -> None:
        """It holds the reader's first attempt, from which a friend's browser works out the rest."""
        match = self.match
        if match.game.deal.result and not match.people:
            note_attempt(match, self.context)
            first = first_attempt(match, self.store)
            if not (first and first.played_on(match.game.deal).result):
                raise GinRummyError(t("Your first attempt at these cards is not finished."))
            self._copy_link(f"challenge={first}&{match.deal_query}")

    def _copy_link(self, query: str) -> None:
        if len(query) > MOST_CHARACTERS:
            raise GinRummyError(t("This deal had too many moves to fit in a link."))
        if self.match.game.deal.result and self.link_page is not None:
            self.effects.copy = f"{self.link_page}?{query}"

    def on_copy_replay(self, _event: Event) -> None:
        from ginrummy_widgets.ui.replay_text import replay_fence

        if self.match.game.deal.result:
            opponent = "Opponent" if self.match.people else "Computer"
            self.effects.copy_text = replay_fence(self.match.game.deal, READER, opponent)

    def on_again(self, event: Event) -> None:
        """Against the level named, or else the same. An author's deal is dealt again as it was."""
        last, match = self.match, fence_match(self.spec, self.context.site_rules)
        if event.arg or match is None or match.link != last.link:
            # Two people take turns to go first.
            dealer = 1 - last.game.deals[0].dealer if last.people else COMPUTER
            game = Game(self.rules, mode=self.usual_mode, dealer=dealer)
            match = Match(game, event.arg or last.level, people=last.people)
        want(self, match)

    def on_same_seat(self, event: Event) -> None:
        if self.match.game.deal.result:
            if not self.match.people:
                note_attempt(self.match, self.context)
            want(self, self.match.played_again(other_seat=event.name == "other-seat"))

    on_other_seat = on_same_seat

    def on_unpark(self, _event: Event) -> None:
        self.save.unpark()
        self.begin()
