"""The `handheld` fixture, which pytest finds through this package's entry point.

Every pytest run on the machine imports this, so the simulator is loaded only once it is used.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from carom_tools.playing.handhelds import Handhelds


@pytest.fixture
def handheld(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Handhelds]:
    """Starts a program on a simulated board: `device = handheld("my_game", board="pygamer")`."""
    from carom_tools.playing.handhelds import Handhelds

    handhelds = Handhelds(request.config.rootpath, lambda: tmp_path_factory.mktemp("CIRCUITPY"))
    yield handhelds
    handhelds.close()
