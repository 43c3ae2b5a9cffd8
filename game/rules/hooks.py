"""The vocabulary of traits: what a modifier can change, and the moments at which a trigger can act."""

# Each with its words for the log. Whoever reads one is named beside it.
MODIFIERS = {
    # standing.py
    "stat": "{amount:+} {what}",
    "state": "{what}",
    "types": "{what} type",
    "main_type": "{what} is the main type",
    "move_type": "the move is {what}-type",
    "category": "the move is {what}",
    "priority": "{amount:+} Priority",
    "keyword": "the move gains “{what}”",
    # wiring.py
    "ignores": "{what} has no effect",
    # accuracy.py
    "accuracy_dice": "{amount:+} to the accuracy dice",
    "accuracy": "{amount:+} accuracy",
    "accuracy_against": "{amount:+} accuracy against it",
    "no_reduced_accuracy": "no reduced accuracy",
    "keen": "no accuracy is lost to moves, items or abilities",
    "sees_in_fog": "the fog is no hindrance",
    "critical": "the hit is a critical",
    "critical_margin": "{amount:+} to the successes for a critical",
    # damage.py
    "damage_dice": "{amount:+} to the damage dice",
    "damage_dice_against": "{amount:+} to the damage dice against it",
    "critical_dice": "{amount:+} to the critical's dice",
    "no_critical_dice": "the critical adds no dice",
    "painless": "pain takes nothing from the damage",
    "rolls_twice": "the better of two damage rolls counts",
    "unaware": "the other's stat changes are ignored",
    "damage": "{amount:+} damage",
    "damage_taken": "{amount:+} damage taken",
    "matchup": "{amount:+} to the type matchup",
    "matchup_taken": "{amount:+} to the type matchup",
    "defends_as": "it defends as other types",
    "resists_as": "it resists as {what}",
    "immune": "the move has no effect",
    "no_damage": "the move does no damage",
    # interplay.py
    "bar": "the move is barred",
    "untargetable": "the move cannot be aimed at it",
    "draw": "it draws the move",
    "bounce": "the move is turned back",
    "chance_dice": "{amount:+} to the chance dice",
    "chance_against": "{amount:+} to the chance dice against it",
    "no_chance": "the chance dice are given up",
    "no_chance_against": "the chance dice are not rolled",
    # health.py
    "harm": "{amount:+} damage",
    "harmless": "no damage",
    "buffer": "it soaks up damage",
    "endure": "it hangs on",
    "ooze": "draining it does harm",
    "berry_healing": "{amount:+}% healing",
    # ailments.py
    "ward": "the ailment is kept off",
    "inflicts_anyway": "no immunity stops it",
    "worsens": "the ailment is a degree worse",
    "waking": "{amount:+} to the successes to wake",
    # stat_changes.py
    "stat_ward": "the stat stays as it is",
    "stat_inverted": "the change is turned round",
    "stat_amplified": "the change is {amount} greater",
    "stat_mirror": "the change is turned back",
}
STATES = {
    "airborne": "off the ground",
    "grounded": "on the ground",
    "no_weather": "untouched by the weather",
    "stills_weather": "no weather can start",
    "no_ability": "its ability is negated",
    "no_item": "its item does nothing",
    "no_berries": "it cannot eat berries",
    "no_healing": "it cannot be healed",
    "no_evade": "it cannot Evade",
    "no_clash": "it cannot Clash",
    "anchored": "it cannot be forced out",
    "sticky": "its item cannot be taken",
    "blocked": "it is held in place",
    "half_will": "its Will is halved",
    "dozing": "it counts as asleep",
    "unhindered": "paralysis does not hinder it",
    "passes_wards": "no ability or item keeps its effects off",
    "passes_safeguard": "it passes Safeguard",
    "first": "it goes first",
    "last": "it goes last",
    "reversed": "the order of turns is reversed",
}
OTHER_STATS = ("evasion", "initiative", "weight")  # weight is in percent
HARMS = (
    "attack", "clash", "recoil", "burn1", "burn2", "burn3", "poison", "bad_poison", "confused",
    "weather", "hazard", "lingering", "ability", "item", "other",
)  # fmt: skip
# A move's moments have its type as their `what`.
MOVE_MOMENTS = ("using", "used", "hitting", "hit", "critically_hit", "dealing", "hurt", "knockout")
MOMENTS = (
    *MOVE_MOMENTS,
    "entering",
    "arriving",
    "meeting",
    "round_start",
    "round_end",
    "damaged",
    "fainting",
    "afflicted",
    "lowered",
    "item_lost",
    "ate",
    "expiring",
    "any_time",
    "declared",
)
