"""Makes a level of a Tiled map."""

from carom.level import Level
from carom_tools.levels.maps.markers import in_reading_order, warn_of_keyless_doors
from carom_tools.levels.maps.mending import clean_maze
from carom_tools.levels.maps.settings import check_settings, check_version
from carom_tools.levels.maps.source import Source
from carom_tools.levels.maps.tiled.checking import CheckedMap
from carom_tools.levels.maps.tiled.document import parse
from carom_tools.levels.maps.tiled.objects import find_markers
from carom_tools.levels.maps.tiled.properties import read_properties
from carom_tools.levels.maps.tiled.walls import Painting


def read_level(source: Source) -> Level:
    root = parse(source, "map")
    properties = read_properties(root, warn=True)
    check_version(source, properties)
    name, settings = check_settings(source, properties)
    tiled = CheckedMap(root)
    painting = Painting(tiled)
    grid = painting.grid()
    markers, doors = find_markers(tiled, painting, grid)
    maze = clean_maze(source, grid.width, grid.height, grid.wall_ids)
    for door in doors:
        maze.add_wall(door.column, door.row, door.side)
    markers += [door.marker() for door in doors]
    level = Level(name, maze, in_reading_order(markers), settings)
    warn_of_keyless_doors(source, level)
    return level
