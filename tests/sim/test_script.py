import pytest

from carom_sim.gesture import Gesture
from carom_sim.script import Recording, ScriptError, format_recording, read_recording


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_input_files_read_as_people_save_them(tmp_path, encoding):
    path = tmp_path / "input.txt"
    path.write_bytes("# fire\r\n0 up\r\n\r\n 30\tRIGHT + A  # now\r\n45 -".encode(encoding))
    changes = read_recording(path).changes
    buttons = {frame: gesture.buttons for frame, gesture in changes.items()}
    assert buttons == {0: {"UP"}, 30: {"RIGHT", "A"}, 45: set()}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("30", "expected FRAME BUTTONS"),
        ("-1 A", "expected FRAME BUTTONS"),
        ("A 30", "expected FRAME BUTTONS"),
        ("30 FIRE", "unknown button 'FIRE'"),
        ("30 A+", "unknown button ''"),
        ("30 A tilt=2,0", "tilt must be X,Y with each from -1 to 1"),
        ("30 A tilt=nan,0", "tilt must be X,Y"),
        ("30 A stick=1", "stick must be X,Y"),
        ("30 A lean=0,0", "unexpected 'lean'"),
        ("30 A tilt=0,0 tilt=1,1", "unexpected 'tilt'"),
        ("30 tilt=0,1", "expected FRAME BUTTONS"),
        ("9999999999 A", "the frame must be from 0 to"),
        ("# Carom recording, version 2", "this Carom reads version 1, not '2'"),
        ("10 B", "frame 10 follows frame 10"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    path = tmp_path / "input.txt"
    path.write_text(f"10 A\n{line}\n")
    with pytest.raises(ScriptError) as error:
        read_recording(path)
    assert str(error.value).startswith(f"{path}:2: {cause}")


def test_tilt_and_stick_follow_the_buttons(tmp_path):
    path = tmp_path / "input.txt"
    path.write_text("#: a plain comment\n1 UP + A Stick = -1, .5 tilt=0.25,0\n2 -")
    assert read_recording(path) == Recording(
        {1: Gesture(frozenset({"UP", "A"}), (0.25, 0), (-1, 0.5)), 2: Gesture()}
    )


def test_a_recording_reads_back_whole_and_as_a_plain_file(tmp_path):
    changes = {3: Gesture(frozenset({"A", "LEFT"})), 9: Gesture(tilt=(1 / 3, -1e-7))}
    recording = Recording(changes, "pygamer", "bounce", 0, "00c0ffee", 12, bytes(range(256)) * 32)
    path = tmp_path / "run.txt"
    path.write_text(format_recording(recording))
    assert read_recording(path) == recording
    assert next(line for line in path.read_text().splitlines() if line[0] != "#") == "3 LEFT+A"


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("board gameboy", "there is no board 'gameboy'"),
        ("seed -1", "seed must be from 0 to"),
        ("speed 3", "expected one of board, game"),
        ("nvm !", "the nvm is damaged"),
        ("nvm eJztwQEN", "the nvm is cut short"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, setting, cause):
    path = tmp_path / "run.txt"
    path.write_text(f"# Carom recording, version 1\n#: {setting}\n")
    with pytest.raises(ScriptError, match=f":2: {cause}"):
        read_recording(path)
