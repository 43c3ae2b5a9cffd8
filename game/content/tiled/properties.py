"""The custom properties of a zone or a link."""

from difflib import get_close_matches

from game.content.tiled.document import Node, finite

TEAMS = ("left", "right")


class Properties:
    def __init__(self, node: Node, title: str) -> None:
        self._title = title
        self._nodes = {each.get("name", "").strip().lower(): each for each in node.children("properties/property")}

    def text(self, name: str) -> str:
        node = self._nodes.get(name)
        return "" if node is None else node.get("value", node.text or "").strip()

    def team(self, name: str) -> str | None:
        self._misspelt(name, *TEAMS)
        value = self.text(name).lower()
        if value not in (*TEAMS, "", "none"):
            self.fault(name, "set it to left or right, or remove the property")
        return value if value in TEAMS else None

    def count(self, name: str) -> int | None:
        self._misspelt(name, *(value for value in map(self.text, self._nodes) if value.isdecimal()))
        if not self.text(name):
            return None
        value = finite(self.text(name))
        if value is None or value < 1 or not value.is_integer():
            self.fault(name, "set it to a whole number of 1 or more, or remove the property")
            return None
        return int(value)

    def flag(self, name: str) -> bool:
        self._misspelt(name, "true")
        value = self.text(name).lower()
        if value not in ("true", "false", ""):
            self.fault(name, "make it a bool property, ticked or not")
        return value == "true"

    def fault(self, name: str, remedy: str) -> None:
        self._nodes[name].fault(f'{self._title} has {name} "{self.text(name)}"; {remedy}')

    def _misspelt(self, name: str, *values: str) -> None:
        """Other properties are the author's own business, unless both name and value look like ours."""
        if name not in self._nodes:
            for other in get_close_matches(name, self._nodes, cutoff=0.75):
                if self.text(other).lower() in values:
                    self._nodes[other].fault(f'{self._title} has a property "{other}"; did you mean {name}?')
