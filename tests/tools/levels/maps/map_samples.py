"""One maze written in each format of numbers, by code that shares nothing with the readers."""

import json
import random

from carom import Maze

HOOK = ["73e", "98e"]
CLASSIC = [0, 1, 2, 5, 3, 6, 8, 11, 4, 7, 9, 12, 10, 14, 13, 15]  # By mask.


def maze_rows(width, height, seed=0):
    """A clean maze as rows of masks."""
    rng = random.Random(seed)
    walls = [rng.choice([0, 4, 8, 4, 8, 12]) for _ in range(width * height)]
    wall_ids = list(Maze(width, height, walls).wall_ids())
    return [wall_ids[at : at + width] for at in range(0, len(wall_ids), width)]


def as_hex(rows):
    return ["".join(f"{mask:x}" for mask in row) for row in rows]


def as_classic(rows):
    return [[CLASSIC[mask] for mask in row] for row in rows]


def as_table(rows, separator=",", cell="{}"):
    return "".join(separator.join(map(cell.format, row)) + "\n" for row in rows)


def compass(mask):
    return mask >> 1 | (mask & 1) << 3


def as_maz(rows):
    return bytes(compass(row[x]) for x in range(len(rows[0])) for row in reversed(rows))


def as_c(rows):
    values = ", ".join(f"0x{byte:02X}" for byte in as_maz(rows))
    return f"/*\n+-+\n| |\n+-+\n*/\nconst uint8_t maze[] = {{\n  {values},\n}};\n"


def as_num(rows):
    return as_table(
        (
            [x, y, *(row[x] >> bit & 1 for bit in (1, 2, 3, 0))]
            for x in range(len(rows[0]))
            for y, row in enumerate(reversed(rows))
        ),
        " ",
    )


def as_object(rows):
    size = {"width": len(rows[0]), "height": len(rows)}
    return json.dumps({**size, "walls": as_hex(rows), "start": [0, 0], "goals": [[0, 0]]}, indent=1)


TEXT_WRITERS = {
    "csv": as_table,
    "classic csv": lambda rows: as_table(as_classic(rows)),
    "semicolons": lambda rows: as_table(rows, ";"),
    "tabs": lambda rows: as_table(rows, "\t"),
    "aligned": lambda rows: as_table(rows, " ", "{:2}"),
    "quoted": lambda rows: as_table(rows, ",", '"{}"'),
    "floats": lambda rows: as_table(rows, " ", "{:.18e}"),
    "hex cells": lambda rows: as_table(rows, ", ", "0x{:02x}"),
    "hex rows": lambda rows: "\n".join(as_hex(rows)),
    "json": json.dumps,
    "classic json": lambda rows: json.dumps(as_classic(rows), indent=2),
    "object": as_object,
    "num": as_num,
    "c": as_c,
}
