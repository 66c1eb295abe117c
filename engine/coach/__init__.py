"""The reason for a Hint, and a verdict on each decision, as data. Both rest on `strategy.hint`."""
