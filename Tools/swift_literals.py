"""Finds the string literals of a Swift file, and the calls that they are in."""

import re
from dataclasses import dataclass, field

OPENING = re.compile(r'(#*)("""|")')
CALLEE = re.compile(r"[\w.]*$")
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "0": "\0", "\n": ""}


@dataclass
class Literal:
    start: int
    end: int = 0
    #: The text, with {1}, {2} and so on where values are interpolated.
    pattern: str = ""
    #: The source of each of those values.
    arguments: list[str] = field(default_factory=list)
    #: The calls round it, outermost first: each one's name, and where its bracket opens.
    calls: list[tuple[str, int]] = field(default_factory=list)


class SwiftFile:
    def __init__(self, source: str) -> None:
        self.source = source
        self.literals: list[Literal] = []
        self._comments: list[tuple[int, int]] = []
        self._calls: list[tuple[str, int]] = []
        self._read_code(0)
        self.literals.sort(key=lambda literal: literal.start)
        code = list(source)
        for start, end in self._comments:
            code[start:end] = " " * (end - start)
        #: The source with its comments blanked out.
        self.code = "".join(code)

    def line(self, position: int) -> int:
        return self.source.count("\n", 0, position) + 1

    def before(self, position: int) -> str:
        """Some of the code that leads up to `position`, on one line."""
        return " ".join(self.code[max(position - 300, 0) : position].split())

    def _read_code(self, position: int) -> int:
        """Reads up to the bracket that closes an interpolation, or else to the end."""
        source, depth = self.source, len(self._calls)
        while position < len(source):
            character = source[position]
            if source.startswith("//", position):
                end = (source + "\n").index("\n", position)
                self._comments.append((position, end))
                position = end
            elif opening := OPENING.match(source, position):
                position = self._read_literal(opening)
                continue
            elif character == "(":
                name = CALLEE.findall(source[max(position - 60, 0) : position])[0]
                self._calls.append((name, position))
            elif character == ")":
                if len(self._calls) == depth:
                    break
                self._calls.pop()
            position += 1
        return position

    def _read_literal(self, opening: re.Match[str]) -> int:
        source, position = self.source, opening.end()
        hashes, quotes = opening.groups()
        literal = Literal(opening.start(), calls=list(self._calls))
        text = ""
        while position < len(source) and not source.startswith(quotes + hashes, position):
            if not source.startswith("\\" + hashes, position):
                text += source[position]
                position += 1
                continue
            position += 1 + len(hashes)
            if source[position] == "(":
                end = self._read_code(position + 1)
                literal.arguments.append(source[position + 1 : end])
                text += f"{{{len(literal.arguments)}}}"
                position = end
            elif source[position] == "u":
                end = source.index("}", position)
                text += chr(int(source[position + 2 : end], 16))
                position = end
            elif source[position] == "\n":
                text += "\\\n"
            else:
                text += ESCAPES.get(source[position], source[position])
            position += 1
        if quotes == '"""':
            body, _, indent = text.rpartition("\n")
            text = body.replace("\n" + indent, "\n")[1:].replace("\\\n", "")
        literal.pattern, literal.end = text, position + len(quotes + hashes)
        self.literals.append(literal)
        return literal.end
