"""What the engine's tests measure it against. Nothing here shares code with the engine."""
