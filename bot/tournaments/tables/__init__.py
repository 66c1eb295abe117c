"""Implements a tournament's tables: their threads, their pages between hands, and word of a move or
a finish.
"""
