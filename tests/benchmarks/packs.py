"""Signed packs, in CPU time: python -m tests.benchmarks.packs [pages|records|decisions] [--weasyprint PROGRAM]

WeasyPrint is no dependency. Install it anywhere and name its program; it gets the pack's text and tables as HTML.
"""

import argparse
import os
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from html import escape
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import pikepdf
from reportlab.platypus import KeepTogether, PageBreak, Paragraph, Table

from assets import asset_path
from exports.example.workspace import OWNER, TENANT, build_example
from exports.pack.drawing.blocks import Heading
from exports.pack.drawing.rows import Line, Rows
from exports.pack.drawing.style import WIDTH
from exports.pack.export import export_pack, preview_pack
from exports.pack.pages import document
from exports.pack.verify import verify_pack
from models.operations.memory.importing import import_memory
from models.operations.worksheets.worksheets import start_worksheet
from models.rules.memory.importing.imported import MemoryFile, MemoryItem
from models.rules.worksheets.worksheet import Sheet
from models.workspace.workspace import Workspace
from tests.benchmarks.erasure import peak_memory
from tests.benchmarks.targets import report
from tests.builders import load_decisions, logged
from tests.exports.pack.samples import signer

QUESTION = {"at": "2026-10-26 10:00", "resource": "ledger", "action": "payment.release"}
SMALL, LARGE = 19, 199
"""Worksheets, for about 100 and 1,000 pages."""


def build(path, worksheets=1, records=0, decisions=0):
    """The worked example with more of something. Returns the new worksheets' ids."""
    build_example(path)
    with Workspace.open(path, OWNER) as workspace:
        tenant = workspace.tenant(TENANT)
        if records:
            items = [
                MemoryItem(
                    n, f"note-{n}", f"Payments need a reviewer, note {n}.", TENANT, cites=(f"PAY-001@{n % 2 + 1}",)
                )
                for n in range(1, records + 1)
            ]
            import_memory(workspace, MemoryFile("memory.jsonl", "0" * 64, "inforce", items), source="agent")
        if decisions:
            load_decisions(workspace, *(logged(f"d-{n}", tenant=TENANT) for n in range(decisions)))
        return [start_worksheet(tenant, Sheet(title=f"Question {n}", **QUESTION)) for n in range(worksheets)]


def measure(path, ids):
    with Workspace.open(path, OWNER) as workspace:
        identity, start = signer(), time.process_time()
        made = export_pack(workspace.tenant(TENANT), path.with_suffix(".pdf"), identity, ids=ids)
        seconds, peak, start = time.process_time() - start, peak_memory(), time.process_time()
    assert verify_pack(made.path, [identity.certificate]).ok
    print(
        f"{path.stem}: {made.pages:,} pages, {made.path.stat().st_size / 1e6:.1f} MB, signed in {seconds:.1f} s,"
        f" peak memory {peak}, verified in {time.process_time() - start:.1f} s",
        flush=True,
    )
    return seconds


def run(path, **sizes):
    ids = build(path, **sizes)
    # In a process of its own, so that building the workspace does not count as its memory.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(measure, path, ids).result(), ids


def as_html(each):
    """Text and tables as they are. A drawing becomes an empty box of its size, which favours WeasyPrint."""
    if isinstance(each, list):
        return "".join(map(as_html, each))
    if isinstance(each, Rows):
        return table(each)
    if isinstance(each, Line | Paragraph):
        return paragraph(each.text if isinstance(each, Line) else each.getPlainText(), each.style)
    if isinstance(each, Heading):
        marks = "".join(f"<span>{escape(words)}</span>" for words, _ in each.pills.marks)
        return f"<h2>{marks}{escape(each.title.text)}</h2>"
    if isinstance(each, KeepTogether):
        return f"<figure>{as_html(each._content)}</figure>"
    if isinstance(each, Table):
        rows = ("".join(f"<td>{as_html(cell)}</td>" for cell in row) for row in each._cellvalues)
        return f"<table><tr>{'</tr><tr>'.join(rows)}</tr></table>"
    if isinstance(each, PageBreak):
        return '<div style="break-after:page"></div>'
    is_drawn = type(each).__name__ != "CondPageBreak" and getattr(each, "height", 0)
    return f'<div style="height:{each.height}pt"></div>' if is_drawn else ""


def paragraph(words, look):
    weight = "bold" if "Bold" in look.fontName else "normal"
    return f'<p style="font:{weight} {look.fontSize}pt/{look.leading}pt Noto">{escape(words)}</p>'


def table(rows):
    def cell(lines):
        looks = dict.fromkeys(each.style for each in lines)
        return "".join(paragraph(" ".join(each.text for each in lines if each.style is look), look) for look in looks)

    def row(cells):
        return "<tr>" + "".join(f"<td>{cell(each)}</td>" for each in cells) + "</tr>"

    layout = rows.layout
    edges = zip(layout.lefts, [*layout.lefts[1:], WIDTH], strict=True)
    columns = "".join(f'<col style="width:{right - left}pt">' for left, right in edges)
    head = f"<thead>{row(layout.head)}</thead>" if layout.head else ""
    return f'<table class="{"ruled" * layout.ruled}">{columns}{head}{"".join(map(row, rows.rows))}</table>'


def weasyprint(program, path, ids):
    parts = []
    with (
        Workspace.open(path, OWNER) as workspace,
        patch.object(document, "_lay_out", lambda story, *_: parts.extend(map(as_html, story))),
    ):
        preview_pack(workspace.tenant(TENANT), ids=ids)
    fonts = "".join(
        f"@font-face{{font-family:Noto;font-weight:{weight};"
        f"src:url({asset_path('fonts', f'NotoSans-{name}.ttf').as_uri()})}}"
        for weight, name in (("normal", "Regular"), ("bold", "Bold"))
    )
    css = (
        '@page{size:A4;margin:66pt 54pt 60pt;@bottom-right{font:7.5pt Noto;content:"page " counter(page) " of "'
        " counter(pages)}} body,p,figure{margin:0;font-family:Noto} figure,tr{break-inside:avoid}"
        " h2{font-size:11.5pt;margin:0 0 4pt;border-bottom:.6pt solid #999;break-after:avoid}"
        " span{float:right;font-size:7.5pt} table{table-layout:fixed;width:100%;border-spacing:0}"
        " td{vertical-align:top;padding:1.5pt 9pt 1.5pt 0}"
        " .ruled td{padding:3pt 9pt 4pt 0;border-bottom:.4pt solid #ddd}"
    )
    source, out = path.with_suffix(".html"), path.with_name("weasyprint.pdf")
    source.write_text(f'<meta charset="utf-8"><style>{fonts}{css}</style>{"".join(parts)}', encoding="utf-8")
    before = os.times()
    subprocess.run([program, "--pdf-variant", "pdf/a-3u", source, out], check=True)
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    with pikepdf.open(out) as pdf:
        print(f"WeasyPrint: {len(pdf.pages):,} pages, unsigned, in {seconds:.1f} s")
    return seconds


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("what", nargs="?", default="pages", choices=("pages", "records", "decisions"))
    parser.add_argument("--weasyprint", metavar="PROGRAM")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        if given.what != "pages":
            run(Path(name, f"20,000 {given.what}.inforce"), **{given.what: 20_000})
            return
        small, _ = run(Path(name, "small.inforce"), worksheets=SMALL)
        large, ids = run(Path(name, "large.inforce"), worksheets=LARGE)
        print(f"The large one took {large / small:.1f} times as long as the small one.", flush=True)
        if given.weasyprint:
            theirs = weasyprint(given.weasyprint, Path(name, "large.inforce"), ids)
            report("pack", theirs / large)


if __name__ == "__main__":
    main()
