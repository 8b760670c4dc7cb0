"""The commonest events are written by the program itself. A call for each would double the time."""

import ast

from .events import CHUNK, LEAST, MOST
from .syntax import call, do, own


def append(word: int | ast.expr) -> ast.Expr:
    return do(ast.Attribute(own("words"), "append"), word)


def turn(site: int) -> list[ast.stmt]:
    """The step of a loop. Any long run has these or calls, so only they need look at how much has gathered."""
    is_due = ast.Compare(call("len", own("words")), [ast.Gt()], [ast.Constant(CHUNK)])
    return [ast.If(is_due, [do("send")]), append(site)]


def assign(variable: int, value: ast.Name, otherwise: ast.stmt) -> ast.stmt:
    """Sets a variable that holds a small integer."""
    is_integer = ast.Compare(call("type", value), [ast.Is()], [own("int")])
    bounds = [ast.Compare(value, [op], [ast.Constant(bound)]) for op, bound in ((ast.GtE(), LEAST), (ast.LtE(), MOST))]
    return ast.If(ast.BoolOp(ast.And(), [is_integer, *bounds]), [append(variable), append(value)], [otherwise])
