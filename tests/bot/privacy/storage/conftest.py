from tests.bot.databases import database, database_url

__all__ = ["database", "database_url"]
