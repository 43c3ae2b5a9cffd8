"""Which scene a battle's phase calls for."""

from game.ui.scenes.battle import BattleScene
from game.ui.scenes.between import BetweenScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.table import TableScene
from game.ui.shell import Screen
from game.ui.table.sitting import Sitting


def scene_for(sitting: Sitting, current: Screen | None) -> Screen:
    """The scene changes only when the animation has caught up with the rules."""
    own = isinstance(current, TableScene | ResultScene) and current.sitting is sitting
    battle = sitting.session.battle
    wanted: type[TableScene | ResultScene] = BattleScene
    if sitting.replaying:
        wanted = ReplayScene
    elif current and own and isinstance(current, TableScene) and sitting.table_stage.busy:
        return current
    elif battle.winner:
        wanted = ResultScene
    elif battle.resting and not sitting.session.question:
        wanted = BetweenScene
    if current and own and type(current) is wanted:
        return current
    if wanted is ResultScene:
        sitting.shell.working("Adding it up…")
    return wanted(sitting)
