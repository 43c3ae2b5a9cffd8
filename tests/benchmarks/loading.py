"""Time the loading of a usual file, of ten times that, and of the most that the limits allow.

python -m tests.benchmarks.loading
"""

import json
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.encounter.loading import load_encounter
from game.content.importing import import_sheets
from game.content.tiled import read_map
from tests.support.exports import foundry, foundry_item
from tests.support.large_files import png, star, zone_map


def tiled(cells):
    sheet = '<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="sheet.png"/></tileset>'
    layer = f'<layer width="100" height="{cells // 100}"><data encoding="csv">{",".join("1" * cells)}</data></layer>'
    return zone_map(2, sheet + layer, (100, cells // 100))


def actor(moves):
    return json.dumps(foundry(items=[foundry_item("move", f"Move {n}", effect="x" * 1000) for n in range(moves)]))


KINDS = {
    "Pokémon in an encounter": (load_encounter, lambda count: star(count, 5), (30, 300, 4990)),
    "zones in a map": (read_map, zone_map, (21, 210, 250)),
    "tiles in a map": (read_map, tiled, (6000, 60_000, 500_000)),
    "moves in a Foundry actor": (lambda path: import_sheets([path]), actor, (40, 400, 4000)),
}


def milliseconds(load, path, runs):
    times = []
    for _ in range(runs):
        start = time.process_time()
        load(path)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def main():
    with TemporaryDirectory() as folder:
        os.environ["ROYALE_HOME"] = folder
        path = Path(folder) / "file"
        path.with_name("sheet.png").write_bytes(png(64, 64))
        for kind, (load, make, counts) in KINDS.items():
            times = []
            for count, runs in zip(counts, (5, 5, 1), strict=True):
                path.write_text(make(count), "utf-8")
                times.append(milliseconds(load, path, runs))
            figures = "; ".join(f"{count:,}: {took:,.1f} ms" for count, took in zip(counts, times, strict=True))
            print(f"{kind}: {figures}. Ten times the size takes {times[1] / times[0]:.1f} times as long.", flush=True)


if __name__ == "__main__":
    main()
