"""The part of the benchmark that is timed. The same files run on CPython and on a board."""
