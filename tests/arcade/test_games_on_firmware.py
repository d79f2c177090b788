"""What only CircuitPython itself can show of the games: their heap, and their true picture."""

from carom_arcade import GAMES
from carom_tools.drive.contents import app_files
from carom_tools.emulator import Lockstep

TRIPS = 4


def test_the_heap_is_level_over_trips_through_every_game_and_in_play(firmware, play):
    """The simulator finds the way, and the firmware follows it."""
    player = play(board="pimoroni_picosystem")
    device = player.device
    buttons = {}
    advance = device.advance

    def record(frames):
        buttons[device.frame] = set(device.held)
        advance(frames)

    device.advance = record
    at_menu, plays = [], []
    for _ in range(TRIPS):
        for game in GAMES:
            player.choose(game.title())
            while player.lit() or "Loading" in player.text() or " 1 2 3" in player.text():
                player.tap("A")
            began = device.frame
            player.tap("RIGHT", "RIGHT", "LEFT", "B", *["RIGHT", "LEFT"] * 4)
            plays.append(range(began, device.frame))
            player.leave()
        at_menu.append(device.frame - 1)

    files = app_files(seed=1, stop_on_error=True)
    run = Lockstep(firmware, files, frames=device.frame, buttons=buttons)
    heap = run.run().frame_heap_bytes
    assert run.screenshot().tobytes() == device.screenshot().tobytes()
    assert [len({heap[frame] for frame in frames}) for frames in plays] == [1] * len(plays)
    # The first trip leaves each game's names behind, as a board keeps every name for good.
    levels = [heap[frame] for frame in at_menu]
    print("heap at the menu:", levels, "peak:", max(heap.values()))
    assert max(levels) - min(levels) < 500
