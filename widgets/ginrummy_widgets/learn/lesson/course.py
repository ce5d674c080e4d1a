"""```gin-course: the lessons in order, with a tick on each that the reader has finished."""

from htpy import Node, a, div, li, ol, span

from ginrummy.language import t, tc
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.lessons import Lessons
from ginrummy_widgets.core.widget import Spec, Widget

MOST_LESSONS = 50


class Course(Widget):
    keys = ("lessons", "next")
    summary = True

    def __init__(self, spec: Spec, context: Context) -> None:
        super().__init__(spec, context)
        fields = Fields(spec)
        lessons = fields.links("lessons", MOST_LESSONS)
        self._lessons = {at: title for at, title in lessons.items() if context.has(at)} or lessons
        self._onward = fields.onward()

    def render(self) -> Node:
        progress = Lessons.load(self.context.store)
        done = progress.done
        return div(".gin-course")[
            self.button_to(*self._way_in(progress), primary=True),
            ol(".gin-list")[
                (
                    li(data_done=lesson in done)[
                        a(".gin-course-lesson", href=self.link(lesson))[
                            title,
                            lesson in done and span(".gin-unseen")[" ", tc("lesson", "(done)")],
                        ]
                    ]
                    for lesson, title in self._lessons.items()
                )
            ],
        ]

    def _way_in(self, progress: Lessons) -> tuple[str, str]:
        to_do = [lesson for lesson in self._lessons if lesson not in progress.done]
        if len(to_do) == len(self._lessons) and not self._is_begun(to_do[0], progress):
            return to_do[0], t("Start the course")
        if to_do:
            return to_do[0], t("Continue: {lesson}", lesson=self._lessons[to_do[0]])
        return next(iter(self._onward.items()), (next(iter(self._lessons)), t("Start again")))

    def _is_begun(self, lesson: str, progress: Lessons) -> bool:
        earlier = any(name.startswith(f"{lesson}#") for name in progress.steps)
        return earlier or bool(self.context.store.keys(f"lesson/{lesson}#"))
