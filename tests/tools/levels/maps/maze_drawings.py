"""Draws mazes in every style and saves them in every way, sharing no code with the readers."""

import random
from itertools import product

HEAVY = str.maketrans("─│┌┐└┘├┤┬┴┼╴╵╶╷", "━┃┏┓┗┛┣┫┳┻╋╸╹╺╻")
DOUBLE = str.maketrans("─│┌┐└┘├┤┬┴┼╴╵╶╷", "═║╔╗╚╝╠╣╦╩╬═║═║")
ROUNDED = str.maketrans("┌┐└┘", "╭╮╰╯")
NO_ENDS = str.maketrans("╴╵╶╷", "    ")
# By arms: left 1, up 2, right 4, down 8.
GLYPHS = " ╴╵┘╶─└┴╷┐│┤┌┬├┼"


class Plan:
    """A perfect maze as the set of solid cells in a 2n+1 grid, with marks in other cells."""

    def __init__(self, seed, width, height, doors=""):
        rng = random.Random(seed)
        self.width, self.height = width, height
        self.xs, self.ys = range(2 * width + 1), range(2 * height + 1)
        tiles = list(product(self.xs[1::2], self.ys[1::2]))
        self.solid = set(product(self.xs, self.ys)) - set(tiles)
        path = [rng.choice(tiles)]
        left = set(tiles) - set(path)
        while path:
            x, y = path[-1]
            onward = sorted({(x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)} & left)
            if onward:
                path.append(rng.choice(onward))
                left.remove(path[-1])
                self.solid.remove(((x + path[-1][0]) // 2, (y + path[-1][1]) // 2))
            else:
                path.pop()
        self.walls = [
            "".join(f"{self.sides(x, y):x}" for x in self.xs[1::2]) for y in self.ys[1::2]
        ]
        self.marks = dict(zip(rng.sample(tiles, min(2, len(tiles))), "SG", strict=False))
        gaps = {
            "l": (0, rng.choice(self.ys[1::2])),
            "r": (2 * width, rng.choice(self.ys[1::2])),
            "t": (rng.choice(self.xs[1::2]), 0),
            "b": (rng.choice(self.xs[1::2]), 2 * height),
        }
        self.solid -= {gaps[side] for side in doors}

    def sides(self, x, y):
        around = ((x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1))
        return sum(1 << bit for bit, cell in enumerate(around) if cell in self.solid)

    def answer(self, marked=True):
        places = {mark: [x // 2, y // 2] for (x, y), mark in self.marks.items() if marked}
        goals = [places["G"]] if "G" in places else []
        size = {"width": self.width, "height": self.height}
        return size | {"walls": self.walls, "start": places.get("S"), "goals": goals}


def lattice(plan, post, across, upright, width):
    def cell(x, y):
        if x % 2 == y % 2 == 0:
            return post(x, y)
        if (x, y) in plan.solid:
            return across * width if x % 2 else upright
        return plan.marks.get((x, y), "").center(width if x % 2 else len(upright))

    return ["".join(cell(x, y) for x in plan.xs) for y in plan.ys]


def posts(plan, post="+", width=3):
    return lattice(plan, lambda x, y: post, "-", "|", width)


def blocks(plan, wall="#", width=1, floor=" "):
    lines = lattice(plan, lambda x, y: wall * width, wall, wall * width, width)
    return [line.replace(" ", floor) for line in lines]


def digits(plan, between):
    return [between.join(str(int((x, y) in plan.solid)) for x in plan.xs) for y in plan.ys]


def box(plan, table=None, width=3):
    lines = lattice(plan, lambda x, y: GLYPHS[plan.sides(x, y)], "─", "│", width)
    return [line.translate(table or {}) for line in lines]


def compact(plan, table=None):
    lines = ["".join(GLYPHS[plan.sides(x, y)] for x in plan.xs[::2]) for y in plan.ys[::2]]
    return [line.translate(table or {}) for line in lines]


def passages(plan):
    return ["".join(GLYPHS[15 - plan.sides(x, y)] for x in plan.xs[1::2]) for y in plan.ys[1::2]]


def underscores(plan, filler):
    def cell(x, y):
        if x % 2:
            return "_" if (x, y) in plan.solid else " "
        if (x, y - 1) in plan.solid:
            return "|"
        return "_" if filler and {(x - 1, y), (x + 1, y)} <= plan.solid else " "

    return ["".join(cell(x, y) for x in plan.xs) for y in plan.ys[::2]]


# Each style's writer, and whether it shows the marks.
STYLES = {
    "posts": (posts, True),
    "posts o": (lambda plan: posts(plan, "o"), True),
    "posts 1": (lambda plan: posts(plan, width=1), True),
    "posts 2": (lambda plan: posts(plan, width=2), True),
    "underscore": (lambda plan: underscores(plan, False), False),
    "underscore filled": (lambda plan: underscores(plan, True), False),
    "blocks": (blocks, True),
    "blocks *": (lambda plan: blocks(plan, "*"), True),
    "blocks x": (lambda plan: blocks(plan, "X"), True),
    "blocks dotted": (lambda plan: blocks(plan, floor="."), True),
    "blocks full": (lambda plan: blocks(plan, "█"), True),
    "blocks wide": (lambda plan: blocks(plan, width=2), True),
    "blocks wide full": (lambda plan: blocks(plan, "█", 2), True),
    "blocks spaced": (lambda plan: [" ".join(line) for line in blocks(plan)], True),
    "digits": (lambda plan: digits(plan, ""), False),
    "digits spaced": (lambda plan: digits(plan, " "), False),
    "digits csv": (lambda plan: digits(plan, ","), False),
    "digits numpy": (lambda plan: [f"{row}.0e+00" for row in digits(plan, ".0e+00 ")], False),
    "box": (box, True),
    "box 1": (lambda plan: box(plan, width=1), True),
    "box 2": (lambda plan: box(plan, width=2), True),
    "box heavy": (lambda plan: box(plan, HEAVY), True),
    "box double": (lambda plan: box(plan, DOUBLE), True),
    "box rounded": (lambda plan: box(plan, ROUNDED), True),
    "compact": (compact, False),
    "compact heavy": (lambda plan: compact(plan, HEAVY), False),
}


def join(lines, prefix="", suffix=""):
    return "".join(f"{prefix}{line}{suffix}\n" for line in lines)


def legacy(text, encoding):
    """In an old encoding, if that has the characters."""
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return text


def ruled(lines, char, gap=""):
    rule = char * len(lines[0])
    return f"Small Garden\n{rule}\n{gap}{join(lines)}{gap}{rule}\nGo to G\n"


SAVINGS = {
    "clean": join,
    "crlf": lambda lines: join(lines, suffix="\r"),
    "cr": "\r".join,
    "double spaced": lambda lines: join(lines, suffix="\n"),
    "stripped": lambda lines: join(line.rstrip() for line in lines),
    "trailing spaces": lambda lines: join(lines, suffix="  \t"),
    "bom": lambda lines: join(lines).encode("utf-8-sig"),
    "utf-16": lambda lines: join(lines).encode("utf-16"),
    "utf-16-le": lambda lines: join(lines).encode("utf-16-le"),
    "utf-16-be": lambda lines: join(lines).encode("utf-16-be"),
    "cp1252": lambda lines: legacy("ÄÖÜ Café\n" + join(lines).replace(" ", "\xa0"), "cp1252"),
    "cp437": lambda lines: legacy(join(lines, suffix="\r") + "\x1a", "cp437"),
    "nbsp": lambda lines: join(lines).replace(" ", "\xa0"),
    "indented": lambda lines: join(lines, "    "),
    "tabbed": lambda lines: join(lines, "\t"),
    "fenced": lambda lines: f"```text\n{join(lines)}```\n",
    "quoted": lambda lines: "Sam wrote:\n" + join(lines, "> > "),
    "strings": lambda lines: "maze = [\n" + join(lines, '    "', '",') + "]\n",
    "commented": lambda lines: join(lines, "// "),
    "lower case": lambda lines: join(lines).lower(),
    "upper case": lambda lines: join(lines).upper(),
    "notes": lambda lines: (
        f"# Maze 1\nS = start, G = goal, # = wall\n{join(lines)}"
        "./back_tracker.rb 10 10 4821\nhttps://example.org/a_b#x|1\n* one - two\n"
    ),
    "short title": lambda lines: f"# 1\n{join(lines)}\n* * *\n",
    "underlined": lambda lines: f"Go\n--\n{join(lines)}---\n",
    "dashes": lambda lines: ruled(lines, "-"),
    "hashes": lambda lines: ruled(lines, "#"),
    "hashes apart": lambda lines: ruled(lines, "#", "\n"),
    "underscores": lambda lines: ruled(lines, "_"),
    "lines": lambda lines: ruled(lines, "─"),
    "long rule": lambda lines: join(["Title", "#" * 60, *lines, "*" * 60]),
    "banner": lambda lines: join(["#" * 12, "#          #", "#  Big Maze#", "#" * 12, *lines]),
    "framed": lambda lines: join(["+------+", "| Maze |", "+------+", *lines]),
    "boxed": lambda lines: join(["╔══════╗", "║ Maze ║", "╚══════╝", *lines]),
    "table": lambda lines: join([*lines, "", "| size | seed |", "|---|---|", "| 16 | 42 |"]),
}
