"""Implements a deal that can be checked.

docs/contributors/proofs.md specifies every byte, and old proofs rest on them.
"""
