import pytest

from tests.support.player import Player


@pytest.fixture
def player():
    one = Player()
    yield one
    one.close()
