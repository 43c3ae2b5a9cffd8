"""The community dataset, for the tests that need it. They are skipped where there is no copy."""

import os
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

from game.content.dex.install import install
from game.content.dex.pokedex import installed_pokedex
from game.content.dex.store import store_path

DATASET = Path(os.environ.get("POKEROLE_DATA") or Path(__file__).parents[3] / "shared" / "pokerole-data")
needs_dataset = pytest.mark.skipif(not DATASET.is_dir(), reason="set POKEROLE_DATA to a copy of the dataset")


@cache
def _installed_once():
    home = TemporaryDirectory()
    with patch.dict(os.environ, ROYALE_HOME=home.name):
        install(str(DATASET), lambda _: None, lambda _: True)
        return home, store_path()


def full_pokedex(edition=2):
    return installed_pokedex(edition, _installed_once()[1])


def install_dataset():
    """Into this test's ROYALE_HOME, so that encounters can name any species."""
    store_path().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(_installed_once()[1], store_path())
