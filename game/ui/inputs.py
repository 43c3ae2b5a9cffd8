"""Mouse, keyboard and gamepad events, reduced to the few things that a person can mean."""

from dataclasses import dataclass
from typing import Literal

import pygame
from pygame._sdl2 import controller

# Scancodes, so that the number row works on layouts where its digits need Shift.
_DIGITS = {getattr(pygame, f"KSCAN_{prefix}{digit}"): str(digit) for digit in range(10) for prefix in ("", "KP_")}
_SYNONYMS = {"enter": "return", "f1": "h", "?": "h", "ctrl+z": "u", "ctrl+y": "r"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "gui", "lock", "super")
_PAD_KEYS = {
    pygame.CONTROLLER_BUTTON_A: "return",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_X: "p",
    pygame.CONTROLLER_BUTTON_Y: "m",
    pygame.CONTROLLER_BUTTON_BACK: "h",
    pygame.CONTROLLER_BUTTON_START: "t",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "u",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "r",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_STICK_KEYS = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
_STICK_PUSHED, _STICK_RELEASED = 20000, 10000


@dataclass(frozen=True, slots=True)
class Intent:
    kind: Literal["point", "click", "other_click", "release", "key", "text", "scroll"]
    position: tuple[int, int] = (0, 0)
    key: str = ""
    text: str = ""
    lines: int = 0


class Devices:
    def __init__(self) -> None:
        self._pads: dict[int, controller.Controller] = {}
        self._leaning: set[int] = set()
        self._typed = ""  # by the last key; the same text follows it as an event of its own

    def read(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Intent("point", event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                return Intent("click" if event.button == pygame.BUTTON_LEFT else "other_click", event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Intent("release", event.pos)
            case pygame.MOUSEWHEEL:
                return Intent("scroll", lines=-event.y)
            case pygame.KEYDOWN:
                self._typed = getattr(event, "unicode", "")
                return _key(event)
            case pygame.TEXTINPUT:
                typed, self._typed = self._typed, ""
                # What an input method has composed comes with no key.
                return Intent("text", text=event.text) if event.text != typed and event.text.isprintable() else None
            case pygame.CONTROLLERBUTTONDOWN if event.button in _PAD_KEYS:
                return Intent("key", key=_PAD_KEYS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK_KEYS:
                return self._stick(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self.find_pads()
        return None

    def find_pads(self) -> None:
        """SDL reports a pad's buttons only while it is held open."""
        controller.init()
        try:
            present = [index for index in range(controller.get_count()) if controller.is_controller(index)]
            self._pads = {index: controller.Controller(index) for index in present}
        except pygame.error:
            self._pads = {}

    def _stick(self, axis: int, value: int) -> Intent | None:
        if abs(value) < _STICK_RELEASED:
            self._leaning.discard(axis)
        elif abs(value) > _STICK_PUSHED and axis not in self._leaning:
            self._leaning.add(axis)
            return Intent("key", key=_STICK_KEYS[axis][value > 0])
        return None


def _key(event: pygame.Event) -> Intent | None:
    name, held = pygame.key.name(event.key), getattr(event, "mod", 0)
    if name.endswith(_MODIFIERS) or held & pygame.KMOD_LALT:
        return None
    name = _DIGITS.get(getattr(event, "scancode", 0), name.strip("[]") if len(name) == 3 else name)
    text = "\b" if name == "backspace" else getattr(event, "unicode", "")
    if held & (pygame.KMOD_CTRL | pygame.KMOD_META):
        name, text = f"ctrl+{name}", ""
    elif held & pygame.KMOD_SHIFT and (name == "tab" or name.isdigit()):
        name = f"shift+{name}"
    name = _SYNONYMS.get(text, _SYNONYMS.get(name, name))
    return Intent("key", key=name, text=text if text == "\b" or text.isprintable() else "")
