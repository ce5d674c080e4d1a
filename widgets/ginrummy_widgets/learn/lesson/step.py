"""What every kind of step has: its words, its guidance, and whether it is done."""

from dataclasses import dataclass

from htpy import Node, li, ul

from ginrummy.errors import GinRummyError
from ginrummy.language import t
from ginrummy.rules.rules import Rules
from ginrummy_widgets.core.controls import Controls
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.learn.questions.forms import read_question
from ginrummy_widgets.learn.questions.question import Choice
from ginrummy_widgets.ui.cards import with_cards
from ginrummy_widgets.ui.frame import feedback, frame, remark_view, verdict_words

WRONG_TRIES_BEFORE_HELP = 2


@dataclass
class Setting(Controls):
    """What the lesson puts around a step."""

    prefix: str
    note: str
    head: Node
    onward: Node  # the controls that follow a finished step

    def hint_button(self) -> Node:
        return self.button(t("Hint"), "hint", data_key="h")


class Step:
    misleads = False  # under these rules it would offer a good move, and then call it wrong

    def __init__(self, kind: str, fields: Fields, rules: Rules) -> None:
        self.kind, self.fields, self.rules = kind, fields, rules
        self.say, self.then = fill(fields.text("say"), rules), fill(fields.text("then"), rules)
        self.done = False
        self.wrong = ""  # why the last try failed
        self.remark = ""  # on a try that did not fail
        self._guided = fields.number("guide")  # how many more moves are pointed out unasked
        self._wrong_tries, self._asked = 0, False
        self.setup()

    def setup(self) -> None:
        """Read its fields, and refuse a step that cannot happen under its rules."""

    def check(self, *, standard: bool) -> None:
        """Refuse a false claim. Called at build time alone. `standard` is for a page of ours."""

    def tapped(self, event: Event) -> None:
        if not self.halted:
            self.wrong = ""
        try:
            if event.name != "hint":
                self.handle(event)
            elif hint := self.hint():
                self._asked, self.remark = True, hint
        except GinRummyError as error:
            self.wrong = str(error)
            self._wrong_tries += 1

    def handle(self, event: Event) -> None:
        """Does what `event` asks, or raises with the reason that it is wrong."""
        raise NotImplementedError

    def hint(self) -> str:
        """What to tap next, if it can say."""
        return ""

    def render(self, setting: Setting) -> Node:
        raise NotImplementedError

    @property
    def moment(self) -> str:
        """The step's part of the widget's revision."""
        return str(int(self.done))

    @property
    def halted(self) -> bool:
        """Whether only one button is left to press."""
        return self.done

    @property
    def spoken(self) -> str:
        """What has just happened, for screen readers."""
        if self.done:
            return f"{verdict_words(True)} {self.remark} {self.then}"
        return f"{verdict_words(False)} {self.wrong}" if self.wrong else self.remark

    def after(self) -> tuple[int, str] | None:
        return None

    @property
    def pointing(self) -> bool:
        """Whether the next thing to tap is marked."""
        wanted = self._guided > 0 or self._asked or self._wrong_tries >= WRONG_TRIES_BEFORE_HELP
        return wanted and not self.halted

    def advanced(self) -> None:
        self._guided -= 1
        self._wrong_tries, self._asked = 0, False

    def framed(self, setting: Setting, shape: str, stage: Node, controls: Node) -> Node:
        said = feedback(False, self.wrong) if self.wrong else remark_view(self.remark)
        foot = [said, controls]
        if self.done:
            foot = [feedback(True, joined(self.remark, self.then)), controls, setting.onward]
        prefix, note, head = setting.prefix, setting.note, setting.head
        return frame(
            prefix, shape=shape, note=note, head=head, task=self.say, stage=stage, foot=foot
        )


class Asking(Step):
    """A step that one tap answers. A wrong answer gets a nudge, and another try."""

    _chosen: Choice | None = None

    def setup(self) -> None:
        self.question = read_question(self.kind, self.fields, self.rules)
        self.say, self.remark = self.question.prompt, self.question.reminder

    def check(self, *, standard: bool) -> None:
        from ginrummy_widgets.learn.questions.checks import check_question

        check_question(self.question, self.fields, self.rules, standard=standard)

    def handle(self, event: Event) -> None:
        self._chosen = chosen = self.question.choice(event.arg)
        if not chosen.right:
            raise GinRummyError(chosen.why or self.question.nudge or t("Look again."))
        self.done, self.remark = True, self.question.feedback(chosen)

    def render(self, setting: Setting) -> Node:
        question, prefix, chosen = self.question, setting.prefix, self._chosen
        controls = question.buttons(prefix, chosen)
        if self.done:  # the choices stay in sight, as a reason may speak of any of them
            controls = ul(
                ".gin-marked-choices.gin-list.gin-wrap.gin-fine", aria_label=t("The choices")
            )[
                (
                    li(data_chosen=each == chosen)[each.right and "✓ ", with_cards(each.label)]
                    for each in question.choices
                )
            ]
        stage = question.picture(chosen if self.done else None, prefix)
        return self.framed(setting, self.kind, stage, controls)
