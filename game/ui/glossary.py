"""The terms on screen, each in a sentence or two."""

_TERMS = {
    "Badge": "Moves need this many successes against it, in place of the ladder. It never Evades or Clashes.",
    "Hit marks": "Each hit fills one. At the skull it faints, whatever its HP.",
    "Ladder": "Five actions a round. The first needs 1 success, the second 2, and so on; a 4, 5 or 6 is a success.",
    "Pain": "At half HP or less, rolls lose 1 success; at 1 HP, they lose 2 (or 3, as a house rule).",
    "Evade": "Once a round, for an action: match the attack's successes, and take nothing.",
    "Clash": (
        "Once a round, for an action and an unused move: match the attack's successes, and both take about 1 damage."
    ),
    "Critical": "Three successes more than needed add 2 damage dice.",
    "Will": "Spend 1 to ignore a point of pain, or to reroll a failed die on each roll this round.",
    "Points": (
        "Beat a wild to carry its badge level in points. They count only once scored in a goal of the other team."
    ),
}
_AILMENTS = {
    "burn1": "1 damage each round end, until its rolls gather 4 successes.",
    "burn2": "2 damage each round end, until its rolls gather 6 successes.",
    "burn3": "3 damage each round end, until its rolls gather 8 successes.",
    "poison": "1 damage each round end.",
    "bad_poison": "1 damage each round end.",
    "paralysis": "2 less Dexterity, and half its movement.",
    "frozen": "No actions until it breaks the ice, which it tries at each round end.",
    "sleep": "It can only roll Insight, until it gathers 5 successes.",
    "confused": "Its actions lose 1 success, and a failed one costs 1 HP.",
    "love": "Half damage to its beloved's side.",
    "flinch": "Its next action is lost, and it cannot react until then.",
    "disabled": "One of its moves is barred.",
    "blocked": "It cannot move or switch.",
}
# By edition.
TERMS = {
    2: _TERMS,
    3: _TERMS
    | {
        "Will": "Spend 1 to ignore a point of pain, to reroll a die on each roll this round, or for one sure success.",
        "Reaction": "A move for another's turn, before its action, or after it if Late. One reaction a turn.",
    },
}
AILMENT_RULES = {
    2: _AILMENTS,
    3: _AILMENTS
    | {
        "burn3": "3 damage at the round's end, and 2 more each time, until its rolls gather 8 successes.",
        "poison": "2 damage each round end. Poisoned again, it is badly poisoned.",
        "bad_poison": "2 damage at the round's end, and 2 more each time.",
        "confused": "Its actions lose 1 to 3 successes, by its rank, and a failed one costs 1 HP.",
        "love": "Half damage, no added effects and no critical dice against its beloved's side, but on 3 Insight.",
        "flinch": "Its next action is lost, and it cannot react until then. Once a round at most.",
    },
}


def explain(edition: int, *terms: str) -> str:
    return "\n".join(f"{term}: {TERMS[edition][term]}" for term in terms)
