"""A deal that can be checked.

docs/players/checking-the-deal.md specifies every byte, and old proofs rest on them.
"""
