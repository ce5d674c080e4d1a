"""```gin-course: the lessons in order, with a tick on each that the reader has finished."""

from htpy import Node, a, div, li, ol, span

from ginrummy.language import t, tc
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.lessons import Lessons
from ginrummy_widgets.core.widget import Widget

MOST_LESSONS = 50


class Course(Widget):
    keys = ("lessons", "next")
    summary = True

    def setup(self) -> None:
        fields = Fields(self.spec)
        listed = fields.links("lessons", MOST_LESSONS)
        self._lessons = {at: name for at, name in listed.items() if self.context.has(at)} or listed
        self._onward = fields.onward()

    def render(self) -> Node:
        def item(lesson: str) -> Node:
            done = lesson in progress.done
            tick = done and span(".gin-unseen")[" ", tc("lesson", "(done)")]
            link = a(".gin-course-lesson", href=self.link(lesson))[self._lessons[lesson], tick]
            return li(data_done=done)[link]

        progress = Lessons.load(self.store)
        way_in = self.button_to(*self._way_in(progress), primary=True)
        return div(".gin-course.gin-stack")[way_in, ol(".gin-list")[map(item, self._lessons)]]

    def _way_in(self, progress: Lessons) -> tuple[str, str]:
        to_do = [lesson for lesson in self._lessons if lesson not in progress.done]
        if len(to_do) == len(self._lessons) and not self._is_begun(to_do[0], progress):
            return to_do[0], t("Start the course")
        if to_do:
            return to_do[0], t("Continue: {lesson}", lesson=self._lessons[to_do[0]])
        return next(iter(self._onward.items()), (next(iter(self._lessons)), t("Start again")))

    def _is_begun(self, lesson: str, progress: Lessons) -> bool:
        earlier = any(name.startswith(f"{lesson}#") for name in progress.steps)
        return earlier or bool(self.store.keys(f"lesson/{lesson}#"))
