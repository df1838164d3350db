"""What the languages share whose sources are always whole programs, with a main function."""

from gridproof.languages.leetcode.methods import require_main
from gridproof.languages.named_files import with_named_files
from gridproof.languages.protocol import Prepared
from gridproof.languages.source import without_comments
from gridproof.model.problem import Problem


class WholeProgram:
    """The `prepare` of a `Language` that has no driver for a `class Solution`."""

    def prepare(self, text: str, problem: Problem) -> Prepared:
        code = without_comments(text)
        require_main(code, problem)
        return with_named_files(text, code, problem)
