"""What `carom bench --firmware` draws, and how it sums that up."""

import pytest

from carom_sim.hardware.boards import BOARDS
from carom_tools.bench import drawing, table
from carom_tools.drive.contents import write_folder
from carom_tools.emulator import Measurement
from carom_tools.playing.kit_device import KitDevice


@pytest.mark.parametrize("painter", ["direct", "displayio"])
def test_each_step_does_what_it_is_named_for(tmp_path, painter):
    write_folder(drawing.drive(drawing.GAME, painter), tmp_path)
    seen = {}
    with KitDevice(tmp_path, BOARDS["pimoroni_picosystem"]) as device:
        device.advance(drawing.STEP_FRAMES)
        assert device.game.screen._stage.painter.name == painter
        for button, name in drawing.STEPS:
            drawn = device.pixels_drawn
            device.tap(button)
            game = device.game
            assert device.pixels_drawn - drawn > 15_000
            seen[name] = (device._lit, game.screen.left > 0, len(game.world.balls))
    assert seen["dialog_open"] == ("Resume", False, 0)
    assert seen["level"] == seen["dialog_close"] == ("", False, 0)
    assert seen["page"] == ("", True, 0)
    assert [seen[f"balls_{count}"][2] for count in (25, 60, 100)] == [25, 60, 100]


def test_a_change_is_its_frame_with_the_most_pixels_and_balls_are_a_median():
    frames = range(400)
    run = Measurement(
        frame_ms={frame: frame // 40 for frame in frames},
        frame_pixels=dict.fromkeys(frames, 10),
        frame_paint_ms=dict.fromkeys(frames, 0.5),
    )
    run.frame_pixels[44], run.frame_ms[44], run.frame_paint_ms[44] = 50_000, 200, 55.04
    times = drawing.summarise(run)
    assert (times["maze"], times["level"], times["balls_60"]) == (55, 200, 7)
    text = table._drawing({"drawing": {"direct": times, "stage": {"maze": 99}}})
    assert [line.split() for line in text.splitlines()[1:3]] == [
        ["maze", "55.0", "99.0"],
        ["level", "200.0", "-"],
    ]
