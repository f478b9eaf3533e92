"""Whoever decides on a possible item sees the place in it that names the person."""

import json
from dataclasses import replace

from models.operations.erasure.erasure import erase
from models.operations.erasure.undecided import items_to_review
from models.rules.erasure.plan import Target
from tests.builders import TENANT, item, load_decisions, load_memory, logged


def test_an_item_shows_its_fields_its_earlier_revisions_and_whose_it_is(workspace):
    deep = json.dumps({"text": "Used a voucher", "metadata": {"referral": [{"mail": "anna@example.org"}]}})
    load_memory(
        workspace,
        item("own", subject="10482"),
        replace(item("deep", "Used a voucher", subject="bert"), raw=deep),
        item("edited", "Lives with anna@example.org", subject="bert"),
    )
    load_memory(workspace, item("edited", "Lives alone", subject="bert"))
    load_decisions(
        workspace,
        logged("path", resource="customers/10482/orders", action="refund", input='{"amount": 5}'),
        logged("amount", resource="orders", action="refund", input='{"customer": "30020", "amount": 10482}'),
    )
    tenant = workspace.tenant(TENANT)
    case = erase(tenant, Target(subject="10482", also=("anna@example.org",)), "Request 17")
    assert {each.id: (each.whose, each.text) for each in items_to_review(tenant, case.id)} == {
        "deep": ("bert", "Used a voucher\nmetadata.referral.mail: anna@example.org"),
        "edited": ("bert", "Lives alone\nsubject: bert\nLives with anna@example.org"),
        "path": ("", "refund · customers/10482/orders · amount: 5"),
        "amount": ("30020", "refund · orders · customer: 30020 · amount: 10482"),
    }
