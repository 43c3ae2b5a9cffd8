import os

import pytest

# Set on import, because pygame reads them when a test module first starts it.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def royale_home(tmp_path_factory, monkeypatch):
    """No test touches the real user's saves or settings, or downloads the Pokédex."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ROYALE_HOME", str(home))
    monkeypatch.setenv("ROYALE_DEX_SOURCE", str(home / "no-such-dataset"))
    return home
