"""The facts about a problem that the page shows before it has solved anything."""

from random import Random
from typing import Any

from gridproof.formats.editing import tools_of
from gridproof.generating import RANDOM, generate, kinds_of
from gridproof.problem import Problem


def problem_facts(problem: Problem) -> dict[str, Any]:
    """As `Facts` in web/types.js."""
    format = problem.format
    samples = problem.sample_inputs or [format.write(generate(problem, RANDOM, Random(1)))]
    return {
        "title": problem.title,
        "summary": problem.summary,
        "url": problem.url,
        "samples": samples,
        "kinds": kinds_of(problem),
        "tools": [tool._asdict() for tool in tools_of(format)],
        "players": list(problem.players),
        "wrongIdeas": [
            {"title": idea.title, "program": idea.program} for idea in problem.wrong_ideas
        ],
        "canVerify": bool(problem.rules and problem.solve),
    }
