"""Holds the Discord front end: `gateway` is the way in, `delivery` the way out, and `features` lie
between.
"""
