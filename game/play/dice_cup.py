"""Program dice. They follow from the seed and the place in the battle, so an undo cannot fish for a better roll."""

from random import Random

from game.rules.questions import FACE_ROLLS, Lot, Roll


def counts(roll: Roll, face: int) -> bool:
    return face == 6 if roll.kind == "chance" else face >= 4


def source(seed: int, step: int, purpose: object) -> Random:
    return Random(f"{seed}/{step}/{purpose}")


def throw(question: Roll | Lot, random: Random) -> tuple[int, tuple[int, ...]]:
    """The answer, and the faces that show."""
    if isinstance(question, Lot):
        return random.randrange(len(question.options)), ()
    faces = [random.randint(1, 6) for _ in range(question.dice)]
    if question.kind in FACE_ROLLS:
        return faces[0], tuple(faces)
    failed = [index for index, face in enumerate(faces) if not counts(question, face)]
    for index in failed[: question.rerolls]:
        faces[index] = random.randint(1, 6)
    return sum(counts(question, face) for face in faces), tuple(faces)
