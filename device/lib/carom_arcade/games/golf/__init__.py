"""Golf: 18 holes of putting, for one to four players."""

PLACE = 5
