"""The reader's finished games, one row each, and the totals that come of them."""

import zlib
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ginrummy.errors import GinRummyError
from ginrummy.language import msg
from ginrummy.stored import check_entry, entry
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.history import old_totals
from ginrummy_widgets.history.old_totals import OldTotals, Table, Totals, added

GAMES, SEEDS = "games/", "seeds"
# The rows are spread over this many saves, so that a game's end rewrites only a few of them.
_SAVES = 32


class Row(NamedTuple):
    time: int  # of its end, in seconds since 1970
    level: str
    mode: str
    won: bool
    seconds: int
    score: int  # the reader's


class Results:
    """Nothing is read until it is asked for, and then only once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.old = old_totals.SAVED.load(store, old_totals.KEY) or OldTotals()
        self._old_table, self.unknowns = self.old.worked_out()
        # A game that was in play when it was exported may have been finished in an old release too.
        self._in_old = frozenset(name for record in self.old.records for name in record.counted)

    @cached_property
    def table(self) -> Table:
        tables = [self._old_table, *map(self._table_under, self._store.keys(GAMES))]
        return added(item for table in tables for item in table.items())

    @property
    def played(self) -> int:
        return sum(totals.played for totals in self.table.values())

    def of(self, level: str, mode: str) -> Totals:
        return self.table.get(f"{level}/{mode}", Totals())

    def add(self, game_id: str, row: Row) -> None:
        """What follows a "+" in the id does not bear on which save the row is in."""
        key = f"{GAMES}{zlib.crc32(game_id.partition('+')[0].encode()) % _SAVES}"
        SAVED.save(self._store, key, _merged(SAVED.load(self._store, key) or {}, {game_id: row}))
        vars(self).pop("table", None)

    def count_separately(self, record: str) -> None:
        """The reader says that this old record is no copy of another."""
        values = self.old.merged(OldTotals(separate=[record]))
        old_totals.SAVED.save(self._store, old_totals.KEY, values)

    @cached_property
    def _seeds(self) -> set[str]:
        return SAVED_SEEDS.load(self._store, SEEDS) or set()

    def has_played(self, seed: int) -> bool:
        """From a link, so that following it again is a replay."""
        return str(seed) in self._seeds or any(str(seed) in each.seeds for each in self.old.records)

    def note_seed(self, seed: int) -> None:
        if not self.has_played(seed):
            self._seeds.add(str(seed))
            SAVED_SEEDS.save(self._store, SEEDS, {"seeds": sorted(self._seeds)})

    def _table_under(self, key: str) -> Table:
        try:
            return _table_in(self._store.text(key) or "", self._in_old)
        except GinRummyError:
            SAVED.load(self._store, key)  # which sets it aside
            return {}


@lru_cache(maxsize=2 * _SAVES)
def _table_in(text: str, left_out: frozenset[str]) -> Table:
    return added(
        (f"{level}/{mode}", Totals(1, 1, seconds, score) if won else _ONE_LOSS)
        for game_id, (_, level, mode, won, seconds, score) in SAVED.parse(text).items()
        if game_id not in left_out
    )


_ONE_LOSS = Totals(played=1)
_TYPES = [int, str, str, bool, int, int]


def _read(values: dict[str, Any]) -> dict[str, Row]:
    rows = entry(values, "games", dict)
    # Checked in bulk, since there may be thousands.
    check_entry("games", all(type(r) is list and [*map(type, r)] == _TYPES for r in rows.values()))
    return {game_id: Row._make(row) for game_id, row in rows.items()}


def _merged(mine: dict[str, Row], theirs: dict[str, Row]) -> dict[str, Any]:
    """Of a game that was copied while in play and finished twice, the first ending stands."""
    rows = mine | {game_id: min(row, mine.get(game_id, row)) for game_id, row in theirs.items()}
    return {"games": dict(sorted(rows.items()))}


SAVED = Format(msg("record of finished games"), 1, _read, _merged)
SAVED_SEEDS = Format(
    msg("list of games played from links"),
    1,
    lambda values: set(entry(values, "seeds", list[str])),
    lambda mine, theirs: {"seeds": sorted(mine | theirs)},
)
