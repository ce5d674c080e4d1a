"""Buttons and choices, the same in every widget. Their look is in base.css."""

from collections.abc import Mapping

from htpy import Node, button, div, span

from ginrummy_widgets.ui.cards import Attributes


def action(
    label: Node,
    event: str,
    element_id: str,
    attributes: Attributes | None = None,
    *,
    primary: bool = False,
) -> Node:
    """A button that sends `event`."""
    return button(
        ".gin-button",
        {"data-event": event, "data-primary": primary, **(attributes or {})},
        id=element_id,
        type="button",
    )[label]


def choice(
    label: str, event: str, element_id: str, options: Mapping[str, str], chosen: str
) -> Node:
    """A row of options, from value to label. Each sends `event` and its value."""
    return div(".gin-choice", role="group", aria_labelledby=element_id)[
        span(".gin-choice-label", id=element_id)[label],
        div(".gin-options")[
            (
                action(
                    text,
                    f"{event} {value}",
                    f"{element_id}-{value}",
                    {"aria-pressed": str(value == chosen).lower()},
                )
                for value, text in options.items()
            )
        ],
    ]
