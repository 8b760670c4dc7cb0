"""Builds the nodes that are added to a program."""

import ast
from types import CodeType

PREFIX = "<the recorder's> "


def hidden(name: str) -> str:
    """A name that no program can spell."""
    return PREFIX + name


def is_hidden(name: str) -> bool:
    return name.startswith(PREFIX)


def is_rewritten(code: CodeType | None) -> bool:
    return code is not None and RESULT.id in code.co_varnames


def own(name: str) -> ast.Name:
    return ast.Name(hidden(name))


# A variable of every function that is recorded.
RESULT = own("result")


def call(callee: str | ast.expr, *arguments: object) -> ast.Call:
    """Of the hook with that name. An argument that is not a node is a constant."""
    nodes = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
    return ast.Call(own(callee) if isinstance(callee, str) else callee, nodes)


def do(callee: str | ast.expr, *arguments: object) -> ast.stmt:
    return ast.Expr(call(callee, *arguments))


def as_target[Node: ast.expr](node: Node, context: type[ast.expr_context] = ast.Store) -> Node:
    return type(node)(**{**dict(ast.iter_fields(node)), "ctx": context()})


def store(target: ast.expr, value: ast.expr) -> ast.stmt:
    return ast.Assign([as_target(target)], value)


def placed(statements: list[ast.stmt], source: ast.AST) -> list[ast.stmt]:
    """Puts those that are new on the line that they stand for."""
    return [it if hasattr(it, "lineno") else ast.copy_location(it, source) for it in statements]


def at_line(statement: ast.stmt, line: int) -> ast.stmt:
    statement.lineno = statement.end_lineno = line
    statement.col_offset = statement.end_col_offset = 0
    return statement
