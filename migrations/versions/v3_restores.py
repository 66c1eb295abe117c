"""Games and nights are marked in a database that has been restored, and a season keeps its era.

Accuracy gains what it needs to weigh errors by size and to leave out obvious folds.
"""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    for table in "games", "nights":
        op.add_column(table, sa.Column("restored", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seasons", sa.Column("era", sa.BigInteger, nullable=False, server_default="0"))
    for table in "entries", "verdicts":
        op.add_column(table, sa.Column("obvious", sa.Integer, nullable=False, server_default="0"))
        op.add_column(table, sa.Column("overweight", sa.Double, nullable=False, server_default="0"))
