"""Adding `_` to a program's name that a library has too."""

from collections.abc import Iterator

from gridproof.languages.cpp.code import Code
from gridproof.languages.cpp.tokens import Edit

# The page links these functions into most programs, and then refuses a variable of the same name.
_SYSTEM_CALLS = {"access", "close", "link", "open", "read", "stat", "unlink", "write"}


def renamed_system_calls(code: Code) -> Iterator[Edit]:
    """For a global variable such as `int link[100]`."""
    variables = {
        token.text
        for index, token in enumerate(code)
        if token.scope == "global"
        and not token.directive
        and code[index + 1].text in (";", ",", "[", "=")
    }
    for name in variables & _SYSTEM_CALLS:
        yield from renamed(code, name)


def renamed(code: Code, name: str) -> Iterator[Edit]:
    """`v.size()` keeps its name, unless one of the program's own classes has such a member."""
    places = [
        index
        for index, token in enumerate(code)
        if token.text == name
        and token.directive != "include"
        and (code[index - 2].text, code[index - 1].text) != ("std", "::")
    ]
    if any(token.text == f"{name}_" for token in code):
        return
    is_own_member = any(
        code[index].scope == "class" and code[index + 1].text in (";", ",", "[", "(", "=")
        for index in places
    )
    for index in places:
        if is_own_member or code[index - 1].text not in (".", "->"):
            yield Edit(code[index].end, code[index].end, "_")
