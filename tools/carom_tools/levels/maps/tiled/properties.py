"""Tiled's custom properties, as text."""

from carom_tools.levels.maps.settings import Setting
from carom_tools.levels.maps.tiled.document import Node


def read_properties(owner: Node, warn: bool = False) -> list[Setting]:
    """Keys come in lower case. A class or a list has no text, and is left out."""
    settings = []
    for node in _nodes(owner):
        key = node.text("name").strip().lower()
        value = node.fields.get("value", "")
        if isinstance(value, str):
            settings.append(Setting(key, node.text("value", "").strip(), node.line))
        elif isinstance(value, int | float):
            settings.append(Setting(key, str(value).lower().removesuffix(".0"), node.line))
        elif warn:
            node.warn(f"passed over the property {key[:40]!r}, which is not text or a number")
    return settings


def _nodes(owner: Node) -> list[Node]:
    table = owner.fields.get("properties")
    if not isinstance(table, Node):
        return owner.children("properties")
    # Before Tiled 1.2, JSON held them as one object.
    return [
        Node(owner.source, {"name": name, "value": value}, table.line)
        for name, value in table.fields.items()
    ]
