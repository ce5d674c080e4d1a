"""The pad as it is stored. Format 1 held one game, which opens as an evening's first."""

import re
from typing import Any

from ginrummy.errors import GinRummyError, RecordError
from ginrummy.rules.rules import Rules, based
from ginrummy.stored import entry, write_stored
from ginrummy_widgets.core.formats import Format
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.tools.pad.evening import Evening
from ginrummy_widgets.tools.pad.game import Line, PadGame
from ginrummy_widgets.tools.pad.pad import Pad

KEY = "score-pad"
FORMAT = 2
MOST_CHARACTERS = 300_000
_DATE = re.compile(r"(\d{4}-(0[1-9]|1[0-2])-\d\d)?", re.ASCII)


def load_pad(store: Store, rules: Rules) -> Pad:
    """A game follows the reader's `rules` until its first deal is written."""
    pad = SAVED.load(store, KEY) or Pad([Evening([PadGame(rules)])])
    for game in (evening.games[-1] for evening in pad.evenings):
        if not game.deals:
            game.rules = rules
    return pad


def save_pad(store: Store, pad: Pad) -> None:
    store.save(KEY, FORMAT, _written(pad))


def check_room(pad: Pad) -> None:
    """Asked before a game is added, so that no game in play is ever refused a deal."""
    if len(write_stored(FORMAT, _written(pad))) > MOST_CHARACTERS:
        raise GinRummyError("The pad is full. Download an earlier evening, then delete it.")


def _written(pad: Pad) -> dict[str, Any]:
    evenings = [
        {
            "date": evening.date,
            "players": evening.players,
            "games": [
                {"rules": game.rules.in_brief(), "sides": game.sides, "deals": game.deals}
                for game in evening.games
            ],
        }
        for evening in pad.evenings
    ]
    return {"evenings": evenings, "open": pad.place, "settled": pad.settled}


def _read(values: dict[str, Any]) -> Pad:
    if values["format"] == 1:
        values = _from_format_1(values)
    pad = Pad([*map(_evening, _filled(values, "evenings"))], settled=entry(values, "settled", str))
    pad.open(*_numbers(entry(values, "open", list))[:2])
    return pad


def _from_format_1(values: dict[str, Any]) -> dict[str, Any]:
    deals = entry(values, "deals", list)
    game = {
        "rules": Rules.from_dict(values.get("rules")).in_brief(),
        "sides": [[0], [1]],
        "deals": [
            [deal.get("winner"), p, 0] for deal in deals for p in [entry(deal, "points", int)]
        ],
    }
    evening = {"date": "", "players": values.get("names"), "games": [game]}
    return {"evenings": [evening], "open": [0, 0], "settled": ""}


def _evening(values: object) -> Evening:
    evening = Evening([], [], entry(values, "date", str))
    players = entry(values, "players", list)
    _require(_DATE.fullmatch(evening.date), "a date")
    _require(len(players) > 1 and all(isinstance(name, str) for name in players), "two names")
    for name in players:
        evening.add_player(name)
    evening.games = [_game(game, len(players)) for game in _filled(values, "games")]
    return evening


def _game(values: object, players: int) -> PadGame:
    sides = [*map(_numbers, entry(values, "sides", list))]
    seated = [player for side in sides for player in side]
    _require(len(sides) == 2 and len({*seated} & {*range(players)}) == len(seated), "two sides")
    game = PadGame(based(entry(values, "rules", dict)), (sides[0], sides[1]))
    for place, line in enumerate(entry(values, "deals", list)):
        _require(isinstance(line, list) and len(line) == len(Line._fields), "whole deals")
        game.write(place, Line(*line))
    return game


def _filled(values: object, key: str) -> list[Any]:
    found: list[Any] = entry(values, key, list)
    _require(found, f"some {key}")
    return found


def _numbers(values: Any) -> tuple[int, ...]:
    _require(isinstance(values, list) and all(type(each) is int for each in values), "numbers")
    return tuple(values)


def _require(holds: object, what: str) -> None:
    if not holds:
        raise RecordError(f"The record is damaged: it needs {what}.")


def _merged(mine: Pad, theirs: Pad) -> dict[str, Any]:
    """An evening that the two browsers have written differently is kept both ways."""
    evenings, before = mine.evenings, mine.evening
    for other in theirs.evenings:
        if not other.begun or any(evening.continues(other) for evening in evenings):
            continue
        older = (
            n for n, evening in enumerate(evenings) if evening.begun and other.continues(evening)
        )
        if (place := next(older, None)) is not None:
            evenings[place] = other
        else:
            evenings.insert(
                sum(each.begun and each.date <= other.date for each in evenings[:-1]), other
            )
    mine.open(next((n for n, each in enumerate(evenings) if each is before), -1), mine.place[1])
    check_room(mine)
    return _written(mine)


SAVED = Format("score pad", FORMAT, _read, _merged)
