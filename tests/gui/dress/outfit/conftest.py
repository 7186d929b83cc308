import pytest

from tests.gui.driving import settle


@pytest.fixture
def window(panels_on_demand, launch):
    """Quicker than the usual one: What if is not built."""
    window = launch()
    window.outfit.show()
    settle()
    return window
