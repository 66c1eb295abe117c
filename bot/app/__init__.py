"""Joins the subjects into one bot, starts and stops it, and reports its health."""
