"""The modules that a board has built in and Blinka lacks on a PC, or gets wrong there.

The host never imports these. FirmwareImporter runs them afresh for each device, so their globals
belong to one board, and device code sees only the names in `__all__`. They import each other
relatively; `displayio` is that device's copy of Blinka's, and any other import is the host's.
"""
