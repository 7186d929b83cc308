import pytest


@pytest.fixture
def window(panels_on_demand, launch):
    """Quicker than the usual one: the outfit and What if are built only for tests that use them."""
    return launch()
