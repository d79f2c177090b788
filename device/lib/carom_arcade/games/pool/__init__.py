"""Pool: pot your set and then the black, against a friend or the computer."""

PLACE = 6
