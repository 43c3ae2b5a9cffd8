"""The dataset's files, from a folder, a zip or a URL. None is ever unpacked, so no path in an archive is followed."""

import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.client import HTTPException
from pathlib import Path
from typing import IO, NamedTuple
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

import platformdirs

from game.content.document import is_file
from game.content.problems import FileError, Problem

_COMMIT = "c690959439d69ee0cca18f5faa4af36d03ddf74f"
PINNED_ARCHIVE = f"https://github.com/Pokerole-Software-Development/Pokerole-Data/archive/{_COMMIT}.zip"
MOST_DOWNLOAD_BYTES = 2_000_000_000
PATIENCE = 20.0  # seconds of silence from a server
_PIECE = 1 << 18


class Progress(NamedTuple):
    stage: str
    done: int
    total: int | None  # None when a server does not say
    in_bytes: bool = False

    @property
    def amount(self) -> str:
        counts = (
            count // 1_000_000 if self.in_bytes else count for count in (self.done, self.total) if count is not None
        )
        return " of ".join(f"{count:,}" for count in counts) + " MB" * self.in_bytes


Watcher = Callable[[Progress], object]  # it may raise, to call the install off


@dataclass(frozen=True)
class SourceFile:
    parts: tuple[str, ...]  # its path, which only tells what it is
    shown: str
    open: Callable[[], IO[bytes]]

    def read(self, most: int) -> bytes:
        try:
            with self.open() as file:
                content = file.read(most + 1)
        except (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
            raise refusal(self.shown, f"this file cannot be read ({error}); get a new copy of the dataset") from None
        if len(content) > most:
            raise refusal(self.shown, f"this file is over {most // 1_000_000} MB; it is no part of the dataset")
        return content


def refusal(where: str, message: str) -> FileError:
    return FileError(Problem(where, 1, message))


def default_source() -> str:
    return os.environ.get("ROYALE_DEX_SOURCE") or PINNED_ARCHIVE


def copies_nearby() -> list[Path]:
    """What a browser has downloaded, the newest first."""
    with suppress(OSError):
        found = platformdirs.user_downloads_path().glob("[Pp]okerole-[Dd]ata*")
        whole = (path for path in found if path.suffix == ".zip" or path.is_dir())
        return sorted(whole, key=lambda path: -path.stat().st_mtime)
    return []


def is_url(source: str) -> bool:
    return bool(re.match(r"https?://", source, re.IGNORECASE))


@contextmanager
def source_files(source: str, scratch: Path, watch: Watcher) -> Iterator[list[SourceFile]]:
    path = Path(os.path.expanduser(source))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    if is_url(source):
        path, remedy = scratch / "download.zip", "the download was cut off, or is not a zip; try again"
        with path.open("wb") as file:
            _download(source, file, watch)
    elif source and os.path.isdir(path):  # noqa: PTH112 - as is_file
        yield _in_folder(path)
        return
    elif is_file(path):
        remedy = "this is not a whole zip; give the dataset's zip or folder, or download it again"
    else:
        raise refusal(source, "there is no such folder or file; give the dataset's folder, its zip, or an http(s) URL")
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise refusal(source, remedy) from None
    except OSError as error:
        raise refusal(source, f"cannot read this file ({error.strerror}); check that it is yours to read") from None
    with archive:
        yield [
            SourceFile(
                tuple(re.split(r"[/\\]", info.filename)),
                f"{source}/{info.filename}",
                partial(_open_member, archive, info),
            )
            for info in archive.infolist()
        ]


def _open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    # Only these two can be unpacked a piece at a time, whatever size the archive claims.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it is packed by an unusual method")
    return archive.open(info)


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def _in_folder(folder: Path) -> list[SourceFile]:
    """The dataset may be the folder itself, or one inside it, as it is when its zip has been unpacked."""
    patterns = (f"{top}{part}/*/*" for top in ("", "*/") for part in ("v?.0", "images"))
    return [
        SourceFile(path.relative_to(folder).parts, str(path), partial(_open_file, path))
        for pattern in patterns
        for path in sorted(folder.glob(pattern))
        if is_file(path)
    ]


def _download(url: str, file: IO[bytes], watch: Watcher) -> None:
    watch(Progress("Downloading", 0, None, in_bytes=True))
    for piece, total in _pieces(url):
        file.write(piece)
        if file.tell() > MOST_DOWNLOAD_BYTES:
            raise refusal(url, f"this is over {MOST_DOWNLOAD_BYTES // 1_000_000} MB; is it the dataset's zip?")
        watch(Progress("Downloading", file.tell(), total, in_bytes=True))


def _pieces(url: str) -> Iterator[tuple[bytes, int | None]]:
    otherwise = "or download the zip in a browser and install that"
    try:
        with urlopen(url, timeout=PATIENCE) as response:
            total = getattr(response, "length", None)
            while piece := response.read1(_PIECE):
                yield piece, total
    except HTTPError as error:
        raise refusal(url, f"the server answered {error.code}; check the address, {otherwise}") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        fault = "the server fell silent" if isinstance(cause, TimeoutError) else f"the download failed ({cause})"
        raise refusal(url, f"{fault}; check the connection and try again, {otherwise}") from None
