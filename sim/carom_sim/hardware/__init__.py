"""The board itself: its pins, buses, screen, speaker, flash and clock."""
