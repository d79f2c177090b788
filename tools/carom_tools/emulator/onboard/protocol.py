"""How the board asks the PC for the time: it writes a request to a port, and reads a mailbox."""

# The flash cache's memory, which CircuitPython leaves alone and yet lets code write to.
PORT = 0x15000000
# The mailbox is an array of these words. The PC finds it by the mark in its first two.
MARK = (0x1CA20357, 0x2B0A4D19)
FIRST, SECOND, FRAMES_DUE, TICKS_MS, UPTIME_MS, UPTIME_US, WORDS = range(7)

# Requests, with what they take and give in the words FIRST and SECOND.
HELLO = 0  # gives the seed for `random`, and 1 if the program has run before
BEGIN = 1  # takes the bytes of heap in use before the program starts
POLL = 2
SLEEP = 3  # takes milliseconds
REFRESH = 4  # takes the target and the minimum rate, or 0; gives DRAW, SKIP or TOO_SLOW
PAUSE = 5  # The frame's work is done.
END_FRAME = 6  # takes the heap in use; gives milliseconds to rest, or -1 after the last frame
RESUME = 7
FINISH = 8  # takes the heap in use, before and after a collection
COMPILED = 9  # gives 1 if the heap is to be limited
WEIGH = 10  # takes the heap free and in use; gives the length of a buffer to hold, 0 or -1

DRAW, SKIP, TOO_SLOW = range(3)
