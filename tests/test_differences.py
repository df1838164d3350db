"""The differences that the page's undo holds. They need no browser, so Node runs them."""

import json
import subprocess
from random import Random

from tests.support import ROOT
from tools.environment import node_with_packages

SCRIPT = """
import { readFileSync } from "node:fs";
import { bytesHeld, difference, patched } from "./web/differences.js";
const outcomes = JSON.parse(readFileSync(0, "utf8")).map((pair) => {
  const [base, wanted] = pair.map((text) => new TextEncoder().encode(text));
  const pieces = difference(base, wanted);
  return [new TextDecoder().decode(patched(base, pieces)), bytesHeld(pieces)];
});
console.log(JSON.stringify(outcomes));
"""


def sizes_of_differences(pairs):
    """Also checks that each difference gives the wanted text back."""
    command = [node_with_packages(), "--input-type=module", "-e", SCRIPT]
    ran = subprocess.run(
        command, input=json.dumps(pairs), capture_output=True, text=True, cwd=ROOT, check=True
    )
    texts, sizes = zip(*json.loads(ran.stdout), strict=True)
    assert list(texts) == [wanted for _, wanted in pairs]
    return sizes


def test_edits_far_apart_take_little_room():
    rng = Random(1)
    points = [f"{rng.randint(1, 999)} {rng.randint(1, 999)}\n" for _ in range(100_000)]
    listed = "100000\n" + "".join(points)
    grid = ("E" * 1000 + "\n") * 1000
    edits = [
        (listed, "99999\n" + "".join(points[:70_000] + points[70_001:])),
        (listed, "100001\n" + "".join(points) + "5 5\n"),
        (listed, "".join(points[5000:])),
        ("P" + grid[1:], grid[:-2] + "P\n"),
    ]
    undone = [(after, before) for before, after in edits[:2] + edits[3:]]
    assert max(sizes_of_differences(edits + undone)) < 2000


def test_any_text_can_be_made_from_any_other():
    rng, pairs = Random(2), [("", "a"), ("a", ""), ("a" * 400_000, "b" * 400_001)]
    for _ in range(200):
        base = wanted = "".join(
            rng.choices("a" * rng.choice((1, 500)) + "b", k=rng.randrange(5000))
        )
        for _ in range(rng.randrange(4)):
            at = rng.randint(0, len(wanted))
            wanted = wanted[:at] + "c" * rng.randrange(99) + wanted[at + rng.randrange(99) :]
        pairs.append((base, wanted))
    assert sizes_of_differences(pairs)[2] == 400_001
