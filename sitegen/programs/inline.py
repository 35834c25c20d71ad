"""Make one standalone program of an example and what it imports."""

import ast
import re
import symtable
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from sitegen.tools import SNIPPETS, CourseError
from snippets.common.annotations import without_annotations

PRAGMA = re.compile(r" +# (type: ignore|noqa).*")
DATA = (str(SNIPPETS / "houses.py"), str(SNIPPETS / "data"))
DRAWING = (str(SNIPPETS / "drawing.py"), str(SNIPPETS / "sketches"))


@dataclass(frozen=True)
class Part:
    """An import, a definition or the script of a module."""

    kind: str  # "import", "definition" or "script"
    source: str
    path: Path
    line: int
    binds: tuple[str, ...] = ()  # the names that it defines
    uses: tuple[str, ...] = ()  # the global names that it reads
    module: str = ""  # where an import from snippets leads
    types: tuple[str, ...] = ()  # the names that only its annotations used

    @cached_property
    def is_block(self) -> bool:
        """Whether it has a function or a class, and so needs more room."""
        return bool(re.search("^(def|class) ", self.source, re.M))


def global_names(table: symtable.SymbolTable) -> Iterator[str]:
    """Yield the module-level names that some code reads."""
    for symbol in table.get_symbols():
        if symbol.is_referenced() and symbol.is_global():
            yield symbol.get_name()
    for child in table.get_children():
        yield from global_names(child)


def imports(node: ast.Import | ast.ImportFrom, path: Path) -> Iterator[Part]:
    """Yield a part for each name that an import statement binds."""
    origin = getattr(node, "module", None) or ""
    for alias in node.names:
        is_ours = (origin or alias.name).split(".")[0] == "snippets"
        by_name = "." in origin and not alias.asname and alias.name != "*"
        if getattr(node, "level", 0) or (is_ours and not by_name):
            raise CourseError(
                f"{path}:{node.lineno}: write `from snippets.x import name`."
            )
        source = f"import {ast.unparse(alias)}"
        if origin:
            source = f"from {origin} {source}"
        name = alias.asname or alias.name.split(".")[0]
        module = origin if is_ours else ""
        yield Part("import", source, path, node.lineno, (name,), (), module)


def bare_part(kind: str, annotated: str, path: Path, line: int) -> Part:
    """Return a definition or a script, without its annotations."""
    source = without_annotations(annotated)
    table = symtable.symtable(source, str(path), "exec")
    binds = tuple(s.get_name() for s in table.get_symbols() if s.is_assigned())
    uses = tuple(dict.fromkeys(global_names(table)))
    before = global_names(symtable.symtable(annotated, str(path), "exec"))
    types = tuple(name for name in before if name not in uses)
    return Part(kind, source, path, line, binds, uses, types=types)


@cache
def split(text: str, path: Path) -> list[Part]:
    """Return the parts of a module's text, without its docstring."""
    try:
        tree = ast.parse(text)
    except SyntaxError as error:
        raise CourseError(f"{path}:{error.lineno}: {error.msg}") from None
    lines, parts = PRAGMA.sub("", text).split("\n"), list[Part]()
    for node in tree.body[1:] if ast.get_docstring(tree) else tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            parts += imports(node, path)
            continue
        kind, start = "definition", node.lineno - 1
        while start and lines[start - 1].startswith(("#", "@")):
            start -= 1
        body = lines[start : node.end_lineno]
        if lines[node.lineno - 1] == 'if __name__ == "__main__":':
            kind, start = "script", node.lineno
            body = [line[4:] for line in lines[start : node.end_lineno]]
        elif isinstance(node, ast.Expr | ast.For | ast.With):
            raise CourseError(
                f"{path}:{node.lineno}: put this under "
                '`if __name__ == "__main__":`.'
            )
        source = "\n".join(body)
        if nested := re.search(r"^ *(from|import) snippets", source, re.M):
            line = start + 1 + source.count("\n", 0, nested.start())
            raise CourseError(f"{path}:{line}: import from snippets on top.")
        parts.append(bare_part(kind, source, path, start + 1))
    return parts


@cache
def module(path: Path) -> list[Part]:
    """Return the parts of a file."""
    return split(path.read_text(encoding="utf-8"), path)


def gather(path: Path, name: str, found: dict[Part, None]) -> bool:
    """Add a name's definition to `found`, after all that it needs.

    Return whether the file has that name. `found` is an ordered set.
    """
    parts = [p for p in module(path) if name in p.binds and p.kind != "script"]
    for part in parts:
        if part.module:
            target = SNIPPETS.parent / f"{part.module.replace('.', '/')}.py"
            if not (target.exists() and gather(target, name, found)):
                where = f"{path}:{part.line}"
                raise CourseError(f"{where}: {part.module} has no {name}.")
        elif part not in found:
            found[part] = None  # stops a recursive function's recursion here
            for used in part.uses:
                gather(path, used, found)
            found[part] = found.pop(part)  # move it to the end
    return bool(parts)


def reading_order(part: Part) -> int:
    """Return a sort key: data, then method, then colours, then drawing."""
    if str(part.path).startswith(DRAWING):
        return 3 if part.uses or part.is_block else 2
    return 0 if str(part.path).startswith(DATA) else 1


@cache
def program(path: Path) -> list[Part]:
    """Return the parts of a file, with its imports from snippets inlined."""
    own = module(path)
    only_types = {name for part in own for name in part.types}
    only_types -= {name for part in own for name in part.uses}
    own = [part for part in own if not only_types.intersection(part.binds)]
    found: dict[Part, None] = {}
    for part in own:
        if part.module:
            gather(path, part.binds[0], found)
    parts = sorted(found, key=reading_order)
    parts += [part for part in own if not part.module]
    check_names(parts, path)
    return parts


def check_names(parts: list[Part], path: Path) -> None:
    """Refuse a name that two of a program's files define differently."""
    owners: dict[str, Part] = {}
    for part in parts:
        for name in part.binds:
            first = owners.setdefault(name, part)
            if first.source == part.source or first.path == part.path:
                continue
            needed = any(name in p.uses for p in parts if p.path != path)
            if needed or part.kind != "script":
                raise CourseError(
                    f"{part.path}:{part.line}: `{name}` would replace the "
                    f"one from {first.path.name}; give it another name."
                )


def gap(above: Part, below: Part) -> str:
    """Return the line ends between two parts."""
    if above.is_block or below.is_block:
        return "\n\n\n"
    together = (above.path, above.kind) == (below.path, below.kind)
    return "\n" if together else "\n\n"


def import_block(lines: set[str]) -> str:
    """Return sorted imports, with one `from` line for each module."""
    plain = sorted(line for line in lines if line.startswith("import "))
    names: dict[str, list[str]] = {}
    for line in sorted(lines.difference(plain)):
        head, name = line.split(" import ")
        names.setdefault(head, []).append(name)
    merged = [f"{head} import {', '.join(names[head])}" for head in names]
    return "\n".join(plain + merged)


def package_of(line: str) -> str:
    """Return the top-level package that an import statement names."""
    return line.split()[1].split(".")[0]


def join(parts: list[Part]) -> str:
    """Return the source of some parts, laid out as one module."""
    lines = {part.source for part in parts if part.kind == "import"}
    standard = {s for s in lines if package_of(s) in sys.stdlib_module_names}
    blocks = [import_block(standard), import_block(lines - standard)]
    text = "\n\n".join(filter(None, blocks))
    last = Part("import", "", SNIPPETS, 0)
    for part in (p for p in parts if p.kind != "import"):
        text += gap(last, part) + part.source
        last = part
    return text.strip() + "\n"
