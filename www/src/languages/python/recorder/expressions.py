"""Rewrites the expressions that can change something. A lambda or a comprehension is part of the step that runs it."""

import ast

from .events import SET, head
from .mutators import METHODS
from .outline import Scope
from .syntax import call, own

CALL = "call"


def of_call(method: str) -> ast.expr:
    """A method of the running generator's `Resumable`."""
    return ast.Attribute(own(CALL), method)


class Expressions(ast.NodeTransformer):
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.lambdas = 0

    def visit(self, node: ast.AST) -> ast.AST:
        return ast.copy_location(super().visit(node), node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        node.args = self.visit(node.args)
        self.lambdas += 1
        node.body = self.visit(node.body)
        self.lambdas -= 1
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        self.generic_visit(node)
        variable = None if self.lambdas else self.scope.variable(node.target.id)
        return node if variable is None else call("assigned", head(SET, variable), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        return call("spied", node) if node.attr in METHODS and isinstance(node.ctx, ast.Load) else node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        if any(isinstance(it, (ast.Subscript, ast.Attribute)) for it in ast.walk(node.target)):
            node.ifs.insert(0, ast.UnaryOp(ast.Not(), call("reread_all")))
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        is_builtin = isinstance(node.func, ast.Name) and self.scope.is_builtin(node.func.id)
        match node.func.id if is_builtin else None, node.args:
            case "eval" | "exec", [code, *_] if not isinstance(code, ast.Starred):
                node.args[0] = call("inspect", code)
                return call("evaluated", node)
            case "locals" | "vars" | "dir", [] if self.scope.is_function:
                return call("bare", node)
            case "getattr", _:
                return call("spied", node)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        return self.suspending(node, "pause")

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.expr:
        return self.suspending(node, "delegate")

    def suspending(self, node: ast.Yield | ast.YieldFrom, method: str) -> ast.expr:
        self.generic_visit(node)
        if self.lambdas or self.scope.function is None:
            return node
        node.value = call(of_call(method), node.value)
        return call(of_call("resume"), node)
