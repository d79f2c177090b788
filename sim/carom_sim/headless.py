"""Runs a device with no window, as fast as the PC allows."""

from carom_sim.device import Device
from carom_sim.script import Script


def run_headless(device: Device, script: Script, frames: int) -> None:
    while device.frame < frames and not device.finished:
        device.hold(script.get(device.frame, device.held))
        device.advance()
