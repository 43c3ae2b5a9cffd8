"""A small made-up dataset in the community's format, and a local server for its zip."""

import io
import json
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pygame

from game.content.dex.install import install
from game.ui.art.decoding import decodes

ATTRIBUTES = ("Strength", "Dexterity", "Vitality", "Special", "Insight")


def species(name, moves=("Drip",), **keys):
    record = {"Name": name, "Type1": "Water", "Type2": "", "BaseHP": 3, "Ability1": "Soggy", "Ability2": ""}
    record |= dict.fromkeys(ATTRIBUTES, 2) | {f"Max{name}": 5 for name in ATTRIBUTES}
    record |= {"Weight": {"Kilograms": 4.0}, "Image": f"{name.lower()}.png", "RecommendedRank": "Starter"}
    return record | {"Moves": [{"Learned": "Starter", "Name": move} for move in moves]} | keys


def move(name, effect="-", **keys):
    record = {"Name": name, "Type": "Water", "Category": "Special", "Target": "Foe", "Power": 2, "Effect": effect}
    pools = {"Accuracy1": "Dexterity", "Accuracy2": "Channel", "Damage1": "Special", "Damage2": ""}
    return record | pools | {"Description": "It is wet."} | keys


def png(side, colour="blue"):
    surface, file = pygame.Surface((side, side)), io.BytesIO()
    surface.fill(colour)
    pygame.image.save(surface, file, "png")
    return file.getvalue()


def dataset(*more_species, moves=(), edition=2):
    """Its files, by path."""
    tables = {
        "Pokedex": [species("Puddle"), *more_species],
        "Moves": [move("Drip", "The foe may doze off."), *moves],
        "Abilities": [{"Name": "Soggy", "Effect": "It drips on everything.", "Description": ""}],
        "Items": [{"Name": "Sponge", "Description": "It mops up.", "HealthRestored": 2}],
    }
    files = {
        f"v{edition}.0/{folder}/{number}.json": json.dumps(record).encode()
        for folder, records in tables.items()
        for number, record in enumerate(records)
    }
    return files | {"images/BoxSprites/puddle.png": png(8)}


def as_folder(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def as_zip(files, top="Data-1234/", method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, file in files.items():
            archive.writestr(top + name, file)
    return content.getvalue()


def install_from(source, watch=lambda _: None):
    return install(str(source), watch, decodes)


@contextmanager
def serving(content):
    """Gives the server's address. Each path misbehaves as its name says."""
    over = Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path in ("/redirect", "/loop"):
                self.send_response(302)
                self.send_header("Location", "/loop" if self.path == "/loop" else "/no-length")
                self.end_headers()
                return
            self.send_response(404 if self.path == "/missing" else 200)
            if "chunked" in self.path:
                self.send_header("Transfer-Encoding", "chunked")
            elif "no-length" not in self.path:
                self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            if "chunked" in self.path:
                self.wfile.write(b"%x\r\n" % len(content))
            partly = "cut" in self.path or "stall" in self.path
            self.wfile.write(content[: len(content) // 2] if partly else content)
            if "stall" in self.path:
                over.wait(30)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        over.set()
        server.shutdown()
        server.server_close()
