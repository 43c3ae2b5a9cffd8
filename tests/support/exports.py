"""Made-up exports of Foundry VTT and poke-e-role, in the shapes that their sources write."""

import json


def scores(**values):
    return {name: {"value": value, "min": 0, "max": 5} for name, value in values.items()}


def foundry_item(kind, name, **system):
    return {"_id": name.lower(), "name": name, "type": kind, "system": system}


def foundry(version="0.3.1", items=(), **system):
    usual = {
        "species": "Pikachu",
        "rank": "amateur",
        "hp": {"value": 3, "max": 6},
        "will": {"value": 1, "max": 4},
        "attributes": scores(strength=2, dexterity=4, vitality=2, special=3, insight=2),
        "social": scores(tough=1, cute=3),
        "skills": scores(channel=3, allure=1, brawl=0),
    }
    learnset = [
        foundry_item("move", "Thunder Shock", learned=True, rank="starter"),
        foundry_item("move", "Growl", rank="starter"),
        foundry_item("move", "Struggle (Physical)", learned=True, attributes={"maneuver": True}),
        foundry_item("ability", "Static"),
        foundry_item("ability", "Lightning Rod [Hidden Ability]"),
    ]
    actor = {"name": "Zip", "type": "pokemon", "system": usual | system, "items": [*learnset, *items]}
    return actor | {"_stats": {"systemVersion": version}}


def poke_e_role(**changes):
    usual = {
        "species": "Pikachu",
        "nickname": "Zip",
        "mode": "Pokémon",
        "rank": "Standard",
        "ability": "Lightning Rod (HA)",
        "dex-rank": 2,
        "spe-base": "2",
        "spe-rank": "1",
        "cut-rank": 2,
        "channel-base": 2,
        "channel-buff": 1,
        "charm-base": 1,
        "hp-curr": 3,
        "will-curr": "1",
        "moves-data": [{"name": "Thunder Shock", "active": "false"}, {"name": ""}],
        "inv-data": [{"name": "Potion", "active": "false"}, {"name": "Light Ball", "active": "true"}],
        "status-list": [{"name": "Healthy"}],
    }
    sheet = usual | {key.replace("_", "-"): value for key, value in changes.items()}
    return {key: json.dumps(value) if isinstance(value, list) else value for key, value in sheet.items()}
