"""Writing YAML that reads as if a person had typed it, and files that are never left half written."""

import re
import shutil
from itertools import count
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
        spare.write_bytes(content)
        if path.exists():
            path.open("ab").close()
            shutil.copymode(path, spare)
        spare.replace(path)
    finally:
        spare.unlink(missing_ok=True)


def new_file(folder: Path, title: str, suffix: str, content: bytes) -> Path:
    """The title is only a hint in the file's name: it never chooses the folder, nor replaces a file."""
    hint = "-".join(re.findall(r"\w+", title.lower()))[:60] or "untitled"
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{hint}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    path = next(one for one in paths if not one.exists())
    write_atomically(path, content)
    return path
