"""Sends posts and private messages, with their buttons, at a pace that Discord allows."""
