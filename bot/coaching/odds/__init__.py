"""Tells a person any hand's chances, in private."""
