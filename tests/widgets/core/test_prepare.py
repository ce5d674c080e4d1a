import json
import sys

from ginrummy_widgets.core import host
from support.shell import Tab
from support.table_scenes import saved


def test_after_one_hint_the_next_is_worked_out_before_it_is_asked_for(monkeypatch):
    tab = Tab(saved("draw")).send("move draw", "hint", "throw").wait().send("move draw")
    before = tab.html, dict(tab.saved)
    host.handle(json.dumps({"prepare": tab._request["token"]}))
    assert (tab.sync().html, tab.saved) == before
    monkeypatch.delattr(sys.modules["ginrummy.coach.decision"], "Decision")
    assert "hint" in tab.send("hint").values("data-mark")
