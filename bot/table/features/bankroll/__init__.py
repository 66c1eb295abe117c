"""Implements balances that outlast a game: a person's own, the rich list, moderators' grants and
the ledger.
"""
