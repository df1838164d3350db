"""What the trusted program and the user's printed for the current input, case by case."""

from gridproof.answering.compare import answers_in
from gridproof.checking.runs import FINISHED, Outcome
from gridproof.checking.trials import Trial
from gridproof.page.replies import BothOutputs
from gridproof.support.words import clipped

_LONGEST_BESIDE_BOARD = 2000


def both_outputs(trial: Trial, trusted: Outcome, own: Outcome | None, sentence: str) -> BothOutputs:
    """If either output can't be split by case, each is given whole, as one item."""
    outputs = [trusted.stdout, *([own.stdout] if own else [])]
    split = [answers_in(trial.problem, len(trial.boards), output) or [] for output in outputs]
    shown = split if all(split) else [[output] for output in outputs]
    short = [[clipped(text.rstrip(), _LONGEST_BESIDE_BOARD) for text in texts] for texts in shown]
    output = trusted.stdout.rstrip() + "\n" if trusted.status == FINISHED else ""
    extra = trial.problem.output.count("\n") + 1
    lines = [answer.count("\n") + extra for answer in split[0]]
    return {
        "output": output,
        "linesPerCase": lines if sum(lines) == output.count("\n") else [],
        "trusted": short[0],
        "yours": short[1] if own else [],
        "sentence": sentence,
    }
