"""Works out how often a hand wins, vectorised in NumPy."""
