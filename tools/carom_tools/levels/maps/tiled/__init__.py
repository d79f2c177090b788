"""Reads maps made in the Tiled editor, in its XML or its JSON syntax.

`document` reads either syntax into one kind of tree. `checking` and `tile_data` vet that tree and
hand it to pytiled-parser. `walls` and `objects` make a level of the model that it returns.
"""

from carom.level import Level
from carom_tools.levels.maps.source import Source
from carom_tools.levels.maps.tiled.document import is_tiled


def read(source: Source) -> list[Level] | None:
    if not is_tiled(source):
        return None
    # Imported late, so that no other format waits for pytiled-parser.
    from carom_tools.levels.maps.tiled.level import read_level

    return [read_level(source)]
