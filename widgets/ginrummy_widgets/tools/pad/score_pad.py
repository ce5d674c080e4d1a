"""```gin-score-pad: a score pad for real games. It is saved after every change."""

import re
from dataclasses import replace
from typing import NamedTuple

from ginrummy.cards.card import MOST_CHARACTERS
from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg, t, tc, unmarked
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.core.widget import Event, Widget
from ginrummy_widgets.tools.pad.descriptions import deal_text, doublings, fixture, standing, versus
from ginrummy_widgets.tools.pad.pad import Line, read_reason
from ginrummy_widgets.tools.pad.saved import check_room, save_pad
from ginrummy_widgets.tools.pad.spreadsheet import as_csv
from ginrummy_widgets.tools.pad.view import GAME_REASON, Draft, PadView, name_field, player_of

_RACE_SECONDS = 30  # within which word of another tab's save arrives
# No mark may part digits, since "1.000" and "1 000" mean different things to different people.
_SUM = re.compile(r"\+? ?(\d{1,9}(?: ?[-+] ?\d{1,9}){0,3}) ?(?:([^\W\d]+)\.?)?")


class Entry(NamedTuple):
    """A deal that this tab has just written, with what it takes to write it again."""

    time: float
    place: tuple[int, int]
    draft: Draft
    event: Event
    before: set[str]  # the evening's marks
    after: set[str]


class ScorePad(PadView):
    waits = "now"
    _draft_before = Draft()  # as it was before the latest event
    _entry: Entry | None = None

    def take_over(self, earlier: Widget) -> None:
        """Two tabs that save at one moment cannot see each other, and the later save stands."""
        if not isinstance(earlier, ScorePad):
            return
        self._stay_at_table(earlier)
        self._entry = entry = earlier._entry
        if entry and self._was_overwritten(entry):
            self.pad.open(*entry.place)
            self.draft, self._entry = entry.draft, None
            self.handle(entry.event)
        if not self.problem:
            self._keep_draft(earlier.draft, earlier)

    def redo(self, earlier: Widget) -> None:
        if isinstance(earlier, ScorePad):
            self._stay_at_table(earlier)
            self._keep_draft(earlier._draft_before, earlier)

    def _stay_at_table(self, earlier: "ScorePad") -> None:
        """Each tab may keep another table's score. It follows the others only to a newer game."""
        number, place = earlier.pad.place
        if len(self.pad.evenings) == len(earlier.pad.evenings):
            evening = self.pad.evenings[number]
            tables = [game.place for game in evening.tables]
            if place in tables or len(evening.games) == len(earlier.evening.games):
                self.pad.open(number, place)

    def _keep_draft(self, draft: Draft, earlier: "ScorePad") -> None:
        """A correction is given up if its deal may no longer be in the same place."""
        none_gone = len(self.game.deals) >= len(earlier.game.deals)
        if draft.editing is None or (self.pad.place == earlier.pad.place and none_gone):
            self.draft = replace(draft, confirming=False)

    def _was_overwritten(self, entry: Entry) -> bool:
        evenings = self.pad.evenings[entry.place[0] :]
        marks = evenings[0].marks if evenings else set()
        recent = self.context.now - entry.time < _RACE_SECONDS
        return recent and bool(marks) and entry.before <= marks and not entry.after <= marks

    @property
    def revision(self) -> str:
        draft = self.draft
        mode = "confirming" if draft.confirming else "" if draft.editing is None else "editing"
        return "{}.{}".format(*self.pad.place) + mode + ("past" if self.new_day else "")

    def handle(self, event: Event) -> None:
        self._draft_before = replace(self.draft)
        super().handle(event)
        if not self.problem:
            save_pad(self.context, self.pad)

    # Players

    def on_type(self, event: Event) -> None:
        text = event.fields[event.arg]
        if event.arg == "points":
            self.draft.points = text
        elif event.arg == "reason":
            if self.draft.doubled is not None:
                self.draft.doubled = read_reason(text)
        elif event.arg.startswith(GAME_REASON):
            if (part := int(event.arg.removeprefix(GAME_REASON))) in self.game.doubled:
                self.game.doubled[part] = read_reason(text)
        elif (player := player_of(event.arg)) < len(self.evening.players):
            self.evening.rename(player, text)

    def on_enter(self, event: Event) -> None:
        if event.arg in ("points", "reason"):
            self.focus("won-0")
        elif event.arg.startswith(GAME_REASON):
            self.focus("standing")
        else:
            following = player_of(event.arg) + 1
            more = following < len(self.evening.players)
            self.focus(name_field(following) if more else "points")

    def on_add_player(self, event: Event) -> None:
        self.evening.add_player()
        self.draft.seating = True
        self.focus(name_field(len(self.evening.players) - 1))

    def on_remove_player(self, event: Event) -> None:
        if (player := int(event.arg)) < len(self.evening.players):
            self.evening.remove_player(player)
            self.focus("add-player")

    def on_seating(self, event: Event) -> None:
        self.draft.seating = True
        self.focus("add-player")

    def on_seated(self, event: Event) -> None:
        self.draft.seating = False
        self.focus("title")

    def on_leave(self, event: Event) -> None:
        if (player := int(event.arg)) < len(self.evening.players):
            self.evening.away.add(player)

    def on_arrive(self, event: Event) -> None:
        self.evening.away.discard(int(event.arg))

    def on_seat(self, event: Event) -> None:
        player, seat = event.arg.split()
        if int(player) < len(self.evening.players):
            self.game.seat(int(player), None if seat == "out" else int(seat))
            if seat != "out":
                self.evening.away.discard(int(player))
            self.effects.announce = versus(*self.game.names)

    # Deals

    def on_boxes(self, event: Event) -> None:
        self.draft.boxes = int(event.arg)

    def on_double(self, event: Event) -> None:
        self.draft.doubled = "" if self.draft.doubled is None else None

    def on_won(self, event: Event) -> None:
        draft = self.draft
        if not event.repeat:
            points = read_points(draft.points)
            self._write(Line(int(event.arg), points, draft.boxes, draft.doubled), event)

    def on_dead(self, event: Event) -> None:
        if self.draft.editing is None and self.draft.points.strip(" 0"):
            raise GinRummyError(t("A dead deal scores nothing. Clear the points, or tap who won."))
        if not event.repeat:
            self._write(Line(None, 0), event)

    def on_edit(self, event: Event) -> None:
        if (place := int(event.arg)) < len(self.game.deals):
            _, points, boxes, doubled = self.game.deals[place]
            self.draft = Draft(str(points), boxes, doubled, editing=place)
            self.focus("points")

    def on_delete(self, event: Event) -> None:
        if (place := self.draft.editing) is not None:
            del self.game.deals[place]
            self.pad.settled = ""
            self._changed(t("Deal {n} is deleted.", n=place + 1))

    def on_cancel(self, event: Event) -> None:
        self._changed("")

    def on_rescore(self, event: Event) -> None:
        if self.game.rules_are_fixed:
            raise GinRummyError(t("A finished game keeps the rules that it was played under."))
        self.game.rules = self.rules
        self._changed(t("Rules: {rules}.", rules=self.rules.title))

    # Games and evenings

    def on_new(self, event: Event) -> None:
        check_room(self.pad)
        self.pad.next_game(self.rules)
        self._opened()
        self.draft.seating = True

    def on_add_table(self, event: Event) -> None:
        check_room(self.pad)
        if (sides := self.evening.next_table()) is None:
            raise GinRummyError(t("Another table needs two free players who have yet to meet."))
        self.pad.game = self.evening.add_game(self.rules, sides)
        self._opened()

    def on_remove_game(self, event: Event) -> None:
        self.pad.remove_game()
        self._opened()

    def on_double_game(self, event: Event) -> None:
        game, part = self.game, int(event.arg)
        if game.doubled.pop(part, None) is None:
            game.doubled[part] = ""
        self.effects.announce = joined(*doublings(game), standing(game))

    def on_pair(self, event: Event) -> None:
        self.draft.pairing = True
        self.effects.focus, self.effects.reveal = self.id("who"), self.id("round")

    def on_start_round(self, event: Event) -> None:
        check_room(self.pad)
        self.pad.start_round(self.rules)
        self._opened()

    def on_carry_on(self, event: Event) -> None:
        self.pad.evenings[-1].latest = int(self.context.now)
        self._opened()

    def on_new_evening(self, event: Event) -> None:
        check_room(self.pad)
        self.pad.next_evening(self.rules)
        self._opened()

    def on_open(self, event: Event) -> None:
        self.pad.open(*map(int, event.arg.split()))
        self._opened()

    def on_ask_to_delete(self, event: Event) -> None:
        self.draft.confirming = True
        self.focus("keep")

    def on_delete_evening(self, event: Event) -> None:
        if self.draft.confirming:
            self.pad.delete_evening(self.rules)
            self._changed(t("The evening is deleted."))

    def on_print(self, event: Event) -> None:
        self.effects.print_page = True

    def on_download(self, event: Event) -> None:
        name = f"gin-rummy-{self.evening.date or self.context.today}.csv"
        text, self.effects.utf_16 = as_csv(self.evening)
        self.effects.download = name, text
        self.effects.announce = t("This evening is in your downloads, as {file}.", file=name)

    def _write(self, line: Line, event: Event) -> None:
        evening, now = self.evening, self.context.now
        before = {*evening.marks}
        place = self.pad.write(line, self.context, self.draft.editing)
        evening.mark_change(now)
        self._entry = Entry(now, self.pad.place, self.draft, event, before, {*evening.marks})
        self._changed(deal_text(self.game, place))

    def _opened(self) -> None:
        self._changed(f"{fixture(self.game)}.")
        self.focus("title")

    def _changed(self, news: str) -> None:
        self.draft = Draft()
        self.effects.announce = joined(news, standing(self.game))
        self.focus("standing")


def read_points(text: str) -> int:
    """Typed as a number, or a sum such as "14 + 25", or partners' net "30 - 12"."""
    if len(text) > MOST_CHARACTERS:
        raise GinRummyError(
            t("That is over {n} characters, too long to be points.", n=MOST_CHARACTERS)
        )
    if not text.strip():
        raise GinRummyError(t("Type the deal's points, then tap who won it."))
    found = _SUM.fullmatch(re.sub("[−–]", "-", " ".join(text.split())))
    # Translators: the words that a reader may type after a number, with spaces between them.
    units = ["points", "point", "pts", "pt", *unmarked(tc("typed", "points pts")).split()]
    if not found or (found[2] and found[2].lower() not in units):
        why = msg("Points are a whole number in digits alone, such as 14, not {text}.")
        raise GinRummyError(t(why, text=quoted(text)))
    points = sum(map(int, re.findall(r"-?\d+", found[1].replace(" ", ""))))
    if points < 0:
        raise GinRummyError(
            t("{text} is less than nothing. Put the winner's points first.", text=quoted(text))
        )
    return points
