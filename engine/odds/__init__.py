"""How often a hand wins, vectorised in NumPy."""
