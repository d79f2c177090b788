"""The `carom` command and the PC tools behind it."""
