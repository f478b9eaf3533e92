"""The second format: derived data, whether a record holds a user's words, and indexes for one person's records."""

from alembic import op
from sqlalchemy import BigInteger, Column, LargeBinary, Text, text, types

revision = "0002"
down_revision = "0001"

Integer = types.Integer().with_variant(BigInteger(), "postgresql")
String = types.String().with_variant(Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("record", Column("from_user", Integer))
    _index("record_by_subject", "record", "subject", None, of_text=True)
    _index("record_restricted", "record", "restricted", "restricted IS NOT NULL")  # English: SQL
    _index("link_by_target", "link", "target", "relation = 'derived_from'", of_text=True)  # English: SQL
    _index("link_by_chosen", "link", "target_record", "target_record IS NOT NULL")  # English: SQL
    op.create_table(
        "saved_memory",
        Column("tenant", String, primary_key=True),
        Column("piece", Integer, primary_key=True),
        *(Column(name, Integer, nullable=False) for name in ("size", "layout")),
        Column("name", String, nullable=False),
        Column("checksum", Integer, nullable=False),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        "derived",
        Column("tenant", String, primary_key=True),
        Column("maker", String, primary_key=True),
        Column("text_hash", LargeBinary, primary_key=True),
        Column("value", LargeBinary, nullable=False),
    )


def _index(name: str, table: str, column: str, condition: str | None, *, of_text: bool = False) -> None:
    rows = text(condition) if condition else None
    if of_text and op.get_bind().dialect.name == "postgresql":
        # Its usual kind of index refuses long values, which a workspace may hold already.
        op.create_index(name, table, [column], postgresql_using="spgist", postgresql_where=rows)
    else:
        op.create_index(name, table, ["tenant", column], sqlite_where=rows, postgresql_where=rows)
