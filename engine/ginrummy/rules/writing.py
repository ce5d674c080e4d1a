"""Writing rules as a commented TOML file."""

from ginrummy.rules.declarations import RULES, Rule, RuleValue
from ginrummy.rules.reading import FORMAT
from ginrummy.rules.rules import RULE_SETS, Rules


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
    changed, idle = rules.differences, rules.idle
    for key, rule in RULES.items():
        lines += ["", f"# {rule.help}", f"# {_allowed(rule)}"]
        if key in idle:
            lines.append(f"# It has no effect while {idle[key]}.")
        lines.append(_setting(key, getattr(rules, key), on=key in changed))
    return "\n".join(lines) + "\n"


def _allowed(rule: Rule) -> str:
    if rule.span:
        return "From {} to {}.".format(*rule.span)
    return f"One of: {', '.join(rule.choices or ('true', 'false'))}."


def _setting(key: str, value: RuleValue, *, on: bool) -> str:
    text = f'"{"".join(map(_escaped, value))}"' if isinstance(value, str) else str(value).lower()
    return f"{'' if on else '# '}{key} = {text}"


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    if "\ud800" <= character <= "\udfff":  # half of a character, which no file can hold
        return "\ufffd"
    return character if character.isprintable() else f"\\U{ord(character):08X}"
