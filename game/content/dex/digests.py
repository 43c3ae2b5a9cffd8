"""Record which of the dataset's texts the readings were made from. Run it only after reading those that changed.

python -m game.content.dex.digests FOLDER EDITION [KIND ...]
"""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.dex.install import dataset_in, read_records
from game.content.dex.records import EDITIONS, Kind, MoveRecord, RuleRecord
from game.content.dex.shipped import digests, digests_path
from game.content.dex.sources import source_files

_KINDS: tuple[Kind, ...] = ("moves", "abilities", "items")


def digests_of(source: str, edition: int, kinds: Iterable[Kind] = _KINDS) -> dict[str, dict[str, str]]:
    with TemporaryDirectory() as scratch, source_files(source, Path(scratch), lambda _: None) as files:
        records = read_records(dataset_in(files, source), source, lambda _: None)
    found: dict[str, dict[str, str]] = {}
    for kind in kinds:
        for key, record in records.get((edition, kind), {}).items():
            assert isinstance(record, RuleRecord)
            found.setdefault(kind, {})[key] = record.digest
            if isinstance(record, MoveRecord):
                found.setdefault("numbers", {})[key] = record.numbers_digest
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("source", metavar="FOLDER")
    parser.add_argument("edition", metavar="EDITION", type=int, choices=EDITIONS)
    parser.add_argument("kinds", metavar="KIND", nargs="*", help="moves, abilities or items (default: all)")
    options = parser.parse_args()
    read = digests_of(options.source, options.edition, options.kinds or _KINDS)
    text = json.dumps(digests(options.edition) | read, indent=0, sort_keys=True)
    digests_path(options.edition).write_text(text + "\n", "utf-8", newline="\n")
