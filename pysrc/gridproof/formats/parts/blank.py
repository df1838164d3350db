"""An empty line."""

from gridproof.formats.case import Case
from gridproof.formats.dimensions import Dimensions
from gridproof.formats.parts.part import Section
from gridproof.formats.reading import Reading


class Blank(Section):
    """An empty line. It ends a grid or a list whose length the input doesn't state."""

    is_blank = True

    def bound(self, dimensions: Dimensions) -> Section:
        return self

    def read(self, reading: Reading) -> None:
        """Every other section skips the empty lines before it."""

    def write(self, case: Case) -> list[str]:
        return [""]
