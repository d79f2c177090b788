"""`python -m carom_tools` is the `carom` command."""

import os
import sys

# `python -m` searches the current folder first. In a game's folder, its code.py would then be
# imported in place of Python's own `code` module, and so would any other file with such a name.
if sys.path[0] == os.getcwd() and os.path.isfile("code.py"):
    del sys.path[0]

from carom_tools.cli import main

raise SystemExit(main())
