"""What a game needs from a handheld: its buttons, its screen and a steady tick."""
