"""The pages that the build writes for the catalogue, read without a browser."""

import json
import posixpath
import zlib
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from gridproof.catalogue.entries import entry
from gridproof.page.lookalikes import Lookalikes
from gridproof.problems import NAMES, built_in
from tests.support import ROOT, solved
from tools import pages
from tools.catalogue import data
from tools.catalogue.listing import listings
from tools.environment import SetupError
from tools.layout import Layout

SITE = "https://example.org/club/"
MARKUP = '<b id=loose>$name & "</b>'
COACHS_FILE = f'''"""Method: {MARKUP}"""
from gridproof import *
problem = Problem(
    title={MARKUP!r}, summary={MARKUP!r}, url="javascript:void(0)", topics=[{MARKUP!r}],
    input=CharGrid({{".": {MARKUP!r}, "<": "wall"}}, rows=(1, 3), columns=(1, 3)),
    solve=lambda board: {MARKUP!r},
    explain=lambda board: Scene({MARKUP!r}, [Labels({MARKUP!r}, lambda cell: {MARKUP!r})]),
    samples=["1 2\\n.<\\n"],
    wrong_ideas=[WrongIdea({MARKUP!r}, {MARKUP!r}, "1 1\\n.\\n")],
)
'''
BARE_FILE = "from gridproof import *\nproblem = Problem(title='Bare', input={}, {})"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute, **having):
        tags = (given for _, given in self.tags if having.items() <= given.items())
        return [given[attribute] for given in tags if attribute in given]


@pytest.fixture(scope="module")
def listed():
    return listings()


@pytest.fixture(scope="module")
def site(listed):
    return pages.reading_pages(Layout("assets/x", SITE), listed)


def with_file(tmp_path, name, source):
    (tmp_path / f"{name}.py").write_text(source)
    return listings([tmp_path / f"{name}.py"])


@pytest.mark.parametrize("name", NAMES)
def test_a_problems_page_says_all_that_its_file_does(site, name):
    page, problem, about = Page(site[f"problems/{name}.html"]), built_in(name), entry(name).about
    wanted = [problem.title, about["Evidence"], about["Limits"], problem.sample_inputs[0].strip()]
    wanted += [solved(problem, problem.sample_inputs[0])[0].strip()]
    wanted += [idea.title for idea in problem.wrong_ideas]
    if not (ROOT / "pysrc/gridproof/problems" / name / "about.md").exists():
        wanted += [problem.summary, about["Input"], about["Method"]]
    assert [text for text in wanted if text.replace("`", "") not in page.text] == []
    assert {problem.url, f"../#check/{name}"} <= set(page.values("href"))
    assert page.values("href", rel="canonical") == [f"{SITE}problems/{name}.html"]
    assert problem.title in page.values("content", name="description")[0]
    assert len(ElementTree.fromstring(site[f"problems/{name}.svg"])) > 4


def test_every_link_and_picture_of_the_catalogue_is_in_the_site(site):
    known = {*site, ".", "icon.svg", "assets/x/site.css", "assets/x/reading.js"}
    for path in (path for path in site if path.endswith(".html") and "manual" not in path):
        page = Page(site[path])
        for target in page.values("href") + page.values("src"):
            place = posixpath.join(posixpath.dirname(path), target.partition("#")[0])
            assert target.startswith(("http", "data:")) or posixpath.normpath(place) in known
    assert sorted(Page(site["catalogue.html"]).values("data-name")) == list(NAMES)


def test_a_link_to_a_section_of_the_manual_finds_it(site):
    manual = {path: Page(html) for path, html in site.items() if path.startswith("manual/")}
    lost = []
    for path, page in manual.items():
        for target in page.values("href"):
            name, _, section = target.partition("#")
            if section and "/" not in name:
                names = manual[f"manual/{name}" if name else path].values("name")
                lost += [(path, target)] * (section not in names)
    assert lost == []


def test_only_a_build_that_knows_its_address_claims_one(listed, site):
    def places(url):
        files = pages.for_search_engines(Layout("assets/x", url), site)
        found = ElementTree.fromstring(files["sitemap.xml"]).findall(".//{*}loc")
        return {place.text for place in found}, files.get("robots.txt")

    paths = ["catalogue.html", *(f"problems/{name}.html" for name in NAMES)]
    whole, robots = places(SITE.rstrip("/"))
    assert {SITE, *(SITE + path for path in paths)} <= whole
    assert robots is None  # a crawler reads it only at the host's root
    assert places("https://example.org")[1] == "Sitemap: https://example.org/sitemap.xml\n"
    assert set(paths) <= places("")[0]
    assert "canonical" not in pages.app_page(Layout("assets/x", ""), listed)


def test_a_coachs_words_stay_text(tmp_path):
    site = pages.reading_pages(Layout("assets/x", ""), with_file(tmp_path, "Mine-1", COACHS_FILE))
    for path in ("catalogue.html", "problems/Mine-1.html"):
        page = Page(site[path])
        assert MARKUP in page.text
        assert "loose" not in page.values("id")
        assert not [link for link in page.values("href") if link.startswith("javascript")]
    written = ElementTree.fromstring(site["problems/Mine-1.svg"]).findall(".//{*}text")
    assert [text.text for text in written] == ["<", MARKUP, MARKUP]


@pytest.mark.parametrize(
    ("format", "more"),
    [
        ("IntGrid(values=(0, 9), rows=(1, 3), columns=(1, 3))", ""),
        ("IntGrid(values=(0, 9), rows=(1, 3), columns=(1, 3))", "solve=lambda board: 1 / 0"),
        ("IntGrid(values=(0, 9), rows=(1, 3), columns=(1, 3))", "explain=lambda board: 1 / 0"),
        (
            "Points(rows=(1, 10**9), columns=(1, 10**9), count=(1, 5))",
            "solve=lambda board: 1, samples=['1000000000 1000000000 1\\n7 999999999\\n']",
        ),
    ],
)
def test_a_coachs_file_needs_only_a_title_and_an_input(tmp_path, format, more):
    listed = with_file(tmp_path, "bare", BARE_FILE.format(format, more))
    site = pages.catalogue_pages(Layout("assets/x", ""), {"bare": listed["bare"]})
    assert "Check my code" in Page(site["problems/bare.html"]).text
    assert len(ElementTree.tostring(ElementTree.fromstring(site["problems/bare.svg"]))) < 5000


def test_a_coachs_file_takes_a_catalogue_name_but_not_one_that_python_starts_with(tmp_path):
    listed = with_file(tmp_path, "labyrinth", COACHS_FILE)
    assert (len(listed), listed["labyrinth"].title) == (len(NAMES), MARKUP)
    assert "CSES" in data.shelf(listed)["modules"]["labyrinth"]  # for `catalogue_problem`
    assert (
        "p=mvp" in Page(pages.app_page(Layout("", ""), listed)).values("href", id="live-example")[0]
    )
    for name in ("mvp", "custom"):
        with pytest.raises(SetupError, match="is taken"):
            with_file(tmp_path, name, COACHS_FILE)


def test_an_example_that_moved_shows_its_real_file():
    real = (ROOT / "pysrc/gridproof/problems/parcels.py").read_text()
    assert data.examples()["parcels.py"] == real
    assert listings([ROOT / "examples/parcels.py"])["parcels"].file == real


def test_a_problem_adds_little_to_the_first_download(listed):
    first = data.constants(listed)["CATALOG"]
    cards = [card for card in first.values() if "details" not in card]
    assert len(first) - len(cards) == 3
    assert len(json.dumps(cards)) < 500 * len(cards)
    assert len(zlib.compress(json.dumps(data.shelf(listed)).encode())) < 3000 * len(cards)


def test_a_paste_for_the_wrong_problem_finds_its_own_among_a_few(monkeypatch):
    samples = {name: built_in(name).sample_inputs for name in NAMES}
    tried = []
    monkeypatch.setattr(
        "gridproof.page.lookalikes.built_in", lambda name: tried.append(name) or built_in(name)
    )
    fits = Lookalikes(samples).readers_of("2 3\nA.#\n#.B\n", apart_from=built_in("mvp"))
    assert fits[0] == "labyrinth"
    assert len(tried) <= 9


def test_a_legend_leaves_out_letters_that_stand_only_for_themselves(listed):
    assert not [name for name, _ in listed["word_search"].sample.legend if len(name) == 1]
    assert "wall" in dict(listed["labyrinth"].sample.legend)
