"""How an ability or an item is written in YAML."""

from pydantic import model_validator

from game.content.schema import Model, Text
from game.rules.sheet import Trait


class TraitEntry(Model):
    text: Text = ""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        return {"text": value} if isinstance(value, str) else value

    def trait(self, name: str) -> Trait:
        return Trait(name, self.text)
