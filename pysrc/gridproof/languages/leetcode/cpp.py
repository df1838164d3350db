"""A C++ `class Solution` as a whole program. It needs C++17, and no exceptions."""

import re

from gridproof.languages.leetcode.lambdas import without_this_parameters
from gridproof.languages.leetcode.methods import Call, depth_and_item, example_arguments
from gridproof.languages.protocol import Prepared
from gridproof.languages.source import without_strings
from gridproof.model.problem import Problem
from gridproof.support.errors import CompileError

# The answers have a file of their own, so that the program may print what it likes.
_ANSWERS = "user.out"
_HEADERS = "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n"
_DRIVER = r"""
namespace gridproof_driver {
template <class T, class = void> constexpr bool is_list = false;
template <class T> constexpr bool is_list<T, std::void_t<typename T::value_type>> = true;
template <class T> struct Kept { using type = T; };
template <> struct Kept<std::string_view> { using type = std::string; };
template <class... T> using Arguments = std::tuple<typename Kept<std::decay_t<T>>::type...>;

struct Input {
  std::string text;
  const char *at;
  int argument = 0;

  Input() {
    char block[4096];
    while (auto count = std::fread(block, 1, sizeof block, stdin)) text.append(block, count);
    at = text.c_str();
  }
  char peek() {
    while (*at == ',' || *at == ' ' || *at == '\n' || *at == '\r') ++at;
    return *at;
  }
  void require(bool fits) {
    if (fits) return;
    std::fprintf(stderr, "The type of parameter %d does not fit its argument.\n", argument);
    std::exit(1);
  }
  // A word and a list of its characters are read alike.
  std::string word() {
    std::string word;
    if (peek() == '[') {
      for (++at; peek() != ']';) word += this->word();
    } else {
      require(*at == '"');
      for (++at; *at && *at != '"'; ++at) word += *at == '\\' ? *++at : *at;
    }
    require(*at++);
    return word;
  }
  template <class T> void read(T &value) {
    if constexpr (std::is_same_v<T, std::string>) {
      value = word();
    } else if constexpr (std::is_same_v<T, char>) {
      std::string letters = word();
      require(letters.size() == 1);
      value = letters[0];
    } else if constexpr (is_list<T>) {
      if constexpr (std::is_same_v<typename T::value_type, char>) {
        for (char letter : word()) value.push_back(letter);
      } else {
        require(peek() == '[');
        for (++at; peek() != ']';) {
          typename T::value_type item{};
          read(item);
          value.push_back(std::move(item));
        }
        ++at;
      }
      value.shrink_to_fit();  // so that a bad index is outside its memory too
    } else if (peek() == 't' || *at == 'f') {
      value = *at == 't';
      at += *at == 't' ? 4 : 5;
    } else {
      char *end;
      if constexpr (std::is_integral_v<T>) value = static_cast<T>(std::strtoll(at, &end, 10));
      else value = static_cast<T>(std::strtod(at, &end));
      require(end != at && *end != '.');
      at = end;
    }
  }
};

template <class T> void put(std::string &out, const T &value) {
  if constexpr (std::is_same_v<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::is_same_v<T, char>) {
    gridproof_driver::put(out, std::string(1, value));
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    out += '"';
    for (char letter : std::string_view(value)) {
      if (letter == '"' || letter == '\\') out += '\\';
      out += letter;
    }
    out += '"';
  } else if constexpr (is_list<T>) {
    const char *comma = "";
    out += '[';
    for (const typename T::value_type &item : value) {
      out += comma;
      comma = ",";
      gridproof_driver::put(out, item);
    }
    out += ']';
  } else if constexpr (std::is_floating_point_v<T>) {
    char digits[32];
    for (int count = 15; count <= 17; ++count) {
      std::snprintf(digits, sizeof digits, "%.*g", count, static_cast<double>(value));
      if (std::strtod(digits, nullptr) == static_cast<double>(value)) break;
    }
    out += digits;
    if (!std::strpbrk(digits, ".en")) out += ".0";
  } else {
    out += std::to_string(value);
  }
}

template <class First, class... Rest> auto &first_list(First &first, Rest &...rest) {
  if constexpr (is_list<First> || sizeof...(Rest) == 0) return first;
  else return gridproof_driver::first_list(rest...);
}

template <class... T> void answer(Input &input, std::string &out, T &...arguments) {
  input.argument = 0;
  ((++input.argument, input.read(arguments)), ...);
  // On the heap, as a solution's arrays may be too large for the stack.
  std::unique_ptr<Solution> solution(new Solution());
  if constexpr (std::is_void_v<decltype(solution->@METHOD@(arguments...))>) {
    solution->@METHOD@(arguments...);
    gridproof_driver::put(out, gridproof_driver::first_list(arguments...));
  } else {
    gridproof_driver::put(out, solution->@METHOD@(arguments...));
  }
}

@TYPES@

void serve() {
  Input input;
  std::FILE *file = std::fopen("@ANSWERS@", "w");
  while (input.peek()) {
    Given given;
    std::string out;
    std::apply([&](auto &...each) { gridproof_driver::answer(input, out, each...); }, given);
    out += '\n';
    std::fwrite(out.data(), 1, out.size(), file);
    std::fflush(file);
  }
  std::fclose(file);
}
}

int main() { gridproof_driver::serve(); }
"""


def with_driver(text: str, code: str, call: Call, problem: Problem) -> Prepared:
    """`code` is what a judge compiles of the text."""
    text = without_this_parameters(text, without_strings(code))
    macros = dict.fromkeys(re.findall(r"(?m)^[ \t]*#\s*define\s+(\w+)", code))
    driver = _DRIVER.replace("@ANSWERS@", _ANSWERS).replace("@METHOD@", call.method.name)
    parts = [
        f'{_HEADERS}{text}\n\n#line 1 "gridproof-driver"\n',
        *(f"#undef {macro}\n" for macro in macros),  # such as `#define int long long`
        driver.replace("@TYPES@", _argument_types(call, problem)),
    ]
    return Prepared("".join(parts), "", _ANSWERS, call.notes, has_driver=True)


def _argument_types(call: Call, problem: Problem) -> str:
    """Declares `Given`. The compiler finds the types, so they may be spelled in any way."""
    parameters = call.method.parameters
    if any(re.search(r"\bauto\b", parameter.type) for parameter in parameters):
        if examples := example_arguments(problem):
            return f"using Given = std::tuple<{', '.join(map(_type_of, examples))}>;"
        raise CompileError(f"Give the parameters of `{call.method.name}` types, not `auto`.")
    # Their number tells the method from a helper of the same name.
    types = [f"A{index}" for index in range(len(parameters))]
    template = f"template <class R, {', '.join(f'class {name}' for name in types)}>"
    given, each = ", ".join(types[: call.arguments]), ", ".join(types)
    pointers = (f"(Solution::*)({each})", f"(Solution::*)({each}) const", f"(*)({each})")
    lines = [f"{template} Arguments<{given}> given_to(R {pointer});" for pointer in pointers]
    return "\n".join([*lines, f"using Given = decltype(given_to(&Solution::{call.method.name}));"])


def _type_of(example: object) -> str:
    depth, item = depth_and_item(example)
    is_letter = isinstance(item, str) and len(item) == 1 and depth > 1
    names = {bool: "bool", int: "int", float: "double", str: "std::string"}
    return "std::vector<" * depth + ("char" if is_letter else names[type(item)]) + ">" * depth
