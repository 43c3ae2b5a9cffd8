"""Sensible legal builds, and notes on builds that are not. The same request always gives the same build."""

from collections.abc import Iterable, Iterator

from game.content.dex.pokedex import Pokedex
from game.content.names import key_of
from game.rules.editions import edition_of
from game.rules.maneuvers import MANEUVERS
from game.rules.moves import Move
from game.rules.sheet import ATTRIBUTES, SKILLS, SOCIAL_ATTRIBUTES, SOCIAL_LIMIT, Rank, Sheet, Species

USUAL_BADGES = range(1, 5)


def rank_beside(rank: Rank, steps: int) -> Rank:
    ladder = list(edition_of(rank).ranks.values())
    return ladder[max(0, min(len(ladder) - 1, ladder.index(rank) + steps))]


def base_attributes(species: Species) -> dict[str, int]:
    return species.base | dict.fromkeys(SOCIAL_ATTRIBUTES, 1)


def move_room(attributes: dict[str, int], rank: Rank) -> int:
    return attributes["insight"] + rank.beyond_insight


def learnable(dex: Pokedex, species: Species, rank: Rank) -> list[Move]:
    edition = edition_of(rank)
    names = (name for name, learnt_at in species.learnset.items() if edition.rank(learnt_at).level <= rank.level)
    # A move that the Pokédex lacks is reported where the species is read.
    moves = (dex.moves[key] for key in dict.fromkeys(map(key_of, names)) if key in dex.moves)
    return [move for move in moves if move not in MANEUVERS]


def _spread(values: dict[str, int], points: int, wishes: Iterable[str], limits: dict[str, int]) -> None:
    """Hand the points round the wishes in turn, until they or the room run out."""
    wishes = list(wishes)
    while points and (open_wishes := [name for name in wishes if values[name] < limits[name]]):
        for name in open_wishes:
            if points and values[name] < limits[name]:
                values[name] += 1
                points -= 1


def _worth(move: Move, species: Species, attributes: dict[str, int]) -> float:
    """Roughly an attack's damage dice, less its drawbacks. What needs a ruling or a set-up comes last."""
    awkward = bool(move.by_hand or move.requires or move.no_battle_effect) or any(
        effect.do == "faint" for effect in move.effects
    )
    if not move.damaging:
        return -25 * awkward - move.reduced_accuracy - (move.priority < 0)
    dice = attributes.get(move.damage_attribute, 1) + move.power + move.set_damage + (move.type in species.types)
    slow = bool(move.keywords & {"charge", "recharge", "rampage"})
    return 5 + dice - 1.5 * move.reduced_accuracy - 2 * slow - 25 * awkward


def _main_attribute(species: Species, moves: list[Move]) -> str:
    """Strength or Special: that of its best attack, with the next best and then its limits to settle a tie."""

    def promise(name: str) -> tuple[list[float], int]:
        attacks = (_worth(move, species, species.base) for move in moves if move.damage_attribute == name)
        return sorted(attacks, reverse=True)[:2], species.limits[name]

    return max(("strength", "special"), key=promise)


def generate_attributes(
    species: Species, rank: Rank, moves: list[Move], frail: bool, to_know: int = 0
) -> dict[str, int]:
    """Insight for `to_know` moves comes first. B5: a badge wearer puts nothing into defense or damage."""
    values = base_attributes(species)
    limits = {name: limit + rank.over_limit for name, limit in species.limits.items()}

    def points_left() -> int:
        return rank.attribute_points - sum(values[name] - species.base[name] for name in ATTRIBUTES)

    _spread(values, points_left(), ["insight"], {"insight": min(limits["insight"], to_know - rank.beyond_insight)})
    main = _main_attribute(species, moves)
    wishes = ("dexterity", "insight") if frail else ("dexterity", main, "vitality", main, "insight", "dexterity")
    _spread(values, points_left(), wishes, limits)
    if not frail:
        _spread(values, points_left(), ATTRIBUTES, limits)
    social = [name for move in moves for name in move.accuracy_attributes if name in SOCIAL_ATTRIBUTES]
    _spread(values, rank.social_points, [*social, *SOCIAL_ATTRIBUTES], dict.fromkeys(SOCIAL_ATTRIBUTES, SOCIAL_LIMIT))
    return values


def generate_moves(species: Species, known: list[Move], attributes: dict[str, int], rank: Rank) -> list[Move]:
    """Its best attacks, of different types where it can, and one Support move in four."""
    room = move_room(attributes, rank)

    def worth(move: Move, chosen: list[Move]) -> float:
        if not move.damaging:
            wanted = len(chosen) % 4 == 3 or (room == 3 and len(chosen) == 2)
            return _worth(move, species, attributes) + 20 * wanted
        return _worth(move, species, attributes) - sum(other.type == move.type and other.damaging for other in chosen)

    chosen: list[Move] = []
    while len(chosen) < room and (left := [move for move in known if move not in chosen]):
        chosen.append(max(left, key=lambda move: worth(move, chosen)))
    return chosen


def generate_skills(rank: Rank, moves: list[Move], frail: bool) -> dict[str, int]:
    values = dict.fromkeys(SKILLS, 0)
    limits = dict.fromkeys(SKILLS, rank.skill_limit)
    attacking = [skill for move in moves if move.damaging for skill in move.accuracy_skills[:1]] or ["brawl"]
    supporting = [skill for move in moves for skill in move.accuracy_skills[:1]]
    harmless = [skill for skill in SKILLS if skill not in ("evasion", "clash")]
    order = (
        (attacking, supporting, harmless) if frail else (attacking, ["evasion"], supporting, ["clash", "alert"], SKILLS)
    )
    for wishes in order:
        _spread(values, rank.skill_points - sum(values.values()), dict.fromkeys(wishes), limits)
    return values


def budgets(species: Species, sheet: Sheet) -> dict[str, tuple[int, int]]:
    """For each kind of point, those spent and those that its rank allows."""
    rank, values = sheet.rank, sheet.attributes
    return {
        "attribute": (sum(max(0, values[name] - species.base[name]) for name in ATTRIBUTES), rank.attribute_points),
        "social": (sum(values[name] - 1 for name in SOCIAL_ATTRIBUTES), rank.social_points),
        "skill": (sum(sheet.skills.values()), rank.skill_points),
    }


def build_notes(dex: Pokedex, species: Species, sheet: Sheet) -> Iterator[tuple[str, str]]:
    """Where the sheet breaks its rank's limits or its learnset: the key at fault, and the note."""
    rank, values = sheet.rank, sheet.attributes
    for name in ATTRIBUTES:
        low, high = species.base[name], species.limits[name] + rank.over_limit
        if not low <= values[name] <= high:
            yield "attributes", f"has {name} {values[name]}, outside its species' {low} to {high}"
    for name in SOCIAL_ATTRIBUTES:
        if values[name] > SOCIAL_LIMIT:
            yield "attributes", f"has {name} over {SOCIAL_LIMIT}"
    for kind, (spent, allowed) in budgets(species, sheet).items():
        if spent > allowed:
            key = "skills" if kind == "skill" else "attributes"
            yield key, f"spends {spent} {kind} points, where {rank.name} has {allowed}"
    if over := [edition_of(rank).skill_name(name) for name, value in sheet.skills.items() if value > rank.skill_limit]:
        yield "skills", f"has {' and '.join(over)} over {rank.name}'s skill limit of {rank.skill_limit}"
    if len(sheet.moves) > (room := move_room(values, rank)):
        yield "moves", f"knows {len(sheet.moves)} moves, where its Insight allows {room}"
    own = learnable(dex, species, rank)
    if foreign := [move.name for move in sheet.moves if move not in own]:
        yield "moves", f"knows {' and '.join(foreign)}, which this Pokédex does not list for it at {rank.name}"


def badge_notes(species: Species, sheet: Sheet, badge: int, players: Rank) -> Iterator[tuple[str, str]]:
    """B5: where a hand-made wearer goes against the homebrew's advice, as `build_notes` gives it."""
    if sheet.rank.level > players.level:
        yield "rank", f"outranks the players ({players.name}); a badge wearer is usually one rank below them"
    if sheet.attributes["vitality"] > species.base["vitality"]:
        yield "attributes", "is built for defense; a badge wearer should fall in one or two hits"
    if any(sheet.attributes[name] > species.base[name] for name in ("strength", "special")):
        yield "attributes", "is built for damage, which a badge wearer usually is not"
    if badge not in USUAL_BADGES:
        yield "badge", f"has badge level {badge}; the usual ones are 1 to 4"
