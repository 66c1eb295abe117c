"""Posts the daily puzzle in a channel that a server has chosen, with that day's solvers."""
