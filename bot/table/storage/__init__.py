"""Saves games, their hands and results, and the bankrolls that they are played from."""
