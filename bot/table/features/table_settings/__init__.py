"""Implements Settings, where any table option is changed by menus before the first deal."""
