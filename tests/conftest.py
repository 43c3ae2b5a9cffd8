import os

import pytest

# Set on import, because pygame reads them when a test module first starts it.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def royale_home(tmp_path_factory, monkeypatch):
    """No test touches the real user's saves or settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ROYALE_HOME", str(home))
    return home
