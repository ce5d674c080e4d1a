"""The worker's one entry point: a request from the shell in, HTML and effects out."""

import json
from typing import TYPE_CHECKING

from htpy import fragment

from ginrummy.language import unmarked
from ginrummy.rules.rules import Rules, based
from ginrummy_widgets.core.addresses import Addresses
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.kinds import widget_class
from ginrummy_widgets.core.prose import Answers, spoken
from ginrummy_widgets.core.sentences import with_english_marked
from ginrummy_widgets.core.store import Store
from ginrummy_widgets.core.widget import Effects, Event, Widget

if TYPE_CHECKING:
    from ginrummy_widgets.core.messages import Drawn, Fetching, Preview, Reply, Request, Update

_widgets: dict[int, Widget] = {}
_saved: dict[str, str] = {}  # the reader's saved text, of which a request brings only the changes


def handle(text: str) -> str:
    return json.dumps(_answer(json.loads(text)), default=vars)


def _answer(request: "Request") -> "Reply":
    if "expect" in request:
        widget_class(request["expect"])
    elif "prepare" in request:
        if waiting := _widgets.get(request["prepare"]):
            waiting.prepare()
    elif "close" in request:
        _widgets.pop(request["close"], None)
    else:
        for key, text in request["changed"]:
            if text is None:
                _saved.pop(key, None)
            else:
                _saved[key] = text
        if "preview" in request:
            return _reply(_build(request), fresh=True, handled=False)
        return _update(request)
    return None


def _update(request: "Update") -> "Drawn | Fetching":
    # Out of the table while it works, so that a crash leaves no half-changed widget behind.
    widget = _widgets.pop(request["token"], None)
    event = request["event"]
    fresh = handled = False
    if widget and widget.effects.fetch and "records" in request:
        widget.effects.fetch, widget.context.fetched = None, True
        widget.receive(request["records"])
        event, handled = None, True
    elif widget is None or request.get("again") or _is_stale(widget.context, request):
        earlier, widget, fresh = widget, _build(request), True
        if earlier:
            (widget.redo if request.get("again") else widget.take_over)(earlier)
    else:
        widget.context.store.refresh(_saved)
        widget.context.now, widget.context.date = request["now"], request["today"]
    widget.context.store.on_disk = request["on_disk"]
    if event and event["revision"] == widget.revision:
        widget.handle(Event.of(event["text"], **event["details"]))
        handled = True
    reply = _reply(widget, fresh=fresh and not handled, handled=handled)
    _widgets[request["token"]] = widget
    return reply


def _is_stale(context: Context, request: "Update") -> bool:
    """Whether another tab, widget, address or day has changed what the widget was built from."""
    return (
        context.query != request["query"]
        or (context.dated and context.date != request["today"])
        or context.store.is_stale(_saved)
    )


def _build(request: "Update | Preview") -> Widget:
    if "questions" in request:
        return Answers(request, Context(Rules(), store=Store(_saved)))
    setup = json.loads(request["setup"])
    context = Context(
        site_rules=based(setup["rules"]),
        id=request["id"],
        page=setup["page"],
        root=setup["root"],
        addresses=Addresses(setup.get("lacks", ()), setup.get("indexes")),
        query=request["query"],
        live=True,
        store=Store(_saved),
        now=request["now"],
        date=request["today"],
    )
    return widget_class(request["kind"])(setup["spec"], context)


def _reply(widget: Widget, *, fresh: bool, handled: bool) -> "Drawn | Fetching":
    if fetch := widget.effects.fetch:
        return {"fetch": {"prefixes": fetch.prefixes, "writes": fetch.writes or {}}}
    html = with_english_marked(str(fragment[widget.render()]))
    context, store, effects = widget.context, widget.context.store, widget.effects
    effects.announce = spoken(effects.announce)
    effects.copy = effects.copy and context.addresses.url(effects.copy)
    effects.copy_text = unmarked(effects.copy_text)
    if effects.download:
        effects.download = (unmarked(effects.download[0]), unmarked(effects.download[1]))
    effects.go = effects.go and context.addresses.url(effects.go)
    reply: Drawn = {
        "html": html,
        "revision": widget.revision,
        "effects": effects,
        "notice": unmarked(" ".join(store.notices)),
        "after": widget.after(),
        "writes": list(store.writes.items()),
        "reads": sorted(store.reads),
        "dated": context.dated,
        "fetched": context.fetched,
        "summary": widget.summary,
        "private": widget.private,
        "fresh": fresh,
        "handled": handled,
    }
    if effects.query is not None:
        context.query = effects.query
    widget.effects, store.writes, store.notices = Effects(), {}, []
    return reply
