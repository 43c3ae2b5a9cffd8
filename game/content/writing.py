"""Writing YAML that reads as if a person had typed it, and files that are never left half written."""

import os
import shutil
from pathlib import Path
from secrets import token_hex

import yaml


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def yaml_text(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)


def write_atomically(path: Path, content: bytes) -> None:
    """Raises OSError, and then the file is as it was. A link stays a link, and a read-only file is not replaced."""
    path = path.resolve()
    spare = path.with_name(f".{token_hex(4)}.tmp")
    try:
        with spare.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            path.open("ab").close()
            shutil.copymode(path, spare)
        spare.replace(path)
    finally:
        spare.unlink(missing_ok=True)
