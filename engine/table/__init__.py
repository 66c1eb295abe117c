"""Hand after hand at one table. A table does not know whether it is part of a cash game or a tournament."""
