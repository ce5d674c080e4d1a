"""A finished deal in the archive: its cards and moves, and its rules, which deals share."""

import json
import os
import zlib
from collections.abc import Mapping
from typing import Any

from ginrummy.cards.card import compact
from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError, RecordError
from ginrummy.language import t
from ginrummy.moves import ENDINGS, Move
from ginrummy.rules.rules import Rules
from ginrummy.stored import entry, read_stored, write_stored
from ginrummy_widgets.core.store import Store

DEALS, RULES, FORMAT = "deal/", "deal-rules/", 2
_RULES_FORMAT = 1
# The browser tells other widgets and tabs of changes to saved text, but not to the archive.
CHANGED_KEY = "archive-changed"


def note_change(store: Store) -> None:
    store.write(CHANGED_KEY, write_stored(1, {"change": os.urandom(4).hex()}))


def checksum(values: object) -> str:
    return f"{zlib.crc32(json.dumps(values, sort_keys=True).encode()):08x}"


def deal_records(deal_id: str, deal: Deal) -> dict[str, str]:
    rules = deal.rules.to_dict()
    values = {
        "rules": checksum(rules),
        "dealer": deal.dealer,
        "scores": deal.scores,
        "deck": compact(deal.deck),
        "moves": "-".join(move.code for move in deal.moves),
    }
    return {
        RULES + checksum(rules): write_stored(_RULES_FORMAT, {"rules": rules}),
        DEALS + deal_id: write_stored(FORMAT, values),
    }


def read_deal(deal_id: str, records: Mapping[str, str]) -> Deal:
    values = _stored(records, DEALS + deal_id, FORMAT)
    rules = _stored(records, RULES + entry(values, "rules", str), _RULES_FORMAT)
    scores: Any = tuple(entry(values, "scores", list))
    try:
        deal = Deal(
            Rules.from_dict(rules.get("rules")),
            entry(values, "deck", str),
            entry(values, "dealer", int),
            scores,
        )
        # Format 1 has commas between the moves, and spells out the one that ends the deal.
        for text in entry(values, "moves", str).split("," if values["format"] == 1 else "-"):
            deal.play(text if text.startswith(ENDINGS) else Move.from_code(text))
    except RecordError:
        raise
    except GinRummyError as error:
        raise RecordError(t("The record does not replay. {why}", why=error)) from error
    if deal.result is None:
        raise RecordError(t("The record is damaged: it stops before the deal ends."))
    return deal


def _stored(records: Mapping[str, str], key: str, newest: int) -> dict[str, Any]:
    if key not in records:
        raise RecordError(t("This browser does not have that deal."))
    return read_stored(records[key], newest)
