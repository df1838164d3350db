"""The public API, which the package offers under its own name."""

from gridproof.board import DIAGONALS, DOWN, LEFT, RIGHT, SIDES, UP, Array, Board, Cell, per_board
from gridproof.inputs.point_cases import PointCases
from gridproof.inputs.sampling import Size, random_array
from gridproof.inputs.shapes import CharGrid, IntGrid, Place, Points, Tile
from gridproof.problem import Batched, Problem, WrongIdea
from gridproof.rules.game import Game, GameResult, Move, Split
from gridproof.rules.referee import Referee
from gridproof.rules.search import Search, SearchResult, Step
from gridproof.scene import Areas, Arrows, Color, Heat, Labels, Layer, Marks, Route, Scene

__all__ = [
    "DIAGONALS", "DOWN", "LEFT", "RIGHT", "SIDES", "UP",
    "Areas", "Array", "Arrows", "Batched", "Board", "Cell", "CharGrid", "Color", "Game",
    "GameResult", "Heat", "IntGrid", "Labels", "Layer", "Marks", "Move", "Place", "PointCases",
    "Points", "Problem", "Referee", "Route", "Scene", "Search", "SearchResult", "Size", "Split",
    "Step", "Tile", "WrongIdea",
    "per_board", "random_array",
]  # fmt: skip
