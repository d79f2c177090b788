import pytest


@pytest.fixture(params=["direct", "displayio"])
def painter(request):
    return request.param


@pytest.fixture
def painted(kit, painter):
    """Starts a small game as `kit` does, once with each painter."""
    files = {"carom_start.txt": f"errors: stop\nseed: 1\npainter: {painter}\n"}
    return lambda *arguments, **options: kit(*arguments, files=files, **options)
