"""pytmx, imported without pygame, which it would load only for helpers that are not used here."""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, cast


@cache
def pytmx() -> Any:
    # A None in sys.modules makes an import fail, and pytmx carries on when these two do.
    blocked = [] if "pygame" in sys.modules else ["pygame", "pytmx.util_pygame"]
    sys.modules.update(dict.fromkeys(blocked, cast(ModuleType, None)))
    try:
        return import_module("pytmx.pytmx")
    finally:
        for name in blocked:
            del sys.modules[name]
