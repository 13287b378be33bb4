import pytest
from matplotlib import pyplot
from matplotlib.figure import Figure


@pytest.fixture
def ax():
    return Figure().add_subplot()


@pytest.fixture(autouse=True)
def close_figures():
    yield
    pyplot.close("all")
