"""Evenings at which people do anything at all, and what must hold through every one."""
