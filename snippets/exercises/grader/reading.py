"""What only an answer's text can tell: blanks, loops and imports."""

import ast
import re

LOOPS = (
    ast.For,
    ast.While,
    ast.ListComp,
    ast.SetComp,
    ast.DictComp,
    ast.GeneratorExp,
)
HIDDEN_LOOPS = {"map", "vectorize", "apply_along_axis"}


def definitions(source: str) -> dict[str, ast.stmt]:
    """Return the last top-level statement that defines each name."""
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}
    found: dict[str, ast.stmt] = {}
    for statement in statements:
        match statement:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign([ast.Name(name)], ast.Lambda())
            ):
                found[name] = statement
    return found


def is_blank(source: str, name: str) -> bool:
    """Return whether a function holds only a docstring and three dots."""
    match definitions(source).get(name):
        case ast.FunctionDef(
            body=[ast.Expr(ast.Constant(str())), ast.Expr(ast.Constant(dots))]
        ):
            return dots is ...
    return False


def imports_solutions(source: str) -> bool:
    """Return whether some code imports the exercises' own modules."""
    line = r"^[ \t]*(from|import) +snippets(\.| +import +)exercises\b"
    return bool(re.search(line, source, re.M))


def loop_line(source: str, name: str) -> int:
    """Return the line of a loop in a function or its helpers, or else 0."""
    unread, used = definitions(source), [name]
    while used:
        for node in ast.walk(unread.pop(used.pop(), ast.Pass())):
            if isinstance(node, LOOPS):
                return node.lineno
            match node:
                case ast.Call(ast.Name(called) | ast.Attribute(attr=called)):
                    if called in HIDDEN_LOOPS:
                        return node.lineno
                    used.append(called)
                case ast.Attribute(ast.Name(owner)):
                    used.append(owner)
    return 0
