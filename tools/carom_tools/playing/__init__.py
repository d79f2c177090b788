"""What `carom play` does around a simulated device: runs, live reload, saves and captures."""
