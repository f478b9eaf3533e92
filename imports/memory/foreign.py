"""Systems without a reader yet. They are recognised so that they are not taken for the own form."""

from imports.memory.format import Format

FOREIGN = (
    Format(
        "graphiti",
        "Graphiti",
        lambda keys: "uuid" in keys and bool(keys & {"fact", "groupid", "entityedges"}),
        names={"tenant": "group_id", "valid_from": "valid_at", "revoked_at": "invalid_at"},
        needs_mapping=True,
    ),
    Format(
        "langgraph",
        "a LangGraph store",
        lambda keys: {"key", "value"} <= keys and bool(keys & {"namespace", "prefix"}),
        table="store",
        columns=frozenset(("prefix", "key", "value")),
        needs_mapping=True,
    ),
    Format(
        "letta",
        "Letta",
        lambda keys: bool(keys & {"corememory", "blockids", "llmconfig"}) or {"label", "value", "limit"} <= keys,
        needs_mapping=True,
    ),
    Format("chroma", "Chroma", lambda keys: {"ids", "documents"} <= keys, needs_mapping=True),
    Format(
        "mcp-memory",
        "the MCP memory server",
        lambda keys: {"entitytype", "observations"} <= keys or {"from", "to", "relationtype"} <= keys,
        needs_mapping=True,
    ),
    Format(
        "agent-framework",
        "Microsoft Agent Framework",
        lambda keys: {"key", "content"} <= keys and bool(keys & {"applicationid", "messageid", "authorname"}),
        needs_mapping=True,
    ),
    Format(
        "opa",
        "a decision log, such as OPA's",
        lambda keys: ("decisionid" in keys and "id" not in keys) or {"level", "msg", "time"} <= keys,
        needs_mapping=True,
    ),
)
