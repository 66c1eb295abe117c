"""Alembic migrations. They ship in the wheel and run when the bot starts."""
