"""Computer players and the coach. Both decide from a seat's view and the public record alone."""
