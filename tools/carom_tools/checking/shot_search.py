"""The search for the fewest shots that win a level of Cannon, from a cannon that stands still.

Targets do not turn the ball, so a shot's path depends only on its setting and on the keys that
were taken before it. Shots are therefore tried once for each set of keys, and combined afterwards.
"""

import random
from functools import cache

from carom.level import KEYS, TARGET
from carom_arcade.games.cannon.aim import MAX_POWER, NOTCH
from carom_arcade.games.cannon.rules import STRUCK, Rules
from carom_tools.checking.findings import Effort
from carom_tools.checking.shots import (
    PLANNED_BOUNCES,
    SETTINGS,
    WINDOW,
    Props,
    Setting,
    Shot,
    fly,
    gain,
    nudged,
    taken,
)

# Every window of 3 angles by 3 powers holds one of these, so they miss no fair shot.
_LATTICE = [(angle, power) for angle, power in SETTINGS if angle % (3 * NOTCH) == power % 3 == 0]
_BATCH = 250  # Settings that are tried with one set of keys before the next has its turn.
_PLANS_KEPT = 40


class ShotSearch:
    """Call `try_fair_shots`, and then `try_any_shots` if there is no `plan` yet."""

    def __init__(self, rules: Rules, effort: Effort) -> None:
        self._rules = rules
        self._effort = effort
        self.targets = frozenset(prop for prop in rules.props if prop.kind == TARGET)
        self._keys = frozenset(prop for prop in rules.props if prop.kind in KEYS)
        # For each set of keys that can be held: what a shot can then hit, and such a shot.
        self._shots: dict[Props, dict[Props, Shot]] = {frozenset(): {}}
        self.fair: set[Shot] = set()
        self.is_exhausted = False

    def try_fair_shots(self, share: float) -> None:
        """Those that do their work within three bounces, and still do when a tap off."""
        tried: set[Props] = set()
        while untried := [keys for keys in self._shots if keys not in tried]:
            # The most keys come first, as they are the nearest to a win if time runs out.
            keys = max(untried, key=len)
            tried.add(keys)
            if not self._find_fair_shots(keys, share):
                return

    def try_any_shots(self) -> None:
        """Try every setting with every set of keys, until there is a plan or the time is spent."""
        settings = random.Random(0).sample(SETTINGS, len(SETTINGS))
        tried: dict[Props, int] = {}
        while True:
            keys = min(self._shots, key=lambda keys: (tried.get(keys, 0), -len(keys)))
            first = tried.get(keys, 0)
            if first == len(settings):
                self.is_exhausted = True
                return
            tried[keys] = first + _BATCH
            known = len(self._shots[keys])
            for setting in settings[first : first + _BATCH]:
                if self._effort.is_spent():
                    return
                # A player may end a shot at any time, so each hit on its way is an outcome.
                for ticks in fly(self._rules, setting, keys):
                    if self._rules.events & STRUCK:
                        self._note(keys, taken(self._rules) - keys, Shot(setting, ticks))
            total = len(settings) * len(self._shots)
            self._effort.show(f"tried {sum(tried.values()):,} of {total:,} shots")
            if len(self._shots[keys]) > known and self.plan():
                return

    def never_hit(self) -> Props:
        """The targets that no shot so far has hit."""
        return self.targets.difference(*(hit for shots in self._shots.values() for hit in shots))

    def plan(self) -> list[Shot] | None:
        """The fewest of the shots so far that win. Only the most promising plans are pursued."""
        if self.never_hit():
            return None
        plans: dict[Props, list[Shot]] = {frozenset(): []}
        while plans:
            longer: dict[Props, list[Shot]] = {}
            for done, plan in plans.items():
                for hit, shot in self._shots[done & self._keys].items():
                    if self.targets <= done | hit:
                        return [*plan, shot]
                    if not hit <= done:
                        longer.setdefault(done | hit, [*plan, shot])
            plans = {done: longer[done] for done in sorted(longer, key=len)[-_PLANS_KEPT:]}
        return None

    def _find_fair_shots(self, keys: Props, share: float) -> bool:
        """Returns whether there was time."""
        hits = cache(lambda setting: gain(self._rules, setting, keys))
        for number, seed in enumerate(_LATTICE):
            if self._effort.is_spent(share):
                return False
            self._effort.show(f"looking for fair shots, {100 * number // len(_LATTICE)}%")
            if not self._is_new(keys, hits(seed)):
                continue
            for middle in (nudged(seed, *off) for off in WINDOW):
                sure = hits(middle)
                for off in WINDOW:
                    if not self._is_new(keys, sure):
                        break
                    sure &= hits(nudged(middle, *off))
                # A key that it takes only by luck would change the shots after it.
                if 1 < middle[1] < MAX_POWER and not (hits(middle) - sure) & self._keys:
                    self._note_fair(keys, sure, middle)
        return True

    def _note_fair(self, keys: Props, hit: Props, setting: Setting) -> None:
        if self._is_new(keys, hit):
            flight = fly(self._rules, setting, keys, PLANNED_BOUNCES)
            shot = Shot(setting, next(ticks for ticks in flight if hit <= taken(self._rules)))
            self.fair.add(shot)
            self._note(keys, hit, shot)

    def _note(self, keys: Props, hit: Props, shot: Shot) -> None:
        if self._is_new(keys, hit):
            self._shots[keys][hit] = shot
            self._shots.setdefault(keys | hit & self._keys, {})

    def _is_new(self, keys: Props, hit: Props) -> bool:
        """Whether no known shot hits as much. One that takes more keys may not be as good."""
        return bool(hit) and not any(
            hit <= known and not (known - hit) & self._keys for known in self._shots[keys]
        )
