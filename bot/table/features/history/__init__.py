"""Shows past hands in words, and as a file that poker tools read."""
