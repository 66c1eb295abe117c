"""What is kept of each person's practice."""
