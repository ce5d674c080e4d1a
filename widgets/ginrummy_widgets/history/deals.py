"""A finished deal in the archive: its cards and moves, and its rules, which deals share."""

import json
import zlib
from collections.abc import Mapping
from typing import Any

from ginrummy.cards.card import compact
from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError, RecordError
from ginrummy.moves import Move
from ginrummy.rules.rules import Rules
from ginrummy.stored import entry, read_stored, write_stored

DEALS, RULES, FORMAT = "deal/", "deal-rules/", 1
_SHORT = {"take": "t", "draw": "d", "pass": "p"}
_LONG = {short: move for move, short in _SHORT.items()}


def checksum(values: object) -> str:
    return f"{zlib.crc32(json.dumps(values, sort_keys=True).encode()):08x}"


def deal_records(deal_id: str, deal: Deal) -> dict[str, str]:
    rules = deal.rules.to_dict()
    values = {
        "rules": checksum(rules),
        "dealer": deal.dealer,
        "scores": deal.scores,
        "deck": compact(deal.deck),
        "moves": ",".join(map(_shortened, deal.moves)),
    }
    return {
        RULES + checksum(rules): write_stored(FORMAT, {"rules": rules}),
        DEALS + deal_id: write_stored(FORMAT, values),
    }


def deal_keys(*deal_ids: str) -> list[str]:
    """What to fetch before `read_deal`."""
    return [RULES, *(DEALS + deal_id for deal_id in deal_ids)]


def read_deal(deal_id: str, records: Mapping[str, str]) -> Deal:
    values = _stored(records, DEALS + deal_id)
    rules = _stored(records, RULES + entry(values, "rules", str))
    scores: Any = tuple(entry(values, "scores", list))
    try:
        deal = Deal(
            Rules.from_dict(rules.get("rules")),
            entry(values, "deck", str),
            entry(values, "dealer", int),
            scores,
        )
        for short in entry(values, "moves", str).split(","):
            deal.play(_LONG.get(short) or (f"discard {short}" if len(short) == 2 else short))
    except RecordError:
        raise
    except GinRummyError as error:
        raise RecordError(f"The record does not replay. {error}") from error
    if deal.result is None:
        raise RecordError("The record is damaged: it stops before the deal ends.")
    return deal


def _stored(records: Mapping[str, str], key: str) -> dict[str, Any]:
    if key not in records:
        raise RecordError("This browser does not have that deal.")
    return read_stored(records[key], FORMAT)


def _shortened(move: Move) -> str:
    return _SHORT.get(str(move)) or str(move).removeprefix("discard ")
