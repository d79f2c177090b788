import pytest

from carom_sim.language.crash import CrashError

GAMEPAD = """
import usb_cdc, usb_hid, usb_midi
pad = usb_hid.Device(report_descriptor=b"x", usage_page=1, usage=5, report_ids=(4,),
                     in_report_lengths=(2,), out_report_lengths=(0,))
usb_hid.enable((usb_hid.Device.KEYBOARD, pad))
usb_midi.disable()
usb_cdc.enable(data=True)
"""


def test_what_a_program_sends_can_be_read(boot, capsys):
    device = boot("""
        import board, usb_cdc, usb_hid, usb_midi
        usb_hid.devices[1].send_report(b"move")
        usb_midi.ports[1].write(b"note!", 4)
        board.UART().write(b"hello")
        usb_cdc.console.write(b"seen")
    """)
    device.advance()
    assert device.sent == [("usb_hid", b"move"), ("usb_midi", b"note"), ("uart", b"hello")]
    assert capsys.readouterr().out == "seen"


def test_boot_py_chooses_the_devices(run):
    code = """
        import usb_cdc, usb_hid, usb_midi
        found = [device.usage for device in usb_hid.devices], usb_midi.ports, usb_cdc.data.connected
    """
    assert run(code, {"boot.py": GAMEPAD}).found == ([6, 5], (), True)


def test_a_read_waits_out_its_timeout(run):
    code = """
        import board, busio, time
        start = time.monotonic()
        found = busio.UART(board.TX, board.RX, timeout=0.1).read(4), time.monotonic() - start
    """
    assert run(code, frames=10).found == (None, pytest.approx(0.1))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (GAMEPAD, "RuntimeError: Cannot change USB devices now"),
        ("import usb_hid\nusb_hid.devices[0].send_report(b'1')", "report length must be 8"),
        ("import board, busio\nboard.UART()\nbusio.UART(board.TX)", "ValueError: D1 in use"),
    ],
)
def test_refusals_are_the_boards(run, code, words):
    with pytest.raises(CrashError, match=words):
        run(code)
