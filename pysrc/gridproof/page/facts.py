"""The facts about a problem that the page shows before it has solved anything."""

from random import Random

from gridproof.checking.generating import RANDOM, generate, kinds_of
from gridproof.formats.editing import tools_of
from gridproof.model.problem import Problem
from gridproof.page.replies import Facts


def problem_facts(problem: Problem) -> Facts:
    """A problem with no sample gets a random input in its place."""
    format = problem.format
    samples = problem.sample_inputs or [format.write(generate(problem, RANDOM, Random(1)))]
    return {
        "title": problem.title,
        "summary": problem.summary,
        "url": problem.url,
        "samples": samples,
        "kinds": kinds_of(problem),
        "tools": [
            {"action": tool.action, "value": tool.value, "label": tool.label, "part": tool.part}
            for tool in tools_of(format)
        ],
        "players": list(problem.players),
        "wrongIdeas": [
            {"title": idea.title, "program": idea.program} for idea in problem.wrong_ideas
        ],
        "canVerify": bool(problem.rules and problem.solve),
        "hasSolver": problem.has_solver,
    }
