"""Makes the strategy's weights by self-play. Start reading at `__main__`, then `selfplay` and `learning`."""
