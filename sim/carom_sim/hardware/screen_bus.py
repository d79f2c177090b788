"""The wires to the screen, and a record of what has crossed them in this frame."""

from carom_sim.hardware.screen import RANGE, SET_COLUMNS, SET_ROWS, WRITE_PIXELS, Area, Screen


class ScreenBus:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.start_frame()

    def start_frame(self) -> None:
        self.dirty_areas: list[Area] = []
        # These two are kept apart, because a pixel from displayio costs a board far more time.
        self.composed_areas: list[Area] = []
        self.send_lengths: list[int] = []

    def send(self, command: int, data: bytes) -> None:
        """Pass on a command that the program sends itself."""
        self.send_lengths.append(len(data))
        if area := self.screen.carry_out(command, data):
            self.dirty_areas.append(area)

    def draw(self, area: Area, pixels: bytes) -> None:
        """Pass on a rectangle that displayio has composed. As on a board, this moves the window."""
        x, y, width, height = area
        self.screen.carry_out(SET_COLUMNS, RANGE.pack(x, x + width - 1))
        self.screen.carry_out(SET_ROWS, RANGE.pack(y, y + height - 1))
        self.screen.carry_out(WRITE_PIXELS, pixels)
        self.dirty_areas.append(area)
        self.composed_areas.append(area)
