"""What the pages of Progress share: waiting for the archive, and their look."""

from collections.abc import Coroutine, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from htpy import Node, div, h2, noscript, p, span, strong, table, tbody

from ginrummy.deal import Deal
from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t
from ginrummy_widgets.core.widget import Event, Fetch, Records, Widget
from ginrummy_widgets.history.deals import CHANGED_KEY, DEALS, RULES, read_deal
from ginrummy_widgets.ui.sheet import table_head

PROGRESS, REVIEW, PRACTICE, PLAY = "progress/", "progress/review/", "progress/practice/", "play/"


class Waiting(NamedTuple):
    event: Event
    handler: Coroutine[Fetch, Any, None]
    fetch: Fetch  # that it awaits


class ArchiveWidget(Widget):
    """A handler may be async, and await a `Fetch`. Nothing is drawn until it has ended.

    If a fetch fails, the handler goes no further. "retry" sends its event again, and does not
    resume it, since what it had read may have changed.
    """

    waits = "now"
    failed: Waiting | None = None
    _waiting: Waiting | None = None

    def setup(self) -> None:
        if self.context.live:
            self.store.text(CHANGED_KEY)  # so that it is built again when the archive changes
            self.handle(Event("open"))

    def dispatch(self, event: Event) -> None:
        if handler := self.handler(event)(event):
            with suppress(StopIteration):
                self._wait(Waiting(event, handler, handler.send(None)))

    def _wait(self, waiting: Waiting) -> None:
        self._waiting, self.effects.fetch = waiting, waiting.fetch

    def receive(self, records: Records | None) -> None:
        waiting, self._waiting = self._waiting, None
        self.failed = waiting if records is None else None
        if waiting and records is not None:
            try:
                self._wait(waiting._replace(fetch=waiting.handler.send(records)))
            except StopIteration:
                pass
            except GinRummyError as error:
                self.refuse(error)

    def on_retry(self, _event: Event) -> None:
        if self.failed:
            self.dispatch(self.failed.event)

    def render(self) -> Node:
        if self.context.live:
            return self.view()
        return div(".gin-panel.gin-study-waiting")[_needs_script()]

    def view(self) -> Node:
        """In the browser. What is built into a page cannot know the reader."""
        raise NotImplementedError

    def failure(self, fetch: Fetch, outcome: str = msg("Nothing has been changed.")) -> Node:
        cause = (
            t("Your browser would not store the change. Its storage may be full or blocked.")
            if fetch.writes
            else t("Your browser would not open what it keeps for this site.")
        )
        advice = t("If trying again does not help, close the browser and open it again.")
        return div(".gin-stack", id=self.id("failure"))[
            p(".gin-problem", role="alert")[cause, " ", t(outcome)],
            p(".gin-soft")[advice],
            div(".gin-buttons")[self.button(t("Try again"), "retry", primary=True)],
        ]


class FeltPage(ArchiveWidget):
    """A review or a puzzle, which fills its page as the table does."""

    def render(self) -> Node:
        if not self.context.live:
            return _felt(div(".gin-study-note")[_needs_script()])
        if self.failed:
            failure = div(".gin-panel")[self.failure(self.failed.fetch)]
            return _felt(div(".gin-stack.gin-study-note")[failure])
        return self.view()

    def page(self, title: str, facts: Iterable[str], body: Node, aside: Node = None) -> Node:
        head = strong[title], (f" · {fact}" for fact in facts)
        return _felt([p(".gin-study-head", id=self.id("head"))[head], body], aside)

    def note(self, title: str, text: str, progress: str = PROGRESS) -> Node:
        """In place of the page, when there is nothing to show."""
        return _felt(
            div(".gin-stack.gin-study-note", id=self.id("note"), tabindex="-1")[
                p(".gin-title")[title],
                p[text],
                div(".gin-buttons")[
                    self.button_to(PLAY, t("Play a deal"), primary=True),
                    self.button_to(progress, t("Your progress")),
                ],
            ]
        )


async def fetch_deal(deal_id: str) -> Deal:
    return read_deal(deal_id, await Fetch([RULES, DEALS + deal_id]))


def _needs_script() -> Node:
    return noscript[p[t("This needs JavaScript, since all that it shows is in your browser.")]]


def _felt(content: Node, aside: Node = None) -> Node:
    return div(".gin-stack", data_main=True, data_aside=aside is not None)[
        div(".gin-felt.gin-study-felt")[content], aside is not None and div(".gin-panel")[aside]
    ]


def section(title: str, *content: Node, **heading: str) -> Node:
    return [h2(heading)[title], div(".gin-stack")[content]]


def figures_table(label: str, heads: Iterable[str], rows: Node, kind: str = "") -> Node:
    return table(f".gin-figures{kind}", aria_label=label)[table_head(heads), tbody[rows]]


def bar(share: float) -> Node:
    return span(".gin-figure-bar", style=f"width:{share:.0%}")
