import pytest

CODE = """
    import time
    from carom_handheld import notice, text
    while True:
        time.sleep(1)
"""


@pytest.fixture
def main(run):
    device = run(CODE)
    device.advance()
    return device.modules["__main__"]


@pytest.mark.parametrize(
    ("value", "shown"), [(0, "[  0]"), (7, "[  7]"), (105, "[105]"), (1000, "[999]")]
)
def test_a_number_is_right_aligned_over_the_last_one(main, value, shown):
    grid = main.text.line("[???]", 0xFFFFFF, 0, 0)
    main.text.write_number(grid, 1, 3, value)
    assert "".join(chr(32 + grid[column]) for column in range(5)) == shown


def test_wrapping_breaks_at_spaces_and_adds_nothing_to_a_long_word(main):
    assert main.text.wrap("no file\nmy_long_name.pack is", 7, 4) == [
        "no file",
        "my_long",
        "_name.p",
        "ack is",
    ]


@pytest.mark.parametrize(("width", "height"), [(128, 128), (160, 128), (240, 240), (320, 240)])
@pytest.mark.parametrize("message", ["Short.", "some words " * 13, "x" * 2000, "a\u8ff7\x00b"])
def test_a_notice_stays_on_the_screen_with_no_line_over_another(main, width, height, message):
    bottom = 0
    for line in main.notice.notice(width, height, "Title", message, "Press A"):
        left, top = line.anchored_position
        assert line.text.isascii()
        assert line.text.isprintable()
        assert top >= bottom
        assert left + len(line.text) * 6 * line.scale <= width
        bottom = top + 12 * line.scale
    assert bottom <= height
