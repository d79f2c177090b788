import pytest

from carom_sim.script import ScriptError, read_script


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_input_files_read_as_people_save_them(tmp_path, encoding):
    path = tmp_path / "input.txt"
    path.write_bytes("# fire\r\n0 up\r\n\r\n 30\tRIGHT + A  # now\r\n45 -".encode(encoding))
    assert read_script(path) == {0: {"UP"}, 30: {"RIGHT", "A"}, 45: set()}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("30", "expected FRAME BUTTONS"),
        ("-1 A", "expected FRAME BUTTONS"),
        ("A 30", "expected FRAME BUTTONS"),
        ("30 FIRE", "unknown button 'FIRE'"),
        ("30 A+", "unknown button ''"),
        ("10 B", "frame 10 follows frame 10"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    path = tmp_path / "input.txt"
    path.write_text(f"10 A\n{line}\n")
    with pytest.raises(ScriptError) as error:
        read_script(path)
    assert str(error.value).startswith(f"{path}:2: {cause}")
