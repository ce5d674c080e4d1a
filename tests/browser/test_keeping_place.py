"""On a phone, with real touches: the reader's place is shown at once, and no tap goes astray."""

import json
import time

import pytest
from playwright.sync_api import expect

from support.at_the_table import PREFIX, at_rest, card, press, sit_down, stored_game
from support.browsing import hold_python, ready_widget, reload_without_python
from support.table_scenes import saved
from support.touch import Finger, centre

HAND = "all => all.map(card => card.dataset.card)"
REFUSE_COPYING = """for (const name of ["write", "writeText"])
    navigator.clipboard[name] = () => Promise.reject(new DOMException("No", "NotAllowedError"))"""
SAVE_NOW_AND_IN_THE_NEXT_PREVIEW = """([key, first, second]) => {
    const save = text => { localStorage[key] = text; dispatchEvent(new StorageEvent("storage")) };
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
        post.call(this, request);
        if (!request.includes?.('"kind":"course"')) return;
        Worker.prototype.postMessage = post;
        save(second);
    };
    save(first);
}"""


def test_the_saved_hand_is_shown_before_python_and_a_tap_on_it_is_kept(phone):
    phone.add_init_script("navigator.storage.persist = async () => (window.persisted = true)")
    table = sit_down(phone, saved("draw"))
    assert not phone.evaluate("window.persisted")
    press(phone, '[data-move="draw"]')
    assert phone.evaluate("window.persisted")
    hand = table.locator("[data-hand] [data-card]").evaluate_all(HAND)

    release = reload_without_python(phone)
    assert table.locator("[data-hand] [data-card]").evaluate_all(HAND) == hand
    spare = "".join(
        text for key, text in phone.evaluate("({...localStorage})").items() if "spare" in key
    )
    assert f'data-card=\\"{hand[0]}' in spare
    for hidden in stored_game(phone).deal.view(1).hand:
        assert f'"{hidden}\\"' not in spare
        assert hidden.name not in spare
    card(phone, hand[0]).tap()
    release()
    expect(card(phone, hand[0])).to_have_attribute("aria-pressed", "true")


def test_a_snapshot_is_not_shown_once_its_save_rules_link_or_release_has_changed(phone):
    sit_down(phone, saved("draw"))
    hold_python(phone)
    kept = phone.evaluate("({...localStorage})")
    (name,) = (key for key in kept if "spare" in key)
    changes = {
        "nothing": {},
        "save": {PREFIX + "table": saved("discard")["table"]},
        "rules": {PREFIX + "rules": '{"format":1,"choice":"modern"}'},
        "release": {name: json.dumps(json.loads(kept[name]) | {"build": "older"})},
        "damage": {name: "{"},
        "link": {},
    }
    for what, change in changes.items():
        phone.evaluate(
            "all => { localStorage.clear(); Object.assign(localStorage, all) }", kept | change
        )
        phone.goto("play/?seed=3" if what == "link" else "play/")
        expect(phone.locator("gin-widget")).to_have_attribute("data-state", "loading")
        shown = phone.locator("[data-hand] [data-card]").count()
        assert shown == (10 if what == "nothing" else 0), what


def test_a_saved_widget_with_no_snapshot_says_that_it_is_loading_and_takes_no_tap(phone):
    phone.goto("quiz/knock/")
    quiz = ready_widget(phone)
    press(phone, "[data-answer]")
    phone.evaluate(
        "Object.keys(localStorage).forEach(k => k.includes('spare') && delete localStorage[k])"
    )
    before = phone.evaluate("({...localStorage})")

    release = reload_without_python(phone)
    expect(quiz.locator(".gin-status")).to_be_visible()
    expect(quiz.locator(".gin-body")).to_be_hidden()
    quiz.locator("[data-answer]").last.dispatch_event("click")
    release()
    ready_widget(phone)
    at_rest(phone)
    assert before.items() <= phone.evaluate("({...localStorage})").items()


def leave_the_course(phone):
    """Returns four saves, with 0, 1, 2 and 3 of its lessons done."""
    phone.goto("learn/")
    ready_widget(phone, "course")
    lessons = phone.locator(".gin-course-lesson").evaluate_all("all => all.map(a => a.pathname)")
    phone.locator(".gin-course-lesson").last.tap()
    ready_widget(phone, "lesson")
    done = [path.removeprefix("/gin/") for path in lessons]
    return [json.dumps({"format": 1, "done": done[:count], "steps": {}}) for count in range(4)]


def assert_the_courses_snapshot_has(phone, *, done):
    snapshot = "localStorage['gin-spare:/gin/:/gin/learn/#gin-1']"
    phone.wait_for_function(f"{snapshot}.split('data-done').length === {done + 1}")
    hold_python(phone)
    phone.goto("learn/")
    expect(phone.locator("li[data-done]:visible")).to_have_count(done)


def test_the_courses_snapshot_follows_what_another_page_saves(phone):
    saves = leave_the_course(phone)
    phone.evaluate("([key, text]) => localStorage[key] = text", [PREFIX + "lessons", saves[3]])
    phone.evaluate("dispatchEvent(new StorageEvent('storage'))")
    assert_the_courses_snapshot_has(phone, done=3)


def test_a_snapshot_is_drawn_again_if_another_tab_saves_while_it_is_being_drawn(phone):
    saves = leave_the_course(phone)
    phone.evaluate(SAVE_NOW_AND_IN_THE_NEXT_PREVIEW, [PREFIX + "lessons", saves[1], saves[2]])
    assert_the_courses_snapshot_has(phone, done=2)


@pytest.mark.parametrize(
    "newcomer",
    ['<a href="../../scoring/"', '<button data-event="again"'],
    ids=["link", "button"],
)
def test_a_second_tap_never_lands_on_what_has_appeared_under_the_finger(phone, newcomer):
    hold_python(phone)
    phone.goto("quiz/knock/")
    answer = phone.locator("gin-widget:defined [data-answer]").first
    answer.scroll_into_view_if_needed()
    finger, spot = Finger(phone), centre(answer)
    # Wherever the page's layout puts its own links, this one is under the finger.
    phone.evaluate(
        """html => document.querySelector("gin-widget").addEventListener("click", () => {
            document.querySelector("gin-widget").insertAdjacentHTML("beforeend", html);
            newcomer.addEventListener("click", event => {
                window.reached = (window.reached ?? 0) + 1;
                event.preventDefault();
            });
        }, {once: true})""",
        f'{newcomer} id="newcomer" style="position: fixed; inset: 0; width: 100%; z-index: 9">x',
    )
    start = time.time()
    finger.tap(spot, at=start)
    expect(phone.locator("[data-verdict]")).to_be_visible()
    finger.tap(spot, at=start + 0.22)
    finger.tap(spot, at=start + 0.9)
    phone.wait_for_function("window.reached")
    assert phone.evaluate("window.reached") == 1


def test_a_scroll_over_the_hand_scrolls_and_a_card_that_is_held_first_is_dragged(phone):
    phone.goto("play/?seed=5&level=easy&mode=hand&rules=arcade")
    ready_widget(phone)
    press(phone, '[data-move="take"]')
    finger, pile = Finger(phone), centre(phone.locator('[data-spot="pile"]'))
    cards = phone.locator("[data-hand] [data-drag]:not([data-tag])").all()
    below = min(map(centre, cards), key=lambda spot: (abs(spot[0] - pile[0]) // 30, spot[1]))

    for end in ((below[0], below[1] - 140), (below[0], pile[1])):
        finger.swipe(below, end)
        phone.wait_for_function("scrollY > 0")
        finger.swipe((5, 200), (5, 630))
        phone.wait_for_function("scrollY === 0")
        assert len(stored_game(phone).deal.view(0).hand) == 11

    for start in map(centre, cards):  # most of these slant
        finger.swipe(start, pile, rest=0.15)
        phone.evaluate("scrollTo(0, 0)")
        at_rest(phone)
        assert len(stored_game(phone).deal.view(0).hand) == 11

    finger.swipe(below, pile, rest=0.3)
    expect(phone.locator("[data-hand] [data-card]")).to_have_count(10)


def test_a_tap_is_not_dropped_because_the_computer_moved_meanwhile(phone):
    phone.clock.install()
    table = sit_down(phone, saved("discard"))
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 5)
    card(phone, "Kd").dispatch_event("click")
    expect(card(phone, "Kd")).to_have_attribute("aria-pressed", "true")
    table.locator("[data-event=throw]").first.dispatch_event("click")
    expect(table.locator("[data-turn=theirs]")).to_be_visible()
    # The tap comes just after the computer's move has been asked for, and before it is shown.
    table.evaluate(
        """table => new MutationObserver((_, observer) => {
            observer.disconnect();
            table.querySelector('[data-event="open options"]').click();
        }).observe(table, {attributeFilter: ["data-busy"]})"""
    )
    phone.clock.resume()
    expect(table.locator('[data-event^="set pace"]').first).to_be_visible()
    assert len(stored_game(phone).deal.moves) == 5


def test_two_windows_in_view_count_each_second_once(page):
    page.clock.install()
    sit_down(page, saved("draw"))
    other = page.context.new_page()
    other.goto("play/")
    ready_widget(other)
    # Messages between windows keep their order, so the first has now heard from the second.
    page.evaluate(
        "() => { window.heard = new Promise(r => new BroadcastChannel('t').onmessage = r) }"
    )
    other.evaluate("new BroadcastChannel('t').postMessage(0)")
    page.evaluate("heard.then(() => 0)")
    page.clock.fast_forward(600_000)

    for window, control in ((other, '[data-move="draw"]'), (page, "[data-hand] button")):
        window.locator(control).first.dispatch_event("click")
        expect(window.locator("gin-widget[data-busy]")).to_have_count(0)
        expect(page.locator("[data-hand] [data-card]")).to_have_count(11)
    save = json.loads(page.evaluate("key => localStorage[key]", PREFIX + "table"))
    assert 600 <= save["match"]["seconds"] < 900


@pytest.mark.parametrize("allowed", [True, False], ids=["copied", "refused"])
def test_the_answer_to_a_copy_stands_beside_its_button(phone, allowed):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sit_down(phone, saved("showdown"))
    if not allowed:
        phone.evaluate(f"() => {{ {REFUSE_COPYING} }}")
    press(phone, "[data-event='open deck']")
    button = phone.locator("[data-copies]").first
    button.tap()
    notice = phone.locator(".gin-notice")
    expect(notice).to_contain_text("is copied" if allowed else "Copy this link")
    expect(notice).to_be_in_viewport(ratio=1)
    box, own = notice.bounding_box(), button.bounding_box()
    gap = max(box["y"] - own["y"] - own["height"], own["y"] - box["y"] - box["height"])
    assert 0 <= gap <= 16
    if not allowed:
        phone.wait_for_timeout(450)  # a considered tap
        notice.get_by_role("button", name="Copy").tap()
        expect(notice).to_contain_text("Copied")
    assert "/gin/play/?" in phone.evaluate("navigator.clipboard.readText()")


def test_an_early_tap_never_takes_a_lesson_back_to_its_first_step(phone):
    phone.goto("learn/two-melds/")
    lesson = ready_widget(phone)
    for event in ("card 7d", "card 7s", "card 7h", "meld", "next"):
        press(phone, f'[data-event="{event}"]')

    release = reload_without_python(phone)
    expect(lesson.locator(".gin-teach-head")).to_contain_text("Step 2")
    card(phone, "2c").tap()
    release()
    expect(card(phone, "2c")).to_have_attribute("aria-pressed", "true")
    expect(lesson.locator(".gin-teach-head")).to_contain_text("Step 2")


def test_the_table_opens_without_the_weights_and_says_so_if_they_cannot_be_had(new_page, server):
    server.fault = lambda request: "weights" in request.path and not request.send_error(404)
    page = new_page(expected_errors="404")
    table = sit_down(page, saved("draw"))
    press(page, '[data-move="draw"]')
    table.locator('[data-event="hint"]').click()
    expect(table.locator(".gin-status")).to_contain_text("could not be downloaded")
    server.fault = lambda request: False
    table.get_by_role("button", name="Try again").click()
    expect(table.locator('[data-mark="hint"]').first).to_be_visible()
    assert not [path for path, _ in server.sent if "ginrummy_widgets.learn" in path]


def test_a_file_over_the_limit_is_refused_in_sight(phone):
    phone.goto("progress/")
    chooser = ready_widget(phone, "backup").locator("[data-file]")
    chooser.evaluate("input => input.dataset.most = 2000")
    chooser.scroll_into_view_if_needed()
    chooser.set_input_files({"name": "big.json", "mimeType": "text/plain", "buffer": bytes(2001)})
    notice = phone.locator(".gin-notice:visible")
    expect(notice).to_contain_text("“big.json” is too large: the limit is 2 kB")
    expect(notice).to_be_in_viewport(ratio=1)
