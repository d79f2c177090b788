"""The colours that all games share, as 0xRRGGBB, and the looks of mazes and floors."""

# The screen is black where nothing is drawn, so black costs no time.
BLACK = 0x000000
NAVY = 0x202848
GREY = 0x8898B8
WHITE = 0xE8F0F8
RED = 0xFF6070
ORANGE = 0xFFA040
YELLOW = 0xFFC840
GREEN = 0x70E878
CYAN = 0x48E0F0
VIOLET = 0xE888FF

# A theme is the two colours of a chequered floor, and the colour of the walls.
NIGHT = (0x101830, 0x182040, 0x6890D8)
FIELD = (0x202818, 0x283020, 0xA8A070)
BRICK = (0x201828, 0x282030, 0xC07860)
LAGOON = (0x103840, 0x184048, 0x78B8B0)

# The folder of the pictures that come with Carom. Two of them are floors.
ART = __file__.rpartition("/")[0] + "/art/"
SAND = ART + "sand"
WATER = ART + "water"
