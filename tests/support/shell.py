"""A stand-in for the browser shell: it drives a widget through the worker's own entry point."""

import html
import itertools
import json
import re
from datetime import datetime

from ginrummy_widgets.core import host

_tokens = itertools.count(1000)


class Storage(dict):
    """A browser's saved text, with the archive that its tabs share too."""

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.archive = {}
        self.refuses = set()  # "read" and "write" of the archive


class Tab:
    """One open page. Tabs that share `saved` share their storage."""

    time = datetime.fromisoformat("2031-02-28T20:00+01:00")  # the reader's clock: a test may set it

    def __init__(
        self,
        saved=None,
        query="",
        kind="table",
        spec=None,
        page="play.md",
        rules=None,
        lacks=(),
        time=None,
    ):
        self.time = time or self.time
        self.saved = Storage() if saved is None else saved
        self.archive = getattr(self.saved, "archive", {})
        self.query = query
        spec = {"main": "true"} if spec is None else spec
        setup = {"spec": spec, "page": page, "root": "../", "rules": rules or {"base": "arcade"}}
        setup["lacks"] = lacks
        self._request = {
            "token": next(_tokens),
            "id": "w",
            "kind": kind,
            "setup": json.dumps(setup),
        }
        self.sync()

    def request(self, **values):
        gone = dict.fromkeys(host._saved.keys() - self.saved.keys())
        reader = {
            "changed": [*gone.items(), *self.saved.items()],
            "on_disk": True,
            "now": self.time.timestamp(),
            "today": self.time.date().isoformat(),
        }
        return json.dumps({**self._request, **reader, "query": self.query, "event": None, **values})

    def sync(self, event=None, **values):
        reply = json.loads(host.handle(self.request(event=event, **values)))
        while "fetch" in reply:
            records = self._fetched(**reply["fetch"])
            reply = json.loads(host.handle(self.request(event=event, records=records)))
        self.reply = reply.pop("effects") | reply
        self._archived(self.reply["archive"])
        for key, text in self.reply["writes"]:
            if text is None:
                del self.saved[key]
            else:
                self.saved[key] = text
        if self.reply["query"] is not None:
            self.query = self.reply["query"]
        return self

    def _archived(self, writes):
        if writes and "write" in getattr(self.saved, "refuses", ()):
            return False
        for key, text in writes.items():
            if text is None:
                self.archive.pop(key, None)
            else:
                self.archive[key] = text
        return True

    def _fetched(self, prefixes, writes):
        unreadable = prefixes and "read" in getattr(self.saved, "refuses", ())
        if not self._archived(writes) or unreadable:
            return None
        return {key: text for key, text in self.archive.items() if key.startswith(tuple(prefixes))}

    def send(self, *events, revision=None, **details):
        for text in events:
            self.sync({"text": text, "revision": revision or self.revision, "details": details})
        return self

    def wait(self):
        """Let every delayed event happen."""
        while self.reply["after"]:
            self.send(self.reply["after"][1])
        return self

    @property
    def revision(self):
        return self.reply["revision"]

    @property
    def html(self):
        return self.reply["html"]

    @property
    def text(self):
        return html.unescape(re.sub("<[^>]*>", "", self.html))

    def values(self, attribute):
        return re.findall(f' {attribute}="([^"]*)"', self.html)


def ask_prose(questions, saved):
    """The reply to what web/page/prose.js sends."""
    tab = Tab(kind="rule-sets", spec={})
    tab.saved = saved
    return json.loads(host.handle(tab.request(preview=True, questions=questions)))
