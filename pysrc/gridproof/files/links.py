"""Links that open an input in the page. docs/formats.md describes them; web/link.js reads them."""

import base64
import zlib

VERSION = 1  # version 2 only adds keys that the command doesn't write
DEFAULT_SITE = "http://127.0.0.1:8000/"
LONG_LINK = 2_000  # chat services cut messages about here
MAX_LINK = 1_000_000  # browsers refuse addresses not much longer
MAX_TEXT_BYTES = 64 * 2**20


def pack(text: str) -> str:
    """UTF-8, then raw DEFLATE, then base64url without padding."""
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9, wbits=-15)).decode().rstrip("=")


def make_link(site: str, problem: str, **texts: str | None) -> str:
    """A link with each text that is given under its key: `i` input, `c` code, `d` problem file."""
    packed = "".join(f"&{key}={pack(text)}" for key, text in texts.items() if text is not None)
    return f"{site.partition('#')[0]}#v={VERSION}&p={problem}{packed}"
