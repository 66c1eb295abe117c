"""Computer players and the Hint. Both decide from a seat's view and the public record alone."""
