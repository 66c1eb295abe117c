"""Opens and follows the table of a scheduled cash game, and words what differs from a tournament."""
