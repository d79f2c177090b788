"""The `carom` command and the PC tools behind it. The command is public; these modules are not."""
