"""Where each kind of widget lives. A fence named `gin-KIND` makes one."""

from importlib import import_module

from ginrummy.errors import GinRummyError, quoted
from ginrummy_widgets.core.widget import Widget

# Names and not classes, so that a page imports only the widgets on it.
KINDS = {
    # Examples
    "deal": "examples.deal:DealExample",
    "hand": "examples.hand:HandExample",
    "measured": "examples.measured:Measured",
    "replay": "examples.replay:ReplayExample",
    "score-sheet": "examples.score_sheet:ScoreSheetExample",
    "showdown": "examples.showdown:ShowdownExample",
    "strategy-card": "examples.strategy_card:StrategyCardExample",
    # Learn
    "course": "learn.lesson.course:Course",
    "lesson": "learn.lesson.lesson:Lesson",
    "position": "learn.position.position:Position",
    "quiz": "learn.quiz.quiz:Quiz",
    "worksheet": "learn.worksheet.worksheet:Worksheet",
    # Rules
    "house-rules": "rules.changes:HouseRules",
    "rule-sets": "rules.rule_sets:RuleSets",
    "rules-editor": "rules.rules_editor:RulesEditor",
    "variant": "rules.variant:Variant",
    "which-rules": "rules.which_rules:WhichRules",
    # Study
    "backup": "study.backup.backup:Backup",
    "practice": "study.practice.practice:Practice",
    "progress": "study.progress.progress:Progress",
    "review": "study.progress.kept_deal:KeptDeal",
    "analyse": "study.analyse.board:AnalysisBoard",
    # Table
    "daily": "table.daily.daily:Daily",
    "table": "table.table:Table",
    "welcome": "table.welcome:Welcome",
    # Tools
    "blank-sheet": "tools.blank_sheet:BlankSheet",
    "check": "tools.check:Check",
    "real-deal": "tools.review.widget:RealDeal",
    "score-pad": "tools.pad.score_pad:ScorePad",
    "settle": "tools.settle:Settle",
}


def widget_class(kind: str) -> type[Widget]:
    if kind not in KINDS:
        raise GinRummyError(f"There is no widget called {quoted(kind)}.")
    module, _, name = KINDS[kind].partition(":")
    found: type[Widget] = getattr(import_module(f"ginrummy_widgets.{module}"), name)
    return found
