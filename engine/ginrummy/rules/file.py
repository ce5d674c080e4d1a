"""A club's house rules, in a TOML file.

It is read a line at a time, so that a slip which TOML forbids but which can mean only one
thing (curly quotes, no quotes, `True`) still works, and any other is refused with its line.
"""

import os
import re

from ginrummy.errors import RulesError, quoted
from ginrummy.rules.rules import CHOICES, FIELDS, RANGES, RULE_SETS, Rules, RuleValue
from ginrummy.rules.typed import did_you_mean, letters, read_rule

FORMAT = 1
MOST_BYTES = 20_000

_MEANINGS = {
    "knock_limit": "The most deadwood that a player may knock with. 0 means gin only.",
    "gin_bonus": "Added for going gin.",
    "big_gin_bonus": "Added instead when all eleven cards meld. 0 means no big gin.",
    "undercut_bonus": "Added when the defender's count is as low as the knocker's, or lower.",
    "box_bonus": "Added at the end of the game for each deal won.",
    "game_bonus": "Added for winning the game.",
    "shutout": "What is doubled when the loser ends the game with no points.",
    "target": "The points that win the game.",
    "next_dealer": "Who deals after a deal that was scored.",
    "upcard_offer": "Whether each player in turn may take the first upcard or pass.",
    "last_card_knock": "Whether the last discard may be taken to knock when the stock has run out.",
    "upcard_sets_limit": "Whether the first upcard's value replaces knock_limit, as in Oklahoma.",
    "spades_double": "Whether a spade as first upcard doubles the deal's points.",
}
_HEADINGS = ("rules", "houserules", "ginrummy")
_LINE = re.compile(r"(?P<key>[^=:#]+)[=:](?P<value>.*)")
_QUOTES = "\"'“”„‘’«»"
_IN_QUOTES = re.compile(rf"[{_QUOTES}](?P<text>.*?)[{_QUOTES}]\s*[,;]?\s*(#.*)?")


def rules_toml(rules: Rules) -> str:
    """A commented file that reads back as `rules`, with their base and name."""
    lines = [
        "# House rules for Gin Rummy. To change a rule, take the # off its line and edit it.",
        "# A rule whose line starts with # is not read: it follows the base rule set.",
        f"format = {FORMAT}",
        "",
        "# The rule set to start from.",
        f"# One of: {', '.join(RULE_SETS)}.",
        _setting("base", rules.base, on=True),
        "",
        "# What readers call these rules.",
        _setting("name", rules.name or "Tuesday Club", on=bool(rules.name)),
    ]
    for key in FIELDS:
        setting = _setting(key, getattr(rules, key), on=key in rules.differences)
        lines += ["", f"# {_MEANINGS[key]}", f"# {_allowed(key)}", setting]
    return "\n".join(lines) + "\n"


def read_rules_file(path: str | os.PathLike[str]) -> Rules:
    from pathlib import Path

    try:
        with Path(path).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise RulesError(_why_missing(os.fspath(path))) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise RulesError(f"The rules file {quoted(path, 200)} cannot be read: {cause}.") from None
    return read_rules(content, os.fspath(path))


def read_rules(content: bytes, source: str = "The rules file") -> Rules:
    """The rules in a file's bytes. `source` names it in a refusal."""
    if len(content) > MOST_BYTES:
        raise RulesError(f"{source} is over {MOST_BYTES:,} bytes, too long to be house rules.")
    values: dict[str, RuleValue] = {}
    for number, line in enumerate(re.split(r"\r*\n|\r", _decoded(content, source)), 1):
        try:
            if rule := _read_line(line.replace("\ufeff", "").replace("\u200b", "").strip()):
                key, value = rule
                if values.setdefault(key, value) != value:
                    raise RulesError(f"{key} is set twice. Keep one of the two lines.")
        except RulesError as error:
            raise RulesError(f"{source}, line {number}: {error}") from None
    return RULE_SETS[str(values.get("base", "arcade"))].changed(values)


def _why_missing(path: str) -> str:
    if re.search(r"[./\\]", path):
        return f"There is no rules file at {quoted(path, 200)}."
    advice = did_you_mean(path, RULE_SETS) or f"The rule sets are {', '.join(RULE_SETS)}."
    return f"{quoted(path)} is not a rule set or a rules file. {advice}"


def _decoded(content: bytes, source: str) -> str:
    """Notepad and PowerShell also save as UTF-16 and as Windows-1252."""
    wide = content.startswith((b"\xff\xfe", b"\xfe\xff"))
    for encoding in ("utf-16",) if wide else ("utf-8", "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not text.startswith("{\\rtf"):
            return text
    raise RulesError(f"{source} is not plain text. Save it as plain text, in UTF-8.")


def _read_line(line: str) -> tuple[str, RuleValue] | None:
    if not line or line.startswith(("#", "```")):  # a fence comes along when pasted from a chat
        return None
    if heading := re.fullmatch(r"\[([^\]]*)\]\s*(#.*)?", line):
        if letters(heading[1]) in _HEADINGS:
            return None
        raise RulesError(f"A rules file has no sections, so take out {quoted(line)}.")
    found = _LINE.fullmatch(line)
    if not found:
        raise RulesError(
            f"{quoted(line)} should look like “knock_limit = 7”, or start with # if it is a note."
        )
    key = found["key"].strip().strip(_QUOTES)
    text = _unquoted(found["value"].strip(), is_name=letters(key) == "name")
    if letters(key) != "format":
        return read_rule(key, text)
    if text != str(FORMAT):
        raise RulesError(
            f"This release reads format {FORMAT}, not {quoted(text)}. "
            "If a newer release wrote the file, upgrade ginrummy."
        )
    return None


def _unquoted(value: str, *, is_name: bool) -> str:
    import tomllib

    if not value.startswith(tuple(_QUOTES)):
        if is_name and "#" in value:
            raise RulesError("Put the name in quotes, to show whether the # is part of it.")
        return value.partition("#")[0].strip().rstrip(",;")
    try:
        return str(tomllib.loads(f"value = {value}")["value"])
    except tomllib.TOMLDecodeError:
        if (found := _IN_QUOTES.fullmatch(value)) and not value.startswith(('""', "''")):
            return found["text"]
    raise RulesError(f"{quoted(value)} needs a closing quote, with nothing after it.")


def _allowed(key: str) -> str:
    if key in RANGES:
        return "From {} to {}.".format(*RANGES[key])
    return f"One of: {', '.join(CHOICES.get(key, ('true', 'false')))}."


def _setting(key: str, value: RuleValue, *, on: bool) -> str:
    text = f'"{"".join(map(_escaped, value))}"' if isinstance(value, str) else str(value).lower()
    return f"{'' if on else '# '}{key} = {text}"


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    if "\ud800" <= character <= "\udfff":  # half of a character, which no file can hold
        return "\ufffd"
    return character if character.isprintable() else f"\\U{ord(character):08X}"
