import json
from pathlib import Path

import carom
from carom_tools.emulator import run_on_firmware
from proof import golden

# CircuitPython has no heap lock. After a collection, any allocation shows as heap in use.
CODE = b"""
import board, gc, json
board.DISPLAY.auto_refresh = False
from proof import golden

class Scales:
    def __init__(self):
        self.allocated = self.before = 0
    def __enter__(self):
        gc.collect()
        self.before = gc.mem_alloc()
    def __exit__(self, kind, error, traceback):
        self.allocated += abs(gc.mem_alloc() - self.before)

scales = Scales()
print(json.dumps([golden.run_all(scales), scales.allocated]))
"""


def test_the_golden_hashes_hold_on_real_firmware_with_nothing_allocated(firmware):
    # The stack is that of CircuitPython 9.2, the smallest that Carom runs on.
    files = {"code.py": CODE, "settings.toml": b"CIRCUITPY_PYSTACK_SIZE = 1536"}
    for folder in (Path(carom.__file__).parent, Path(golden.__file__).parent):
        files |= {
            f"lib/{folder.name}/{path.name}": path.read_bytes() for path in folder.glob("*.py")
        }
    console = run_on_firmware(firmware, files, seconds=60)
    assert json.loads(console.strip().splitlines()[-1]) == [golden.HASHES, 0]
