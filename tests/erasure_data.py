"""Memory about two subjects, with a summary of one and a summary of both."""

import json

SUBJECT, OTHER, WORDS, OTHERS_WORDS = "user-4711", "user-0815", "keeps a zebra finch", "collects old maps"


def write_memory(path):
    def record(name, text, namespace, **more):
        return {
            "id": name,
            "text": text,
            "namespace": namespace,
            "tenant": "m-0001",
            "created_at": "2020-01-01",
            **more,
        }

    records = [
        record("c1", f"Said that she {WORDS}", "conversation", subject=SUBJECT),
        record("r1", f"Looking up who {WORDS}", "run", subject=SUBJECT),
        record("s1", f"The customer {WORDS}", "user-memory", derived_from=["c1"]),
        record("o1", f"He {OTHERS_WORDS}", "user-memory", subject=OTHER),
        record("both", f"One {WORDS}, one {OTHERS_WORDS}", "team-knowledge", derived_from=["s1", "o1"]),
    ]
    path.write_text("\n".join(map(json.dumps, records)))
    return path
