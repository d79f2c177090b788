"""`python -m carom_tools` is the `carom` command."""

from carom_tools.cli import main

raise SystemExit(main())
