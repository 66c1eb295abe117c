"""Holds the rules of one hand, as functions from one frozen state to the next."""
