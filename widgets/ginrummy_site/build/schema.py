"""A JSON Schema for the rules file, with which an editor completes and checks it."""

import json
from typing import Any

from ginrummy.rules.declarations import DEFAULT, MOST_NAME_CHARACTERS, RULES, SETS, Rule
from ginrummy.rules.reading import FORMAT

SCHEMA_FILE = "house-rules.schema.json"


def rules_schema() -> str:
    """It describes the tidy spelling. The build forgives more."""
    schema = {
        "$schema": "http://json-schema.org/draft-04/schema#",  # the draft that Taplo reads
        "title": "Gin Rummy house rules",
        "description": "Every key is optional. A rule that is left out follows the base rule set.",
        "type": "object",
        "additionalProperties": False,
        "properties": {
            "format": {"description": "The file's format.", "enum": [FORMAT]},
            "base": {
                "description": "The rule set to start from.",
                "enum": list(SETS),
                "default": DEFAULT,
            },
            "name": {
                "description": "What readers call these rules.",
                "type": "string",
                "maxLength": MOST_NAME_CHARACTERS,
            },
            **{
                key: {"title": rule.label, "description": rule.help, **_values(rule)}
                for key, rule in RULES.items()
            },
        },
    }
    return json.dumps(schema, indent=2) + "\n"


def _values(rule: Rule) -> dict[str, Any]:
    if rule.span:
        return {"type": "integer", "minimum": rule.span[0], "maximum": rule.span[1]}
    return {"enum": list(rule.choices)} if rule.choices else {"type": "boolean"}
