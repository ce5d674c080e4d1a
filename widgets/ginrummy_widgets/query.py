"""The query string of a page's address."""

import re


def query_pairs(query: str) -> list[tuple[str, str]]:
    """Each name with its value, decoded and in order."""
    pairs = (pair.partition("=") for pair in query.replace("&amp;", "&").split("&") if pair)
    return [(_decoded(name), _decoded(text)) for name, _, text in pairs]


def _decoded(text: str) -> str:
    # Not urllib's: readers would have to download it for this one line.
    return re.sub(
        "(?:%[0-9A-Fa-f]{2})+",
        lambda found: bytes.fromhex(found[0].replace("%", "")).decode(errors="replace"),
        text.replace("+", " "),
    )
