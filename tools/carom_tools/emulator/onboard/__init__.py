"""CircuitPython code that the emulator puts on the drive, beside the program."""
