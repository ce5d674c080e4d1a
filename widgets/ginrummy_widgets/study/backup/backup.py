"""```gin-backup: buttons to export and import everything, and to try set-aside saves again."""

from collections.abc import Iterable, Iterator, Mapping

from htpy import Node, div, li, p, span, strong, ul

from ginrummy.errors import GinRummyError
from ginrummy.language import msg, msgn, t, tc, tn, unmarked
from ginrummy.words import listed
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.core.widget import Event, Fetch, Widget
from ginrummy_widgets.history import old_totals
from ginrummy_widgets.history.deals import CHANGED_KEY, DEALS, RULES, note_change
from ginrummy_widgets.history.results import GAMES, SEEDS, Results
from ginrummy_widgets.history.summary import SUMMARIES, read_summaries
from ginrummy_widgets.study.backup import merging
from ginrummy_widgets.study.backup.file import MOST_BYTES, Contents, read_file, write_file
from ginrummy_widgets.study.backup.merging import ASIDE, key_of, what_is
from ginrummy_widgets.study.pages import ArchiveWidget
from ginrummy_widgets.study.practice.schedule import PUZZLES

_DEALS = "deals"
_UNDONE = {  # by the event that failed
    "export": msg("Nothing was exported."),
    "import": msg("Nothing was imported."),
    "clear-for-good": msg("Nothing was deleted."),
}
_NOT_STORED = msg(
    "Your browser would not store all of that, as its storage is full or blocked. "
    "The rest lasts only until you close this page, so keep your file and try later."
)
_N_GAMES, _N_DEALS = msgn("{n} game", "{n} games"), msgn("{n} deal", "{n} deals")


class Backup(ArchiveWidget):
    """It says that something is done only once the browser has stored it."""

    waits = "idle"

    def setup(self) -> None:
        self.told: list[str] = []
        self._news: list[str] = []  # which waits for the writes to reach the disk
        self._deleting = ""  # what waits for a yes: a set-aside key, or _DEALS

    def after(self) -> tuple[int, str] | None:
        return (0, "report") if self._news else None

    def take_over(self, earlier: Widget) -> None:
        if isinstance(earlier, Backup):
            self.told, self._news, self.failed = earlier.told, earlier._news, earlier.failed

    def dispatch(self, event: Event) -> None:
        self.told, self._deleting = [], ""
        super().dispatch(event)
        self.failed = None

    def refuse(self, error: GinRummyError) -> None:
        super().refuse(error)
        self.effects.reveal = self.id("told")

    def _tell(self, *told: str) -> None:
        self.told += told
        self.effects.announce, self.effects.reveal = " ".join(self.told), self.id("told")

    def on_report(self, _event: Event) -> None:
        news, self._news = self._news, []
        if not self.store.on_disk:
            raise GinRummyError(t(_NOT_STORED))
        if news:
            self._tell(*news)

    async def on_export(self, _event: Event) -> None:
        archive = await Fetch([""])
        saved = _all_saved(self.store)
        if not (saved or archive):
            raise GinRummyError(t("There is nothing to export yet."))
        name, text = f"gin-rummy-{self.context.today}.json", write_file(Contents(saved, archive))
        self.effects.download = name, text
        games = tn(*_N_GAMES, Results(self.store).played)
        holds = msg("{file} holds {games}, {deals} and everything else that is saved here.")
        self._tell(t(holds, file=name, games=games, deals=_deals_in(archive)))
        if len(text) > MOST_BYTES:
            self._tell(t("It is too large to import: the limit is {n} MB.", n=MOST_BYTES // 10**6))

    async def on_import(self, event: Event) -> None:
        try:
            file = read_file(event.text)
        except GinRummyError as error:
            raise GinRummyError(f"{error} {t(_UNDONE['import'])}") from error
        # All is worked out before any is stored, as the work starts again if it lacks some code.
        records = merging.new_records(await Fetch([""]), file.archive)
        draft = Store(_all_saved(self.store))
        news = [*_imported(draft, file.saved, records)]
        await Fetch([], records)
        for key, text in draft.writes.items():
            self.store.write(key, text)
        self.store.notices += draft.notices
        self._news = news
        note_change(self.store)

    def on_restore(self, event: Event) -> None:
        self._news = [merging.restore(self.store, self._set_aside(event))]

    def on_download(self, event: Event) -> None:
        self.effects.download = "set-aside.txt", self.store.text(event.arg) or ""

    def on_delete(self, event: Event) -> None:
        self._deleting = self._set_aside(event)

    def on_keep(self, _event: Event) -> None:
        """Any event withdraws the question."""

    def on_delete_for_good(self, event: Event) -> None:
        self.store.remove(self._set_aside(event))
        self._news = [t("That copy is deleted.")]

    def on_clear(self, _event: Event) -> None:
        self._deleting = _DEALS
        self.focus("clear")

    async def on_clear_for_good(self, _event: Event) -> None:
        records = await Fetch([SUMMARIES, DEALS, RULES, PUZZLES])
        await Fetch([], dict.fromkeys(records))
        self._tell(t("Deleted {deals}.", deals=_deals_in(records)))
        note_change(self.store)

    def _set_aside(self, event: Event) -> str:
        if event.arg not in self.store.keys(ASIDE):
            raise GinRummyError(t("That copy is no longer set aside."))
        return event.arg

    def view(self) -> Node:
        copies = self.store.keys(ASIDE)
        return div(".gin-panel.gin-stack")[
            div(".gin-buttons")[
                self.button(t("Export everything"), "export", primary=True),
                self.file_choice(t("Import a file"), "import", MOST_BYTES, ".json"),
            ],
            self.failed and self.failure(self.failed.fetch, _UNDONE[self.failed.event.name]),
            bool(self.problem or self.told)
            and div(".gin-stack", id=self.id("told"))[
                p(".gin-problem")[self.problem] if self.problem else (p[each] for each in self.told)
            ],
            bool(copies)
            and [
                p(".gin-title")[tc("heading", "Set aside")],
                ul(".gin-list.gin-ruled.gin-gap-0.gin-set-aside")[
                    (self._copy(*each) for each in enumerate(copies))
                ],
            ],
            self._clearing(),
        ]

    def _clearing(self) -> Node:
        if self._deleting != _DEALS:
            button = self.button(t("Delete my deals…"), "clear", small=True)
            return div(".gin-buttons")[button]
        asked = t(
            "Delete every deal and puzzle in this browser? Only an exported file can bring "
            "them back. Your results, games and lessons stay."
        )
        return [
            p(role="alert")[asked],
            div(".gin-buttons")[
                self.button(tc("deals", "Keep them"), "keep", "clear"),
                self.button(t("Delete for good"), "clear-for-good", "confirm"),
            ],
        ]

    def _copy(self, number: int, key: str) -> Node:
        def button(label: str, event: str, place: str) -> Node:
            about = self.id(f"copy-{number}")
            return self.button(label, f"{event} {key}", f"{place}-{number}", aria_describedby=about)

        origin, text = key_of(key), self.store.text(key) or ""
        if unreadable := merging.why_unreadable(origin, text):
            about = t("It could not be opened. {why}", why=unreadable)
        else:
            about = " ".join([merging.about(origin, text), t("It is not the one in use here.")])
        if key == self._deleting:
            buttons = [
                button(t("Delete for good"), "delete-for-good", "confirm"),
                button(tc("copy", "Keep it"), "keep", "delete"),
            ]
        else:
            use = t("Try again") if unreadable else tc("copy", "Use this one")
            buttons = [
                button(use, "restore", "restore"),
                button(tc("verb", "Download"), "download", "download"),
                button(t("Delete"), "delete", "delete"),
            ]
        place = origin.partition("/")[2].partition("#")[0].partition("/gin-")[0].strip("/")
        what = unmarked(what_is(origin))
        return li(".gin-between")[
            div(id=self.id(f"copy-{number}"))[
                strong[what[0].upper(), what[1:]],
                bool(place) and not place.isdecimal() and span(".gin-soft")[f" · {place}"],
                p[about.strip()],
            ],
            div(".gin-buttons")[buttons],
        ]


def _all_saved(store: Store) -> dict[str, str]:
    return {key: store.text(key) or "" for key in store.keys("") if key != CHANGED_KEY}


def _deals_in(keys: Iterable[str]) -> str:
    return tn(*_N_DEALS, sum(key.startswith(SUMMARIES) for key in keys))


def _imported(store: Store, saved: Mapping[str, str], records: Mapping[str, str]) -> Iterator[str]:
    """Takes in the saved text, and says what that and the archive's new records came to."""
    before, aside = Results(store).played, len(store.keys(ASIDE))
    for key, text in saved.items():
        merging.take_in(store, key, text)
    results, aside = Results(store), len(store.keys(ASIDE)) - aside
    games, (deals, unread) = results.played - before, read_summaries(records)
    changed = [*store.writes, *(key for key in records if key.startswith(PUZZLES))]
    told_apart = (ASIDE, GAMES, SEEDS, old_totals.KEY)
    others = {what_is(key) for key in changed if not key.startswith(told_apart)}
    counts = {_N_GAMES: games, _N_DEALS: len(deals)}
    if added := [tn(*things, count) for things, count in counts.items() if count > 0]:
        yield t("Imported {games_and_deals}.", games_and_deals=listed(added))
    if games < 0:
        yield tn(
            "The file shows that {n} old game had been counted twice.",
            "The file shows that {n} old games had been counted twice.",
            -games,
        )
    if games:
        yield t("Your results now hold {games}.", games=tn(*_N_GAMES, results.played))
    if others:
        yield t("Brought up to date: {saves}.", saves=listed(sorted(others)))
    if unread:
        yield tn(
            "{n} deal in the file could not be read.",
            "{n} deals in the file could not be read.",
            unread,
        )
    if aside:
        yield tn(
            "{n} save could not be merged: see “Set aside”, below.",
            "{n} saves could not be merged: see “Set aside”, below.",
            aside,
        )
    unknowns = results.unknowns if old_totals.KEY in saved else []
    yield from (unknown.text for unknown in unknowns)
    if any(unknown.left_out for unknown in unknowns):
        yield t("If you know that they are other games, you can add them under “Results”, above.")
    if not (games or deals or others or unread or aside or unknowns):
        yield t("This browser already has everything in that file.")
