"""Why the answer is right: the two distance maps, the steps they allow, and the route."""

from functools import partial

import numpy as np

from gridproof import Array, Arrows, Board, Cell, Color, Heat, Labels, Layer, Route, Scene
from gridproof.problems.mvp import solver
from gridproof.problems.mvp.flood import legal_exits, patch_distances, probe_distances
from gridproof.problems.mvp.terrain import terrain_of
from gridproof.support.words import counted

PATCHES = "AB"
PATCH_COLORS: tuple[Color, ...] = ("teal", "purple")
SMALL_MAP = 10_000


def explain(board: Board) -> Scene:
    """The scene. Maps that the answer didn't need are computed when switched on."""
    terrain, route = terrain_of(board), solver.route(board)
    names = {
        divmod(at, terrain.width): name for at, name in zip(terrain.patches, "AB", strict=True)
    }
    layers: list[Layer] = [Labels("Patch names", lambda cell: names.get(cell, ""), color="ink")]
    for patch, color in enumerate(PATCH_COLORS):
        name = f"patch {PATCHES[patch]}"
        distances = partial(_patch_map, board, patch)
        steps = partial(_unit_steps, board, patch)
        layers += [
            Heat(f"Distance to {name}", distances, color=color, shown=False),
            Arrows(f"Unit steps allowed by {name}", steps, color=color, shown=False),
        ]
    layers.append(
        Heat(
            "Search from the probe" if route is not None else "Where the probe can go",
            lambda: terrain.unpadded(probe_distances(board)),
            color="green",
            shown=route is None,
            caption=partial(_search_caption, board),
        )
    )
    if route is None:
        closed = _closed_steps(board)
        layers.append(Arrows("Closed: gets closer to no patch", closed, color="red"))
        reason = _why_stuck(board, closed)
    else:
        layers.append(
            Route("Route", route, color="ink", caption=partial(_step_caption, board, route))
        )
        reason = _why_shortest(board, route)
    return Scene(reason, layers, partial(_describe, board))


def _patch_map(board: Board, patch: int) -> Array:
    return terrain_of(board).unpadded(patch_distances(board)[patch])


def _steps_along(board: Board, exits: Array) -> Array:
    """The steps of an array of exits, as (from, to) pairs of indices."""
    pairs = []
    for direction, offset in enumerate(terrain_of(board).offsets):
        starts = np.flatnonzero(exits & (1 << direction))
        pairs.append(np.stack((starts, starts + offset), axis=1))
    return np.concatenate(pairs)


def _unit_steps(board: Board, patch: int) -> Array:
    terrain, distance = terrain_of(board), patch_distances(board)[patch]
    steps = _steps_along(board, terrain.exits * terrain.walkable)
    here, there = steps.T
    touch = terrain.units[here] | terrain.units[there]
    return terrain.cells(steps[touch & (distance[there] < distance[here])])


def _closed_steps(board: Board) -> Array:
    """The steps from the probe's region to a walkable cell outside it."""
    terrain, reached = terrain_of(board), probe_distances(board) >= 0
    steps = _steps_along(board, (terrain.exits ^ legal_exits(board)) * reached)
    return terrain.cells(steps[~reached[steps[:, 1]]])


def _distances_at(board: Board, cell: Cell) -> list[int]:
    index = cell.row * terrain_of(board).width + cell.column
    return [int(distance[index]) for distance in patch_distances(board)]


def _changes(board: Board, here: Cell, there: Cell, only_closer: bool) -> str:
    """What a step does to the distance to each patch."""
    distances = zip(PATCHES, _distances_at(board, here), _distances_at(board, there), strict=True)
    return ", ".join(
        f"patch {name} {before:,} → {after:,}" if before >= 0 else f"patch {name} out of reach"
        for name, before, after in distances
        if after < before or not only_closer
    )


def _why_shortest(board: Board, route: Array) -> str:
    on_unit = board.grid[route[:, 0] - 1, route[:, 1] - 1] == ord("U")
    touching = np.flatnonzero(on_unit[1:] | on_unit[:-1])
    reason = (
        f"The route takes {counted(len(route) - 1, 'step')}, and a search outward from the probe "
        "over legal steps meets the target no sooner. "
    )
    if not len(touching):
        return reason + "It touches no unit."
    reason += f"{len(touching):,} of them enter or leave a unit, each ending closer to a patch"
    if board.grid.size > SMALL_MAP:
        return reason + "; play the route to see how."
    here, there = (Cell(*cell) for cell in route[touching[0] : touching[0] + 2].tolist())
    return f"{reason}: first {here} to {there}, with {_changes(board, here, there, True)}."


def _why_stuck(board: Board, closed: Array) -> str:
    region = counted(int(np.count_nonzero(probe_distances(board) >= 0)), "cell")
    reason = f"The probe can reach {region}, and the target is not among them. "
    if not len(closed):
        return reason + "Water, patches and the border close that region on every side."
    here, there = (Cell(*cell) for cell in closed[0].tolist())
    return (
        f"{reason}Each of the {counted(len(closed), 'step')} out of that region enters or leaves a "
        f"unit and ends closer to no patch, such as {here} to {there}: "
        f"{_changes(board, here, there, False)}."
    )


def _search_caption(board: Board, level: int) -> str:
    cells = int(np.count_nonzero(probe_distances(board) == level))
    return f"After {counted(level, 'second')} the search reaches {counted(cells, 'new cell')}."


def _step_caption(board: Board, route: Array, step: int) -> str:
    there = Cell(*route[step].tolist())
    if step == 0:
        return f"The probe starts at {there}."
    here = Cell(*route[step - 1].tolist())
    caption = f"Step {step:,}: {here} to {there}"
    if "U" not in (board[here], board[there]):
        return f"{caption}, with no unit in the way."
    verb = "enters" if board[there] == "U" else "leaves"
    return f"{caption} {verb} a unit, and ends closer: {_changes(board, here, there, True)}."


def _describe(board: Board, cell: Cell) -> str:
    if board[cell] in "WM":
        return "never entered"
    facts = [
        f"{distance:,} from patch {name}" if distance >= 0 else f"cut off from patch {name}"
        for name, distance in zip(PATCHES, _distances_at(board, cell), strict=True)
    ]
    for near in board.neighbours(cell, avoid="WM"):
        if "U" in (board[cell], board[near]) and not _changes(board, cell, near, True):
            facts.append(f"no step to {near} ({_changes(board, cell, near, False)})")
    return "; ".join(facts)
