"""`carom pack`, from a checkout: python tools/pack_maps.py MAP... -o OUT"""

import sys
from importlib.metadata import PackageNotFoundError, distribution

if __name__ == "__main__":
    try:
        distribution("carom")
    except PackageNotFoundError:
        from run import main as set_up_and_run

        sys.exit(set_up_and_run(["pack", *sys.argv[1:]]))

    from carom_tools.cli import main

    sys.exit(main(["pack", *sys.argv[1:]]))
