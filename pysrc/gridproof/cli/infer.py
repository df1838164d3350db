"""The command that works out a problem file, and the loading of samples that `compare` shares."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from gridproof import inference
from gridproof.cli.files import label_of, opened_input, writing_output
from gridproof.cli.folders import OUTPUT_SUFFIXES
from gridproof.inference import Guess, InferenceError, Sample
from gridproof.inference.samples import MOST_CHARACTERS, MOST_SAMPLES
from gridproof.support.errors import FileError, GridproofError
from gridproof.support.words import natural_order

_LONGEST_STATEMENT = 1_000_000


def infer(arguments: Namespace) -> int:
    """Print the problem file. What is in doubt goes to standard error."""
    guess = guess_from(arguments.samples, arguments.statement)
    with writing_output():
        sys.stdout.write(guess.source)
    print_doubts(guess)
    return 0


def guess_from(paths: Sequence[str], statement_path: str | None) -> Guess:
    """Each path is a sample's input, or a folder of them. Outputs are found beside the inputs."""
    if not paths and statement_path is None:
        raise GridproofError("give a SAMPLE, or a --statement that holds the samples")
    files = [file for path in paths for file in _inputs_in(path)]
    samples = [Sample(_text_of(file, MOST_CHARACTERS), _output_of(file)) for file in files]
    statement = "" if statement_path is None else _text_of(statement_path, _LONGEST_STATEMENT)
    try:
        return inference.infer(samples, statement)
    except InferenceError as error:
        if error.given is None or error.given >= len(files):
            raise
        raise FileError(f"{label_of(files[error.given])}:{error.line}: {error.cause}") from None


def print_doubts(guess: Guess) -> None:
    """Say what was left out or left open, and what the file does meanwhile."""
    for note in guess.notes:
        print(f"note: {note}", file=sys.stderr)
    for doubt in guess.doubts:
        if not doubt.is_settled:
            print(f"doubt: {doubt.question}", file=sys.stderr)
            for at, option in enumerate(doubt.options):
                mark = " (This is assumed.)" * (at == doubt.chosen)
                print(f"  - {option.sentence}{mark}", file=sys.stderr)


def _inputs_in(path: str) -> Iterator[str]:
    folder = Path(path)
    if not folder.is_dir():
        # A pattern such as test/* names the outputs too.
        if not (folder.suffix in OUTPUT_SUFFIXES and folder.with_suffix(".in").is_file()):
            yield path
        return
    found = [file for inside in (folder, folder / "test") for file in inside.glob("*.in")]
    # Beside the samples, online-judge-tools may have saved whole tests or generated ones.
    found = [file for file in found if file.name.startswith("sample")] or found
    if not (found := [file for file in found if file.is_file()]):
        raise GridproofError(f"there is no .in file in {path}")
    yield from sorted(map(str, found), key=natural_order)[: MOST_SAMPLES + 1]


def _output_of(file: str) -> str | None:
    if Path(file).suffix != ".in":
        return None
    beside = (Path(file).with_suffix(suffix) for suffix in OUTPUT_SUFFIXES)
    return next((_text_of(str(path), MOST_CHARACTERS) for path in beside if path.is_file()), None)


def _text_of(file: str, longest: int) -> str:
    """The text, or enough of it to show that it is too long."""
    text = ""
    with opened_input(file) as chunks:
        for chunk in chunks:
            if len(text := text + chunk) > longest:
                break
    return text
