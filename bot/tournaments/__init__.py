"""Runs a club's `/tournament`, from its announcement to its standings."""
