"""Files that ship with the program."""

from pathlib import Path


def asset_path(*parts: str) -> Path:
    return Path(__file__).resolve().parent.joinpath(*parts)
