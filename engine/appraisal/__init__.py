"""Works out what each action is worth: by the facts first, then by calculation, and last by the learned
strategy.
"""
