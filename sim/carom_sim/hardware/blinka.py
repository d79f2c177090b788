"""Finds Adafruit's Blinka displayio without importing it, since each device loads its own copy."""

from functools import cache
from importlib import metadata
from pathlib import Path


@cache
def blinka_folder() -> Path:
    return Path(str(metadata.distribution("adafruit-blinka-displayio").locate_file("")))
