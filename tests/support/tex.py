r"""Evaluate the TeX that the lessons use, so that formulas can be tested.

A name is a letter with its accent, prime and subscript (`\bar{x}`,
`\theta'_0`, `\lambda_{\min}`), a word in `\mathrm`, or a derivative. A name
whose value is a function is applied to what follows it. `\sum` adds up an
array, and `+ \dots` is dropped, so a formula's last term is the next one.
Any other stretch of TeX can be given a value of its own, as if it were a name.
"""

import re

import numpy as np

TOKEN = re.compile(r"<[^<>]+>|\\[a-zA-Z]+|\\[\\|]|\d+\.?\d*|\S")
DECORATION = re.compile(
    r"\\(data|pred|resid|step|[bB]igg?[lr]?|left|right|quad)\b"
    r"|\{,\}|(?<!\\)\\[,;! ]|\+ \\c?dots"
    r"|(?<=\\sum)_([ijk]|\{\w=\d\}\^\{?\w\}?)"
)
MATRIX = re.compile(r"\\begin\{[bp]matrix\}(.*?)\\end\{[bp]matrix\}", re.S)
ALIGNMENT = re.compile(r"\\(begin|end)\{(aligned|gathered)\}|&")
SUBSCRIPT = r"_(\\[a-z]+|\w|\{([^{}]|\{\w+\})+\})"
NAME = re.compile(
    r"\\frac\{\\partial [^ ]+\}\{\\partial \\theta_\w\}"
    rf"|(\\nabla )?J({SUBSCRIPT})?\(\\theta\)|\\nabla J|R\^2"
    rf"|\\(mathrm|mathbf|text|operatorname|bar|hat|tilde)"
    rf"\{{\\?\w+\}}({SUBSCRIPT})?"
    rf"|(\\[a-zA-Z]+|[a-zA-Z])('?{SUBSCRIPT}|')"
)
RELATION = re.compile(r"(=|\\approx|\\leftarrow|(?<= )<(?= ))")
FUNCTIONS = {r"\sqrt": np.sqrt, r"\exp": np.exp, r"\cos": np.cos}
FUNCTIONS |= {r"\log": np.log, r"\ln": np.log}
BRACKETS = {  # what closes each, and what it does to its contents
    "(": (")", np.asarray),
    "{": ("}", np.asarray),
    "[": ("]", np.asarray),
    r"\lvert": (r"\rvert", np.abs),
    r"\lVert": (r"\rVert", np.linalg.norm),
}
ENDS = {"", "+", "-", ",", *(closer for closer, _ in BRACKETS.values())}


def as_tuples(matrix):
    """Write a matrix as a tuple of rows, and a column as a flat tuple."""
    rows = [row.replace("&", ",") for row in matrix[1].split("\\\\")]
    return "(" + ",".join(f"({row})" for row in rows) + ")"


def claims(tex):
    """Yield (left, relation, right) for each relation of a formula."""
    tex = MATRIX.sub(as_tuples, DECORATION.sub("", tex))
    tex = ALIGNMENT.sub("", tex)
    # A sum over partitions is written out for two of them, a and b.
    tex = re.sub(
        r"\\sum_p(.*)",
        lambda m: f"({m[1].replace('_p', '_a')} + {m[1].replace('_p', '_b')})",
        tex,
    )
    tex = re.sub(r"\\\\\s*(?==|\\approx|[-+])", "", tex)
    for row in re.split(r"\\\\|,?\s*\\qquad", tex):
        sides = RELATION.split(row)
        yield from zip(sides[::2], sides[1::2], sides[2::2])


def evaluate(tex, values):
    """Return an expression's value; `values` is keyed by each name's TeX."""
    phrases = [
        key
        for key in values
        if not (NAME.fullmatch(key) or TOKEN.fullmatch(key))
    ]
    for number, phrase in enumerate(sorted(phrases, key=len, reverse=True)):
        name = rf"\mathrm{{phrase{number}}}"
        tex, values = (
            tex.replace(phrase, name),
            values | {name: values[phrase]},
        )
    tex = re.sub(r"\\\|(.+?)\\\|", r"\\lVert \1 \\rVert ", tex)
    tex = re.sub(r"\|(.+?)\|", r"\\lvert \1 \\rvert ", tex)
    reader = Reader(tex, values)
    value = reader.expression()
    assert reader.tokens == [""], tex
    return value


class Reader:
    """A recursive descent through one expression."""

    def __init__(self, tex, values):
        self.tex, self.values = tex, FUNCTIONS | values
        self.tokens = [*TOKEN.findall(NAME.sub(r"<\g<0>>", tex)), ""]

    def takes(self, *tokens):
        """Pass over the next token if it is one of these, and return it."""
        return self.tokens[0] in tokens and self.tokens.pop(0)

    def expression(self):
        total = 0 if self.tokens[0] == "-" else self.term()
        while sign := self.takes("+", "-"):
            total = total + (self.term() if sign == "+" else -self.term())
        return total

    def term(self):
        product = self.power()
        while self.tokens[0] not in ENDS:
            sign = self.takes(r"\times", r"\cdot", "/")
            other = self.power()
            ranks = np.ndim(product), np.ndim(other)
            if sign == "/":
                product = product / other
            elif 0 not in ranks and (2 in ranks or sign == r"\cdot"):
                product = product @ other
            else:
                product = product * other
        return product[0] if np.shape(product) == (1,) else product

    def power(self):
        value = self.atom()
        if not self.takes("^"):
            return value
        if self.takes(r"\top"):
            return np.atleast_2d(np.transpose(value))
        exponent = self.atom()
        if np.ndim(value) == 2:
            return np.linalg.matrix_power(value, int(exponent))
        return value**exponent

    def atom(self):
        token = self.tokens.pop(0)
        if token in BRACKETS:
            closer, apply = BRACKETS[token]
            items = [self.expression()]
            while self.takes(","):
                items.append(self.expression())
            assert self.takes(closer), self.tex
            return apply(items if len(items) > 1 else items[0])
        if token in (r"\frac", r"\tfrac"):
            return self.atom() / self.atom()
        if token == r"\sum":
            return np.sum(self.term())
        if token == r"\max":
            return np.maximum(*self.pair())
        if token[0].isdigit():
            return float(token)
        name = token.strip("<>")
        assert name in self.values, f"no value for {name} in {self.tex}"
        value = self.values[name]
        return value(self.atom()) if callable(value) else value

    def pair(self):
        assert self.takes("("), self.tex
        first = self.expression()
        assert self.takes(","), self.tex
        second = self.expression()
        assert self.takes(")"), self.tex
        return first, second
