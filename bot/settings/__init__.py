"""Answers the commands that change a server's settings and a person's own."""
