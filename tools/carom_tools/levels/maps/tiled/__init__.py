"""Reads maps made in the Tiled editor, in its XML or its JSON syntax.

`document` parses either syntax into one kind of `node`. `layers` and `tiles` say what is painted
where, and `walls` and `objects` make the maze and the markers of that.
"""

from carom.level import Level
from carom_tools.levels.maps.markers import in_reading_order, warn_of_keyless_doors
from carom_tools.levels.maps.settings import Setting, check_settings, check_version
from carom_tools.levels.maps.source import Source
from carom_tools.levels.maps.tiled.document import is_tiled, parse
from carom_tools.levels.maps.tiled.layers import TiledMap
from carom_tools.levels.maps.tiled.objects import find_markers
from carom_tools.levels.maps.tiled.walls import find_grid


def read(source: Source) -> list[Level] | None:
    if not is_tiled(source):
        return None
    root = parse(source, "map")
    given = []
    for key, value, node in root.properties():
        if value is None:
            node.warn(f"passed over the property {key[:40]!r}, which is not text or a number")
        else:
            given.append(Setting(key, value, node.place()[0]))
    check_version(source, given)
    name, settings = check_settings(source, given)
    tiled = TiledMap(root)
    grid = find_grid(tiled)
    level = Level(name, grid.maze, in_reading_order(find_markers(tiled, grid)), settings)
    warn_of_keyless_doors(source, level)
    return [level]
