"""One Qt Linguist file per language. They are read as they are, since packs are made without Qt."""

from collections.abc import Mapping
from functools import cache
from xml.etree import ElementTree

from assets import asset_path


@cache
def catalogue(language: str) -> Mapping[tuple[str, str], str]:
    """The finished translations, by English text and sense."""
    messages = ElementTree.parse(asset_path("translations", f"{language}.ts")).iter("message")
    return {
        (message.findtext("source", ""), message.findtext("comment", "")): translation.text
        for message in messages
        if (translation := message.find("translation")) is not None and translation.text and not translation.get("type")
    }
