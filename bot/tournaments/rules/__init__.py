"""Holds a club's tournament in its channel: its plan, its moves and events, and the sessions at its
tables.
"""
