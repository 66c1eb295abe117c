"""Holds what players read, as whole sentences that are marked for gettext."""
