"""Encounters and maps of any size."""

import struct
import zlib


def star(enemies=8, lanes=4, more=""):
    crowd = [f"{{species: Zubat, name: Bat {number}, badge: {number % 4 + 1}}}" for number in range(enemies)]
    queues = "".join(f"  - enemies: [{', '.join(crowd[lane::lanes])}]\n" for lane in range(lanes))
    return f"mode: star\ntrainers: [{{team: [Pikachu, Eevee]}}]\nlanes:\n{queues}{more}"


def zone_map(zones=21, more="", cells=(1, 1)):
    """A chain of zones, ten to a row, with a base at each end."""
    spots = [(number % 10 * 100, number // 10 * 100) for number in range(zones)]
    lines = []
    for number, (x, y) in enumerate(spots):
        team = {0: "left", zones - 1: "right"}.get(number, "none")
        owned = "".join(f'<property name="{name}" value="{team}"/>' for name in ("goal", "start"))
        box = f'x="{x - 30}" y="{y - 30}" width="60" height="60"'
        lines.append(f'<object name="z{number}" type="zone" {box}><properties>{owned}</properties></object>')
        if number:
            lines.append(link(spots[number - 1], (x, y)))
    head = f'<map width="{cells[0]}" height="{cells[1]}" tilewidth="32" tileheight="32">'
    return "\n".join([head, "<objectgroup>", *lines, "</objectgroup>", more, "</map>"])


def link(*points):
    return f'<object type="link"><polyline points="{" ".join(f"{x},{y}" for x, y in points)}"/></object>'


def png(width, height, rows=None):
    """A black picture. With fewer `rows` than its height it is cut short."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    pixels = zlib.compress(bytes((width + 1) * (height if rows is None else rows)))
    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
