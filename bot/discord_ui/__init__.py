"""The Discord front end: `router` to `handlers` on the way in, `publisher` and `private` on the way out."""
