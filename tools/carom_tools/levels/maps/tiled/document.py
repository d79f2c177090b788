"""Parses Tiled's files, in either syntax, into one tree in the shape of the JSON."""

import re
from xml.parsers import expat

from carom_tools.levels.maps.json_text import JsonText, with_plain_quotes
from carom_tools.levels.maps.source import Source, place_in
from carom_tools.levels.maps.tiled.node import LINE, Fields, Node

MAX_DEPTH = 64
TOO_DEEP = f"this nests deeper than the limit of {MAX_DEPTH}"
_MAX_PARTS = 100_000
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
_LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_LISTS = {tag: f"{tag}s" for tag in ("tileset", "tile", "object", "chunk")}


def is_tiled(source: Source) -> bool:
    text = _text(source)
    return bool(_xml_start(text) or (_JSON_SIGN.search(text) and _JSON_START.search(text)))


def parse(source: Source, kind: str) -> Node:
    """The root of a "map", "tileset" or "template". Notes above and below are passed over."""
    text = _text(source)
    if start := _xml_start(text):
        root = Node(source, _parse_xml(source, _unquoted(text, start), start.end()))
    elif start := _JSON_START.search(text):
        file = JsonText(source, _unquoted(text, start), start.end())
        if (second := _JSON_START.search(text, file.end)) and _JSON_SIGN.search(text, second.end()):
            raise source.error(_SECOND_MAP, *place_in(text, second.end()))
        root = Node(source, file.value, file)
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
    bare = _COMMENT.sub(lambda found: re.sub("[^\n>]|(?<=-)>", " ", found[0]), text)
    return _XML_SIGN.search(text) and _XML_START.search(bare)


def _unquoted(text: str, start: re.Match[str]) -> str:
    """Without the `>` marks of quoting, as many on each line as on the document's first."""
    depth = start[0].count(">")
    marks = rf"(?m)^(?:[ \t]*+>){{1,{depth}}}"
    return re.sub(marks, lambda found: found[0].replace(">", " "), text) if depth else text


def _parse_xml(source: Source, text: str, start: int) -> Fields:
    # Blank lines and spaces stand for what comes before, so that all keeps its place.
    line, column = place_in(text, start)
    text = "\n" * (line - 1) + " " * (column - 1) + text[start:]
    parser = expat.ParserCreate()
    stack: list[tuple[str, Fields, list[str]]] = []
    roots: list[Fields] = []
    parts = 0

    def begin(tag: str, attributes: dict[str, str]) -> None:
        nonlocal parts
        line = parser.CurrentLineNumber
        fields: Fields = {key.lower(): value for key, value in attributes.items()} | {LINE: line}
        parts += 1 + len(fields.get("points", "").split(maxsplit=_MAX_PARTS))
        if parts > _MAX_PARTS:
            raise source.error(f"the file has more parts than the limit of {_MAX_PARTS}", line)
        if len(stack) == MAX_DEPTH:
            raise source.error(TOO_DEEP, line)
        stack.append((tag.lower(), fields, []))

    def end(_: str) -> None:
        tag, fields, texts = stack.pop()
        if stack:
            _attach(*stack[-1][:2], tag, fields, "".join(texts))
        else:
            roots.append(fields | {"type": tag})

    def doctype(name: str, system: str | None, public: str | None, has_entities: int) -> None:
        # Entities can swell a small file to gigabytes, and Tiled never declares any.
        if has_entities:
            cause = "a Tiled file declares no XML entities of its own"
            raise source.error(cause, parser.CurrentLineNumber)

    parser.StartElementHandler, parser.EndElementHandler = begin, end
    parser.CharacterDataHandler = lambda text: stack[-1][2].append(text)
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        if not roots:
            cause = f"broken XML: {expat.ErrorString(error.code)}"
            raise source.error(cause, error.lineno, error.offset + 1) from error
        rest = len(text) - len(text.split("\n", error.lineno - 1)[-1]) + error.offset
        if second := _XML_MAP.search(text, rest):
            raise source.error(_SECOND_MAP, place_in(text, second.start())[0]) from error
    return roots[0]


def _attach(parent_tag: str, parent: Fields, tag: str, fields: Fields, text: str) -> None:
    """Put an XML element where the JSON syntax has it."""

    def append(key: str, item: object) -> None:
        if not isinstance(parent.get(key), list):
            parent[key] = []
        parent[key].append(item)

    if tag in ("data", "chunk"):
        fields.setdefault("data", text)
    if tag in _LAYERS and parent_tag != "tile":
        append("layers", fields | {"type": "tilelayer" if tag == "layer" else tag})
    elif tag == "tile" and parent_tag in ("data", "chunk"):
        append("data", fields.get("gid", 0))
    elif tag in _LISTS and parent_tag != "template":
        append(_LISTS[tag], fields)
    elif tag == "property":
        is_compound = fields.get("type") in ("class", "list")
        append("properties", {"value": None if is_compound else text} | fields)
    elif tag in ("properties", "data", "image"):
        prefix = "image" * (tag == "image")
        parent.update({prefix + key: value for key, value in fields.items() if key != LINE})
    elif tag in ("polygon", "polyline"):
        pairs = (pair.partition(",") for pair in str(fields.get("points", "")).split())
        parent[tag] = [{"x": x, "y": y, LINE: fields[LINE]} for x, _, y in pairs]
    else:
        parent[tag] = fields
