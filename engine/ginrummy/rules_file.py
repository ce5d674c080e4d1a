"""A club's house rules, in a TOML file."""

import os

from ginrummy.errors import RulesError
from ginrummy.rules import RULE_SETS, Rules


def read_rules_file(path: str | os.PathLike[str]) -> Rules:
    import tomllib

    try:
        with open(path, "rb") as file:  # noqa: PTH123
            values = tomllib.load(file)
    except (OSError, ValueError) as error:
        raise RulesError(
            f"{path} is not a rule set ({', '.join(RULE_SETS)}) or a rules file: {error}"
        ) from None
    return RULE_SETS[Rules(base=values.get("base", "arcade")).base].changed(values)
