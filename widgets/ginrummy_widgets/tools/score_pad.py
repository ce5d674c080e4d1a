"""The score pad. It is saved after every change, with the rules that its game began under."""

from htpy import Node, br, div, p

from ginrummy.errors import GinRummyError
from ginrummy.scoresheet import Scoresheet
from ginrummy.words import counted, listed
from ginrummy_widgets.core.conditions import KNOCKING, holds
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.widget import Event, Spec, Widget
from ginrummy_widgets.tools.pad import MOST_NAME_CHARACTERS, PAD_FORMAT, Pad, read_points
from ginrummy_widgets.ui.cards import Attributes
from ginrummy_widgets.ui.controls import action
from ginrummy_widgets.ui.entry.fields_view import text_field
from ginrummy_widgets.ui.sheet import sheet_view
from ginrummy_widgets.ui.showdown import does

PAD_KEY = "score-pad"
_NAME_FIELDS = ("first", "second")


class ScorePad(Widget):
    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        saved = context.store.load(PAD_KEY, PAD_FORMAT, Pad.from_dict, "score pad")
        self.pad = saved or Pad(self.rules)
        if not self.pad.deals:
            self.pad.rules = self.rules
        self.points = ""  # as typed. Writing a deal empties it, so a second tap writes nothing
        self.editing: int | None = None
        self.confirming = False

    @property
    def waits(self) -> str:
        return "now"

    @property
    def revision(self) -> str:
        return "confirming" if self.confirming else "" if self.editing is None else "editing"

    def on_type(self, event: Event) -> None:
        text = event.fields[event.arg]
        if event.arg == "points":
            self.points = text
        else:
            self.pad.rename(_NAME_FIELDS.index(event.arg), text)
            self._save()

    def on_enter(self, event: Event) -> None:
        following = {"first": "second", "second": "points", "points": "won-0"}
        self.effects.focus = self.id(following[event.arg])

    def on_won(self, event: Event) -> None:
        if not event.repeat:
            self._write(int(event.arg), read_points(self.points))

    def on_dead(self, event: Event) -> None:
        if self.editing is None and self.points.strip(" 0"):
            raise GinRummyError("A dead deal scores nothing. Clear the points, or tap who won.")
        if not event.repeat:
            self._write(None, 0)

    def on_edit(self, event: Event) -> None:
        if (place := int(event.arg)) < len(self.pad.deals):
            self.editing, self.confirming = place, False
            self.points = str(self.pad.deals[place][1])
            self.effects.focus = self.id("points")

    def on_delete(self, event: Event) -> None:
        if self.editing is not None:
            del self.pad.deals[self.editing]
            self._changed(f"Deal {self.editing + 1} is deleted.")

    def on_cancel(self, event: Event) -> None:
        if self.editing is not None:
            self.points = ""
        self.editing, self.confirming = None, False
        self.effects.focus = self.id("standing")

    def on_new(self, event: Event) -> None:
        self.confirming = True
        self.effects.focus = self.id("keep")

    def on_clear(self, event: Event) -> None:
        self.pad = Pad(self.rules, self.pad.typed_names)
        self._changed("A new game.")

    def on_rescore(self, event: Event) -> None:
        self.pad.rules = self.rules
        self._changed(f"Rules: {self.rules.title}.")

    def _write(self, winner: int | None, points: int) -> None:
        if self.editing is None and self.pad.sheet.winner is not None:
            raise GinRummyError("This game is over. Start a new one, or correct a deal.")
        place = len(self.pad.deals) if self.editing is None else self.editing
        self.pad.write(place, winner, points)
        self._changed(f"{self._deal_text(place)}.")

    def _changed(self, news: str) -> None:
        self.points, self.editing, self.confirming = "", None, False
        self._save()
        self.effects.announce = f"{news} {self._standing(self.pad.sheet)}"
        self.effects.focus = self.id("standing")

    def _save(self) -> None:
        self.context.store.save(PAD_KEY, PAD_FORMAT, self.pad.to_dict())

    def render(self) -> Node:
        pad, sheet = self.pad, self.pad.sheet
        over = sheet.winner is not None
        notes = [
            [self._edit_button(place), winner is None and " dead"]
            for place, (winner, _) in enumerate(sheet.deals)
        ]
        return div(".gin-panel.gin-stack.gin-tool.gin-pad")[
            div(".gin-pair")[map(self._name_field, (0, 1))],
            div(id=self.id("sheet"))[sheet_view(sheet, pad.names, notes), self._uncounted(sheet)],
            p(".gin-headline", id=self.id("standing"), tabindex="-1", data_over=over)[
                self._standing(sheet)
            ],
            self._entry() if not over or self.editing is not None else None,
            bool(self.problem) and p(".gin-problem")[self.problem],
            self._ending(over) if pad.deals and self.editing is None else None,
            div(".gin-tool-foot.gin-stack")[self._rules_note()],
        ]

    def _name_field(self, seat: int) -> Node:
        name = _NAME_FIELDS[seat]
        attributes = {"placeholder": f"Player {seat + 1}", "maxlength": str(MOST_NAME_CHARACTERS)}
        return text_field(
            f"{name.title()} player", name, self.id(name), self.pad.typed_names[seat], attributes
        )

    def _standing(self, sheet: Scoresheet) -> str:
        names = self.pad.names
        if sheet.winner is not None and sheet.totals:
            won, lost = sheet.totals[sheet.winner], sheet.totals[1 - sheet.winner]
            wins = does(names[sheet.winner], "win")
            if won > lost:
                return f"{wins}, {won:,} to {lost:,}."
            return f"{wins}, by reaching {sheet.rules.target:,} first."
        if sheet.scores[0] == sheet.scores[1]:
            standing = f"First to {sheet.rules.target:,} wins."
        else:
            leader = sheet.scores.index(max(sheet.scores))
            needed = sheet.rules.target - sheet.scores[leader]
            standing = f"{does(names[leader], 'need')} {needed:,} more."
        dealer = self.pad.next_dealer
        return standing if dealer is None else f"{standing} {does(names[dealer], 'deal')}."

    def _deal_text(self, place: int) -> str:
        winner, points = self.pad.deals[place]
        if winner is None:
            return f"Deal {place + 1}: dead"
        return f"Deal {place + 1}: {counted(points, 'point')} to {self.pad.names[winner]}"

    def _edit_button(self, place: int) -> Node:
        attributes: Attributes = {
            "data-small": True,
            "aria-label": f"Edit deal {place + 1}",
            "data-primary": place == self.editing,
        }
        return action("Edit", f"edit {place}", self.id(f"edit-{place}"), attributes)

    def _uncounted(self, sheet: Scoresheet) -> Node:
        return [
            p(".gin-soft.gin-uncounted")[
                f"{self._deal_text(place)}. Not counted, as the game was already won. ",
                self._edit_button(place),
            ]
            for place in range(len(sheet.deals), len(self.pad.deals))
        ]

    def _entry(self) -> Node:
        if self.editing is None:
            caption = f"Points for deal {len(self.pad.deals) + 1}, with any bonus"
        else:
            caption = f"New points for deal {self.editing + 1}, then who won"
        wins = (
            action(f"{name} won", f"won {seat}", self.id(f"won-{seat}"), primary=True)
            for seat, name in enumerate(self.pad.names)
        )
        dead = action("Dead deal", "dead", self.id("dead"))
        keypad = {"inputmode": "numeric"}
        return div(".gin-stack", id=self.id("entry"))[
            text_field(caption, "points", self.id("points"), self.points, keypad, dead),
            div(".gin-pair")[
                wins,
                self.editing is not None
                and [
                    action("Delete this deal", "delete", self.id("delete")),
                    action("Cancel", "cancel", self.id("cancel")),
                ],
            ],
        ]

    def _ending(self, over: bool) -> Node:
        if not self.confirming:
            return div(".gin-buttons")[action("New game", "new", self.id("new"), primary=over)]
        question = {"aria-describedby": self.id("question")}
        return div(".gin-stack")[
            p(id=self.id("question"))["Clear this game from the pad? The names stay."],
            div(".gin-pair")[
                action("Keep it", "cancel", self.id("keep"), question),
                action("Clear it", "clear", self.id("clear"), question, primary=True),
            ],
        ]

    def _rules_note(self) -> Node:
        rules = self.pad.rules
        bonuses = [f"gin {rules.gin_bonus}"]
        if rules.big_gin_bonus:
            bonuses.append(f"big gin {rules.big_gin_bonus}")
        if holds(KNOCKING, rules):
            bonuses.append(f"undercut {rules.undercut_bonus}")
        doubling = " A spade as first upcard doubles the deal." if rules.spades_double else ""
        return [
            p(".gin-soft")[f"Rules: {rules.title}. ", br, f"Bonuses: {listed(bonuses)}.{doubling}"],
            rules != self.rules
            and [
                p(".gin-soft")[
                    "This game keeps the rules that it began with. You can change its target, "
                    "boxes and game bonus to your present rules; each deal's points stay."
                ],
                action(f"Change to {self.rules.title}", "rescore", self.id("rescore")),
            ],
        ]
