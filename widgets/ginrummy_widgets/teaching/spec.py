"""Reading what an author wrote in a fence, with errors that name the key."""

from collections.abc import Collection

from ginrummy.cards import Card, Cards
from ginrummy.errors import CardError, GinRummyError, quoted
from ginrummy.typed_rules import did_you_mean
from ginrummy_widgets.words import listed


class Fields:
    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise GinRummyError("Write this as lines of “key: value”.")
        self.values = values

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def allow(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                advice = did_you_mean(key, keys) or f"The keys here are {listed(keys)}."
                raise GinRummyError(f"{quoted(key)} has no meaning here. {advice}")

    def text(self, key: str) -> str:
        """Empty when the key is not there."""
        value = self.values.get(key, "")
        if not isinstance(value, str):
            raise GinRummyError(f"“{key}” should be text. Put it in quotes if it starts with {{.")
        return " ".join(value.split())

    def needed(self, key: str) -> str:
        if not (text := self.text(key)):
            raise GinRummyError(f"“{key}” is missing.")
        return text

    def one_of(self, key: str, choices: Collection[str]) -> str:
        word = self.text(key).lower()
        if word not in choices:
            found = f", not {quoted(word)}" if word else ""
            raise GinRummyError(f"“{key}” must be {listed(choices, 'or')}{found}.")
        return word

    def table(self, key: str) -> dict[str, str]:
        """Indented lines of "name: text" under the key."""
        lines = Fields(self.values.get(key, {}))
        return {name: lines.text(name) for name in lines.values}

    def cards(self, key: str, *sizes: int) -> Cards:
        cards = Cards.parse(self.needed(key))
        if sizes and len(cards) not in sizes:
            wanted = listed(map(str, sizes), "or")
            raise CardError(f"“{key}” needs {wanted} cards, not {len(cards)}.")
        return cards

    def card(self, key: str) -> Card:
        return Card.parse(self.needed(key))
