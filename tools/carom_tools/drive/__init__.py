"""What goes on a board's drive, and how it gets there."""
