"""Checking the evaluator's figures against what really happens."""
