"""Scores and results in words."""

from math import inf

from gridproof.rules.games.duel_result import DuelResult, Stage


def number(value: float) -> str:
    """`1,200`, `−3`, `2.5`."""
    text = f"{int(value):,}" if value == int(value) else f"{float(value):,.10g}"
    return text.replace("-", "−")


def points(value: float) -> str:
    """`1 point`, `2.5 points`. The sign is left out."""
    return f"{number(abs(value))} point{'' if abs(value) == 1 else 's'}"


def margin(lead: float) -> str:
    """` by 2 points`, or nothing for an outright result."""
    return "" if abs(lead) == inf else f" by {points(lead)}"


def outcome(lead: float, player: int, players: tuple[str, str]) -> str:
    """`Bob wins by 2 points`, from the lead with which `player` ends."""
    if lead == 0:
        return "the game is a draw"
    return f"{players[player if lead > 0 else 1 - player]} wins{margin(lead)}"


def score_line(result: DuelResult, stage: Stage, players: tuple[str, str]) -> str:
    """`Score: Alice 3, Bob 1.`, or nothing for a game without a score."""
    if not result.solver.has_score:
        return ""
    first, second = map(number, result.scores_at(stage))
    return f"Score: {players[0]} {first}, {players[1]} {second}."
