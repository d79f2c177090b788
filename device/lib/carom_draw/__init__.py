"""The screen: the maze, its floors, sprites, text and boxes.

Games reach this package through `carom_kit`, and it is otherwise private. Everything on the screen
is a grid of small pictures, and only `painter` knows how a grid's pixels reach the display.
"""
