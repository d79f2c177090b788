"""The rules of docs/architecture.md, held against the source."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import carom
import carom_kit

ROOT = Path(__file__).parents[1]
# Each may import only those before it.
LAYERS = ["carom", "carom_handheld", "carom_draw", "carom_kit", "carom_arcade"]
# The starter is a user's program, and not a module of the tools.
STARTER = ROOT / "tools/carom_tools/starter/code.py"


def _name(path, top):
    return ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__")


PATHS = {
    _name(path, top): path
    for top in (ROOT / "device/lib", ROOT / "sim", ROOT / "tools")
    for path in top.glob("carom*/**/*.py")
    if STARTER.parent not in path.parents
}
PATHS["starter"] = STARTER
TREES = {name: ast.parse(path.read_bytes()) for name, path in PATHS.items()}
DEVICE = [name for name in TREES if name.split(".")[0] in LAYERS]
GAMES = [name for name in DEVICE if name.startswith("carom_arcade.games.")] + ["starter"]


def running(node):
    """Every node under this one, but for those that only a type checker reads."""
    yield node
    is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if is_for_types else ast.iter_child_nodes(node):
        yield from running(child)


def imports(module, walk=running):
    """The dotted name of each thing that a module imports, in a function or not."""
    for node in walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            up = node.level - (PATHS[module].name == "__init__.py")
            package = module.split(".")[: -up or None] if node.level else []
            source = ".".join([*package, *filter(None, [node.module])])
            yield from (f"{source}.{alias.name}" for alias in node.names)


def packages(module):
    return {name.split(".")[0] for name in imports(module)}


def test_device_code_imports_only_the_layers_below_it():
    wrong = [
        (module, package)
        for module in DEVICE
        for package in packages(module)
        if package
        in (*LAYERS[LAYERS.index(module.split(".")[0]) + 1 :], "carom_sim", "carom_tools")
    ]
    assert len(DEVICE) > 80
    assert wrong == []


def test_the_simulator_does_not_import_the_tools():
    simulator = [name for name in TREES if name.startswith("carom_sim")]
    assert [name for name in simulator if "carom_tools" in packages(name)] == []


def test_no_modules_import_each_other_in_a_circle():
    graph = {
        module: {name if name in TREES else name.rpartition(".")[0] for name in imports(module)}
        for module in TREES
    }
    # This raises CycleError, which lists the circle.
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("carom.maze") < order.index("carom.world") < order.index("starter")


def test_only_carom_draw_knows_how_pixels_are_drawn():
    users = [name for name in DEVICE if packages(name) & {"displayio", "bitmaptools", "vectorio"}]
    assert {name.split(".")[0] for name in users} == {"carom_draw"}


def test_the_engine_imports_no_hardware():
    used = set().union(*(packages(name) for name in DEVICE if name.split(".")[0] == "carom"))
    assert used <= {"array", "binascii", "carom", "io", "micropython", "struct", "typing"}


def is_public(name):
    package, *rest = name.split(".")
    if package == "carom_kit":
        return rest[0] in carom_kit.__all__
    return package == "carom" and not any(part.startswith("_") for part in rest)


@pytest.mark.parametrize("module", GAMES)
def test_a_game_uses_only_its_own_folder_and_what_is_public(module):
    folder = ".".join(module.split(".")[:3]) + "."
    allowed = (folder, "__future__.", "array.", "gc", "micropython.")
    assert [
        name for name in imports(module) if not (name.startswith(allowed) or is_public(name))
    ] == []
    for_types = (*allowed, "collections.abc.", "typing.")
    assert all(name.startswith(for_types) or is_public(name) for name in imports(module, ast.walk))
    private = [
        ast.unparse(node)
        for node in ast.walk(TREES[module])
        if isinstance(node, ast.Attribute)
        and node.attr.startswith("_")
        and (ast.unparse(node.value) != "self" or node.attr == "_playing")
    ]
    assert private == []


def test_only_the_runner_has_the_frame_loop():
    def callers(*endings):
        return {
            module
            for module in DEVICE
            for node in running(TREES[module])
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(endings)
        }

    assert callers("clock.wait", "handheld.tick") == {"carom_kit._runner"}
    assert callers(".refresh") == {"carom_draw.displayio_painter"}
    # A board that Carom cannot run on has no runner, and sleeps under its notice for good.
    assert callers("sleep") == {"carom_handheld.clock", "carom_kit._power_on", "carom_draw.loading"}
    assert callers("stage.paint") == {"carom_kit._power_on", "carom_kit._runner"}
    # The stage has its painter paint, and the direct painter has its own parts do so.
    painters = callers(".paint") - callers("stage.paint")
    assert painters == {"carom_draw.stage", "carom_draw.loading", "carom_draw.direct_painter"}


def members(module, name):
    """A class's public methods and attributes, including those that it sets on `self`."""
    (tree,) = (
        node
        for node in ast.walk(TREES[module])
        if isinstance(node, ast.ClassDef) and node.name == name
    )
    bases = [base.id for base in tree.bases if base.id in defined(module)]
    found = set().union(*(members(module, base) for base in bases))
    declared = [line for node in tree.body if isinstance(node, ast.If) for line in node.body]
    for node in tree.body + declared:
        match node:
            case ast.FunctionDef(member) | ast.Assign([ast.Name(member)]):
                found.add(member)
            case ast.AnnAssign(ast.Name(member)):
                found.add(member)
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name("self"), member, ast.Store()):
                found.add(member)
    return {member for member in found if not member.startswith("_")}


def defined(module):
    """The public names that a module defines."""
    found = set()
    for node in TREES[module].body:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                found.add(name)
            case ast.ImportFrom(names=[ast.alias(name, other)]) if name == other:
                found.add(name)
    return {name for name in found if not name.startswith("_")} - {"TYPE_CHECKING"}


# What is public is public for good. Add to these only along with docs/engine.md or docs/kit.md.
KIT = (
    "BLACK BRICK Buttons CYAN Counter FIELD GREEN GREY Game LAGOON NAVY NIGHT ORANGE "
    "Picture RED SAND Screen Sparks Sprite Text VIOLET WATER WHITE YELLOW run tunes"
)
MODULES = {
    "carom.cropping": "crop",
    "carom.doors": "Doors door_marker",
    "carom.fixed": "ONE TILE TURN cos isqrt sin times",
    "carom.level": "BUMPER GOAL HOLE KEYS Level START TARGET",
    "carom.lookahead": "LookAhead",
    "carom.maze": "MAX_SIDE Maze random_maze",
    "carom.pack": "Pack PackError",
    "carom.rng": "MAX_SEED Rng",
    "carom.routes": "Routes UNREACHED flood",
    "carom.targets": "HitTest MAX_RADIUS",
    "carom.vectors": "angle length",
    "carom.walls": (
        "DOWN HAS_DOWN HAS_LEFT HAS_RIGHT HAS_UP LEFT RIGHT UP add_wall from_classic to_classic"
    ),
    "carom.world": "MAX_GRAVITY MAX_MASS MAX_REACH MAX_SPEED MIN_REACH World",
    "carom_kit.tunes": "LOSE PICKUP RECORD START WIN",
}
CLASSES = {
    "carom._ball.Ball": "alive bounces radius resting speed vx vy x y",
    "carom._ball.Contact": "ball column normal_x normal_y other row side speed x y",
    "carom.doors.Doors": "all close open",
    "carom.level.Level": "find find_all has markers maze name settings",
    "carom.lookahead.LookAhead": "advance ball contact_count follow twin",
    "carom.maze.Maze": "add_wall height remove_wall wall_ids walls_at width",
    "carom.pack.PackError": "",
    "carom.pack.Pack": "level name",
    "carom.rng.Rng": "below",
    "carom.routes.Routes": "order reached spread start steps toward",
    "carom.targets.HitTest": "circle tile time x y",
    "carom.world.World": (
        "add_ball balls contact_count contacts expire gravity_x gravity_y launch maze move "
        "place push remove_ball set_drag set_gravity set_material set_rolling step thickness"
    ),
    "carom_kit._game.Game": (
        "about ask buttons controls describe direct draw ending leave level levels lose "
        "more_is_better notify open painter play play_campaign play_ending restart resume rng "
        "saves screen sound start suspend tick tilt title unload win"
    ),
    "carom_kit._buttons.Buttons": "a b down left right up x y",
    "carom_kit._buttons.Button": "held pressed released repeated ticks",
    "carom_kit._game.Tilt": "has_sensor level x y",
    "carom_kit._game.Sound": "blip play",
    "carom_kit._saves.Saves": "get put",
    "carom_kit._levels.Levels": "are_flashed index stars",
    "carom_draw.screen.Screen": (
        "columns counter disc floor follow height keys layer left lettering look_at picture "
        "remove rows show solid sparks sprite text tile top wall width"
    ),
    "carom_draw.picture.Picture": "frames height width",
    "carom_draw.sprite.Sprite": "frame move visible x y",
    "carom_draw.sparks.Sparks": "at at_contact",
    "carom_draw.text.Text": "colour words",
    "carom_draw.text.Counter": "colour value",
}


def test_the_names_that_the_packages_export():
    assert set(carom.__all__) == {
        "ONE",
        "TILE",
        "Ball",
        "Contact",
        "Maze",
        "Rng",
        "World",
        "random_maze",
    }
    assert set(carom_kit.__all__) == set(KIT.split())


def test_the_names_in_their_public_modules():
    modules = [
        name for name in DEVICE if name.startswith(("carom.", "carom_kit.")) and "._" not in name
    ]
    assert {name: defined(name) for name in modules} == {
        name: set(names.split()) for name, names in MODULES.items()
    }


@pytest.mark.parametrize("name", CLASSES)
def test_the_members_of_a_public_class(name):
    assert members(*name.rsplit(".", 1)) == set(CLASSES[name].split())
