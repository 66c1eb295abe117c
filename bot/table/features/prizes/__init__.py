"""Deals and knockout bounties, at a game's one table or at any of a tournament's."""
