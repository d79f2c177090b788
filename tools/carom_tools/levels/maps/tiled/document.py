"""Tiled's files in either syntax, as one tree in the shape of the JSON, which knows its lines."""

import math
import re
from typing import Any
from xml.parsers import expat

from carom_tools.errors import InputError
from carom_tools.levels.maps.json_text import STRING, JsonText, with_plain_quotes
from carom_tools.levels.maps.source import Source, place_in

_MAX_NODES = 100_000
_MAX_DEPTH = 64
_MAX_NUMBER = 1 << 32
_SECOND_MAP = "a second map starts here, and a file holds one"

_LINE_START = r"^[ \t>]*+"
_XML_START = re.compile(rf"(?im){_LINE_START}(?=<(!DOCTYPE|map|tileset|template|layer|data)\b)")
# A scrap of a map counts, or its tile numbers would pass for a grid of wall IDs.
_XML_SIGN = re.compile(r"(?i)<(map|tileset|template|layer|data)(\s+\w+\s*=|>)")
_XML_MAP = re.compile(r"(?i)<map\s+\w+\s*=")
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)")
_DECLARATION = re.compile(r"(?i)<\?xml[^<>\n]*+>")
_JSON_START = re.compile(rf'(?m)(?:{_LINE_START}|= *+)(?=\{{[\s>]*+")')
_JSON_SIGN = re.compile(
    r'(?i)"(?:(?:layers|tilesets|object)"\s*:\s*[\[{]|(?:tiledversion|tilecount)"\s*:)'
)
_JSON_BRACE = re.compile(STRING + "|[{}]", re.DOTALL)

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "chunk": "chunks"}


class Node:
    """An XML element or a JSON object. Each getter gives a sound value, or an error with its line.

    A getter with no default needs the field to be there.
    """

    def __init__(self, source: Source, fields: dict[str, Any], line: int) -> None:
        self.source = source
        self.fields = fields
        self.line = line
        self.origin: tuple[JsonText, int] | None = None

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def text(self, key: str, default: str | None = None) -> str:
        value = self._get(key, default)
        if not isinstance(value, str):
            raise self._wrong(key, "text")
        # JSON can spell half a character, which no pack could hold.
        return value.encode(errors="replace").decode()

    def number(self, key: str, default: float | None = None) -> float:
        try:
            number = float(self._get(key, default))
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not abs(number) < _MAX_NUMBER:
            raise self._wrong(key, "a number of up to 32 bits")
        return number

    def integer(self, key: str, default: int | None = None, least: int | None = 0) -> int:
        number = self.number(key, default)
        if not number.is_integer() or (least is not None and number < least):
            raise self._wrong(key, "a whole number" + f" from {least} up" * (least is not None))
        return int(number)

    def flag(self, key: str, default: bool) -> bool:
        value = self._get(key, default)
        if value not in (True, False, "1", "0", "true", "false"):
            raise self._wrong(key, "true or false")
        return value in (True, "1", "true")

    def child(self, key: str) -> "Node":
        """An empty node if there is none."""
        value = self.fields.get(key, Node(self.source, {}, self.line))
        if not isinstance(value, Node):
            raise self._wrong(key, "an object")
        return value

    def children(self, key: str) -> "list[Node]":
        value = self.fields.get(key, [])
        if not (isinstance(value, list) and all(isinstance(item, Node) for item in value)):
            raise self._wrong(key, "a list of objects")
        return value

    def error(self, cause: str, *steps: str | int) -> InputError:
        """`steps` lead to the faulty value, which in JSON may be far from the opening brace."""
        if self.origin and steps:
            file, start = self.origin
            return self.source.error(cause, *file.place(steps, start))
        return self.source.error(cause, self.line)

    def warn(self, cause: str) -> None:
        self.source.warn(cause, self.line)

    def _get(self, key: str, default: object) -> Any:  # noqa: ANN401
        if key not in self.fields and default is None:
            raise self.error(f"{key!r} is missing")
        return self.fields.get(key, default)

    def _wrong(self, key: str, wanted: str) -> InputError:
        value = self.fields[key]
        found = "" if isinstance(value, Node | list) else f", not {ascii(value)[:40]}"
        return self.error(f"{key[:40]!r} must be {wanted}{found}", key)


def is_tiled(source: Source) -> bool:
    text = _text(source)
    return bool(_xml_start(text) or (_JSON_SIGN.search(text) and _JSON_START.search(text)))


def parse(source: Source, kind: str) -> Node:
    """The root of a "map", "tileset" or "template". Notes above and below are passed over."""
    text = _text(source)
    if start := _xml_start(text):
        root = _XmlReader(source, _unquoted(text, start), start.end()).read()
    elif first := _JSON_START.search(text):
        root = _read_json(JsonText(source, _unquoted(text, first), first.end()))
    else:
        raise source.error(f"this is not a Tiled {kind}, in XML or JSON")
    found = root.text("type", "tileset" if "tilecount" in root else kind).lower()
    if found != kind:
        raise root.error(f"this is a Tiled {found[:40]!r} file, where a {kind} is needed")
    return root


def _text(source: Source) -> str:
    """The XML declaration is blanked: the text is decoded already, and notes may come first."""
    # XML may be quoted with apostrophes, and then other quotes in it are text.
    text = source.text if "='" in source.text else with_plain_quotes(source.text)
    return _DECLARATION.sub(lambda found: " " * len(found[0]), text, 1)


def _xml_start(text: str) -> re.Match[str] | None:
    if not _XML_SIGN.search(text):
        return None
    return _XML_START.search(
        _COMMENT.sub(lambda found: re.sub("[^\n>]|(?<=-)>", " ", found[0]), text)
    )


def _unquoted(text: str, start: re.Match[str]) -> str:
    """Without the `>` marks of quoting, as many on each line as on the document's first."""
    depth = start[0].count(">")
    marks = rf"(?m)^(?:[ \t]*+>){{1,{depth}}}"
    return re.sub(marks, lambda found: found[0].replace(">", " "), text) if depth else text


def _read_json(file: JsonText) -> Node:
    source, text, start = file.source, file.text, file.start
    nodes: list[Node] = []

    def make_node(pairs: list[tuple[str, Any]]) -> Node:
        if len(nodes) == _MAX_NODES:
            raise source.error(f"the file has more parts than the limit of {_MAX_NODES}")
        nodes.append(Node(source, {key.lower(): value for key, value in pairs}, 0))
        return nodes[-1]

    _, end = file.decode(make_node)
    if (second := _JSON_START.search(text, end)) and _JSON_SIGN.search(text, second.end()):
        raise source.error(_SECOND_MAP, *place_in(text, second.end()))

    # The decoder keeps no places, but it made the nodes in the order of their closing braces.
    unplaced = iter(nodes)
    openings = []
    line, counted = 1, 0
    for token in _JSON_BRACE.finditer(text, start, end):
        if token[0] == "{":
            line += text.count("\n", counted, token.start())
            counted = token.start()
            openings.append((line, counted))
            if len(openings) > _MAX_DEPTH:
                raise source.error(f"this nests deeper than the limit of {_MAX_DEPTH}", line)
        elif token[0] == "}":
            node = next(unplaced)
            node.line, offset = openings.pop()
            node.origin = file, offset
    return nodes[-1]


class _XmlReader:
    def __init__(self, source: Source, text: str, start: int) -> None:
        self._source = source
        # Spaces stand for the indentation, so that columns stay true.
        self._lines_above = text.count("\n", 0, start)
        self._text = " " * (place_in(text, start)[1] - 1) + text[start:]
        self._open: list[tuple[str, Node, list[str]]] = []
        self._count = 0
        self._root: Node | None = None
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._begin
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = lambda text: self._open[-1][2].append(text)
        self._parser.StartDoctypeDeclHandler = self._check_doctype

    def read(self) -> Node:
        try:
            self._parser.Parse(self._text, True)
        except expat.ExpatError as error:
            if self._root is None:
                cause = f"broken XML: {expat.ErrorString(error.code)}"
                line = self._lines_above + error.lineno
                raise self._source.error(cause, line, error.offset + 1) from error
            rest = self._text.split("\n", error.lineno - 1)[-1][error.offset :]
            if second := _XML_MAP.search(rest):
                line = self._lines_above + error.lineno + rest.count("\n", 0, second.start())
                raise self._source.error(_SECOND_MAP, line) from error
        assert self._root is not None
        return self._root

    @property
    def _line(self) -> int:
        return self._lines_above + self._parser.CurrentLineNumber

    def _check_doctype(self, name: str, system: str | None, public: str | None, own: int) -> None:
        """Entities can swell a small file to gigabytes, and Tiled never declares any."""
        if own:
            raise self._source.error("a Tiled file declares no XML entities of its own", self._line)

    def _begin(self, tag: str, attributes: dict[str, str]) -> None:
        attributes = {key.lower(): value for key, value in attributes.items()}
        node = Node(self._source, attributes, self._line)
        self._count += 1 + len(attributes.get("points", "").split(maxsplit=_MAX_NODES))
        if self._count > _MAX_NODES:
            raise node.error(f"the file has more parts than the limit of {_MAX_NODES}")
        if len(self._open) == _MAX_DEPTH:
            raise node.error(f"this nests deeper than the limit of {_MAX_DEPTH}")
        self._open.append((tag.lower(), node, []))

    def _end(self, _: str) -> None:
        tag, node, texts = self._open.pop()
        text = "".join(texts)
        if not self._open:
            node.fields["type"] = tag
            self._root = node
            return
        parent_tag, parent = self._open[-1][:2]
        if tag in ("data", "chunk") and "data" not in node:
            node.fields["data"] = text
        if tag == "property" and "value" not in node:
            node.fields["value"] = None if node.fields.get("type") in ("class", "list") else text
        _attach(parent_tag, parent, tag, node)


def _attach(parent_tag: str, parent: Node, tag: str, node: Node) -> None:
    """Put an XML element where the JSON syntax has it."""
    if tag in _LAYER_TYPES:
        node.fields["type"] = _LAYER_TYPES[tag]
        _append(parent, "layers", node)
    elif tag == "tile" and parent_tag in ("data", "chunk"):
        _append(parent, "data", node.fields.get("gid", 0))
    elif tag in _LISTS and parent_tag != "template":
        _append(parent, _LISTS[tag], node)
    elif tag == "property":
        _append(parent, "properties", node)
    elif tag in ("properties", "data"):
        parent.fields.update(node.fields)
    elif tag == "image":
        parent.fields.update({f"image{key}": value for key, value in node.fields.items()})
    elif tag in ("polygon", "polyline"):
        pairs = (pair.partition(",") for pair in node.text("points", "").split())
        parent.fields[tag] = [Node(node.source, {"x": x, "y": y}, node.line) for x, _, y in pairs]
    else:
        parent.fields[tag] = node


def _append(parent: Node, key: str, item: object) -> None:
    if not isinstance(parent.fields.get(key), list):
        parent.fields[key] = []
    parent.fields[key].append(item)
