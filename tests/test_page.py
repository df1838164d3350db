"""The calls that the page makes to Python, without a browser."""

import inspect
import json
import subprocess
from types import SimpleNamespace, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import numpy as np
import pytest

from gridproof.model.board import Array
from gridproof.page import bridge
from gridproof.page.session import Session
from tests.code_jam_formats import FORMATS
from tools import bridge_types
from tools.environment import NODE_MODULES, SetupError, node_with_packages

CALLS = Session().calls


def fits(value, hint):
    """Whether a value, as JavaScript gets it, is of a declared type."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint == Array:
        return isinstance(value, np.ndarray) and value.dtype.name in ("uint8", "int32", "float64")
    if is_typeddict(hint):
        fields = get_type_hints(hint)
        is_whole = isinstance(value, dict) and hint.__required_keys__ <= value.keys()
        return is_whole and all(fits(value[key], fields[key]) for key in fields.keys() & value)
    if inspect.isclass(hint) and issubclass(hint, tuple):
        origin, parts = tuple, get_type_hints(hint).values()
    if origin is Literal:
        return value in parts
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(parts) and all(map(fits, value, parts))
    if origin is list:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    return hint is object or type(value) in ((int, float) if hint is float else (hint,))


class Refused(Exception):
    pass


def ask(method, data=None, **named):
    """One call through the bridge. Every reply must be of the type that JavaScript was promised."""
    given = None if data is None else SimpleNamespace(to_bytes=data.encode)
    reply, *arrays = bridge.call(method, json.dumps(named), given)

    def revive(record):
        return np.asarray(arrays[record["$array"]]) if "$array" in record else record

    envelope = json.loads(reply, object_hook=revive)
    if mistake := envelope["mistake"]:
        raise Refused(f"line {mistake['line']}: {mistake['message']}")
    assert fits(envelope["value"], get_type_hints(CALLS[method])["return"]), envelope["value"]
    return envelope["value"]


@pytest.fixture(autouse=True)
def new_session():
    yield
    ask("reset")


def opened(arguments, text=None, before=""):
    source = f"from gridproof import *\n{before}\nproblem = Problem(title='t', {arguments})"
    facts = ask("open", name="custom", source=source)
    return facts, solve(text or facts["samples"][0])


def solve(text):
    reply = ask("solve", text, case=0)
    while not reply["done"]:
        reply = ask("solve_more")
    return reply


def source(text, **changes):
    return {"text": text, "language": "", "headers": [], "checks": True} | changes


def viewing(**changes):
    first = {"case": 0, "sheet": 0, "query": 0}
    return first | {"shown": {}, "bare": False, "editing": False} | changes


def picture(**changes):
    return ask("picture", viewing=viewing(**changes))


def layer(shown, kind):
    [found] = [one for one in shown["layers"] if one["kind"] == kind]
    return found


def rows_of(shown):
    codes = layer(shown, "tiles")["data"].reshape(shown["rows"], shown["columns"])
    return [row.tobytes().decode() for row in codes]


def explained(scene, text="2 3\n..#\n...\n", before=""):
    grid = "CharGrid('.#', rows=(1, 9), columns=(1, 9))"
    opened(f"input={grid}, solve=lambda b: 7, explain=lambda b: {scene}", text, before)
    return picture()


# The types.


def test_lint_refuses_types_that_are_out_of_date(monkeypatch, tmp_path):
    bridge_types.require_fresh_types()
    stale = tmp_path / "bridge.d.ts"
    stale.write_text(bridge_types.declarations().replace("seed: number", "seed: string"))
    monkeypatch.setattr(bridge_types, "FILE", stale)
    with pytest.raises(SetupError, match="out of date"):
        bridge_types.require_fresh_types()


@pytest.mark.slow
def test_tsc_refuses_a_wrong_name_argument_or_field(tmp_path):
    web = bridge_types.FILE.parent
    lines = [
        f"import {{ ask }} from {json.dumps(str(web / 'engine.js'))};",
        '(await ask("generate", { kind: "random", seed: 1 })).trim();',
        'ask("generat", { kind: "random", seed: 1 });',
        'ask("generate", { kind: "random", seed: "1" });',
        'ask("generate", { kind: "random" });',
        'ask("generate", { kind: "random", seed: 1, size: 2 });',
        '(await ask("likeness", { text: "" })).inputs;',
    ]
    (tmp_path / "calls.js").write_text("\n".join(lines))
    files = ["calls.js", str(web / "built.d.ts")]
    project = {"extends": str(web.parent / "tsconfig.json"), "files": files, "include": []}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project))
    command = [node_with_packages(), NODE_MODULES / "typescript/bin/tsc", "-p", "."]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    places = [line.partition(",")[0] for line in said.splitlines() if "error TS" in line]
    assert places == [f"calls.js({number}" for number in range(3, 8)]


def test_a_check_and_a_game_reply_as_declared():
    ask("open", name="castle")
    solve("3 4 0\n")
    played = ask("play", viewing=viewing(), side=1, moves=[], memory={}, action=[])
    assert played["match"]["moves"] == [[0, 1, 2]]
    ask("run_once", roles=[], comparing={}, pasted="Bhinneka")
    report = ask("hunt_more", outcomes=[])["report"]
    assert (report["verdict"], report["claimedSide"]) == ("wrong_answer", 1)
    ask("open_program", role="code", source=source("print('Chaneka')"))
    ask("run_once", roles=["code"], comparing={})
    assert ask("hunt_more", outcomes=[])["runs"][0]["input"] == "3 4 0\n"
    ask("hunt", seed=1, roles=["code"], comparing={})
    reply = {"runs": []}
    while "report" not in reply:
        outcomes = [{"status": "finished", "stdout": "Chaneka"}] * len(reply["runs"])
        reply = ask("hunt_more", outcomes=outcomes)
    assert reply["report"]["input"] == "1 1 0\n"


# Layers.


def test_heat_with_an_order_keeps_negative_numbers_and_huge_ones():
    values, order = "[[-5, 2, -99], [10**400, 0, 1]]", "[[0, 1, -1], [1, 2, 3]]"
    heat = layer(explained(f"Scene('', [Heat('h', {values}, order={order})])"), "heat")
    assert (heat["low"], heat["steps"], heat["order"].tolist()) == (-5, 4, [0, 1, -1, 1, 2, 3])
    assert heat["high"] == heat["data"][3] > 1e308


def test_groups_from_a_dict_leave_other_cells_blank():
    groups = layer(explained("Scene('', [Groups('g', {(1, 1): 4, (2, 3): 0})])"), "groups")
    assert ((groups["data"] >= 0).tolist(), groups["steps"]) == ([1, 0, 0, 0, 0, 1], 5)


FRAMES = """asked = []
def frame(step):
    asked.append(step)
    rows = ["O" * step + "." * (3 - step), "..."] if step else ["#"]
    return [Board.from_rows(rows), Labels("Asked", lambda cell: str(asked))]
def lazy():
    asked.append("lazy")
    return [(1, 1)]"""


def test_only_the_shown_frame_is_made_and_its_grid_stands_for_the_inputs():
    last = explained("Scene('', [Frames('f', 4, frame), Marks('m', lazy)])", before=FRAMES)
    assert rows_of(last) == ["OOO", "..."]
    assert [tile["name"] for tile in layer(last, "tiles")["tiles"]] == ["“.”", "“#”", "“O”"]
    second = ask("frame", picture=last["id"], layer=1, step=1)
    assert rows_of(second) == ["O..", "..."]
    said = ask("labels", picture=second["id"], layer=2, box=[-1, -1, 1, 1])
    assert said == [[1, 1, "[3, 'lazy', 1]"]]
    cells = [ask("describe", picture=one["id"], row=1, column=2) for one in (last, second)]
    assert cells == ["“O”", "“.”"]
    assert ask("caption", picture=last["id"], layer=1, step=1) == "Picture 2 of 4"

    small = ask("frame", picture=last["id"], layer=1, step=0)
    assert (rows_of(small), [one["name"] for one in small["layers"]]) == (["#"], ["", "f", "Asked"])
    for reason_to_see_the_input in ({"editing": True}, {"shown": {"f": False}}, {"bare": True}):
        assert rows_of(picture(**reason_to_see_the_input)) == ["..#", "..."]


@pytest.mark.parametrize(
    ("scene", "cause"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero"),
        ("Scene('', ['wall'])", "TypeError: 'wall' is not a layer"),
        ("Scene('', [Groups('g', [[1]])])", "ValueError: Groups needs 2×3 values, not (1, 1)"),
        ("Scene('', [Frames('f', 1, lambda step: b)])", "TypeError: a frame must be a list"),
    ],
)
def test_a_faulty_scene_leaves_the_bare_board(scene, cause):
    shown = explained(scene)
    assert (rows_of(shown), shown["mistake"]["line"]) == (["..#", "..."], 3)
    assert shown["mistake"]["message"].startswith(cause)


# Grids and places.

LAYERS = """input=Format(
    Line(l=Int(1, 9), r=Int(1, 9), c=Int(1, 9)), Line(start=Place()),
    Chars("cave", ".#", layers="l", rows="r", columns="c"),
    Numbers("walls", Int(0, 9), rows="r - 1", columns="c"),
)"""


def test_each_layer_and_grid_is_shown_and_edited_by_itself():
    text = "2 2 2\n2 1\n..\n..\n#.\n..\n3 4\n"
    opened(LAYERS, text)
    second, walls = picture(sheet=1), picture(sheet=99)
    assert second["sheet"]["labels"] == ["cave, layer 1", "cave, layer 2", "walls"]
    assert (rows_of(second), layer(second, "marks")["data"].tolist()) == (["#.", ".."], [2, 1])
    assert (walls["sheet"]["index"], walls["rows"], walls["sides"]) == (2, 1, [2, 2])
    assert [one["data"].tolist() for one in walls["layers"]] == [[3, 4]]
    said = [ask("describe", picture=walls["id"], row=row, column=2) for row in (1, 2)]
    assert said == ["4", ""]
    paint = {"case": 0, "action": "paint", "value": "#", "cells": [[2, 2]], "part": "cave"}
    assert ask("edit", text, **paint, sheet=1) == text.replace("#.\n..", "#.\n.#")

    solve("1 1 2\n1 1\n..\n")
    empty = picture(sheet=1)
    assert (empty["rows"], empty["layers"], empty["sheet"]["part"]) == (0, [], "walls")


def test_a_plane_has_the_inputs_coordinates_and_its_values_on_points():
    stars = "Lines('stars', 'n', Line(at=Place(), value=Int(1, 99)))"
    format = f"Format(Line(n=Int(1, 9)), {stars}, plane=(-9, 9), column_first=True)"
    opened(f"input={format}", "1\n-3 2 17\n")
    shown = picture()
    assert (shown["axes"], shown["sides"]) == ({"zero": [2, 5], "columnFirst": True}, None)
    assert ask("labels", picture=shown["id"], layer=1, box=[1, 1, 99, 99]) == [[4, 2, "17"]]


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_with_no_solver_is_drawn_and_edited(name):
    before = "from tests.code_jam_formats import FORMATS"
    facts, solved = opened(f"input=FORMATS[{name!r}]", before=before)
    assert (facts["hasSolver"], solved["error"], solved["output"]) == (False, None, "")
    assert "has no answer" in picture()["reason"]
    with pytest.raises(Refused, match="has no answer"):
        ask("run_once", roles=[], comparing={}, pasted="1")
    text, changed = facts["samples"][0], set()
    for index in range(len((picture()["sheet"] or {"labels": [""]})["labels"])):
        shown = picture(sheet=index)
        sheet = shown["sheet"] or {"part": "", "number": 0}
        at = {"case": 0, "part": sheet["part"], "sheet": sheet["number"]}
        last = [shown["rows"], shown["columns"]]
        first = next(
            (one["data"][:2].tolist() for one in shown["layers"] if one["data"].size), last
        )
        for tool in facts["tools"]:
            cells = [last] if shown["sheet"] else [first, last]
            value = tool["value"] or ("1" if sheet["part"] == "floor" else "2")
            if tool["part"] in (None, sheet["part"]):
                changed.add(
                    ask("edit", text, **at, action=tool["action"], value=value, cells=cells)
                )
    assert changed - {text}
    for edited in changed:
        assert solve(edited)["count"] == solved["count"]


# Queries.

OPERATIONS = """input=Format(
    Line(r=Int(1, 9), c=Int(1, 9)), Chars("grid", "01", rows="r", columns="c"),
    Line(n=Int(0, 9)),
    Lines("operations", "n", Choice({"Q": Line(at=Place()), "M": Line(at=Place())}), prints="Q"),
    origin=0,
)"""


@pytest.mark.parametrize(
    ("answer", "template", "lines", "answers", "picked"),
    [
        ("[5, 6]", "{answer}", [0, None, 1], ["5", "", "6"], [0, 2, None]),
        ("[5, 6]", "Case #{number}:\n{answer}", [1, None, 2], ["5", "", "6"], [None, 0, 2]),
        ("'5 a\\n\\n6 b'", "{answer}\n", [0, None, 2], ["5 a", "", "6 b"], [0, None, 2]),
        ("(5, 6)", "Case #{number}: {answer}", [0, None, 0], ["5", "", "6"], [None] * 3),
        ("[5, 6, 7]", "{answer}", [None] * 3, [""] * 3, [None] * 3),
    ],
)
def test_a_query_and_its_line_lead_to_each_other(answer, template, lines, answers, picked):
    text = "1 3\n000\n3\nQ 0 0\nM 0 1\nQ 0 2\n"
    opened(f"{OPERATIONS}, solve=lambda b: {answer}, output={template!r}", text)
    queries = [picture(query=index)["query"] for index in (0, 1, 99)]
    assert [query["text"] for query in queries] == text.splitlines()[3:]
    assert [query["cell"] for query in queries] == [[1, 1], [1, 2], [1, 3]]
    assert ([q["line"] for q in queries], [q["answer"] for q in queries]) == (lines, answers)
    assert [ask("query_at", case=0, line=line) for line in range(3)] == picked
    hidden = picture(bare=True)
    assert (hidden["query"]["answer"], layer(hidden, "marks")["data"].tolist()) == ("", [1, 1])
    assert ask("describe", picture=hidden["id"], row=1, column=2) == "“0” · (0, 1) in the input"


def test_a_case_may_have_no_queries():
    opened(f"{OPERATIONS}, solve=lambda b: []", "1 1\n0\n0\n")
    shown = picture(query=3)
    assert (shown["query"]["count"], len(shown["layers"])) == (0, 1)
