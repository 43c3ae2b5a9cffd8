"""Colours and sizes. Lengths are pixels of a 1080p screen."""

OUTLINE = "#14112b"
PANEL = "#211d45"
RAISED = "#332d63"
EDGE = "#5d559c"
TEXT = "#fffaf0"
MUTED = "#c9c4ea"
CARD = "#fff3d9"
CARD_SHADE = "#f0dfb8"
ACTIVE = "#ffd447"
REACHABLE = "#5ff2ff"
HEALTH = "#5fe3a1"
LOW_HEALTH = "#ff7382"
ACTIONS = "#6fd8ff"
FELT = "#1d3f47"
FELT_EDGE = "#3d7f86"
GOOD_INK = "#0b5e3c"
BAD_INK = "#9c1330"
SOFT_INK = "#4a4370"

SMALL = 22
GAP = 12

# Each side's light and dark colour, and its shape: never colour alone.
_VIOLET, _ORANGE, _GREEN = ("#b18cff", "#5632b0"), ("#ff9a3d", "#9c430b"), ("#7ddc5a", "#2c6e22")
SIDE_COLOURS = {"players": _VIOLET, "left": _VIOLET, "right": _ORANGE, "enemies": _GREEN, "wild": _GREEN}
SIDE_SHAPES = {"players": "circle", "left": "circle", "right": "diamond", "enemies": "hexagon", "wild": "hexagon"}

TYPE_COLOURS = {
    "Normal": "#d9d5c3",
    "Fire": "#ff8a66",
    "Water": "#74bfff",
    "Electric": "#ffe14d",
    "Grass": "#8fdd6e",
    "Ice": "#a5f0f0",
    "Fighting": "#f0937f",
    "Poison": "#d49af0",
    "Ground": "#e6c07b",
    "Flying": "#b9c8ff",
    "Psychic": "#ff9cc2",
    "Bug": "#c6d95a",
    "Rock": "#d4b672",
    "Ghost": "#b3a1e6",
    "Dragon": "#a49cff",
    "Dark": "#b5a8bd",
    "Steel": "#b7cbd9",
    "Fairy": "#ffbff0",
    "Typeless": "#cfcbe0",
}
AILMENT_COLOURS = {
    **dict.fromkeys(("burn1", "burn2", "burn3"), "#ffa588"),
    **dict.fromkeys(("poison", "bad_poison"), "#e8a8ff"),
    "paralysis": "#ffe14d",
    "frozen": "#a5f0f0",
    "love": "#ffbff0",
}
