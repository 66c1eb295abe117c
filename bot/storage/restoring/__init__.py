"""Holds what storage does about an older copy of the database being put back."""
