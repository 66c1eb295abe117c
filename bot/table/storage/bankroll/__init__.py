"""Keeps the bankrolls' ledger, and answers questions about it."""
