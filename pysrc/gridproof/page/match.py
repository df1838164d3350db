"""A game against the engine. The page keeps the moves; each call replays and checks them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict

from gridproof.model.board import Board, Cell
from gridproof.rules.games.moves import Move
from gridproof.rules.games.referee import Referee
from gridproof.rules.protocol import Rules
from gridproof.scene import Layer, Marks, Route
from gridproof.support.errors import GridproofError

# A stored move is a number, then each cell's row and column. Several moves may have the same
# cells, and the number says which of them it is.
Stored = list[int]
MOST_CHOICES = 200


def referee_for(rules: Rules, board: Board) -> Referee:
    """The game's own referee, or the one that its rules give."""
    referee = rules.referee_for(board)
    rows, columns = referee.largest or (board.rows, board.columns)
    if board.rows > rows or board.columns > columns:
        raise GridproofError(f"Play is for boards up to {rows:,}×{columns:,}. Pick a smaller case.")
    return referee


class Memory(TypedDict, total=False):
    """What a game holds besides its moves. The page hands it back unread with the next action."""

    picked: list[int]
    hint: Stored
    undone: list[Stored]  # the moves that Redo brings back, in order of play


class PlayedMove(TypedDict):
    """A line of the list of moves. `fault` says what the move threw away, if anything."""

    player: str
    name: str
    blunder: bool
    fault: str


class MatchView(TypedDict):
    """A game in progress, as the page shows it."""

    moves: list[Stored]
    memory: Memory
    handles: list[Cell]  # the cells from which a drag draws a move
    history: list[PlayedMove]
    choices: list[str]  # a button's label for each move that the picked cells make
    status: str  # whose turn it is or who has won, and then the score if there is one
    message: str
    warning: str
    over: bool
    canUndo: bool
    canRedo: bool
    canFinish: bool


class _Turn(NamedTuple):
    player: int
    move: Move
    stored: Stored
    fault: str


class Match:
    """The human plays `side`: 0 moves first."""

    def __init__(
        self, rules: Rules, referee: Referee, side: int, moves: list[Stored], memory: Memory
    ) -> None:
        self._players = rules.opponents
        self._referee = referee
        self._commentator = rules.commentator_for(referee)
        self._side = side
        self._position = referee.start
        self._played: list[_Turn] = []
        self._undone: list[Stored] = []
        self._message = ""
        self._hint: Move | None = None
        for stored in moves:
            self._play(self._restored(stored))
        self._undone = list(memory.get("undone", []))
        picked = _cells(memory.get("picked", []))
        self._picked = picked if self._can_pick(picked) else []
        self._hint = self._restored(memory["hint"]) if "hint" in memory else None
        self._reply()

    def act(self, action: Sequence[Any]) -> None:
        """Do what the player did: `["pick", row, column]`, `["choose", index]`, and so on."""
        match action:
            case ["pick", row, column]:
                self.pick(Cell(row, column))
            case ["grab", row, column] if self._picked[-1:] != [(row, column)]:
                self.pick(Cell(row, column))  # a drag from the path's end only goes on with it
            case ["drag", row, column] if self._picked:  # it must not start another move
                self.pick(Cell(row, column))
            case ["choose", index]:
                self.choose(index)
            case ["finish"]:
                self.finish()
            case ["hint"]:
                self.hint()
            case ["undo"]:
                self.undo()
            case ["redo"]:
                self.redo()
            case ["restart"]:
                self._go_back_to(min(self._humans_moves(), default=len(self._played)))

    def pick(self, cell: Cell) -> None:
        """Add a cell to the move. Picking the last one again takes it back."""
        referee, position, picked = self._referee, self._position, self._picked
        if self._is_over():
            self._message = "The game is over. Undo, or start again."
        elif cell in set(referee.next_cells(position, picked)):
            picked.append(cell)
            if len(referee.spelled(position, picked)) == 1 and not self._next_cells():
                self.choose(0)
        elif picked and cell == picked[-1]:
            picked.pop()
        else:
            self._message = referee.refusal(position, picked, cell)

    def choose(self, choice: int) -> None:
        """Play one of the moves that the picked cells spell."""
        for move in self._referee.spelled(self._position, self._picked)[choice : choice + 1]:
            self._play(move)
            self._reply()

    def finish(self) -> None:
        """Complete the move as well as it can be completed, and play it."""
        if move := self._referee.best(self._position, self._picked):
            self._play(move)
            self._reply()

    def hint(self) -> None:
        """Show a best move until a move is played, or say that every move loses."""
        referee, position = self._referee, self._position
        if self._is_over():
            return
        if self._commentator.is_hopeless(position):
            self._message = "No move wins from here: the engine has an answer to each."
            return
        self._hint = referee.best(position, self._picked)
        if self._hint is None or self._commentator.fault(position, self._hint):
            self._hint = referee.best(position, ())

    def undo(self) -> None:
        """Go back to the start of this move, or else to the player's move before it."""
        if self._picked:
            self._picked = []
        elif own := self._humans_moves():
            self._go_back_to(own[-1])

    def redo(self) -> None:
        """Play the last undone move again, and the replies that it had."""
        while self._undone:
            self._play(self._restored(self._undone[0]))
            if self._is_humans_turn():
                break

    def view(self) -> tuple[MatchView, list[Layer]]:
        """The state of play, and its picture."""
        choices = self._referee.spelled(self._position, self._picked)[:MOST_CHOICES]
        history = [
            PlayedMove(
                player=self._players[player], name=move.name, blunder=bool(fault), fault=fault
            )
            for player, move, _, fault in self._played
        ]
        memory = Memory(picked=_numbers(self._picked), undone=self._undone)
        if self._hint:
            memory["hint"] = self._to_store(self._hint)
        state = MatchView(
            moves=[turn.stored for turn in self._played],
            memory=memory,
            handles=self._next_cells() + self._picked[-1:],
            history=history,
            choices=["Pass" if move.name == "pass" else f"Play {move.name}" for move in choices],
            status=f"{self._status()} {self._commentator.score(self._position)}".strip(),
            message=self._message or self._hint_text(),
            warning=self._referee.warning(self._position),
            over=self._is_over(),
            canUndo=bool(self._picked or self._humans_moves()),
            canRedo=bool(self._undone),
            canFinish=bool(self._picked),
        )
        return state, self._layers()

    def _status(self) -> str:
        you, engine = self._players[self._side], self._players[1 - self._side]
        if not self._is_over():
            again = bool(self._played) and self._played[-1].player == self._side
            return f"Your move{' again' if again else ''}, as {you}."
        winner = self._commentator.winner(self._position, len(self._played))
        if winner is None:
            return "Game over: it is a draw."
        if winner == self._side:
            return f"Game over: you win as {you}!"
        return f"Game over: {engine}, the engine, wins."

    def _hint_text(self) -> str:
        if self._hint is None:
            return ""
        text = f"Hint: {self._hint.name} {self._commentator.promise(self._position)}."
        if list(self._hint.cells[: len(self._picked)]) != self._picked:
            text += " Your cells have left it. Press Undo move to begin this move again."
        return text

    def _layers(self) -> list[Layer]:
        layers: list[Layer] = []
        if self._played and self._played[-1].move.cells:
            layers.append(Route("Last move", self._played[-1].move.cells, color="grey"))
        layers += self._referee.layers(self._position)
        layers.append(Marks("Legal", self._next_cells(), symbol="ring", color="green"))
        if self._hint and self._hint.cells:
            layers.append(Route("Hint", self._hint.cells, color="purple"))
        if self._picked:
            layers.append(Route("Your move so far", self._picked, color="orange"))
        return layers

    def _next_cells(self) -> list[Cell]:
        return list(self._referee.next_cells(self._position, self._picked))

    def _can_pick(self, cells: Sequence[Cell]) -> bool:
        following = self._referee.next_cells
        return all(
            cell in set(following(self._position, cells[:at])) for at, cell in enumerate(cells)
        )

    def _is_over(self) -> bool:
        referee, position = self._referee, self._position
        return not (list(referee.next_cells(position, ())) or referee.spelled(position, ()))

    def _turn(self) -> int:
        return self._commentator.turn(self._position, len(self._played))

    def _is_humans_turn(self) -> bool:
        return self._turn() == self._side

    def _humans_moves(self) -> list[int]:
        """Where the human's moves stand among those played."""
        return [at for at, turn in enumerate(self._played) if turn.player == self._side]

    def _restored(self, stored: Stored) -> Move:
        choice, cells = stored[0], _cells(stored[1:])
        alike = self._referee.spelled(self._position, cells) if self._can_pick(cells) else []
        if not 0 <= choice < len(alike):
            number = len(self._played) + 1
            raise GridproofError(f"Move {number} of this game is not legal on this board.")
        return alike[choice]

    def _to_store(self, move: Move) -> Stored:
        cells = [Cell(*cell) for cell in move.cells]
        alike = self._referee.spelled(self._position, cells)
        choice = 0
        if len(alike) > 1:  # a referee may make its moves afresh each time
            same = [at for at, other in enumerate(alike) if other is move]
            choice = same[0] if same else list(map(_key, alike)).index(_key(move))
        return [choice, *_numbers(cells)]

    def _play(self, move: Move) -> None:
        stored, fault = self._to_store(move), self._commentator.fault(self._position, move)
        self._undone = self._undone[1:] if self._undone[:1] == [stored] else []
        self._played.append(_Turn(self._turn(), move, stored, fault))
        self._position, self._picked, self._hint = move.to, [], None

    def _reply(self) -> None:
        while not self._is_humans_turn() and (move := self._referee.best(self._position, ())):
            self._play(move)

    def _go_back_to(self, count: int) -> None:
        """Keep this many moves. Redo brings back the others."""
        self._undone = [turn.stored for turn in self._played[count:]] + self._undone
        del self._played[count:]
        self._position = self._played[-1].move.to if self._played else self._referee.start
        self._picked, self._hint = [], None


def _key(move: Move) -> tuple[str, str]:
    return move.name, repr(move.to)


def _numbers(cells: Sequence[Cell]) -> list[int]:
    return [number for cell in cells for number in cell]


def _cells(numbers: list[int]) -> list[Cell]:
    return [Cell(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=False)]
