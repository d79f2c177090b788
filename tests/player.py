"""A player at a simulated board, who goes by the screen's words and pixels alone."""

from pathlib import Path

from PIL import ImageChops

import carom
from carom_tools.levels.packing import pack_levels

LIB = Path(carom.__file__).parents[1]
SCREENS = [(128, 128), (160, 128), (240, 240), (320, 240)]
MENU = "Tanks Cannon Marble Bounce Golf Pool Settings"
# A card that comes up in play ignores the buttons for about this long.
DEAF_FRAMES = 16


def flashed(*levels, start=""):
    """The files that put a player's own levels on a drive, with more lines for the start file."""
    return {
        "carom_start.txt": f"errors: stop\nseed: 1\nlevels: my.pack\n{start}",
        "my.pack": pack_levels(levels),
    }


def mask_of(image, colour):
    """White where `image` has `colour`, as nearly as a screen of 16 bits can show it."""
    bands = [
        band.point([255 * (value >> 3 == part >> 3) for value in range(256)])
        for band, part in zip(image.split(), colour.to_bytes(3), strict=True)
    ]
    return ImageChops.darker(ImageChops.darker(*bands[:2]), bands[2])


def points_of(mask):
    """Each (x, y) that is not black."""
    box = mask.getbbox()
    if not box:
        return set()
    part = mask.crop(box)
    return {
        (box[0] + at % part.width, box[1] + at // part.width)
        for at, value in enumerate(part.tobytes())
        if value
    }


class Player:
    def __init__(self, device):
        self.device = device
        self.tap = device.tap
        device.advance(6)

    @property
    def text(self):
        return self.device.text

    @property
    def game(self):
        return self.device.game

    @property
    def code(self):
        """The running code.py, through which a test makes objects of the board's own classes."""
        return self.device.modules["__main__"]

    @property
    def lit(self):
        """The option that is lit in the dialog on top; empty if there is none."""
        return self.device._lit

    @property
    def is_at_menu(self):
        return "Tanks" in self.text and "Marble" in self.text

    def hold(self, button, frames):
        self.device.hold([button])
        self.device.advance(frames)
        self.device.hold([])

    def choose(self, *options):
        """Pick each of `options` from the dialogs that come up in turn."""
        for option in options:
            for _ in range(12):
                if self.lit.startswith(option):
                    break
                self.tap("DOWN")
            assert self.lit.startswith(option), self.text
            self.tap("A")

    def choose_own(self, name, game):
        """From the menu, play one of the player's levels that names no game."""
        self.choose("Your levels")
        for button, words in (("DOWN", name), ("RIGHT", f"←{game}→")):
            for _ in range(8):
                if words in (self.lit if button == "DOWN" else self.text):
                    break
                self.tap(button)
                self.device.advance(12)
        assert (self.lit, f"←{game}→" in self.text) == (name, True)
        self.tap("A")

    def wait_for(self, words, most_frames=600):
        """Wait until a card says `words` and is ready for an answer."""
        for _ in range(0, most_frames, 4):
            if words in self.text:
                self.device.advance(DEAF_FRAMES)
                return
            self.device.advance(4)
        raise AssertionError(f"{words!r} never came; the screen says: {self.text}")

    def leave(self):
        """Go to the arcade's menu from anywhere."""
        for _ in range(12):
            if self.is_at_menu:
                return
            if "Resume" in self.text and "Leave" in self.text:
                self.choose("Leave")
            else:
                self.tap("MENU")
                self.device.advance(12)
        raise AssertionError(f"the menu is out of reach from: {self.text}")

    def picture(self):
        """The screen under its top line."""
        image = self.device.screenshot()
        return image.crop((0, 12 * (min(image.size) // 120), *image.size))

    def pixels(self, colour):
        """Each (x, y) of `picture` that has this colour."""
        return points_of(mask_of(self.picture(), colour))

    def box(self, colour):
        """The left, top, right and bottom of those pixels, or None if there are none."""
        return mask_of(self.picture(), colour).getbbox()


def unshortened(*packages):
    """Packages' source as files for a drive, for a test that must reach their internal names."""
    return {
        f"lib/{path.relative_to(LIB).as_posix()}": path.read_bytes()
        for package in packages
        for path in (LIB / package).rglob("*.py")
    }
