"""Past hands, in words and as a file that poker tools read."""
