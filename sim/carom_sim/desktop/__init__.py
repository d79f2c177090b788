"""The PC's side of a simulated board: its window, keys, controllers, mouse and speaker.

Only this package imports pygame. Start reading at `frontend.Frontend`.
"""

import os

# Standard output belongs to the device code.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
