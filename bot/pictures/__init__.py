"""The table, cards and charts as PNG files. Fonts are shared, so draw from one thread only."""
