"""Helpers for tests that drive the built site."""

from contextlib import contextmanager

from playwright.sync_api import expect

from support.paths import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 90_000
SILENT_WORKER = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"

_BY_TOUCH = "matchMedia('(pointer: coarse)').matches"
_RUN_AXE = """async ({scheme, within}) => {
    document.body.dataset.mdColorScheme = scheme;
    // Colours fade from one scheme to the other, and axe would judge them halfway.
    const fades = () => document.getAnimations().filter(a => a instanceof CSSTransition);
    while (fades().length) for (const fade of fades()) fade.finish();
    const options = {resultTypes: ["violations"], preload: false};
    const {violations} = await axe.run(within ?? document, options);
    return violations.flatMap(({id, nodes}) => nodes.slice(0, 5).map(
        node => `${scheme}: ${id}: ${node.target}: ${node.failureSummary}`));
}"""


def ready_widget(page, kind=None):
    """Wait until the first widget (of that kind) is live, and return its locator."""
    widget = page.locator(f'gin-widget[data-kind="{kind}"]' if kind else "gin-widget").first
    expect(widget).to_have_attribute("data-state", "ready", timeout=PATIENCE_MS)
    return widget


def await_answer(page):
    """A tap made before the last one is answered may be for an old revision, which is dropped."""
    expect(page.locator("gin-widget[data-state=ready][data-busy]")).to_have_count(0)


def hold_python(page):
    """Keep Python from loading until the function that this returns is called."""
    held = []
    page.route("**/worker.js", lambda route, _request: held.append(route))

    def release():
        assert page.locator("gin-widget[data-state=ready]").count() == 0
        while not held:
            page.wait_for_timeout(50)
        held[0].continue_()
        page.unroute("**/worker.js")

    return release


def reload_without_python(page):
    release = hold_python(page)
    page.reload()
    page.locator("gin-widget:defined").first.wait_for(state="attached")
    return release


def python_worker(page):
    """The worker that runs Python now. Search has a worker too."""
    return [worker for worker in page.workers if worker.url.endswith("/worker.js")][-1]


def violations(page, scheme, within=None):
    """What axe finds in the page as it stands, or within one selector."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(_RUN_AXE, {"scheme": scheme, "within": within})


@contextmanager
def other_pointer(page):
    """A touch screen in place of a mouse, or the reverse."""
    touch = page.evaluate(_BY_TOUCH)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": not touch})
    assert page.evaluate(_BY_TOUCH) != touch
    yield
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": touch})
    assert page.evaluate(_BY_TOUCH) == touch


def assert_accessible(page, within=None):
    """In light and in dark, with touch on and off. Neither bears on what the other changes."""
    with other_pointer(page):
        found = violations(page, "slate", within)
    found += violations(page, "default", within)
    assert not found, "\n".join(found)
