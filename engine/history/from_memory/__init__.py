"""Reads a hand that someone tells from memory. `docs/players/hands-from-memory.md` has the grammar.

`parsing` turns the words into a `Story`, `table` and `suits` settle what it left out, and `playing` takes it
through the engine, which says whose folds and checks went unsaid. `reading` joins them.
"""
