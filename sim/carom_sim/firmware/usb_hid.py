"""The board as a PC's keyboard, mouse or game controller."""

from collections.abc import Sequence
from typing import ClassVar

from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of, of_type, within
from ._pins import Native
from ._port import choose_usb, send

__all__ = ["Device", "devices", "disable", "enable", "get_boot_device"]


class Device(Native):
    KEYBOARD: ClassVar["Device"]
    MOUSE: ClassVar["Device"]
    CONSUMER_CONTROL: ClassVar["Device"]

    usage_page = property(lambda self: self._arguments["usage_page"])
    usage = property(lambda self: self._arguments["usage"])

    def __init__(
        self,
        *,
        report_descriptor: object,
        usage_page: int,
        usage: int,
        report_ids: Sequence[int],
        in_report_lengths: Sequence[int],
        out_report_lengths: Sequence[int],
    ) -> None:
        if not len(report_ids) == len(in_report_lengths) == len(out_report_lengths):
            raise ValueError(
                "report_ids, in_report_lengths, and out_report_lengths must all be the same length"
            )
        self._lengths = dict(zip(report_ids, in_report_lengths, strict=True))
        # boot.py's objects end with it, so the program gets new devices made from these.
        self._arguments = {
            "report_descriptor": buffer_of(report_descriptor).tobytes(),
            "usage_page": within(usage_page, 1, 0xFFFF, "usage_page"),
            "usage": within(usage, 1, 0xFFFF, "usage"),
            "report_ids": tuple(report_ids),
            "in_report_lengths": tuple(in_report_lengths),
            "out_report_lengths": tuple(out_report_lengths),
        }

    def send_report(self, report: object, report_id: int | None = None) -> None:
        length = self._lengths[self._known(report_id)]
        if buffer_of(report).nbytes != length:
            raise ValueError(f"report length must be {length}")
        send("usb_hid", report)

    def get_last_received_report(self, report_id: int | None = None) -> None:
        """The PC sends no reports."""
        self._known(report_id)

    def _known(self, report_id: int | None) -> int:
        if report_id is None and len(self._lengths) == 1:
            return next(iter(self._lengths))
        if report_id not in self._lengths:
            raise ValueError("Invalid report_id")
        return report_id


def _standard(page: int, usage: int, report_id: int, in_length: int, out_length: int) -> Device:
    return Device(
        report_descriptor=b"",
        usage_page=page,
        usage=usage,
        report_ids=(report_id,),
        in_report_lengths=(in_length,),
        out_report_lengths=(out_length,),
    )


_STANDARD = _standard(1, 6, 1, 8, 1), _standard(1, 2, 2, 4, 0), _standard(12, 1, 3, 2, 0)
Device.KEYBOARD, Device.MOUSE, Device.CONSUMER_CONTROL = _STANDARD

_chosen = current_hardware.get().startup.usb_choices.get("usb_hid")
devices = _STANDARD if _chosen is None else tuple(Device(**arguments) for arguments in _chosen)


def enable(devices: Sequence[Device], boot_device: int = 0) -> None:
    within(boot_device, 0, 2, "boot_device")
    choose_usb("usb_hid", [of_type(device, Device, "devices")._arguments for device in devices])


def disable() -> None:
    enable(())


def get_boot_device() -> int:
    """The PC is running its own system, and has not asked for the protocol of a BIOS."""
    return 0
