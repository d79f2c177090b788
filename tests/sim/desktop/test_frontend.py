from unittest.mock import Mock

import pygame
import pytest

from carom_sim.desktop import controllers
from carom_sim.desktop.frontend import Frontend
from carom_sim.desktop.keyboard import Command
from carom_sim.gesture import Gesture
from carom_sim.hardware.boards import BOARDS


@pytest.fixture
def frontend():
    with Frontend(BOARDS["pygamer"]) as opened:
        pygame.event.clear()
        yield opened


@pytest.fixture
def plug_in(monkeypatch):
    def open_controller(index):
        return Mock(**{"as_joystick.return_value.get_instance_id.return_value": index + 100})

    def plug(index):
        post(pygame.CONTROLLERDEVICEADDED, device_index=index)
        return lambda kind, **fields: post(kind, instance_id=index + 100, **fields)

    monkeypatch.setattr(controllers.controller, "Controller", open_controller)
    return plug


def post(kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))


def test_a_tap_inside_one_frame_is_held_for_that_frame(frontend):
    post(pygame.KEYDOWN, key=pygame.K_LEFT)
    post(pygame.KEYDOWN, key=pygame.K_z)
    post(pygame.KEYUP, key=pygame.K_z)
    assert frontend.poll()[0].buttons == {"LEFT", "A"}
    assert frontend.poll()[0].buttons == {"LEFT"}


def test_of_the_commands_only_stepping_repeats(frontend):
    for key in (pygame.K_F2, pygame.K_F2, pygame.K_n, pygame.K_n):
        post(pygame.KEYDOWN, key=key)
    assert frontend.poll()[1] == [Command.SCREENSHOT, Command.STEP, Command.STEP]


@pytest.mark.parametrize("kind", [pygame.KEYDOWN, pygame.QUIT])
def test_escape_and_the_close_button_quit(frontend, kind):
    post(kind, key=pygame.K_ESCAPE)
    assert frontend.poll()[1] == [Command.QUIT]


def test_dragging_tilts_and_letting_go_levels(frontend):
    screen = frontend.window.screen_place
    post(pygame.MOUSEMOTION, pos=screen.topleft, buttons=(0, 0, 0))
    assert frontend.poll()[0].tilt == (0, 0)
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=(screen.centerx, screen.top + screen.height // 4))
    assert frontend.poll()[0].tilt == (0, -0.5)
    post(pygame.MOUSEMOTION, pos=(9999, screen.centery), buttons=(1, 0, 0))
    assert frontend.poll()[0].tilt == (1, 0)
    post(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))
    assert frontend.poll()[0].tilt == (0, 0)


def test_controllers_come_and_go_and_leave_nothing_held(frontend, plug_in):
    first, second = plug_in(0), plug_in(1)
    first(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_START)
    first(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=-32768)
    second(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_RIGHTY, value=19660)
    assert frontend.poll()[0] == Gesture(frozenset({"MENU"}), tilt=(0, 0.5), stick=(-1, 0))
    first(pygame.CONTROLLERDEVICEREMOVED)
    assert frontend.poll()[0] == Gesture(tilt=(0, 0.5))


def test_a_stick_at_rest_does_nothing(frontend, plug_in):
    plug_in(0)(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=4000)
    assert frontend.poll()[0] == Gesture()


def test_a_controller_that_cannot_be_opened_is_passed_over(frontend):
    post(pygame.CONTROLLERDEVICEADDED, device_index=99)
    assert frontend.poll() == (Gesture(), [])
