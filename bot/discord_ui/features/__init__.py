"""Holds a folder for each feature, with its `handlers` for commands and buttons, its screens and its
listeners.
"""
