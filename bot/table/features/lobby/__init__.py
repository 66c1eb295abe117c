"""Implements opening a table, choosing its options, and dealing the first hand."""
