"""One module a subcommand, and `run_options` and `map_options`, which several share.

Each has `add_parser(subparsers)`, which sets `run` to a function from the parsed arguments to an
exit code. `run` imports what it needs, so that no command waits for another's libraries.
"""

import argparse
from typing import TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
