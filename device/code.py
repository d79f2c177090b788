"""CircuitPython runs this file at power-on."""

from carom_arcade.launcher import main

main()
