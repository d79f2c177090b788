from carom_sim.gesture import Gesture
from carom_sim.hardware.boards import BOARDS

LEANING = Gesture(frozenset({"A"}), tilt=(0.1, 0.2), stick=(-0.7, 0.3))


def test_a_board_feels_only_what_it_has_and_the_stick_stands_in_for_a_d_pad():
    assert LEANING.on(BOARDS["pygamer"]) == LEANING
    assert LEANING.on(BOARDS["pimoroni_picosystem"]) == Gesture(frozenset({"A", "LEFT"}))


def test_hands_add_buttons_and_take_over_only_the_axes_that_they_move():
    both = LEANING | Gesture(frozenset({"B"}), tilt=(1, 0))
    assert both == Gesture(frozenset({"A", "B"}), tilt=(1, 0), stick=(-0.7, 0.3))
