"""What `carom bench --firmware` plays, and how it sums that up."""

import pytest

from carom_arcade.catalogue import game_names
from carom_tools.bench import games, table
from carom_tools.emulator import FirmwareError, Measurement


@pytest.mark.parametrize("game", game_names())
def test_the_script_gets_from_power_on_into_busy_play(handheld, game):
    plan = games.script(game)
    device = handheld(board="pimoroni_picosystem", nvm=games.progress())
    played = busy = 0
    for frame in range(plan.frames):
        device.hold(plan.buttons.get(frame, device.held))
        device.advance()
        if frame == plan.playing:
            assert type(device.game).__name__.lower() == game
            assert not device._lit
        if frame > plan.playing and not device._lit:
            played += 1
            busy += bool(device.dirty_areas)
    assert played > games.PLAY_FRAMES * 0.9
    # A slow ball crosses less than a pixel in a frame, and then nothing is drawn. Nor is anything
    # while Pool's opponent thinks.
    assert busy > games.PLAY_FRAMES * {"marble": 0.6, "golf": 0.6, "pool": 0.5}.get(game, 0.7)


def test_a_game_that_stood_still_gets_no_figures():
    with pytest.raises(FirmwareError, match="from frame 291"):
        games.summarise(
            Measurement(stalled_at=291), games.Script({}, chosen=10, loaded=20, playing=30)
        )


def test_changes_of_screen_are_waits_and_all_else_is_play():
    plan = games.Script({}, chosen=10, loaded=20, playing=30)
    run = Measurement(
        frame_ms=dict.fromkeys(range(1, 135), 10.0),
        frame_pixels=dict.fromkeys(range(135), 500),
        start_up_ms=1200.4,
        heap_peak_bytes=95_000,
        heap_kept_bytes=90_000,
    )
    run.frame_ms |= {5: 70, 14: 900, 24: 100, 25: 300, 26: 200, 60: 500, 70: 45, 80: 40}
    run.frame_pixels |= dict.fromkeys([14, 25, 26, 60], 57_600)
    row = games.summarise(run, plan)
    assert row == {
        "frame_ms_median": 10,
        "frame_ms_p99": 40,
        "heap_peak_bytes": 95_000,
        "heap_in_play_bytes": 90_000,
        "menu_ms": 1200,
        "load_ms": 910,
        "level_start_ms": 600,
    }
    text = table._games({"games": {"tanks": row}})
    assert text.splitlines()[1].split() == ["tanks", "10.0", "40.0", "90,000", "1200", "910", "600"]
