"""The frame round every page that needs no Python, and what tells search engines of a page."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from string import Template

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gridproof import __version__
from tools.environment import ROOT


@dataclass(frozen=True)
class Layout:
    """`url` is the site's public address, if the build was given one."""

    assets: str
    url: str

    def address(self, path: str) -> str:
        """A page's whole address. Without a `url`, it is only the path from the site's root."""
        return f"{self.url.rstrip('/')}/{path}" if self.url else path

    def canonical(self, path: str) -> str:
        """A guess at the address would send search engines elsewhere, so it needs a `url`."""
        return f'<link rel="canonical" href="{escape(self.address(path))}">' if self.url else ""

    def page(
        self, path: str, title: str, description: str, body: str, look: str, back: str = "#work"
    ) -> str:
        """`body` is HTML, `look` is its class, and `back` is the fragment that opens the board."""
        root = "../" * path.count("/")
        return fill(
            "article.html",
            root=root,
            assets=root + self.assets,
            title=escape(title),
            description=escape(description),
            canonical=self.canonical(path),
            image=escape(self.address("preview.png") if self.url else f"{root}preview.png"),
            back=escape(root + back if root else f"./{back}"),
            look=look,
            body=body,
        )

    def sitemap(self, paths: Iterable[str]) -> str:
        """The list of pages. One with no `url` says that search engines can't use it."""
        advice = "<!-- Search engines need whole addresses. Build with the site's url for them. -->"
        places = (f"<url><loc>{escape(self.address(path) or './')}</loc></url>" for path in paths)
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            *([] if self.url else [advice]),
            '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
            *places,
            "</urlset>\n",
        ]
        return "\n".join(lines)


def fill(template: str, /, **values: str) -> str:
    """A file of static/, with HTML put in for its names."""
    text = (ROOT / "static" / template).read_text(encoding="utf-8")
    return Template(text).substitute(values, version=__version__)


def from_markdown(markdown: str) -> str:
    """Our own prose as HTML. A heading gets the name that GitHub gives it, so links work in both.

    An id would not do: a heading such as "Board" would get the style of the app's own `#board`.
    """
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(markdown)
    for token, words in pairwise(tokens):
        if token.type == "heading_open":
            name = re.sub(r"[^\w -]", "", words.content).lower().replace(" ", "-")
            anchor = Token("html_inline", "", 0, content=f'<a name="{name}"></a>')
            words.children = [anchor, *(words.children or ())]
    body: str = parser.renderer.render(tokens, parser.options, {})
    # What may scroll sideways must be within reach of the keyboard.
    body = body.replace("<table>", '<div class="sideways" tabindex="0"><table>')
    return body.replace("</table>", "</table></div>").replace("<pre>", '<pre tabindex="0">')
