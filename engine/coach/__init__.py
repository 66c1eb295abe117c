"""The Hint in words, and a verdict on each decision. Both rest on `strategy.hint`."""
