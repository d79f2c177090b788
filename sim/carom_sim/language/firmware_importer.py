"""Gives a device its own copy of Blinka's displayio and of our firmware modules."""

import sys
from functools import cache, partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from carom_sim.hardware.blinka import blinka_folder
from carom_sim.hardware.drive import Drive
from carom_sim.language.fixed_module import FixedModule
from carom_sim.language.importer import Importer

BUILT_IN_MODULES = frozenset((
    "_stage", "adafruit_bus_device", "adafruit_bus_device.i2c_device",
    "adafruit_bus_device.spi_device", "adafruit_pixelbuf", "alarm", "alarm.pin", "alarm.time",
    "analogio", "audiobusio", "audiocore", "audioio", "audiomixer", "audiomp3", "audiopwmio",
    "bitmaptools", "board", "busdisplay", "busio", "digitalio", "displayio", "fontio", "fourwire",
    "gc", "gifio", "keypad", "microcontroller", "micropython", "msgpack", "neopixel_write", "nvm",
    "os", "pwmio", "rainbowio", "random", "rp2pio", "rtc", "sdcardio", "select", "storage",
    "supervisor", "synthio", "terminalio", "time", "ulab", "ulab.numpy", "usb_cdc", "usb_hid",
    "usb_midi", "vectorio",
))  # fmt: skip
# A board has these names and the simulator does not. Using one raises NotImplementedError, because
# an AttributeError would suggest a mistake in the program.
NOT_MODELLED = {
    "alarm": "SleepMemory touch",
    "audiobusio": "PDMIn",
    "gifio": "GifWriter",
    "microcontroller": "RunMode on_next_reset watchdog",
    "rp2pio": "pins_are_sequential",
    "select": "select",
    "storage": "erase_filesystem",
    "supervisor": "reset_terminal",
    "synthio": "MidiTrack from_file",
    "ulab": "dtype scipy utils",
    "ulab.numpy": """complex conjugate fft get_printoptions imag linalg load loadtxt ndinfo random
        real save savetxt set_printoptions sort_complex trapz vectorize""",
    "usb_hid": "set_interface_name",
    "usb_midi": "set_names",
}
_MOVED_FROM_DISPLAYIO = {
    "Display": ("busdisplay", "BusDisplay"),
    "FourWire": ("fourwire", "FourWire"),
}
_BLINKAS = ("bitmaptools", "busdisplay", "displayio", "vectorio")

_PACKAGES = frozenset(("firmware", "fourwire", "i2cdisplaybus", "paralleldisplaybus", *_BLINKAS))

# Blinka's display buses import these for their annotations. The real ones probe the host, and
# print warnings or raise if they do not know it. We use none of those buses, so names will do.
_BUS_TYPES = {"busio": ("I2C", "SPI"), "digitalio": ("DigitalInOut",), "microcontroller": ("Pin",)}


@cache
def _code(path: Path) -> CodeType | None:
    return SourceFileLoader(path.stem, str(path)).get_code(path.stem)


class FirmwareImporter(Importer):
    """These modules are the simulator's own, so they may also import any module that the PC has."""

    def __init__(self, drive: Drive) -> None:
        super().__init__(open=drive.open)

    def built_in(self, name: str) -> ModuleType:
        """One of BUILT_IN_MODULES, as device code is to see it."""
        source = self.module(f"firmware.{name}")
        public = FixedModule(name)
        vars(public).update({item: getattr(source, item) for item in source.__all__})
        for child in source.__all__:
            if f"{name}.{child}" in BUILT_IN_MODULES:
                vars(public)[child] = self.built_in(f"{name}.{child}")
        vars(public)["__getattr__"] = partial(self._missing, name)
        return public

    def _missing(self, module: str, name: str) -> object:
        if name in NOT_MODELLED.get(module, "").split():
            raise NotImplementedError(f"the simulator does not model {module}.{name}")
        if module != "displayio" or name not in _MOVED_FROM_DISPLAYIO:
            raise AttributeError(f"module '{module}' has no attribute '{name}'")
        home, new_name = _MOVED_FROM_DISPLAYIO[name]
        # A ugame.py in lib may use the old names. It only stands in for the up-to-date copy in the
        # firmware, which a board finds first.
        if sys._getframe(1).f_globals.get("__file__") == "/lib/ugame.py":
            return getattr(self.built_in(home), new_name)
        raise AttributeError(f"CircuitPython 10 has no displayio.{name}; use {home}.{new_name}")

    def _load(self, name: str, parent: ModuleType | None) -> ModuleType:
        if name in _BUS_TYPES:
            module = ModuleType(name)
            vars(module).update({item: type(item, (), {}) for item in _BUS_TYPES[name]})
            return module
        parts = name.split(".")
        if parts[0] not in _PACKAGES:
            return import_module(name)
        root = Path(__file__).parents[1] if parts[0] == "firmware" else blinka_folder()
        path = root.joinpath(*parts)
        if not path.is_dir():
            return self._run(name, f"{path}.py")
        package = self._run(name, str(path / "__init__.py"), str(path))
        if name == "displayio":
            # Blinka's thread would refresh by the wall clock. We refresh at the end of each frame.
            package._stop_background()
            self._free_pins_on_release(package)
        return package

    def _compile(self, file: str) -> CodeType | None:
        return _code(Path(file))

    def _free_pins_on_release(self, displayio: ModuleType) -> None:
        blinkas_release = displayio.release_displays

        def release_displays() -> None:
            blinkas_release()
            self.module("firmware._pins").release_display_parts()

        vars(displayio)["release_displays"] = release_displays
