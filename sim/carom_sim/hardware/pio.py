"""Runs a PIO program until it repeats itself, to find the pulses that it makes on its pin."""

from collections import deque

_JMP, _OUT, _PUSH_PULL, _MOV, _SET = 0, 3, 4, 5, 7
_PULL_NOBLOCK = 0x80
_PINS, _X, _Y, _OSR = 0, 1, 2, 7
_WORD = 0xFFFFFFFF
_MOST_INSTRUCTIONS = 10_000


class Program:
    """Knows `jmp` on x or y, `pull noblock`, and `out`, `mov` and `set` among x, y and the pin."""

    def __init__(self, instructions: list[int]) -> None:
        self._instructions = instructions
        self._counter = 0
        self._registers = dict.fromkeys((_PINS, _X, _Y, _OSR), 0)
        self._queue: deque[int] = deque()

    def settle(self, words: list[int]) -> tuple[int, int]:
        """Feed it `words`. Returns the length of a pulse and of a whole period, in cycles."""
        self._queue.extend(words)
        seen: dict[tuple[int, ...], tuple[int, int]] = {}
        high = cycles = 0
        for _ in range(_MOST_INSTRUCTIONS):
            state = (self._counter, len(self._queue), *self._registers.values())
            if state in seen:
                return high - seen[state][0], cycles - seen[state][1]
            seen[state] = high, cycles
            taken = self._execute(self._instructions[self._counter])
            cycles += taken
            high += taken * (self._registers[_PINS] & 1)
        raise NotImplementedError("the simulator models only PIO programs that soon repeat")

    def _execute(self, instruction: int) -> int:
        """Returns the cycles taken."""
        kind, cycles = instruction >> 13, 1 + (instruction >> 8 & 31)
        target, operand = instruction >> 5 & 7, instruction & 31
        registers = self._registers
        here = self._counter
        self._counter = (here + 1) % len(self._instructions)
        if kind == _JMP and target <= 4:
            register = _X if target <= 2 else _Y
            value = registers[register]
            counts_down = target in (2, 4)
            if counts_down and operand == here:
                registers[register] = _WORD
                return cycles * (value + 1)
            if counts_down:
                registers[register] = (value - 1) & _WORD
            if target == 0 or bool(value) == counts_down:
                self._counter = operand
        elif kind == _PUSH_PULL and instruction & 0xFF == _PULL_NOBLOCK:
            registers[_OSR] = self._queue.popleft() if self._queue else registers[_X]
        elif kind == _OUT and target in (_X, _Y):
            registers[_OSR], registers[target] = divmod(registers[_OSR], 1 << (operand or 32))
        elif kind == _MOV and {target, operand} <= {_X, _Y, _OSR}:
            registers[target] = registers[operand]
        elif kind == _SET and target in (_PINS, _X, _Y):
            registers[target] = operand
        else:
            raise NotImplementedError(
                f"the simulator does not model the PIO instruction {instruction:#06x}"
            )
        return cycles
