"""The application's own frozen types, their events, and the pure moves between them. No I/O."""
