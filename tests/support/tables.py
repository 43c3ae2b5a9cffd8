"""Small encounters for tests of the screens."""

ACE = {
    "species": "Pikachu",
    "id": "ace",
    "rank": "Pro",
    "ability": "none",
    "attributes": {"dexterity": 10, "vitality": 5},
    "skills": {"channel": 10, "brawl": 10, "evasion": 12, "clash": 12, "alert": 10},
    "moves": ["Thunder Shock", "Quick Attack", "Fury Swipes", "Knock Off"],
}
BRUTE = {"species": "Snorlax", "id": "brute", "ability": "none", "skills": {"brawl": 10}, "moves": ["Tackle"]}


def lane(**more):
    """One lane, with a person on each side."""
    return {
        "mode": "star",
        "trainers": [{"name": "Ash", "team": [ACE, "Squirtle"]}],
        "lanes": [{"enemies": [BRUTE, "Zubat(2)"]}],
        "seats": {"enemies": "person"},
    } | more


def match(**more):
    """One against one, with a person on each side."""
    return {
        "mode": "unite",
        "teams": {"left": {"team": [ACE]}, "right": {"team": [BRUTE]}},
        "seats": {"right": "person"},
    } | more
