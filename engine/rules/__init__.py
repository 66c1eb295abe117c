"""The rules of Texas Hold'em, as functions from one frozen state to the next."""
