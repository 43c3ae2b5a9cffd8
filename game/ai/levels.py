"""The policy behind each level of computer player."""

from game.ai.at_random import AtRandom
from game.ai.greedy import Greedy
from game.ai.policy import Policy
from game.ai.smart.player import Smart
from game.modes.seats import Level

LEVELS: dict[Level, Policy] = {"random": AtRandom(), "greedy": Greedy(), "smart": Smart()}
