"""Holds spots to practise on: puzzles from the strategy's own play, and the hands of the lessons."""
