import pytest


@pytest.fixture
def window(panels_on_demand, launch):
    return launch()
