"""The files from which every trial starts. They are made once for a run."""

import json
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from exports.example.memory_check import add_memory_check
from exports.example.names import COMPANY
from exports.example.workspace import OWNER, TENANT, build_example
from exports.pack.export import export_pack
from exports.signing.identity import throwaway_identity
from imports.memory.reader import read_memory
from models.operations.files.passphrases import change_passphrase
from models.operations.memory.importing import import_memory
from models.workspace.workspace import Workspace

PASSPHRASE = "the first passphrase"
SUBJECT, MARK = "customer-7q41", "xanthoria"
"""Whom the erasures are about, and a word that only their records hold."""
THEIR_RECORDS = 150


@dataclass(frozen=True)
class Stock:
    folder: Path

    def __getitem__(self, name):
        """Few trials need `travel`, the example with its travel policy, or its report. They are made when one asks."""
        path = self.folder / name
        if name == "travel" and not path.exists():
            add_memory_check(Path(shutil.copy(self["plain"], path)))
        if name == "report.pdf" and not path.exists():
            with Workspace.open(shutil.copy(self["travel"], self["reported"]), OWNER) as workspace:
                export_pack(workspace.tenant(COMPANY), path, _signer(), kind="review")
        return path


@cache
def _signer():
    return throwaway_identity("Compliance")


def write_lines(path, items):
    path.write_text("".join(f"{json.dumps(each)}\n" for each in items), encoding="utf-8")
    return path


def make_stock(folder):
    """`plain` is the worked example with more memory, and `locked` the same with a passphrase."""
    folder.mkdir()
    stock, signer = Stock(folder), _signer()
    Workspace.create(stock["empty"], OWNER, "Europe/Berlin").close()
    build_example(stock["plain"])
    theirs = (
        {"id": f"own-{n}", "text": f"Note {n} on the {MARK} account", "tenant": TENANT, "subject": SUBJECT}
        for n in range(THEIR_RECORDS)
    )
    with Workspace.open(stock["plain"], OWNER) as workspace:
        export_pack(workspace.tenant(TENANT), stock["pack.pdf"], signer)
        import_memory(workspace, read_memory(write_lines(stock["theirs.jsonl"], theirs), zone=workspace.zone))
    stock["signer.pem"].write_bytes(signer.certificate_pem)
    change_passphrase(Workspace.open(shutil.copy(stock["plain"], stock["locked"]), OWNER), PASSPHRASE)
    return stock
