"""A seeded memory file for benchmarks, in Inforce's own form, and the register that it cites."""

import json
import random
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from itertools import accumulate

from tests.builders import TENANT, policy

POLICIES = 20
_COMMON = (
    "the payment needs one reviewer two reviewers before release customer invoice approval limit supplier refund "
    "request account value is for and of der die und für Prüfer Zahlungsrichtlinie Freigabe Überweisung Größe "
    "Rechnung Kunde Vier-Augen-Prinzip"
)
_COMMON_CHINESE = "付款 审核 审核人 一名 两名 需要 客户 发票 批准 限额 供应商 退款 对账 政策"
_SYLLABLES = "ba con de er fi gen hal in ka lich men no or pre qui rung sta ter un ver wei zu sch tion ment al re"
_NAMESPACES = ("user-memory", "team-knowledge", "conversation", "run")
_START = datetime(2026, 1, 1, tzinfo=UTC)


def register_rows():
    """For `load_register(workspace, *register_rows())`. Every other policy has a second version since September."""
    rows = [policy(f"P-{n}@1", action=f"payment.{n}", text="One reviewer.") for n in range(POLICIES)]
    later = {"text": "Two reviewers.", "approved_at": "2026-08-20", "effective_from": "2026-09-01"}
    return rows + [
        policy(f"P-{n}@2", action=f"payment.{n}", supersedes=[f"P-{n}@1"], **later) for n in range(0, POLICIES, 2)
    ]


def record_id(index):
    """In no order, as real ids are, which is what makes an index on them costly."""
    return blake2b(index.to_bytes(8), digest_size=8).hexdigest()


def _zipf(chance, words):
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    return lambda count: chance.choices(words, cum_weights=weights, k=count)


def write_records(path, count):
    """About 330 bytes and one link each: a third cite a version, and the rest derive from an earlier record."""
    chance = random.Random(5)
    made_up = ["".join(chance.choices(_SYLLABLES.split(), k=chance.randint(2, 4))) for _ in range(20_000)]
    latin = _zipf(chance, _COMMON.split() + made_up)
    pairs = [chr(0x4E00 + chance.randrange(3000)) + chr(0x4E00 + chance.randrange(3000)) for _ in range(10_000)]
    chinese = _zipf(chance, _COMMON_CHINESE.split() + pairs)
    versions = [f"{fields['policy_id']}@{fields['version']}" for _, fields in register_rows()]
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for index in range(count):
            record = {
                "id": record_id(index),
                "tenant": TENANT,
                "subject": f"u-{chance.randrange(5000)}",
                "namespace": chance.choices(_NAMESPACES, (5, 3, 1, 1))[0],
                "created_at": f"{_START + timedelta(seconds=index * 25_000_000 // count):%Y-%m-%dT%H:%M:%SZ}",
                "text": "".join(chinese(27)) + "。" if index % 5 == 4 else " ".join(latin(22)) + ".",
            }
            if index % 3 == 0:
                record["cites"] = [chance.choice(versions)]
            else:
                record["derived_from"] = [record_id(chance.randrange(index))]
            file.write(json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n")
