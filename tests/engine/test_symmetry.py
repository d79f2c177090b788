import pytest
from hypothesis import given

from carom import TILE
from proof.scenes import contacts, scenes, state, transpose
from proof.storm import BALLS, Storm, size

STEPS = 40


@given(scenes())
def test_a_mirrored_scene_gives_exactly_the_mirrored_path(scene):
    assert scene.mirrored().run(STEPS)[0] == [scene.mirror(s) for s in scene.run(STEPS)[0]]


@given(scenes())
def test_a_transposed_scene_gives_exactly_the_transposed_path(scene):
    assert scene.transposed().run(STEPS)[0] == [transpose(s) for s in scene.run(STEPS)[0]]


@pytest.mark.parametrize("floor", ["as it comes", "drag", "rolling"])
def test_the_fast_paths_give_exactly_what_the_sweep_does(floor):
    def outcome(world):
        balls = [(state(ball), ball.bounces, ball.alive, ball.resting) for ball in world.balls]
        return balls, contacts(world)

    for seed in range(120):
        planned, unplanned = Storm(seed, 12), Storm(seed, 12)
        if floor != "as it comes" and seed % 4:
            # A world takes up the fast path for a floor when a ball is added with it.
            planned.world.remove_ball(planned.world.add_ball(0, 0, radius=256, **{floor: 1}))
        for step in range(100):
            for storm in (planned, unplanned):
                storm.stir()
                if floor != "as it comes" and step % 20 == 0:
                    storm.top_speed = TILE // 3
                    ball = storm.world.balls[storm.rng.below(BALLS)]
                    change = storm.world.set_drag if floor == "drag" else storm.world.set_rolling
                    change(ball, size(storm.rng, 1000))
            for ball in unplanned.world.balls:
                ball._wake()
            planned.world.step()
            unplanned.world.step()
            assert outcome(planned.world) == outcome(unplanned.world), f"storm {seed}, step {step}"
