"""Reviewing a deal. Decisions are judged by what the player could know; luck is told apart."""

from ginrummy.coach.judging import Verdict, decisions, judge, move_values, noise, worst
from ginrummy.coach.remarks import luck

__all__ = ["Verdict", "decisions", "judge", "luck", "move_values", "noise", "worst"]
