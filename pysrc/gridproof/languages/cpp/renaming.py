"""Adding `_` to a program's name that a library has too."""

from collections.abc import Iterator

from gridproof.languages.cpp.tokens import Edit, Token, text_at

# The page links these functions into most programs, and then refuses a variable of the same name.
_SYSTEM_CALLS = {"access", "close", "link", "open", "read", "stat", "unlink", "write"}


def renamed_system_calls(tokens: list[Token]) -> Iterator[Edit]:
    """For a global variable such as `int link[100]`."""
    variables = {
        token.text
        for index, token in enumerate(tokens)
        if token.scope == "global"
        and not token.directive
        and text_at(tokens, index + 1) in (";", ",", "[", "=")
    }
    for name in variables & _SYSTEM_CALLS:
        yield from renamed(tokens, name)


def renamed(tokens: list[Token], name: str) -> Iterator[Edit]:
    """`v.size()` keeps its name, unless one of the program's own classes has such a member."""
    places = [
        index
        for index, token in enumerate(tokens)
        if token.text == name
        and token.directive != "include"
        and (text_at(tokens, index - 2), text_at(tokens, index - 1)) != ("std", "::")
    ]
    if any(token.text == f"{name}_" for token in tokens):
        return
    is_own_member = any(
        tokens[index].scope == "class" and text_at(tokens, index + 1) in (";", ",", "[", "(", "=")
        for index in places
    )
    for index in places:
        if is_own_member or text_at(tokens, index - 1) not in (".", "->"):
            yield Edit(tokens[index].end, tokens[index].end, "_")
