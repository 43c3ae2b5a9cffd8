"""Synthesises the game's sounds and writes them beside this file."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
LOUDNESS = 0.11  # RMS of a sound's loudest tenth of a second
PEAK = 0.7
# Sounds heard many times a round sit below the rest.
QUIETER = {"step": 0.5, "turn": 0.7, "dice": 0.7, "miss": 0.7, "evade": 0.8, "refuse": 0.7}

Samples = list[float]
Timbre = tuple[tuple[float, float], ...]  # each partial's frequency ratio and strength

PURE: Timbre = ((1, 1),)
WOOD: Timbre = ((1, 1), (2.3, 0.4), (3.9, 0.15))
MALLET: Timbre = ((1, 1), (2, 0.2), (4, 0.15))
BELL: Timbre = ((1, 1), (2, 0.3), (3, 0.1))
METAL: Timbre = ((1, 1), (1.47, 0.7), (2.09, 0.5), (2.76, 0.3))
ROUND: Timbre = ((1, 1), (2, 0.5), (3, 0.3), (4, 0.12))


def tone(hertz: float, seconds: float, timbre: Timbre, glide: float = 1) -> Samples:
    """A struck note whose pitch ends at `glide` times where it began."""
    count = round(seconds * RATE)
    samples, phase = [], 0.0
    for i in range(count):
        u = i / count
        phase += math.tau * hertz * math.pow(glide, u) / RATE
        ring = sum(level * math.sin(phase * ratio) * math.exp(-u * (3 + ratio)) for ratio, level in timbre)
        samples.append(ring * min(1, i / (0.003 * RATE), (1 - u) * 5))
    return samples


def air(low: float, high: float, seconds: float, swell: float) -> Samples:
    """Noise through a band that sweeps from `low` to `high`, loudest at the share `swell` of its length."""
    source = random.Random(1)
    count = round(seconds * RATE)
    samples, below, band = [], 0.0, 0.0
    for i in range(count):
        u = i / count
        step = 2 * math.sin(math.pi * low * math.pow(high / low, u) / RATE)
        below += step * band
        band += step * (source.random() * 2 - 1 - below - 0.6 * band)
        samples.append(band * min(u / swell, (1 - u) / (1 - swell)) ** 2)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its level and its samples."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for i, sample in enumerate(samples, round(start * RATE)):
            mixed[i] += level * sample
    return mixed


def notes(pitches: tuple[int, ...], gap: float, seconds: float, timbre: Timbre) -> Samples:
    """Notes in turn, in semitones above middle C."""
    return mix(*((i * gap, 1, tone(261.63 * 2 ** (p / 12), seconds, timbre)) for i, p in enumerate(pitches)))


def compose() -> dict[str, Samples]:
    clacks = ((0, 820), (0.05, 1040), (0.12, 730), (0.17, 960), (0.25, 860), (0.31, 1100), (0.35, 780), (0.38, 920))
    clack = air(2200, 1500, 0.02, 0.1)
    thump = mix((0, 1, tone(230, 0.2, ROUND, 0.35)), (0, 0.9, air(1500, 400, 0.1, 0.05)))
    return {
        "dice": mix(*((at, 1 - at * 1.5, mix((0, 1, tone(hz, 0.045, WOOD)), (0, 0.6, clack))) for at, hz in clacks)),
        "hit": thump,
        "critical": mix((0, 0.7, thump), (0.07, 1, thump), (0.07, 0.35, notes((19, 26), 0.04, 0.4, BELL))),
        "miss": air(1300, 350, 0.3, 0.35),
        "evade": mix((0, 1, air(500, 2200, 0.18, 0.6)), (0.05, 0.3, tone(500, 0.17, PURE, 2.4))),
        "clash": mix((0, 0.6, thump), (0, 0.5, tone(620, 0.45, METAL)), (0.05, 0.35, tone(830, 0.4, METAL))),
        "knockout": mix((0, 0.7, tone(560, 0.5, BELL, 0.3)), (0.32, 0.8, thump), (0.32, 0.6, tone(110, 0.4, ROUND))),
        "points": notes((19, 21, 24), 0.045, 0.22, MALLET),
        "score": mix((0, 1, notes((7, 12, 14, 19), 0.07, 0.4, MALLET)), (0.3, 0.6, notes((12, 16, 24), 0, 0.7, BELL))),
        "turn": notes((9, 14), 0.09, 0.32, MALLET),
        "step": tone(340, 0.08, WOOD, 0.8),
        "round": notes((-5, 2, 7), 0.11, 0.9, BELL),
        "victory": mix(
            (0, 1, notes((0, 7, 4, 9, 7, 14), 0.13, 0.4, ROUND)), (0.85, 0.7, notes((0, 7, 12, 16), 0.03, 1.3, BELL))
        ),
        "defeat": mix(
            (0, 1, notes((7, 3, 5), 0.27, 0.6, MALLET)), (0.85, 0.6, notes((-12, -5, 0, 3), 0.04, 1.2, BELL))
        ),
        "heal": notes((7, 11, 14, 18, 21), 0.07, 0.5, PURE),
        "refuse": notes((-3, -5), 0.1, 0.13, ROUND),
    }


def loudness(samples: Samples) -> float:
    window = RATE // 10
    starts = range(0, len(samples), window // 4)
    return max(math.sqrt(sum(s * s for s in samples[i : i + window]) / window) for i in starts)


def master(name: str, samples: Samples) -> list[int]:
    gain = min(LOUDNESS * QUIETER.get(name, 1) / loudness(samples), PEAK / max(map(abs, samples)))
    edge, last = 0.002 * RATE, len(samples) - 1
    return [round(32767 * gain * s * min(1, i / edge, (last - i) / edge)) for i, s in enumerate(samples)]


def write(folder: Path) -> None:
    for name, samples in compose().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *master(name, samples)))


if __name__ == "__main__":
    write(Path(__file__).parent)
