"""What is pinned over the board: an effect to play by hand, a recap, a hint, and the standing facts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.modes.contest import Contest
from game.modes.unite.state import UniteBattle
from game.play.narration import narrate
from game.play.summary import standing
from game.rules.battle import EVERYWHERE
from game.rules.marks import SCREENS
from game.rules.questions import ReactionChoice
from game.rules.weather import WEATHERS
from game.ui.canvas import LINE_HEIGHT, Canvas, Role
from game.ui.style import ACTIONS, ACTIVE, HEALTH, LOW_HEALTH, OUTLINE, REACHABLE, SIDE_COLOURS, SMALL
from game.ui.table.prompts import Prompt
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button, button, chip

_CONFIRM = ("return", "space")
HINTS = {
    "attack": (
        "Pick a card to attack: click it, or press its number. Point at anything to have it explained. H "
        "shows the controls, and U takes anything back."
    ),
    "ladder": (
        "Each move works once a round. When you have no good one left, Pass: the round ends once everyone "
        "passes in a row."
    ),
    "walk": (
        "Click a lit zone, or press its letter, to walk there. Beat a green wild for points, then carry them "
        "to a goal of the other team and Score."
    ),
    "react": "You were hit. An Evade or a Clash may stop it, but costs one of your five actions.",
    "by_hand": "This Pokémon has an ability or item that is played by hand: its sheet says what to do.",
}


@dataclass(slots=True)
class Pinned:
    words: str
    colour: str
    buttons: list[Button]


def current_hint(sitting: Sitting, prompt: Prompt) -> str | None:
    traits = (prompt.actor.sheet.ability, prompt.actor.sheet.item) if prompt.actor else ()
    due = {
        "react": isinstance(sitting.session.question, ReactionChoice) and bool(prompt.cards),
        "walk": bool(prompt.walks),
        "attack": prompt.on_turn and any(not card.refusal and card.chances for card in prompt.cards),
        "ladder": prompt.on_turn and bool(prompt.actor and prompt.actor.actions >= 2),
        "by_hand": prompt.on_turn and any(trait and trait.needs_notice for trait in traits),
    }
    return next((name for name, holds in due.items() if holds and name not in sitting.shell.settings.hints_seen), None)


def pinned_for(
    sitting: Sitting, role: Role, deciding: bool, hint: str | None, open_sheet: Callable[[str], object]
) -> Pinned | None:
    stage, view = sitting.stage(role), sitting.viewpoint(role)
    if stage.busy or sitting.replaying:
        return None
    if view.judge and (entry := sitting.pending_by_hand(role)):
        attack = stage.attack
        subject = attack.targets[0] if attack and attack.who == entry.event.who else entry.event.who
        buttons = [
            Button("Sheet", partial(open_sheet, subject)),
            Button("Done", partial(sitting.by_hand.remove, entry), _CONFIRM, primary=True),
        ]
        return Pinned(narrate(entry.event, sitting.session.battle) or "", ACTIVE, buttons)
    if sitting.recap:
        last = " ".join(line for _, line in stage.log)
        words = f"{stage.final.title}, where you left it. {standing(stage.final)}.\n{last}"
        return Pinned(
            words.strip(),
            ACTIONS,
            [Button("Go on", partial(setattr, sitting, "recap", False), _CONFIRM, primary=True)],
        )
    if sitting.is_paused:
        words = "The computer waits after an undo, so that you can still redo."
        return Pinned(words, ACTIONS, [Button("Go on", sitting.go_on, _CONFIRM, primary=True)])
    if sitting.advice and deciding:
        return Pinned(sitting.advice[0], HEALTH, [Button("Do it", sitting.advice[1], _CONFIRM, primary=True)])
    if hint:
        settings = sitting.shell.settings
        buttons = [
            Button(label, partial(sitting.shell.change_setting, "hints_seen", [*settings.hints_seen, *seen]))
            for label, seen in (("No hints", list(HINTS)), ("Got it", [hint]))
        ]
        return Pinned(HINTS[hint], REACHABLE, buttons)
    return None


def draw_pinned(canvas: Canvas, strip: FRect, pinned: Pinned) -> None:
    """It covers `strip`, and grows if it must."""
    stacked = strip.height >= 46 * len(pinned.buttons)
    room = strip.width - 40 - 172 * (1 if stacked else len(pinned.buttons))
    height = min(5, len(canvas.lines(pinned.words, room))) * SMALL * LINE_HEIGHT
    rect = (
        FRect(strip.x, 0, strip.width, max(strip.height, height + 12)).move_to(bottom=strip.bottom).clamp(canvas.area)
    )
    canvas.raise_layer()
    canvas.panel(rect, OUTLINE, pinned.colour, 14, 3)
    canvas.paragraph(pinned.words, FRect(rect.x + 18, rect.centery - height / 2, room, height))
    for index, spec in enumerate(reversed(pinned.buttons), 1):
        x, y = (172, 43 * (index - (len(pinned.buttons) + 1) / 2)) if stacked else (172 * index, 0)
        button(canvas, FRect(rect.right - x, rect.centery + y - 18, 160, 36), spec, 24)


def draw_facts(canvas: Canvas, field: FRect, sitting: Sitting, battle: Contest) -> None:
    facts = [(WEATHERS[battle.weather].label, ACTIONS)] if battle.weather else []
    if not isinstance(battle, UniteBattle):
        for place, effects in battle.places.items():
            for name, held in effects.items():
                label = SCREENS.get(name) or (WEATHERS[held.detail].label if held.detail in WEATHERS else held.detail)
                colour = ACTIONS if place == EVERYWHERE else SIDE_COLOURS[place][0]
                owner = "" if place == EVERYWHERE else f"{place.title()}' "
                facts.append((f"{owner}{label}" + (f": {held.rounds}" if held.rounds else ""), colour))
    gifts = [
        f"{amount:+} {what}"
        for amount, what in ((battle.extra_dice, "dice"), (battle.extra_successes, "successes"))
        if amount
    ]
    facts += [(f"Next roll: {', '.join(gifts)}", ACTIVE)] if gifts else []
    if fault := sitting.session.history.save_fault:
        facts.insert(0, (f"Not saving: {fault[:60]}", LOW_HEALTH))
    x = field.x
    if sitting.lookout.peeking and canvas.role == "single" and sitting.lookout.in_fog():
        lower = Button("Fog lifted: lower it", partial(sitting.look_as, "peeking", False), primary=True)
        button(canvas, FRect(x, field.y - 6, 250, 38), lower, 24)
        x += 260
    for words, colour in facts:
        if x + canvas.measure(words) + 20 <= field.right:
            x = chip(canvas, words, (x, field.y + 4), colour).right + 6
