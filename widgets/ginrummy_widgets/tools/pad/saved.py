"""The pad as it is stored. Format 1 held one game, which opens as an evening's first."""

import re
import zlib
from collections.abc import Iterator
from typing import Any

from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t
from ginrummy.rules.rules import Rules, based
from ginrummy.stored import check_entry, entry, write_stored
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.tools.pad.pad import Evening, Line, Pad, PadGame, read_reason

KEY = "score-pad"
FORMAT = 3
MOST_CHARACTERS = 600_000
_DATE = re.compile(r"(\d{4}-(0[1-9]|1[0-2])-\d\d)?", re.ASCII)


def load_pad(store: Store, rules: Rules) -> Pad:
    """A game follows the reader's `rules` until its first deal is written."""
    pad = SAVED.load(store, KEY) or Pad([Evening.new(["", ""], rules)])
    for game in (game for evening in pad.evenings for game in evening.games if not game.deals):
        game.rules = rules
    return pad


def save_pad(context: Context, pad: Pad) -> None:
    pad.evening.mark_change(context.now)
    SAVED.save(context.store, KEY, _written(pad))


def check_room(pad: Pad) -> None:
    """Asked before a game is added, so that no game in play is ever refused a deal."""
    if len(write_stored(FORMAT, _written(pad))) > MOST_CHARACTERS:
        raise GinRummyError(t("The pad is full. Download an earlier evening, then delete it."))


def _written(pad: Pad) -> dict[str, Any]:
    evenings = [*map(_written_evening, pad.evenings)]
    return {"evenings": evenings, "open": pad.place, "settled": pad.settled}


def _written_evening(evening: Evening) -> dict[str, Any]:
    return {
        "date": evening.date,
        "began": evening.began,
        "latest": evening.latest,
        "players": evening.players,
        "away": sorted(evening.away),
        "games": [*map(_written_game, evening.games)],
        "marks": " ".join(sorted(evening.marks)),
    }


def _written_game(game: PadGame) -> dict[str, Any]:
    """Doubling is rare, so it takes room only where there is some."""
    deals = [line[:-1] if line.doubled is None else line for line in game.deals]
    doubled = {"doubled": sorted(game.doubled.items())} if game.doubled else {}
    return {"rules": game.rules.in_brief(), "sides": game.sides, "deals": deals, **doubled}


def _read(values: dict[str, Any]) -> Pad:
    version = values["format"]
    if version == 1:
        values = _from_format_1(values)
    evenings = [_evening(each, version) for each in entry(values, "evenings", list)]
    check_entry("evenings", evenings)
    pad = Pad(evenings, entry(values, "settled", str))
    pad.open(*entry(values, "open", list[int])[:2])
    return pad


def _from_format_1(values: dict[str, Any]) -> dict[str, Any]:
    deals = entry(values, "deals", list)
    rules = Rules.from_dict(values.get("rules")).in_brief()
    points = [entry(deal, "points", int) for deal in deals]
    lines = [[deal.get("winner"), n, 0] for deal, n in zip(deals, points, strict=True)]
    game = {"rules": rules, "sides": [[0], [1]], "deals": lines}
    evening = {"date": "", "players": values.get("names"), "games": [game]}
    return {"evenings": [evening], "open": [0, 0], "settled": ""}


def _evening(values: Any, version: int) -> Evening:
    evening = Evening([], date=entry(values, "date", str))
    values = {"latest": 0, "away": []} | values
    players = entry(values, "players", list[str])
    check_entry("date", _DATE.fullmatch(evening.date))
    check_entry("players", len(players) > 1)
    for name in players:
        evening.add_player(name)
    evening.games = [_game(game, evening) for game in entry(values, "games", list)]
    check_entry("games", evening.games)
    evening.latest = entry(values, "latest", int)
    evening.away = {*entry(values, "away", list[int])}
    check_entry("away", evening.away <= {*range(len(players))})
    if version < 3:
        evening.marks = {*_marks_of_deals(evening)}
    else:
        evening.began = entry(values, "began", int)
        evening.marks = {*entry(values, "marks", str).split()}
    evening.marked = evening.content
    return evening


def _marks_of_deals(evening: Evening) -> Iterator[str]:
    """For a format that had none. They are the same in every copy, for as far as the copies are."""
    # The names are as English had them, whatever the reader's language.
    names = [name.strip() or f"Player {number}" for number, name in enumerate(evening.players, 1)]
    for number, game in enumerate(evening.games):
        sides = ([names[player] for player in side] or ["Nobody"] for side in game.sides)
        called = [" & ".join(filter(None, (", ".join(most), last))) for *most, last in sides]
        mark = zlib.crc32(ascii((evening.date, number, called)).encode())
        for line in game.deals:
            mark = zlib.crc32(ascii(line[:3]).encode(), mark)
            yield f"{mark:08x}"


def _game(values: Any, evening: Evening) -> PadGame:
    first, second = entry(values, "sides", tuple[list[int], list[int]])
    seated = {*first, *second} & {*range(len(evening.players))}
    check_entry("sides", len(seated) == len(first + second))
    game = PadGame(evening, based(entry(values, "rules", dict)), (tuple(first), tuple(second)))
    for place, line in enumerate(entry(values, "deals", list)):
        check_entry("deals", isinstance(line, list) and len(line) in (3, 4))
        check_entry("doubled", all(isinstance(why, str) for why in line[3:]))
        game.write(place, Line(line[0], line[1], line[2], *map(read_reason, line[3:])))
    doubled = entry({"doubled": []} | values, "doubled", list[tuple[int, str]])
    game.doubled = {part: read_reason(why) for part, why in doubled}
    return game


def _merged(mine: Pad, theirs: Pad) -> dict[str, Any]:
    """An evening that the two have changed in different ways is kept both ways.

    The open game, and an evening with nothing written yet, stay as they are in this browser.
    """
    kept: list[Evening] = []
    for evening in sorted(mine.evenings + theirs.evenings, key=_fullest_first):
        if evening.marks and not any(evening.marks <= other.marks for other in kept):
            kept.append(evening)
    evenings = [*sorted(kept, key=_order), *(each for each in mine.evenings if not each.marks)]
    marks, pad = mine.evening.marks, Pad(evenings, mine.settled)
    places = (n for n, each in enumerate(evenings) if marks <= each.marks)
    pad.open(next(places) if marks else -1, mine.game.place)
    return _written(pad)


def _fullest_first(evening: Evening) -> tuple[int, int, int, tuple[str, int, str]]:
    return -len(evening.marks), -len(evening.games), -evening.latest, _order(evening)


def _order(evening: Evening) -> tuple[str, int, str]:
    return evening.date, evening.began, repr(_written_evening(evening))


SAVED = Format(msg("score pad"), FORMAT, _read, _merged)
