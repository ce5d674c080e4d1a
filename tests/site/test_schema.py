import json
import tomllib

import pytest

from ginrummy import GinRummyError, Rules
from ginrummy.rules.declarations import KEYS
from ginrummy.rules.writing import rules_toml
from ginrummy_site.build.schema import SCHEMA_FILE, rules_schema
from support.pages import ODD, source

PROPERTIES = json.loads(rules_schema())["properties"]


def is_read(file, key, value):
    file.write_text(f"{key} = {json.dumps(value)}")
    try:
        Rules.load(file)
    except GinRummyError:
        return False
    return True


def test_the_schema_has_every_key_of_the_file():
    assert list(PROPERTIES) == ["format", *KEYS]
    assert set(tomllib.loads(rules_toml(ODD))) <= set(PROPERTIES)


@pytest.mark.parametrize("key", PROPERTIES)
def test_the_schema_allows_what_the_build_reads(key, tmp_path):
    match PROPERTIES[key]:
        case {"minimum": low, "maximum": high}:
            good, bad = [low, high], [low - 1, high + 1]
        case {"maxLength": most}:
            good, bad = ["x" * most], ["x" * (most + 1)]
        case {"enum": choices}:
            good, bad = choices, ["other"]
        case {"type": "boolean"}:
            good, bad = [True, False], ["other"]
    assert [value for value in good + bad if is_read(tmp_path / "r.toml", key, value)] == good


def test_it_is_published_where_the_manual_says(site_dir):
    assert (site_dir / SCHEMA_FILE).read_text(encoding="utf-8") == rules_schema()
    assert SCHEMA_FILE in source("manual/house-rules.md")
