import pytest

from lab.kit.stages import forget_stages


@pytest.fixture(autouse=True)
def fresh_stages():
    yield
    forget_stages()
