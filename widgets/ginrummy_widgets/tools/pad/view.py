"""The pad as it is shown: the open game, the tables, the evening so far, and earlier evenings."""

from dataclasses import dataclass
from typing import Any

from htpy import Node, br, div, h2, li, p, section, small, span, table, tbody, ul
from markupsafe import Markup

from ginrummy.language import msg, number, t, tc, tn
from ginrummy.words import listed
from ginrummy_widgets.core.context import rules_name
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.core.widget import Widget
from ginrummy_widgets.tools.pad import descriptions
from ginrummy_widgets.tools.pad.descriptions import game_title, standing, versus
from ginrummy_widgets.tools.pad.pad import LONGEST_NAME, LONGEST_REASON, Evening, PadGame, Standing
from ginrummy_widgets.tools.pad.pairings import Round, meetings
from ginrummy_widgets.tools.pad.saved import load_pad
from ginrummy_widgets.ui.entry.fields import text_field
from ginrummy_widgets.ui.rule_words import bonuses
from ginrummy_widgets.ui.sheet import RowControl, sheet_view, table_head, table_row

GAME_REASON = "game-reason-"  # how those fields' names start
_FIRST_TWO = ("first", "second")


@dataclass
class Draft:
    """What the reader is in the middle of. Writing a deal ends it."""

    points: str = ""  # as typed
    boxes: int = 0
    doubled: str | None = None  # why, as typed
    editing: int | None = None
    seating: bool = False
    pairing: bool = False
    confirming: bool = False


def name_field(player: int) -> str:
    return _FIRST_TWO[player] if player < len(_FIRST_TWO) else f"player-{player}"


def player_of(field: str) -> int:
    return _FIRST_TWO.index(field) if field in _FIRST_TWO else int(field.partition("-")[2])


class PadView(Widget):
    """The pad's state and its drawing. `ScorePad` adds what each tap does."""

    def setup(self) -> None:
        self.pad, self.draft = load_pad(self.store, self.rules), Draft()
        self._drawn: dict[str, Markup] = {}  # the printed sheets, kept from the last drawing

    @property
    def game(self) -> PadGame:
        return self.pad.game

    @property
    def evening(self) -> Evening:
        return self.pad.evening

    @property
    def new_day(self) -> bool:
        return self.pad.evenings[-1].is_past(self.context)

    @property
    def _latest(self) -> bool:
        return self.evening is self.pad.evenings[-1]

    @property
    def _in_rounds(self) -> bool:
        return self._latest and not self.new_day and len(self.evening.players) > 2

    def render(self) -> Node:
        game, over, editing = self.game, self.game.finished, self.draft.editing is not None
        # On a new day nothing more joins the last evening until the reader says that it should.
        waiting = self.new_day and self._latest
        edit = RowControl(msg("Edit deal {n}"), "edit", self.id("edit"))
        standings = self.evening.standings
        side = [
            self._in_rounds and self._rounds(),
            self._so_far(standings) if self.evening.played else None,
            len(self.pad.evenings) > 1 and self._other_evenings(),
        ]
        return div(".gin-pad.gin-stack")[
            div(".gin-panel.gin-stack.gin-tool.gin-pad-game")[
                self.new_day and self._new_day(),
                self._tables(),
                self._title_and_players(),
                div(id=self.id("sheet"))[_sheet(game, edit), self._uncounted()],
                p(".gin-headline", id=self.id("standing"), tabindex="-1", data_over=over)[
                    standing(game)
                ],
                (editing or not (over or waiting)) and self._deal_form(),
                self.problem and p(".gin-problem")[self.problem],
                not (editing or waiting) and self._onward(over),
                div(".gin-tool-foot.gin-stack", id=self.id("foot"))[
                    self._game_doubling(), self._rules_note()
                ],
            ],
            any(side) and div(".gin-stack")[side],
            # The whole evening takes the pad's place on paper.
            div(".gin-pad-printed")[
                h2[self.evening.title],
                _standings(standings),
                div(".gin-pad-sheets.gin-pair")[self._printed()],
            ],
        ]

    # The open game

    def _new_day(self) -> Node:
        last = self.pad.evenings[-1]
        when = t("The last evening on this pad was on {date}.", date=last.title)
        return div(".gin-stack.gin-alternatives", id=self.id("new-day"))[
            p[when if last.date else t("The last evening on this pad was on an earlier day.")],
            div(".gin-pair")[
                self.button(t("Start a new evening"), "new-evening", "today", primary=True),
                self.button(t("Carry on with that one"), "carry-on"),
            ],
        ]

    def _title_and_players(self) -> Node:
        evening, title, players = self.evening, game_title(self.game), self.evening.players
        two, under_way = len(players) == 2, bool(evening.played) or len(evening.games) > 1
        seating = not two and (self.draft.seating or not under_way)
        suggests = self._in_rounds and not evening.played
        choose = t("Choose who plays this game. Players on the same side are partners.")
        return [
            div(".gin-pad-title.gin-between")[
                h2(".gin-headline", id=self.id("title"), tabindex="-1")[
                    title if self._latest else f"{evening.title} · {title}"
                ],
                two and self.button(t("Add a player"), "add-player", small=True),
                not (two or seating) and self.button(t("Players"), "seating", small=True),
            ],
            two
            and div(".gin-pair")[map(self._name, (0, 1), (t("First player"), t("Second player")))],
            seating
            and div(".gin-stack", id=self.id("players"))[
                p(".gin-soft")[choose],
                map(self._player, range(len(players))),
                div(".gin-buttons")[
                    self.button(t("Add a player"), "add-player"),
                    under_way and self.button(t("Done"), "seated"),
                    suggests and self.button(t("Suggest pairings"), "pair", "suggest"),
                ],
            ],
        ]

    def _name(self, player: int, caption: str = "") -> Node:
        evening, unnamed = self.evening, t("Player {n}", n=player + 1)
        label = t("Remove {name}", name=evening.name(player))
        cross = self.button("×", f"remove-player {player}", aria_label=label)
        limits = {"placeholder": unnamed, "maxlength": str(LONGEST_NAME)}
        text, remove = evening.players[player], evening.may_remove(player) and cross
        return text_field(self, name_field(player), caption or unnamed, text, limits, remove)

    def _player(self, player: int) -> Node:
        label = t("{name}'s side", name=self.evening.name(player))
        seats = {"0": t("Side {n}", n=1), "1": t("Side {n}", n=2), "out": t("Sits out")}
        seat = self.choice(label, f"seat {player}", seats, str(self.game.seats.get(player, "out")))
        return div(".gin-pad-player")[self._name(player), seat]

    def _uncounted(self) -> Node:
        return [
            p(".gin-soft.gin-pad-note")[
                descriptions.deal_text(self.game, place),
                [" ", t("Not counted, as the game was already won."), " "],
                self.button(t("Edit deal {n}", n=place + 1), f"edit {place}", small=True),
            ]
            for place in range(len(self.game.sheet.deals), len(self.game.deals))
        ]

    def _deal_form(self) -> Node:
        draft, game = self.draft, self.game
        caption = t("Points for deal {n}, with any bonus", n=len(game.deals) + 1)
        # Translators: the plural is for partners.
        won = (
            tn("{side} won", "{side} won", len(game.sides[s]), side=game.names[s]) for s in (0, 1)
        )
        ends = [self.button(text, f"won {seat}", primary=True) for seat, text in enumerate(won)]
        if draft.editing is not None:
            caption = t("New points for deal {n}, then who won", n=draft.editing + 1)
            ends += self.button(t("Delete this deal"), "delete"), self.button(t("Cancel"), "cancel")
        double = self.button(tc("verb", "Double"), "double", pressed=draft.doubled is not None)
        beside = [double, self.button(t("Dead deal"), "dead")]
        earned = {draft.boxes: str(draft.boxes), 0: tc("boxes", "None")}
        earned |= descriptions.box_choices(game.rules)
        boxes = {str(n): earned[n] for n in sorted(earned)}
        return div(".gin-stack", id=self.id("entry"))[
            text_field(self, "points", caption, draft.points, {"inputmode": "numeric"}, beside),
            self._reason("reason", t("The pad will double those points. Why?"), draft.doubled),
            len(boxes) > 1 and self.choice(t("Extra boxes"), "boxes", boxes, str(draft.boxes)),
            div(".gin-pair")[ends],
        ]

    def _reason(self, name: str, caption: str, why: str | None) -> Node:
        limits = {"placeholder": t("Optional"), "maxlength": str(LONGEST_REASON)}
        return why is not None and text_field(self, name, caption, why, limits)

    def _game_doubling(self) -> Node:
        buttons, reasons = [], []
        for part in self.game.parts:
            label, ask = t("Double this game"), t("Why is this game doubled?")
            if self.game.rules.hollywood:
                n = part + 1
                label, ask = t("Double game {n}", n=n), t("Why is game {n} doubled?", n=n)
            why, event = self.game.doubled.get(part), f"double-game {part}"
            buttons.append(self.button(label, event, pressed=why is not None, small=True))
            reasons.append(self._reason(f"{GAME_REASON}{part}", ask, why))
        return [div(".gin-buttons", id=self.id("doubles"))[buttons], reasons]

    def _onward(self, over: bool) -> Node:
        game, evening = self.game, self.evening
        if not (self._latest and game in evening.tables):
            return self.button(t("Back to the latest game"), "open", "latest", primary=True)
        if not game.deals:
            remove = self.button(t("Remove this game"), "remove-game", small=True)
            return len(evening.games) > 1 and div(".gin-buttons")[remove]
        # Partners choose their own sides, so only a game of two leads on to a round.
        rounds = self._in_rounds and len(game.seats) == 2 and len(evening.here) > 2
        if rounds and not over and len(evening.tables) > 1:
            return None
        pairs = rounds and not evening.in_play
        again = t("Same players again") if rounds else t("Next game")
        return div(".gin-buttons")[
            pairs and self.button(t("See the next pairings"), "pair", primary=True),
            self.button(again, "new", primary=over and not rounds),
        ]

    def _rules_note(self) -> Node:
        rules = self.game.rules
        spades = t("Double the deal if the {upcard} is a spade.", upcard=rules.upcard_name)
        reminder = joined(bonuses(rules), rules.spades_double and spades)
        note = p(".gin-soft")[t("Rules: {rules}.", rules=rules.title), " ", br, reminder]
        if rules == self.rules or self.game.rules_are_fixed:
            return note
        kept = t(
            "This game keeps the rules that it began with. You can change its target, "
            "boxes and game bonus to your present rules; each deal's points stay."
        )
        change = t("Change to {rules} rules", rules=rules_name(self.rules))
        return [note, p(".gin-soft")[kept], self.button(change, "rescore")]

    # Several tables

    def _tables(self) -> Node:
        tables = self.evening.tables
        group = div(".gin-pad-tables", id=self.id("tables"), role="group", aria_label=t("Tables"))
        return len(tables) > 1 and group[map(self._table, tables)]

    def _table(self, game: PadGame) -> Node:
        sheet = game.sheet
        first, second = sheet.totals or sheet.scores
        score = msg("{first} to {second}, finished") if sheet.totals else msg("{first} to {second}")
        label: Node = [span[versus(*game.names)], " ", small[t(score, first=first, second=second)]]
        return self._opener(game, label, f"table-{game.place}")

    def _rounds(self) -> Node:
        who, here = self.id("who"), self.id("here")
        return section(".gin-panel.gin-stack", id=self.id("round"), aria_labelledby=who)[
            h2(".gin-headline", id=who, tabindex="-1")[t("Who plays whom")],
            self._pairings() if len(self.evening.here) > 1 else p[t("A game needs two players.")],
            p(".gin-soft", id=here)[t("Who is here? Tap a name to leave or come back.")],
            div(".gin-buttons.gin-pad-here", role="group", aria_labelledby=here)[
                map(self._presence, range(len(self.evening.players)))
            ],
            self.button(t("Someone new has come"), "add-player", "newcomer"),
        ]

    def _presence(self, player: int) -> Node:
        here = player not in self.evening.away
        event = f"leave {player}" if here else f"arrive {player}"
        return self.button(self.evening.name(player), event, f"here-{player}", pressed=here)

    def _pairings(self) -> Node:
        """The next round is suggested between rounds, or sooner if it is asked for."""
        evening, unfinished, free = self.evening, self.evening.in_play, self.evening.free
        under_way = bool(unfinished) and any(game.deals for game in evening.tables)
        another = bool(unfinished and evening.next_table())
        add_table = another and self.button(t("Another table"), "add-table")
        if self.draft.pairing or not under_way:
            suggested = evening.next_round()
            seated = {((first,), (second,)) for first, second in suggested.tables}
            if under_way or seated != {game.sides for game in unfinished}:
                start = t("Start with these pairings")
                caution = t("A game counts in the standings only once it ends.")
                return [
                    _round(evening, suggested),
                    under_way and p(".gin-soft")[caution],
                    div(".gin-buttons")[
                        self.button(start, "start-round", "start", primary=True), add_table
                    ],
                ]
        idle = t("Not playing now: {names}.", names=listed(map(evening.name, free)))
        early = under_way and self.button(t("See the next pairings"), "pair", "pair-early")
        return [
            p[idle if free else t("Everyone is playing.")],
            (add_table or early) and div(".gin-buttons")[add_table, early],
        ]

    # Evenings

    def _so_far(self, standings: list[Standing]) -> Node:
        games = self.evening.games
        rows = (li[self._opener(g, game_title(g)), span[descriptions.outcome(g)]] for g in games)
        return section(".gin-panel.gin-stack", aria_labelledby=self.id("evening"))[
            h2(".gin-headline", id=self.id("evening"))[self.evening.title],
            _standings(standings),
            len(games) > 1 and ul(".gin-list.gin-pad-list")[rows],
            self._confirmation()
            if self.draft.confirming
            else div(".gin-pair")[
                self.button(t("Print"), "print"),
                self.button(t("Download CSV"), "download"),
                self._latest and self.button(t("New evening"), "new-evening"),
                self.button(t("Delete…"), "ask-to-delete", aria_label=t("Delete this evening")),
            ],
        ]

    def _confirmation(self) -> Node:
        question: dict[str, Any] = {"aria_describedby": self.id("question")}
        asked = tn(
            "Delete this evening's {n} game, for good?",
            "Delete this evening's {n} games, for good?",
            len(self.evening.played),
        )
        keep = self.button(tc("evening", "Keep it"), "cancel", "keep", **question, primary=True)
        delete = self.button(tc("evening", "Delete it"), "delete-evening", **question)
        return [p(id=self.id("question"))[asked], div(".gin-pair")[keep, delete]]

    def _other_evenings(self) -> Node:
        def row(evening: Evening) -> Node:
            names = listed(map(evening.name, range(len(evening.players))))
            return li[self._opener(evening.games[-1], evening.title), span[names]]

        others = [evening for evening in self.pad.evenings if evening is not self.evening]
        return section(".gin-panel.gin-stack", aria_labelledby=self.id("others"))[
            h2(".gin-headline", id=self.id("others"))[t("Other evenings")],
            ul(".gin-list.gin-pad-list")[map(row, reversed(others))],
        ]

    def _opener(self, game: PadGame, label: Node, name: str = "") -> Node:
        event = f"open {self.pad.evenings.index(game.evening)} {game.place}"
        return self.button(label, event, name, pressed=game is self.game)

    def _printed(self) -> Node:
        """Drawing every sheet again at each keystroke would slow a long evening."""
        games = {repr((game.place, game.names, game)): game for game in self.evening.played}
        self._drawn = {key: self._drawn.get(key) or _on_paper(games[key]) for key in games}
        return [*self._drawn.values()]


def _sheet(game: PadGame, control: RowControl | None = None) -> Node:
    notes = [
        tc("deal", "dead") if line.winner is None else None if line.doubled is None else "×2"
        for line in game.deals
    ]
    doubled = joined(*descriptions.doublings(game))
    sheet = sheet_view(game.sheet, game.names, notes, control=control)
    return [sheet, doubled and p(".gin-soft.gin-pad-note")[doubled]]


def _standings(standings: list[Standing]) -> Node:
    rows = [
        table_row(name, [played, won, "+−"[net < 0] + number(abs(net))])
        for name, played, won, net in standings
    ]
    return rows and table(".gin-sheet.gin-standings")[table_head(Standing.headings()), tbody[rows]]


def _on_paper(game: PadGame) -> Markup:
    title = t("{game}, {rules} rules", game=game_title(game), rules=rules_name(game.rules))
    end = standing(game) if game.finished else t("Not finished.")
    return Markup(div[p(".gin-headline")[title], _sheet(game), p(".gin-pad-note")[end]])


def _round(evening: Evening, suggested: Round) -> Node:
    met, name = meetings(game.sides for game in evening.played), evening.name
    rematch, out = [" ", small[t("a rematch")]], suggested.sits_out
    return ul(".gin-list.gin-ruled.gin-gap-0")[
        (li[versus(name(a), name(b)), met[a, b] > 0 and rematch] for a, b in suggested.tables),
        out is not None and li(".gin-soft")[t("{name} sits out.", name=name(out))],
    ]
