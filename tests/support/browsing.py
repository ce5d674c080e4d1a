"""Helpers for tests that drive the built site."""

from playwright.sync_api import expect

from support.paths import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 90_000

_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_RUN_AXE = """async ({scheme, within, only, without = []}) => {
    document.body.dataset.mdColorScheme = scheme;
    // Colours fade from one scheme to the other, and axe would judge them halfway.
    const fades = () => document.getAnimations().filter(a => a instanceof CSSTransition);
    while (fades().length) for (const fade of fades()) fade.finish();
    const options = {resultTypes: ["violations"], preload: false, ...(only && {runOnly: only})};
    options.rules = Object.fromEntries(without.map(rule => [rule, {enabled: false}]));
    const {violations} = await axe.run(within ?? document, options);
    return violations.flatMap(({id, nodes}) => nodes.slice(0, 5).map(
        node => `${scheme}: ${id}: ${node.target}: ${node.failureSummary}`));
}"""


def ready_widget(page, kind=None):
    """Wait until the first widget (of that kind) is live, and return its locator."""
    widget = page.locator(f'gin-widget[data-kind="{kind}"]' if kind else "gin-widget").first
    expect(widget).to_have_attribute("data-state", "ready", timeout=PATIENCE_MS)
    return widget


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


def violations(page, within=None, colours=True):
    """What axe finds in the page as it stands (or within one selector), in light and in dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    light = {"scheme": "default", "within": within, "only": None}
    if not colours:
        return page.evaluate(_RUN_AXE, {**light, "without": _COLOUR_RULES})
    # Only colours differ in the dark.
    dark = {**light, "scheme": "slate", "only": _COLOUR_RULES}
    return page.evaluate(_RUN_AXE, dark) + page.evaluate(_RUN_AXE, light)


def assert_accessible(page, within=None):
    found = violations(page, within)
    assert not found, "\n".join(found)
