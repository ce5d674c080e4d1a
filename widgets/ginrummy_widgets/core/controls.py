"""Buttons and choices, the same in every widget. Their look is in web/widget/controls.css."""

from collections.abc import Mapping
from typing import Any

import htpy
from htpy import Node, button, div, span


def action(
    label: Node,
    event: str,
    element_id: str,
    *,
    primary: bool = False,
    small: bool = False,
    pressed: bool | None = None,
    disabled: bool = False,
    **attributes: Any,
) -> Node:
    """A button that sends `event`. Safari must know during the tap that it will copy something."""
    return button(
        ".gin-button",
        data_event=event,
        data_primary=primary,
        data_copies=event.startswith(("copy", "share")),
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_disabled=disabled and "true",
        data_small=small,
        **attributes,
        id=element_id,
        type="button",
    )[label]


class Controls:
    """A widget, or a part of one. Focus follows ids, so each control has its own."""

    prefix: str  # the widget's id

    def id(self, name: str) -> str:
        """An element id that no other widget in the page has."""
        return f"{self.prefix}-{name}"

    def button(self, label: Node, event: str, name: str = "", **options: Any) -> Node:
        """An `action` that is named after its event, unless it has a `name`."""
        return action(label, event, self.id(name or event.replace(" ", "-")), **options)

    def choice(
        self, label: str, event: str, options: Mapping[str, Node], chosen: str, name: str = ""
    ) -> Node:
        """A row of options, from value to label. Each sends `event` and its value."""
        name = name or event.replace(" ", "-")
        buttons = (
            self.button(text, f"{event} {value}", f"{name}-{value}", pressed=value == chosen)
            for value, text in options.items()
        )
        return div(".gin-choice", role="group", aria_labelledby=self.id(name))[
            span(".gin-choice-label", id=self.id(name))[label], div(".gin-options")[buttons]
        ]

    def file_choice(self, label: str, event: str, most_bytes: int, accept: str) -> Node:
        """Sends `event` with a file's name as its argument, and its text. A larger is refused."""
        chooser = htpy.input(
            id=self.id(event), type="file", accept=accept, data_file=event, data_most=most_bytes
        )
        return htpy.label(".gin-button")[label, chooser]
