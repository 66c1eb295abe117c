"""Holds the bankrolls' ledger, the questions that are asked of it, and the check that it balances."""
