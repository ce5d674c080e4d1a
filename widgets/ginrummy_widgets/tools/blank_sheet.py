"""```gin-blank-sheet: a score sheet to print, with one line worked out."""

from itertools import product

from htpy import Node, col, colgroup, div, p, small, strong, table, tbody, td, tfoot, th, thead, tr

from ginrummy.cards.card import Card, Cards
from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t, tc
from ginrummy.rules.rules import Rules
from ginrummy.scoresheet import Scoresheet
from ginrummy.showdown import Kind, Result, settle
from ginrummy_widgets.core.links import one_of, read_query
from ginrummy_widgets.core.widget import Event, Widget
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.frame import side_of_paper, unbroken
from ginrummy_widgets.ui.rule_words import rules_summary
from ginrummy_widgets.ui.sheet import table_row
from ginrummy_widgets.ui.showdown import sum_text

LINES = 17  # with the longest rules below them, they fill a side of Letter in a wordy language
_KINDS = {"plain": msg("Two separate games"), "hollywood": msg("Hollywood")}
_UPCARD = Card.parse("7s")
_MELDED = Cards.parse("4c 5c 6c 9s 9h 9d Jh Qh Kh")
_DEFENDER = Cards.parse("2s 3s 4s Kc Kd Ks 7c 2h 5d 8d")


class BlankSheet(Widget):
    link_key = "sheet"

    def setup(self) -> None:
        self._kind = "hollywood" if self.rules.hollywood else "plain"
        try:
            values = read_query(self.context.query, ["sheet"])
            self._kind = one_of(values, "sheet", _KINDS, self._kind)
        except GinRummyError as error:
            usual = t("That link gives no score sheet, so this is the usual one.")
            self.problem = f"{usual} {error}"

    def ahead(self) -> list[str]:
        return [f"kind {kind}" for kind in _KINDS if kind != self._kind]

    @property
    def revision(self) -> str:
        return self._kind

    def on_kind(self, event: Event) -> None:
        self._kind, self.effects.query = event.arg, f"sheet={event.arg}"

    def on_print(self, _event: Event) -> None:
        self.effects.print_page = True

    def render(self) -> Node:
        rules = self.rules.changed({"hollywood": self._kind == "hollywood"})
        result, summary = worked_deal(rules), rules_summary(rules)
        headings = [tc("rules heading", "Knock"), tc("rules heading", "Gin")]
        headings += [tc("rules heading", "Undercut")] * rules.allows_knocking
        headings += [tc("rules heading", "Game")]
        kinds = {kind: t(label) for kind, label in _KINDS.items()}
        tables = [_table(rules, result), not rules.hollywood and _table(rules, None)]
        title = t("Hollywood score sheet") if rules.hollywood else t("Score sheet")
        page = [
            p[with_cards(unbroken(_told(rules, result)))],
            div(".gin-blank-sheets")[tables],
            div(".gin-blank-rules")[
                (p[strong[f"{name}:"], " ", summary[name]] for name in headings)
            ],
        ]
        return [
            div(".gin-panel.gin-stack.gin-narrow")[
                self.choice(t("Sheet"), "kind", kinds, self._kind),
                div(".gin-buttons")[self.button(t("Print"), "print", primary=True)],
                self.problem and p(".gin-problem")[self.problem],
            ],
            side_of_paper(title, [t("{name} rules", name=self.rules.title)], page),
        ]


def worked_deal(rules: Rules) -> Result:
    """A plain knock, or gin where the rules allow nothing else."""
    limit = rules.limit(_UPCARD)
    tenth = next((card for card in map(Card.parse, ("4d", "Ad")) if card.value <= limit), None)
    return settle(_MELDED | (tenth or Card.parse("Th")), _DEFENDER, rules, upcard=_UPCARD)


def _told(rules: Rules, result: Result) -> str:
    how = (
        msg("The first player goes gin, and the other counts {theirs}.")
        if result.kind is Kind.GIN
        else msg("The first player knocks on {mine}, and the other counts {theirs} after layoffs.")
    )
    said = [t("The first line is an example, so leave it out of your totals.")]
    if rules.needs_upcard:
        said += [t("The {upcard} is the {card}.", upcard=rules.upcard_name, card=_UPCARD.label)]
    said += [t(how, mine=result.knocker_count, theirs=result.defender_count)]
    return " ".join([*said, t("That scores {sum}.", sum=sum_text(result))])


def _table(rules: Rules, example: Result | None) -> Node:
    sheet = Scoresheet(rules)
    games = len(sheet.games)
    # The columns that only some rules need, each with what the example has in it.
    notes: dict[str, Node] = {}
    if rules.needs_upcard:
        name = tc("column", "Knock card") if rules.eleventh_card else tc("column", "First upcard")
        notes[name] = with_cards(_UPCARD.label)
    if rules.box_bonus and (rules.gin_boxes or rules.undercut_boxes):
        notes[t("Extra boxes")] = example.extra_boxes if example else None
    blank: list[Node] = [None] * (len(notes) + 4 * games)
    worked = blank
    if example:
        sheet.record(example.winner, example.points, example.extra_boxes)
        worked = [*notes.values()]
        for seat, game in product((0, 1), sheet.games):
            worked += [game.scores[seat] if game.won_by(seat) else "–"] * 2  # won, and so far

    def foot(label: Node, span: int = 2) -> Node:
        cells = [td(colspan=span)] * (4 * games // span)
        return tr[th(scope="row", colspan=1 + len(notes))[label], cells]

    head, depth = th(scope="col"), 2 + (games > 1)
    return table(".gin-blank-sheet", data_games=games)[
        colgroup[[col] * (1 + len(notes))],
        [colgroup(".gin-blank-player")[[col] * (2 * games)]] * 2,
        thead[
            tr[
                (th(scope="col", rowspan=depth)[name] for name in (tc("column", "Deal"), *notes)),
                [th(".gin-blank-name", scope="col", colspan=2 * games)[t("Name")]] * 2,
            ],
            games > 1
            and tr[[th(scope="col", colspan=2)[t("Game {n}", n=n + 1)] for n in range(games)] * 2],
            tr[[head[tc("points", "Won")], head[tc("points", "So far")]] * 2 * games],
        ],
        tbody[
            tr(data_example=bool(example))[
                th(scope="row")[t("e.g.") if example else "–"], (td[cell] for cell in worked)
            ],
            (table_row(n, blank) for n in range(1, LINES + 1)),
        ],
        tfoot[
            foot(t("Points")),
            rules.box_bonus > 0
            and foot([tc("score sheet", "Boxes"), " ", small[f"× {rules.box_bonus}"]]),
            rules.game_bonus > 0
            and foot([tc("column", "Game"), " ", small[f"+ {rules.game_bonus}"]]),
            rules.shutout != "none" and "shutout" not in rules.idle and foot(t("Shutout")),
            foot(t("Total")),
            games > 1 and foot(tc("games", "All three"), 2 * games),
        ],
    ]
