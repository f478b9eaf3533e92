"""The first format."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, LargeBinary, Text, text, types

revision = "0001"
down_revision = None

# As in SQLite, numbers have 64 bits and text compares by its bytes, whatever the server's locale.
Integer = types.Integer().with_variant(BigInteger(), "postgresql")
String = types.String().with_variant(Text(collation="C"), "postgresql")


def _key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names]


def _covered(name: str, *columns: Column[Any]) -> None:
    op.create_table(
        name,
        _key("tenant", String),
        _key("entry", Integer),
        _key("ordinal", Integer),
        *_required(LargeBinary, "digest", "seals"),
        *_optional(LargeBinary, "salt"),
        *columns,
    )


def upgrade() -> None:
    op.create_table("workspace", _key("id", String), *_optional(String, "snapshot", "moved_to"))
    op.create_table(
        "entry",
        _key("tenant", String),
        _key("entry", Integer),
        *_required(String, "time", "actor", "action"),
        *_required(Integer, "shared_size"),
        *_required(LargeBinary, "body", "leaf"),
        *_optional(LargeBinary, "salt"),
        *_optional(String, "reason"),
    )
    op.create_table("draft", _key("tenant", String), _key("worksheet", String), *_required(String, "sheet", "editors"))
    op.create_table(
        "search",
        _key("tenant", String),
        _key("number", Integer),
        *_required(Integer, "entry"),
        *_required(LargeBinary, "folded"),
        sqlite_with_rowid=False,
    )
    _covered("fact", *_required(String, "kind"), *_optional(Integer, "first_entry"), *_optional(String, "body"))
    _covered(
        "content",
        *_required(String, "document"),
        *_optional(String, "sha256"),
        *_optional(LargeBinary, "data"),
    )
    _covered(
        "event",
        *_required(String, "worksheet", "event"),
        *_required(Integer, "revision"),
        *_optional(String, "body"),
    )
    _covered(
        "record",
        *_required(Integer, "number", "revision"),
        *_required(String, "source", "classification"),
        *_optional(String, "namespace", "created_at", "updated_at", "valid_from", "expires_at", "revoked_at"),
        *_optional(Integer, "revoked", "confirmed", "partial", "restricted", "assigned"),
        *_optional(String, "id", "key", "subject", "text", "details", "raw"),
    )
    _covered(
        "link",
        *_required(Integer, "number", "record", "revision"),
        *_required(String, "relation", "basis", "state"),
        *_optional(Integer, "target_record"),
        *_optional(String, "target"),
    )
    _covered(
        "decision",
        *_required(Integer, "number"),
        *_required(String, "decided_at", "scope"),
        *_optional(String, "source", "resource", "action", "outcome"),
        *_optional(Integer, "cites_memory", "remapped", "erased", "first_entry", "assigned"),
        *_optional(String, "id", "request_id", "basis", "grounds", "input", "raw"),
    )
    _covered("review", *_required(Integer, "decision"), *_required(String, "verdict"), *_optional(String, "reason"))
    _covered("tombstone", *_required(String, "token"), *_required(Integer, "record"), *_optional(String, "checks"))
    _covered("receipt", *_required(String, "kind"), *_optional(Integer, "first_entry"), *_optional(String, "body"))
    op.create_index("content_by_document", "content", ["tenant", "document"])
    op.create_index("event_by_worksheet", "event", ["tenant", "worksheet"])
    op.create_index("record_by_number", "record", ["tenant", "number"])
    op.create_index("record_by_id", "record", ["id", "tenant"])
    keyed = text("key IS NOT NULL")  # English: SQL
    op.create_index("record_by_key", "record", ["key", "tenant"], sqlite_where=keyed, postgresql_where=keyed)
    op.create_index("link_by_record", "link", ["tenant", "record"])
    op.create_index("link_by_number", "link", ["tenant", "number"])
    op.create_index("decision_by_id", "decision", ["tenant", "id"])
    op.create_index("decision_by_number", "decision", ["tenant", "number"])
    op.create_index("decision_by_request", "decision", ["tenant", "request_id"])
    op.create_index("decision_by_time", "decision", ["tenant", "decided_at", "number"])
    op.create_index("decision_by_scope", "decision", ["tenant", "scope", "decided_at", "number"])
    op.create_index("decision_remapped", "decision", ["tenant", "remapped"])
    op.create_index("review_by_decision", "review", ["tenant", "decision"])
    op.create_index("tombstone_by_token", "tombstone", ["token"])
    op.create_index("receipt_by_kind", "receipt", ["tenant", "kind"])
