"""Reading a club's house rules from a TOML file.

It is read a line at a time, so that a mistake which TOML forbids but which can mean only one
thing (curly quotes, no quotes, `True`) still works, and any other is refused with its line.
"""

import os
import re

from ginrummy.errors import RulesError, as_text, quoted
from ginrummy.rules.declarations import KEYS, SETS, RuleValue
from ginrummy.rules.typed import did_you_mean, letters, read_rule

FORMAT = 1
MOST_BYTES = 20_000

_HEADINGS = ("rules", "houserules", "ginrummy")
_LINE = re.compile(r"(?P<key>[^=:#]+)[=:](?P<value>.*)")
_QUOTES = "\"'“”„‘’«»"
_IN_QUOTES = re.compile(rf"[{_QUOTES}](?P<text>.*?)[{_QUOTES}]\s*[,;]?\s*(#.*)?")


def read_rules_file(path: str | os.PathLike[str]) -> dict[str, RuleValue]:
    from pathlib import Path

    try:
        with Path(path).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise RulesError(_why_missing(os.fspath(path))) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise RulesError(f"The rules file {quoted(path, 200)} cannot be read: {cause}.") from None
    return read_values(content, os.fspath(path))


def read_values(content: bytes, source: str = "The rules file") -> dict[str, RuleValue]:
    """The values set in a file's bytes. `source` names it in a refusal."""
    if len(content) > MOST_BYTES:
        raise RulesError(f"{source} is over {MOST_BYTES:,} bytes, too long to be house rules.")
    values: dict[str, RuleValue] = {}
    text = as_text(content, source, RulesError)
    for number, line in enumerate(re.split(r"\r*\n|\r", text), 1):
        try:
            if rule := _read_line(line.replace("\ufeff", "").replace("\u200b", "").strip()):
                key, value = rule
                if values.setdefault(key, value) != value:
                    raise RulesError(f"{key} is set twice. Keep one of the two lines.")
        except RulesError as error:
            raise RulesError(f"{source}, line {number}: {error}") from None
    return values


def _why_missing(path: str) -> str:
    if re.search(r"[./\\]", path):
        return f"There is no rules file at {quoted(path, 200)}."
    advice = did_you_mean(path, SETS) or f"The rule sets are {', '.join(SETS)}."
    return f"{quoted(path)} is not a rule set or a rules file. {advice}"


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
    _refuse_a_second_rule(found["value"])
    text = _unquoted(found["value"].strip(), is_name=letters(key) == "name")
    if letters(key) != "format":
        return read_rule(key, text)
    if text != str(FORMAT):
        raise RulesError(
            f"This release reads format {FORMAT}, not {quoted(text)}. "
            "If a newer release wrote the file, upgrade ginrummy."
        )
    return None


def _refuse_a_second_rule(value: str) -> None:
    unquoted = re.sub(rf"^\s*[{_QUOTES}].*[{_QUOTES}]", "", value).partition("#")[0]
    for before in re.split("[=:]", unquoted)[:-1]:
        words = re.split(r"[\s,;]+", before.strip())
        endings = {letters("".join(words[-size:])) for size in (1, 2, 3)}
        if key := next((key for key in KEYS if letters(key) in endings), None):
            raise RulesError(f"A line holds one rule, so put {key} on a line of its own.")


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
