"""Someone at the builder."""

import pygame

from game.ui.builder.scene import BuilderScene
from tests.support.player import Player


class Storyteller(Player):
    @property
    def bench(self):
        return self.app.scene.bench

    @property
    def data(self):
        return self.bench.data

    def build(self, path=None):
        self.app.show(BuilderScene(self.app, path))
        self.app.message = None
        self.tick()
        return self

    def type(self, text):
        for letter in text:
            self.inputs += 1
            self.post(pygame.KEYDOWN, key=pygame.K_a, mod=0, unicode=letter, scancode=0)
        return self

    def control(self, key):
        return self.press(key, mod=pygame.KMOD_CTRL)

    def pick(self, *species):
        for name in species:
            self.type(name).press("return")
        return self

    def with_party(self, *species):
        return self.build().press("return").pick(*species).press("return")

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        return self

    def species_in(self, crowd):
        return [member.sheet.species for member in self.bench.cast.of(crowd)]
