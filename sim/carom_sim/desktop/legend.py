"""The keys, shown under the screen. Each lights up while it is in effect."""

from collections.abc import Set

import pygame

from carom_sim.desktop import look
from carom_sim.desktop.keyboard import Command
from carom_sim.hardware.boards import Board

_ROW_HEIGHT = 28
_CAP_HEIGHT = 22
_CAP_PADDING = 6
_LABEL_GAP = 4
_ENTRY_GAP = 12

WIDTH = 640
HEIGHT = 2 * _ROW_HEIGHT + 6

TILT = "TILT"

# A key, what it does, and the buttons or commands that light it up.
Entry = tuple[str, str, Set[str | Command]]

_COMMAND_ROW: list[Entry] = [
    ("P", "pause", {Command.PAUSE}),
    ("N", "step", set()),
    ("O", "overlay", {Command.OVERLAY}),
    ("M", "mute", {Command.MUTE}),
    ("F2", "PNG", set()),
    ("F3", "GIF", {Command.GIF}),
    ("F5", "restart", set()),
    ("Esc", "quit", set()),
]


def board_row(board: Board) -> list[Entry]:
    row: list[Entry] = [
        ("Arrows", "stick" if board.has_stick else "d-pad", {"UP", "DOWN", "LEFT", "RIGHT"}),
        ("Z", _own_name(board, "A"), {"A"}),
        ("X", _own_name(board, "B"), {"B"}),
        ("Enter", board.menu_label, {"MENU"}),
    ]
    if board.has_select:
        row.append(("S", _own_name(board, "SELECT"), {"SELECT"}))
    if board.has_accelerometer:
        row.append(("Drag", "tilt", {TILT}))
    return row


def _own_name(board: Board, button: str) -> str:
    """A switch's pin is named for what is printed on it, as BUTTON_O is."""
    for pin, switch in board.switches.items():
        if switch == button and "_" in pin:
            return pin.rpartition("_")[2]
    return button


def draw(
    surface: pygame.Surface, lettering: look.Lettering, board: Board, lit: Set[str | Command]
) -> None:
    y = surface.get_height() - HEIGHT + _ROW_HEIGHT // 2
    for row in (board_row(board), _COMMAND_ROW):
        keys = [lettering.render(key, look.BRIGHT) for key, _, _ in row]
        labels = [lettering.render(label, look.DIM) for _, label, _ in row]
        width = sum(text.get_width() for text in keys + labels)
        width += len(row) * (2 * _CAP_PADDING + _LABEL_GAP + _ENTRY_GAP) - _ENTRY_GAP
        x = max(0, (surface.get_width() - width) // 2)
        for key, label, (_, _, causes) in zip(keys, labels, row, strict=True):
            cap = pygame.Rect(x, y - _CAP_HEIGHT // 2, key.width + 2 * _CAP_PADDING, _CAP_HEIGHT)
            color = look.ACTIVE if lit & causes else look.KEY
            pygame.draw.rect(surface, color, cap, border_radius=4)
            surface.blit(key, key.get_rect(center=cap.center))
            surface.blit(label, label.get_rect(midleft=(cap.right + _LABEL_GAP, y)))
            x = cap.right + _LABEL_GAP + label.width + _ENTRY_GAP
        y += _ROW_HEIGHT
