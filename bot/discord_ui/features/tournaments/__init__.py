"""Implements `/tournament`: what directors and entrants see of a club's tournament, away from its tables."""
