"""Implements `/tournament`: what directors and players see of a club's tournament, away from its tables."""
