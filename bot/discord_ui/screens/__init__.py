"""What each message says. Everything here turns state into a `Post`, and does no I/O."""
