"""Healing a draft's party: its wounds are struck out where they are written, so that nothing fixes its HP."""

from contextlib import suppress
from pathlib import Path

from game.content.document import read_content
from game.content.editing import CannotEdit, with_value
from game.content.names import key_of, match
from game.content.paths import ENCOUNTERS
from game.play.drafting.cast import Cast, Member
from game.play.drafting.crowds import entries, entry_at
from game.play.tuning.source import Data


def full_health(member: Member) -> Data:
    return {"hp": member.sheet.max_hp, "will": member.sheet.max_will, "ailments": []}


def is_hurt(member: Member) -> bool:
    return any(member.entry.get(key, full) != full for key, full in full_health(member).items())


def healed_files(cast: Cast) -> dict[Path, bytes]:
    """The user's included files that hold the party's wounds, as they are without them."""
    included = {place.file for place in cast.casting.files[:-1] if not place.file.is_relative_to(ENCOUNTERS)}
    healed: dict[Path, bytes] = {}
    for member in cast.party:
        sheet = cast.casting.sheets.get(key_of(member.entry.get("sheet", "")))
        if sheet is None or (path := sheet.place.file) not in included:
            continue
        for key, full in full_health(member).items():
            if key in sheet.entry.model_fields_set:
                with suppress(CannotEdit):  # `heal_party` then parts it from its sheet
                    content = healed.get(path) or read_content(path)
                    healed[path] = with_value(content, sheet.name, key, full, needless=True)
    return healed


def heal_party(data: Data, cast: Cast) -> None:
    """After `healed_files` are written. One whose sheet still has wounds is written out in full, without them."""
    for member in cast.party:
        own_sheet = match(member.entry.get("sheet", ""), data.get("sheets", ()))
        for key in full_health(member):
            entry_at(data, member.slot).pop(key, None)
            if own_sheet:
                data["sheets"][own_sheet].pop(key, None)
    for member in filter(is_hurt, Cast(data).party):
        whole = {key: one for key, one in member.entry.items() if key not in ("sheet", *full_health(member))}
        entries(data, member.slot.crowd)[member.slot.place] = whole
