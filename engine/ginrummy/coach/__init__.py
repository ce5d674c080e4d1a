"""Reviewing a deal. Decisions are judged by what the player could know; luck is told apart."""

from ginrummy.coach.decision import Verdict
from ginrummy.coach.grades import noise
from ginrummy.coach.judging import decisions, judge, move_values, worst
from ginrummy.coach.remarks import luck

__all__ = ["Verdict", "decisions", "judge", "luck", "move_values", "noise", "worst"]
