"""Real touch events, each stamped with its time, so that a busy machine cannot slow a gesture."""

import time


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def tap(self, spot, at=None):
        at = at or time.time()
        self._send("touchStart", spot, at)
        self._send("touchEnd", None, at + 0.03)

    def swipe(self, start, end, rest=0.0):
        """In a straight line, after resting for `rest` seconds. It stops before it lifts."""
        began, steps = time.time(), 7
        self._send("touchStart", start, began)
        for step in range(1, steps + 1):
            spot = [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
            self._send("touchMove", spot, began + rest + step * 0.02)
        self._send("touchEnd", None, began + rest + 0.5)

    def _send(self, kind, spot, at):
        points = [{"x": spot[0], "y": spot[1]}] if spot else []
        event = {"type": kind, "touchPoints": points, "timestamp": at}
        self._session.send("Input.dispatchTouchEvent", event)
