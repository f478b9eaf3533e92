"""Every text that people read is offered for translation, and has one."""

import ast
import re
import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest

from assets.translations import catalogue
from tests.translation.sources import (
    GERMAN_FILE,
    ROOT,
    ancestors,
    bare_prose,
    called,
    literal_text,
    parsed,
    runs_at_import,
    source_files,
    update,
)


@pytest.fixture(scope="module")
def trees():
    return {path: parsed(path) for path in source_files()}


def place(path, node):
    return f"{path.relative_to(ROOT)}:{node.lineno}"


def fields(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def misuse(call):
    """Why this call of `tr` would stay English or fail, if it would."""
    text = call.args[0]
    if runs_at_import(call):
        return "runs before the language is known; use tr_later"
    if isinstance(text, ast.JoinedStr | ast.BinOp) or (isinstance(text, ast.IfExp) and literal_text(text.body)):
        return "needs one literal text"
    if literal_text(text) and any(isinstance(each, ast.JoinedStr) for each in ancestors(call)):
        return "is inside an f-string, where lupdate does not look"
    if len(call.args) > 1 and call.keywords:
        return "has a sense and values, which lupdate takes for a plural; word it differently"
    given = {each.arg for each in call.keywords}
    if literal_text(text) and given and None not in given and given != {name for name, _ in fields(text.value)}:
        return "is given other values than its text names"
    return ""


def test_no_text_goes_past_translation(trees):
    found = [f"{place(path, n)}: {literal_text(n)!r}" for path, tree in trees.items() for n in bare_prose(path, tree)]
    assert not found, "\n".join(found)


def test_texts_are_asked_for_in_a_way_that_works(trees):
    calls = [(path, node) for path, tree in trees.items() for node in ast.walk(tree) if called(node) == "tr"]
    found = [f"{place(path, call)}: {why}" for path, call in calls if (why := misuse(call))]
    assert not found, "\n".join(found)


def test_every_text_has_its_german(tmp_path):
    update(updated := shutil.copy(GERMAN_FILE, tmp_path / "de.ts"))
    messages = ElementTree.parse(updated).iter("message")
    wanted = {(each.findtext("source"), each.findtext("comment", "")) for each in messages}
    assert wanted - catalogue("de").keys() == set(), "Not translated"
    assert catalogue("de").keys() - wanted == set(), "No longer used"


def test_a_translation_keeps_the_fields_and_the_menu_key():
    def shape(text):
        named = sorted(set(re.findall(r"\{\w+(?:![rs])?(?::[^{}]*)?\}", text)))
        return named, len(re.findall(r"&\w", text)), text.endswith("…")

    assert [(text, german) for (text, _), german in catalogue("de").items() if shape(text) != shape(german)] == []
