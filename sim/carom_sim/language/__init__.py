"""Python as a board runs it: how code is imported and compiled, and what a board refuses."""
