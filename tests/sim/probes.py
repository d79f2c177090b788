"""Small programs, each with what a board makes of it.

A probe's outcome is the name of the exception that it raises (with the number, for an OSError),
or else the repr of its last line if that starts with `=`, or else "ok".
"""

import struct

# Runs before each probe: a 4x4 bitmap of 2 bits a pixel, and a 3x2 grid of its four tiles.
SETUP = """
os.chdir('/'); b = Bitmap(4, 4, 4); p = Palette(4); g = Group()
t = TileGrid(b, pixel_shader=p, width=3, height=2, tile_width=2, tile_height=2)
"""

# In scope for every probe.
PRELUDE = """
import array, bitmaptools, board, collections, errno, io, json, math, os, random, re
import binascii, struct, sys, terminalio, time, vectorio, zlib
from displayio import Bitmap, Group, OnDiskBitmap, Palette, TileGrid
D = board.DISPLAY
D.auto_refresh = False
def digits(bitmap):
    return "".join(str(bitmap[i]) for i in range(bitmap.width * bitmap.height))
def shown(group, y=0):
    D.root_group = group
    row = bytearray(2 * D.width)
    D.fill_row(y, row)
    D.root_group = None
    return row[:8].hex()
def public(owner):
    return " ".join(sorted(name for name in dir(owner) if name[0] != "_"))
"""


def _bmp(compression=0):
    """One red pixel, in 58 bytes."""
    headers = struct.pack("<2sI4xIIiiHHI20x", b"BM", 58, 54, 40, 1, 1, 1, 24, compression)
    return headers + b"\0\0\xff\0"


FILES = {
    "note.txt": b"one\r\ntwo",
    "dot.bmp": _bmp(),
    "packed.bmp": _bmp(compression=1),
    "folder/inner.txt": b"",
    "lib/kit/__init__.py": b"",
    "lib/kit/games/one/__init__.py": b"",
    "consts.py": b"from micropython import const\n_HIDDEN = const(1)\nSHOWN = const(_HIDDEN + 1)\n",
}

_PACK = "import msgpack\nf = io.BytesIO(); msgpack.pack({}, f{})\n=f.getvalue().hex()"
_UNPACK = "import msgpack\nf = io.BytesIO({!r})\n=msgpack.unpack(f{}), f.read()"
_ULAB = "from ulab import numpy as np\na = np.array([1, 200], dtype=np.uint8)\n"
_RED = "p[0] = 0xFF0000; "
_TERMINAL = (
    "f = terminalio.FONT\n"
    "t = TileGrid(f.bitmap, pixel_shader=p, width=3, height=2, tile_width=6, tile_height=12)\n"
    "m = terminalio.Terminal(t, f); m.write({!r})\n"
    "=''.join(chr(32 + t[i]) for i in range(6)), m.cursor_x, m.cursor_y"
)
_STRIP = (
    "import adafruit_pixelbuf\n"
    "class S(adafruit_pixelbuf.PixelBuf):\n"
    "    def _transmit(self, data): self.sent = bytes(data)\n"
    "s = S(2, byteorder={!r}, brightness=0.5); "
)
# Its attributes have names that Blinka uses too.
_SPRITE = (
    "class S(TileGrid):\n"
    "    def __init__(self):\n"
    "        super().__init__(b, pixel_shader=p, x=1)\n"
    "        self._x = 1.5; self._bitmap = 'mine'\n"
    f"{_RED}s = S(); "
)
_READ = "bitmaptools.readinto(b, io.BytesIO(bytes(range(64))), {})"
_CONST = "W = const(3)\n"
_RECURSE = "def f(n):\n    return n and f(n - 1)\n"

PROBES = {
    "IndexError": [
        "b[4, 0] = 1", "b[0, 4] = 1", "b[-1, 0] = 1", "b[16] = 1", "b[-1] = 1", "b[4, 0]",
        "b[0, 5]", "b[16]",
        "t[3, 0]", "t[3, 0] = 1", "t[-1]", "t[-1] = 1", "t[0, 2]", "t[6]", "t[9, 9]",
        "p[4]", "p[4] = 0", "p[-5]", "g[0]", "g.pop()", "g.insert(1, t)",
        "bitmaptools.arrayblit(b, bytes(15))", "random.choice([])",
    ],
    "ValueError": [
        _PACK.format("{1}", ""), _PACK.format("1 << 30", ""), _UNPACK.format(b"\xc1", ""),
        "D.brightness = 2",
        "b[0] = 4", "b[0, 0] = -1", "b.fill(4)", "b[0, 0, 0]", "t[0] = 4", "t[0] = -1",
        "Bitmap(-1, 1, 2)", "Bitmap(1, 32768, 2)", "Bitmap(1, 1, 0)", "Palette(0)",
        "b.deinit(); b[0]", "b.deinit(); b.width",
        "p[0] = (256, 0, 0)", "p[0] = (1, 2)", "p.make_transparent(-1)", "p.make_opaque(4)",
        "bitmaptools.fill_region(b, 0, 0, 1, 1, 4)", "bitmaptools.fill_region(b, 0, 0, 5, 1, 1)",
        "bitmaptools.fill_region(b, -1, 0, 1, 1, 1)", "bitmaptools.fill_region(b, 2, 2, 1, 1, 1)",
        "bitmaptools.blit(b, b, -1, 0)", "bitmaptools.blit(b, b, 0, 5)",
        "bitmaptools.blit(b, b, 0, 0, x2=5)", "bitmaptools.blit(b, Bitmap(1, 1, 16), 0, 0)",
        "bitmaptools.rotozoom(b, Bitmap(1, 1, 16))", "bitmaptools.draw_line(b, 0, 0, 1, 1, 4)",
        "bitmaptools.draw_circle(b, -1, 0, 1, 1)", "bitmaptools.boundary_fill(b, 4, 0, 1)",
        "Group(scale=0)", "g.append(t); Group().append(t)", "g.append(1)", "g.remove(t)",
        "c = vectorio.Circle(pixel_shader=p, radius=1); g.append(c); Group().append(c)",
        "vectorio.Circle(pixel_shader=p, radius=0)", "D.root_group = t",
        "memoryview(b)[:2] = bytes(3)", "D.bus.send(256, b'')",
        "D.fill_row(0, bytearray(479))", "OnDiskBitmap('/note.txt')", "OnDiskBitmap('/packed.bmp')",
        "time.sleep(-1)", "random.getrandbits(33)", "random.randrange(0)",
        _READ.format("3"), _READ.format("8, 3"), _READ.format("24, 2"),
        "json.loads('{bad')", "json.loads('')", "json.loads('NaN')", "json.loads('1 2')",
        "json.loads(b'\\xef\\xbb\\xbf1')",
    ],
    "TypeError": [
        "Bitmap(width=1, height=1, value_count=2)", "Bitmap(1.0, 1, 2)", "b[0] = 1.0",
        "b[0.0, 0]", "list(b)", "t[0] = 1.0", "TileGrid(b, pixel_shader=p, x=1.5)",
        "TileGrid(b, pixel_shader=None)", "TileGrid(None, pixel_shader=p)",
        "TileGrid(b, pixel_shader=p, tile_width=None)", "t.x = 1.5", "g.y = 1.5", "Group(x=1.5)",
        "g.scale = 1.5", "p[0] = 0x1000000", "p[0] = -1", "p[0] = 1.0",
        "bitmaptools.arrayblit(b, [0] * 16)", "bitmaptools.draw_polygon(b, [0], [0], 1)",
        "vectorio.Circle(pixel_shader=p, radius=1.5)",
        "vectorio.Rectangle(pixel_shader=p, width=1, height=1).x = 0.5",
        "vectorio.Polygon(pixel_shader=p, points=[(0, 0)])",
        "D.refresh(target_frames_per_second=30.0)", "D.fill_row(0, bytes(480))",
        "D.fill_row(0.0, bytearray(480))", "D.bus.send(0, [0])",
        "bitmaptools.blit(b, b, 0.0, 0)", "bitmaptools.blit(b, b, 0, 0, skip_source_index=1.0)",
        "next(iter(()), 0)", "collections.deque()", "collections.deque((), maxlen=2)",
        "zip([], [], strict=True)", "int('1', base=2)", "round(1.5, ndigits=1)",
        "'a b'.split(maxsplit=1)", "json.dumps(1, indent=2)", "random.seed('a')",
        "random.randint(0, 1.5)", "json.loads(1)", "json.loads('1', object_hook=None)",
        "json.dumps(b'a')", "os.listdir(path='/')", "bitmaptools.readinto(None, io.BytesIO(), 8)",
    ],
    "AttributeError": [
        "b.mine = 1", "t.mine = 1", "g.mine = 1", "p.mine = 1", "t._x = 1", "b.width = 1",
        "setattr(g, 'mine', 1)", "D.mine = 1",
        "math.isqrt", "math.hypot", "math.gcd", "math.log2", "math.inf", "math.tau",
        "random.shuffle", "random.Random", "os.path", "os.environ", "collections.defaultdict",
        "time.perf_counter", "re.findall", "re.compile('a').findall", "struct.Struct",
        "sys.exc_info", "json.JSONDecodeError",
        "'1'.zfill(2)", "'a'.ljust(2)", "'a'.rjust(2)", "'a'.title()", "'a'.removeprefix('a')",
        "'a'.isalnum()", "str.zfill", "getattr('a', 'zfill')", "b'a'.zfill(2)",
        "bytearray(1).pop()", "bytearray(1).clear()", "(1).bit_count()", "(1.0).is_integer()",
        "array.array('b', [1]).pop()", "array.array('b').tobytes()", "range(2).index(1)",
        "memoryview(b'a').tobytes()", "collections.deque((), 2).clear()", "open('note.txt').name",
        "class S(str):\n    pass\nS('1').zfill(2)",
        "collections.namedtuple('P', 'x')(1)._replace",
    ],
    "NameError": [
        "FileNotFoundError", "ModuleNotFoundError", "RecursionError", "format", "vars", "ascii",
        "exit", "def f():\n    return _LATE\n_LATE = const(1)\nf()",
    ],
    "ImportError": [
        "import typing", "import dataclasses", "import functools", "import itertools",
        "import enum", "import os.path", "from os import path", "from math import isqrt",
        "from collections import defaultdict", "import collections.abc",
        "from consts import _HIDDEN", "import displayio._area",
    ],
    "SyntaxError": [
        "match 1:\n    case 1:\n        pass", "[*(), 1]", "(*(), 1)", "{*()}", "{**{}}",
        "def f(a, /):\n    pass", "with (open('note.txt') as a, open('note.txt') as c):\n    pass",
        "with (\n    open('note.txt') as a\n):\n    pass",
        "try:\n    pass\nexcept* OSError:\n    pass", "type X = int",
        "@micropython.native\ndef f():\n    pass", "@micropython.viper\ndef f():\n    pass",
        "@[abs][0]\ndef f():\n    pass",
        "n = 1\nX = const(n)", "X = const(len('a'))", "X = const([1])", "X = const(1)\nX = 2",
        "X = const('a' + 'b')", "X = const((1,) * 2)", "X = const(True + 1)", "X = const(2 > 1)",
        _CONST + "def f():\n    W = 4", _CONST + "[W for W in ()]", _CONST + "dict(W=1)",
    ],
    "EOFError": [
        "bitmaptools.readinto(b, io.BytesIO(bytes(15)), 8)", _UNPACK.format(b"\x92\x01", ""),
    ],
    "OverflowError": [
        "bytearray(1)[0] = 256", "bytearray(1)[0] = -1", "bytearray(1)[0] += 256",
        "bytearray().append(256)", "bytearray([256])", "array.array('b', [0])[0] = 128",
        "array.array('l', [0])[0] = 1 << 40", "t.x = 1 << 40",
    ],
    "NotImplementedError": ["b[0:1]", "g[0:1]", "'abc'[::-1]", "b'abc'[::2]", "(1, 2)[::-1]"],
    "RuntimeError": [
        "terminalio.FONT.bitmap[0] = 1", _RECURSE + "f(60)",
        "terminalio.FONT.bitmap.fill(0)",
        "bitmaptools.fill_region(terminalio.FONT.bitmap, 0, 0, 0, 0, 0)",
        "D.refresh(); time.sleep(0.05)\n"
        "D.refresh(target_frames_per_second=60, minimum_frames_per_second=50)",
    ],
    "OSError 30": [
        "open('new.txt', 'w')", "open('note.txt', 'a')", "open('note.txt', 'r+b')",
        "io.open('new.txt', 'wb')", "import builtins; builtins.open('new.txt', 'w')",
        "os.remove('note.txt')", "os.unlink('note.txt')", "os.rename('note.txt', 'new.txt')",
        "os.mkdir('new')", "os.rmdir('folder')", "os.utime('note.txt', (10**9, 10**9))",
    ],
    "OSError 2": [
        "open('none.txt')", "open('folder')", "os.stat('/none')", "os.listdir('/none')",
        "os.chdir('/none')", "OnDiskBitmap('none.bmp')",
    ],
    "ok": [
        "class Sprite(TileGrid):\n    pass\nSprite(b, pixel_shader=p).mine = 1",
        "class S(str):\n    def zfill(self):\n        pass\nS('1').zfill()",
        "with (open('note.txt')) as a, (open('note.txt')):\n    pass",
        "a, *c = 1, 2; max(*c, 3); dict(**{})", "x: Unknown[int] = 1", "D.refresh()",
        "bitmaptools.draw_line(b, -9, -9, 9, 9, 1)", _RECURSE + "f(25)",
        "def f(n):\n    f(n)\ntry:\n    f(0)\nexcept RuntimeError:\n    digits(b)",
    ],
}  # fmt: skip

RESULTS = {
    # What Blinka gets wrong or lacks.
    "b = Bitmap(9, 2, 256); b.fill(7)\n=digits(b)": "7" * 18,
    "b = Bitmap(3, 2, 65536); b.fill(7)\n=digits(b)": "7" * 6,
    "bitmaptools.arrayblit(b, b'\\1\\2\\3\\5', 1, 1, 3, 3)\n=digits(b)": "0000012003100000",
    "b[1] = 2; bitmaptools.replace_color(b, 0, 1)\n=digits(b)": "1211111111111111",
    "bitmaptools.draw_line(b, 2, 1, 0, 0, 1)\n=digits(b)": "1100001000000000",
    "bitmaptools.draw_circle(b, 0, 0, 2, 1)\n=digits(b)": "0010001011000000",
    "bitmaptools.draw_polygon(b, b'\\0\\3\\0', b'\\0\\0\\3', 1)\n=digits(b)": "1111101011001000",
    "b[1] = b[4] = 1; bitmaptools.boundary_fill(b, 0, 0, 2)\n=digits(b)": "2100100000000000",
    "b[0] = 1; bitmaptools.blit(b, b, 2, 2, 0, 0, 1, 1)\n=digits(b)": "1000000000100000",
    "b[0] = 3; b[2, 1] = 1\n=list(memoryview(b))[:5], b.bits_per_value": ([192, 0, 0, 0, 4], 2),
    "memoryview(b)[4] = 0x1B\n=digits(b)": "0000012300000000",
    "b = Bitmap(3, 2, 65536); b[0, 1] = 999\n=list(memoryview(b))": [0, 0, 0, 0, 999, 0, 0, 0],
    "f = open('note.txt'); b = Bitmap(3, 2, 4); bitmaptools.readinto(b, f, 8)\n"
    "=digits(b), f.read()": ("321120", "wo"),
    _READ.format("8, reverse_rows=True") + "\n=digits(b)": "0123" * 4,
    _READ.format("16, 2, swap_bytes_in_element=True") + "\n=digits(b)": "13" * 8,
    "f = terminalio.FONT\n=f.bitmap.width, f.get_glyph(65)[1:]": (570, (33, 6, 12, 0, 0, 6, 0)),
    "=terminalio.FONT.get_glyph(0xE9)": None,
    _TERMINAL.format("ab\r\nc"): ("ab c  ", 1, 1),
    _TERMINAL.format("abcdefg\bh"): ("h  def", 1, 0),
    _TERMINAL.format("ab\x1b[2Jxy\x1b[1D\x1b[K\x1b[2;2Hz"): ("x   z ", 2, 1),
    "t.flip_x = 1; t.hidden = 'yes'\n=t.flip_x, t.hidden": (True, True),
    "p[-1] = (1, 2, 3)\n=p[-1], p[3]": (0x010203, 0x010203),
    "t.x = 32768; g.y = 65537\n=t.x, g.y, Group(x=-32769).x": (-32768, 1, 32767),
    "g.append(Group(x=2)); g.append(Group(x=1)); g.sort(key=lambda a: a.x)\n=g[0].x": 1,
    "t = TileGrid(Bitmap(300, 1, 2), pixel_shader=p, tile_width=1); t[0] = 299\n=t[0]": 299,
    _RED + "t.x = 1; g.append(t)\n=shown(g)": "0000f800f800f800",
    _RED + "h = Group(); h.append(t); h.hidden = True; g.append(h.pop())\n=shown(g)": "f800" * 4,
    "d = OnDiskBitmap('dot.bmp'); g.append(TileGrid(d, pixel_shader=d.pixel_shader))\n=shown(g)": (
        "f800000000000000"
    ),
    _RED + "p.make_transparent(1); b[1] = 1; t.x = 1; g.append(t); D.root_group = g\n"
    "r = bytearray(b'w' * 482); s = D.fill_row(0, r); D.root_group = None\n"
    "=s is r, r[:8].hex(), r[14:] == b'w' * 468": (True, "7777f8007777f800", True),
    "b = Bitmap(3, 1, 65536); b.fill(7); m = memoryview(b); m[1:3] = array.array('H', (8, 9))\n"
    "=digits(b), m[3]": ("789", 7),
    "import fourwire\n=type(D.bus) is fourwire.FourWire, D.bus is D.bus": (True, True),
    "time.sleep(0.3); r = D.refresh; D.auto_refresh = False\n"
    "=[r(target_frames_per_second=5) for _ in 'abc']": [True, False, True],
    "r = D.refresh; r()\n=[time.sleep(0.03) or r(target_frames_per_second=60) for _ in 'ab']": [
        False, False,
    ],
    # The language and its library.
    "random.seed(7)\n=[random.getrandbits(n) for n in (32, 0, 8)]": [1999156, 0, 149],
    "random.seed(-1)\n=[random.randint(1, 8) for _ in range(8)]": [5, 3, 5, 2, 3, 3, 1, 5],
    "random.seed(2)\n=random.randrange(90, 0, -7), random.choice('abcde'), random.randrange(99)": (
        6, "a", 13,
    ),
    "random.seed(3)\n=int(random.random() * 10000), int(random.uniform(5, 9) * 1000)": (2383, 8572),
    "=''.join(sorted('aAbBcCAa', key=str.lower))": "aAAaBbCc",
    "a = list('aAbBcCAa'); a.sort(key=str.lower, reverse=True)\n=''.join(a)": "CcbBAaAa",
    "from consts import SHOWN\n=SHOWN": 2,
    "_A = const(3); B = const(_A << 2)\n=B, '_A' in globals()": (12, False),
    _CONST + "def f(W):\n    return W\n=f(9), (lambda W: W)(9)": (3, 3),
    "def f(W):\n    return W\n" + _CONST + "=f(9)": 9,
    "X = const((-1 << 2, 'a', not 0, 0 or 2))\n=X": (-4, "a", True, 2),
    "=json.loads(memoryview(b' [1.5, null] ')), json.load(io.BytesIO(b'[1] x'))": (
        [1.5, None], [1],
    ),
    "import kit.games as games\n=games.__path__, os.listdir(games.__path__)": (
        "/lib/kit/games", ["one"],
    ),
    "import consts, kit\n=consts.__file__, kit.__file__": ("consts.py", "/lib/kit/__init__.py"),
    "try:\n    bitmaptools.readinto(b, bytes(16), 8)\nexcept OSError as e:\n    a = e.args\n=a": (
        "stream operation not supported",
    ),
    "=[1, 2, 3][::-1], 'abc'[::1], hasattr('', 'zfill')": ([3, 2, 1], "abc", False),
    "=isinstance(array.array('l', [1])[:], array.array)": True,
    "=len(bytes(array.array('L', [1])))": 4,
    "=open('/NOTE.TXT').read(), os.listdir('folder')": ("one\r\ntwo", ["inner.txt"]),
    "=sys.path, sys.platform, sys.version_info, os.getcwd()": (
        ["", "/", "/lib"], "RP2040", (3, 4, 0), "/",
    ),
    "=[getattr(errno, name) for name in public(errno).split()[:-1]]": [
        13, 112, 11, 120, 9, 113, 111, 104, 17, 118, 119, 22, 5, 21, 105, 19, 2, 12, 28, 128,
        95, 1, 30, 116,
    ],
    # The simulator adds `breakpoint` on purpose.
    "import builtins\n=len(set(public(builtins).split()) - {'breakpoint'})": 99,
    "=[len(public(module).split()) for module in (array, collections, io, json, re, struct)]": [
        1, 3, 4, 4, 4, 5,
    ],
    "=public(math)": (
        "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp "
        "isfinite isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc"
    ),
    "=public(random), public(time)": (
        "choice getrandbits randint random randrange seed uniform",
        "localtime mktime monotonic monotonic_ns sleep struct_time time",
    ),
    "=public(bitmaptools)": (
        "BlendMode DitherAlgorithm alphablend arrayblit blit boundary_fill dither draw_circle "
        "draw_line draw_polygon fill_region readinto replace_color rotozoom"
    ),
    # What programs written from Adafruit's guides use.
    "=__import__('consts', None, None, True).SHOWN": 2,
    "=os.uname().machine": "Pimoroni PicoSystem with rp2040",
    "import supervisor as s\n=s.get_setting('NO', 3), type(s.runtime.run_reason).__name__":
        (3, "RunReason"),
    "import rainbowio\n=[rainbowio.colorwheel(n) for n in (0, 50.5, 85, 200, 255, 300)]":
        [0xFF0000, 0x689700, 0x00FF00, 0x5A00A5, 0xFF0000, 0x7B8400],
    "import select\n=list(select.poll().ipoll(1)), select.POLLIN, select.POLLOUT": ([], 1, 4),
    "c = vectorio.Circle(pixel_shader=p, radius=2, x=5, y=5)\n=c.contains(7, 5), c.contains(7, 7)":
        (True, False),
    _STRIP.format("GRB") + "s[0] = 0x204060; s[1:] = [(2, 4, 6)]; s.show()\n=s[0], s.sent.hex()":
        ((32, 64, 96), "201030020103"),
    _STRIP.format("GRBW") + "s.fill(0x080808); s[-1] = (1, 2, 3)\n=s[:], s.bpp":
        (((0, 0, 0, 8), (1, 2, 3, 0)), 4),
    _SPRITE + "s._x += 1; s.y = 0; g.append(s)\n=s._x, s.x, s._bitmap, shown(g)":
        (2.5, 1, "mine", "0000f800f800f800"),
    _PACK.format("[5, -32, 200, 70000, 1.5, None, True]", ""):
        "9705d0e0d100c8d200011170ca3fc00000c0c3",
    _PACK.format("{'a': (bytearray(1), msgpack.ExtType(3, b'xy'))}", ""): "81a16192c40100d5037879",
    _PACK.format("1 << 30", ", default=lambda n: 'big'"): "a3626967",
    _UNPACK.format(b"\x81\x01\x92\xcc\xff\xa1zrest", ", use_list=False"):
        ({1: (255, "z")}, b"rest"),
    _UNPACK.format(b"\xd4\x07!", ", ext_hook=lambda *both: both"): ((7, b"!"), b""),
    _ULAB + "=list(a + 100), list(a * 300), list(a - np.ones(2, dtype=np.int8)), list(a / 2)":
        ([101, 44], [300, 60000], [0, 199], [0.0, 100.0]),
    _ULAB + "=list(np.linspace(5, -5, num=4, dtype=np.int16))": [5, 1, -1, -5],
    _ULAB + "=list(np.array(a / 2.0, dtype=np.int8))": [1, 100],
    "import synthio as s\n=s.LFO(phase_offset=0.5, offset=2).value, s.MathOperation.SUM(1).c":
        (2.0, 1.0),
    "=time.mktime((2023, 14, 1, 0, 0, 0, 0, 0, 0)), tuple(time.localtime(1706745600))":
        (1706745600, (2024, 2, 1, 0, 0, 0, 3, 32, -1)),
    "D.brightness = 0.5; half = D.brightness; D.brightness = 1\n=half, D.brightness": (0.5, 1.0),
}  # fmt: skip

EXPECTED = {
    **{source: outcome for outcome, sources in PROBES.items() for source in sources},
    **{source: repr(result) for source, result in RESULTS.items()},
}

_RUNNER = """
def outcome(source):
    names = dict(COMMON)
    exec(SETUP, names)
    try:
        exec(source, names)
    except Exception as error:
        number = " %d" % error.errno if isinstance(error, OSError) else ""
        return type(error).__name__ + number
    return repr(names["result"]) if "result" in names else "ok"

COMMON = {}
exec(PRELUDE, COMMON)
SETUP = compile(SETUP, "setup", "exec")
for source in SOURCES:
    print("outcome", outcome(source))
"""


def drive(probes):
    """The files of a drive that prints the outcome of each of these probes, in order."""
    sources = tuple(("\n" + source).replace("\n=", "\nresult = ") for source in probes)
    code = f"PRELUDE = {PRELUDE!r}\nSETUP = {SETUP!r}\nSOURCES = {sources!r}\n{_RUNNER}"
    return {**FILES, "code.py": code.encode()}
