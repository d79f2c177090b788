"""The life of a board from power-on: boot.py once, and then the program until it stays ended."""

import sys
from collections.abc import Callable

from carom_sim.hardware.parts import Hardware, Reset, Restart
from carom_sim.hardware.startup import BOOT_NAMES, NextCode, Startup, startup_file
from carom_sim.language.crash import CrashError
from carom_sim.language.sources import Sources

__tracebackhide__ = True  # pytest leaves this file's frames out of its reports.


class Runs:
    """`run_file` runs one file as `__main__`, with no module imported yet."""

    def __init__(
        self, hardware: Hardware, sources: Sources, run_file: Callable[[str], None]
    ) -> None:
        self._hardware = hardware
        self._sources = sources
        self._run_file = run_file

    def power_on(self) -> None:
        while True:
            try:
                self._boot()
                while self._run_program():
                    self._hardware.startup.has_reloaded = True
                    self._start_afresh()
                return
            except Reset:
                self._start_afresh()

    def _start_afresh(self) -> None:
        self._hardware.reset()
        self._hardware.clock.sleep_to_next_frame()

    def _boot(self) -> None:
        hardware, drive = self._hardware, self._hardware.drive
        hardware.startup = Startup(is_booting=True)
        drive.is_read_only = True
        if file := startup_file(drive.top_files(), BOOT_NAMES):
            drive.ignores_read_only = True
            try:
                self._run_file(file)
            except (SystemExit, Restart):
                pass
            except Exception as error:
                # A board writes this in boot_out.txt, where it is easily missed.
                print(CrashError(error, self._sources), file=sys.stderr)
                print(f"carom: {file} failed; as on a board, the program runs", file=sys.stderr)
            finally:
                drive.ignores_read_only = False
            hardware.reset()
        hardware.startup.is_booting = False

    def _run_program(self) -> bool:
        """Run it once, and say whether the board then reloads."""
        startup = self._hardware.startup
        asked, startup.next_code = startup.next_code or NextCode(), None
        ending, traceback = "success", None
        try:
            if file := self._choose_file(asked):
                self._run_file(file)
        except SystemExit:
            pass
        except Restart:
            ending = "reload"
        except Exception as error:
            if "error" not in asked.reloads_on:
                raise
            ending, traceback = "error", str(CrashError(error, self._sources))
            print(traceback, file=sys.stderr)
        startup.last_traceback = traceback
        if startup.next_code is None and ending in asked.sticks_on:
            startup.next_code = asked
        return ending == "reload" or ending in asked.reloads_on

    def _choose_file(self, asked: NextCode) -> str | None:
        drive = self._hardware.drive
        if asked.file:
            drive.current_folder = drive.absolute(asked.folder or "/")
            if drive.host_path(asked.file).is_file():
                return asked.file
            print(f"{asked.file} not found.")
            drive.current_folder = "/"
        return startup_file(drive.top_files())
