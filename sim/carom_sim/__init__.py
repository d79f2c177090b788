"""The desktop simulator: runs a CIRCUITPY folder on a PC."""
