"""The effects that give and end ailments."""

from game.rules.ailments import BURNS, POISONS, RESTING, cure, degree_held, impose, inflict
from game.rules.events import Afflicted
from game.rules.fighter import BLANK, Condition, Fighter
from game.rules.hit import Hit, Word
from game.rules.modifiers import in_force
from game.rules.moves import Effect
from game.rules.stat_changes import change_stat
from game.rules.stats import pain


def _inflict(hit: Hit, subject: Fighter, effect: Effect) -> None:
    source: Fighter | None = hit.user
    if subject is hit.user and effect.what == "blocked":
        # A Block lasts while its source is in reach: the one that it holds on to, or else for good.
        source = None if hit.target is subject else hit.target
    inflict(hit.battle, hit.table, subject, effect.what, source, effect.rounds)
    _wither_if_drenched(hit, subject)


def _drench(hit: Hit, subject: Fighter, _: Effect) -> None:
    subject.marks["drenched"] = Condition(rounds=1)
    hit.say(subject, f"{subject.name} is drenched: this round, poison weakens it.")
    _wither_if_drenched(hit, subject)


def _wither_if_drenched(hit: Hit, subject: Fighter) -> None:
    if "drenched" in subject.marks and degree_held(subject, POISONS):
        del subject.marks["drenched"]
        for stat in ("strength", "special", "dexterity"):
            change_stat(hit.battle, hit.table, subject, stat, -1, hit.user)


def _cure(hit: Hit, subject: Fighter, effect: Effect) -> None:
    for ailment in {"burn1": BURNS, "poison": POISONS}.get(effect.what, (effect.what,)):
        cure(hit.table, subject, ailment)


def _rest(hit: Hit, subject: Fighter, _: Effect) -> None:
    # It sleeps out this round and the whole of the next.
    if not in_force(hit.battle, subject, "ward", what="sleep") and impose(subject, "sleep", rounds=2, detail=RESTING):
        hit.table.emit(Afflicted(subject.id, "sleep"))


def _pass_ailments(hit: Hit, subject: Fighter, _: Effect) -> None:
    for ailment in [name for name in hit.user.ailments if name != "blocked"]:
        rounds = hit.user.ailments[ailment].rounds
        cure(hit.table, hit.user, ailment)
        _inflict(hit, subject, Effect("inflict", ailment, rounds=rounds))


def _pass_pain(hit: Hit, subject: Fighter, _: Effect) -> None:
    if given := pain(hit.user):
        hit.user.pain_ignored += given
        held = subject.marks.get("pained", BLANK).count
        subject.marks["pained"] = Condition(count=held + given, source=hit.user.id)
        hit.say(subject, f"{subject.name} takes on {given} of {hit.user.name}'s pain.")


WORDS: dict[str, Word] = {
    "inflict": _inflict,
    "drench": _drench,
    "cure": _cure,
    "rest": _rest,
    "pass_ailments": _pass_ailments,
    "pass_pain": _pass_pain,
}
