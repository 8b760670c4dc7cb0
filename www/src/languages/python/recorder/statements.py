"""Rewrites a program's statements, so that each announces its step and reports what it wrote."""

import ast

from . import inline
from .events import ENTER, STEP, head
from .expressions import CALL, Expressions, of_call
from .outline import Function, Outline, Scope, bound_by
from .syntax import RESULT, as_target, at_line, call, do, own, placed, store
from .writes import Writes, closure_of

LAMBDA = "<lambda>"


def rewrite(module: ast.Module, outline: Outline) -> ast.Module:
    preamble, body = split_preamble(module.body)
    module.body = preamble + Statements(outline, outline.module).block(body)
    return ast.fix_missing_locations(module)


def split_preamble(body: list[ast.stmt]) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """A docstring and `from __future__` have to stay first."""
    for count, statement in enumerate(body):
        match statement:
            case ast.Expr(ast.Constant(str())) | ast.ImportFrom(module="__future__"):
                continue
        return body[:count], body[count:]
    return body, []


class Statements:
    """Of one scope. In a class's body and in a coroutine there are no steps, but writes are still reported."""

    def __init__(self, outline: Outline, scope: Scope) -> None:
        self.outline, self.scope = outline, scope
        self.has_steps = scope.function is not None or not scope.outer
        self.visit = Expressions(scope).visit
        self.writes = Writes(scope)
        # For each loop around, the step that `continue` leads to.
        self.loops: list[list[ast.stmt]] = []

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [it for statement in body for it in placed(self.statement(statement), statement)]

    def step(self, node: ast.AST, *parts: ast.AST | None, is_loop: bool = False) -> list[ast.stmt]:
        """To be made before `parts` are rewritten."""
        if not self.has_steps:
            return []
        site = head(STEP, self.outline.add_site(self.scope, node.lineno, filter(None, parts)))
        if self.scope.is_generator:
            return [do(of_call("step"), site)]
        if is_loop:
            return inline.turn(site)
        return [inline.append(site) if self.scope.is_function or self.loops else do("top_step", site)]

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.Global() | ast.Nonlocal() | ast.AnnAssign(value=None) | ast.Expr(ast.Constant(str())):
                return [node]
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                return [*self.step(node), self.function(node, node.name), *self.writes.report([node.name])]
            case ast.Assign([ast.Name(name) as target], ast.Lambda() as value) if self.can_name(value):
                return [*self.step(node), *self.named_lambda(target, value), *self.writes.report([name])]
            case ast.ClassDef():
                preamble, body = split_preamble(node.body)
                node.body = preamble + Statements(self.outline, Scope(node, self.scope)).block(body)
                return [*self.step(node), node, *self.writes.report([node.name])]
            case ast.If():
                step = self.step(node, node.test)
                return [*step, ast.If(self.visit(node.test), self.block(node.body), self.block(node.orelse))]
            case ast.While():
                return self.while_loop(node)
            case ast.For() | ast.AsyncFor():
                return self.for_loop(node)
            case ast.Continue():
                return [*self.step(node), *self.loops[-1], node]
            case ast.With() | ast.AsyncWith():
                return [*self.step(node, *node.items), self.with_items(node, node.items)]
            case ast.Try() | ast.TryStar():
                body, handlers = self.block(node.body), [self.handler(it) for it in node.handlers]
                return [type(node)(body, handlers, self.block(node.orelse), self.block(node.finalbody))]
            case ast.Match():
                step = self.step(node, node.subject, *(it.guard for it in node.cases))
                return [*step, ast.Match(self.visit(node.subject), [self.case(it) for it in node.cases])]
        step = self.step(node, node)
        check = [do("reread_all")] if self.outline.hazards.may_write_unseen(node) else []
        return [*step, *self.simple(self.visit(node)), *check]

    def simple(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.Assign():
                return self.writes.assign_all(node.targets, node.value)
            case ast.AnnAssign(target=ast.Subscript() | ast.Attribute()):
                return self.writes.assign(node.target, node.value)
            case ast.AnnAssign(target=ast.Name(name)):
                return [node, *self.writes.report([name])]
            case ast.AugAssign():
                return self.writes.update(node)
            case ast.Delete():
                return [it for target in node.targets for it in self.writes.delete(target)]
            case ast.Import() | ast.ImportFrom():
                return [node, *self.writes.report(bound_by([node]))]
            case ast.Return() if self.has_steps:
                result = store(RESULT, node.value or own("NOTHING"))
                return [result, ast.Return(node.value and RESULT)]
        return [node]

    def loop_body(self, body: list[ast.stmt], again: list[ast.stmt]) -> list[ast.stmt]:
        self.loops.append(again)
        statements = self.block(body) + again
        self.loops.pop()
        return statements

    def while_loop(self, node: ast.While) -> list[ast.stmt]:
        step = placed(self.step(node, node.test, is_loop=True), node)
        return [*step, ast.While(self.visit(node.test), self.loop_body(node.body, step), self.block(node.orelse))]

    def for_loop(self, node: ast.For | ast.AsyncFor) -> list[ast.stmt]:
        step = placed(self.step(node, node.iter, node.target, is_loop=True), node)
        target, received = self.writes.receive(self.visit(node.target))
        body = received + self.loop_body(node.body, step)
        return [*step, type(node)(target, self.visit(node.iter), body, self.block(node.orelse))]

    def with_items(self, node: ast.With | ast.AsyncWith, items: list[ast.withitem]) -> ast.stmt:
        item, received = self.visit(items[0]), []
        if item.optional_vars:
            item.optional_vars, received = self.writes.receive(item.optional_vars)
        body = [self.with_items(node, items[1:])] if items[1:] else self.block(node.body)
        return type(node)([item], received + body)

    def handler(self, node: ast.ExceptHandler) -> ast.ExceptHandler:
        names = [node.name] if node.name else []
        node.body = [*self.step(node), *self.writes.report(names), *self.block(node.body)]
        if gone := self.writes.report(names, "unassign"):
            node.body = [ast.Try(node.body, finalbody=gone)]
        return node

    def case(self, node: ast.match_case) -> ast.match_case:
        """What a pattern captures stays, even if the guard then fails."""
        names = list(bound_by([node.pattern]))
        if node.guard:
            captures = ast.Tuple([self.visit(ast.NamedExpr(as_target(ast.Name(it)), ast.Name(it))) for it in names])
            node.guard = ast.Subscript(ast.Tuple([captures, self.visit(node.guard)]), ast.Constant(1))
        node.body = self.writes.report(names) + self.block(node.body)
        return node

    def can_name(self, node: ast.Lambda) -> bool:
        return not self.scope.is_class and not any(isinstance(it, ast.Yield) for it in ast.walk(node))

    def named_lambda(self, target: ast.Name, node: ast.Lambda) -> list[ast.stmt]:
        """`f = lambda` is followed as any function is. It keeps the name that a traceback would give it."""
        function = ast.FunctionDef(LAMBDA, node.args, placed([ast.Return(node.body)], node.body))
        made = ast.Name(LAMBDA)
        function = self.function(ast.copy_location(function, node), target.id)
        return [function, ast.Assign([target], made), ast.Delete([as_target(made, ast.Del)])]

    def function(self, node: Function, name: str) -> Function:
        scope = Scope(node, self.scope)
        node.args = self.visit(node.args)
        if isinstance(node, ast.FunctionDef):
            self.outline.add_function(scope, name, node.lineno)
        else:
            self.outline.gaps.append({"kind": "function", "name": name, "line": node.lineno})
        inner = Statements(self.outline, scope)
        preamble, body = split_preamble(node.body)
        node.body = preamble + (inner.as_call(inner.block(body)) if inner.has_steps else inner.block(body))
        return node

    def as_call(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """However the body ends, the call is left."""
        scope = self.scope
        if scope.is_generator:
            resumable = call("Resumable", scope.function, tuple(scope.variables.items()))
            opening, closing = [store(own(CALL), resumable), do(of_call("resume"))], [do(of_call("end"), RESULT)]
        else:
            # A call that is one too deep never begins, so its line is none of the program's.
            opening = [at_line(do("enter", head(ENTER, scope.function)), 0), *self.writes.report(scope.parameters)]
            closing = [do("leave", RESULT)]
            if scope.has_inner_writers:
                opening.append(store(closure_of(scope), call("Closure", scope.function)))
                closing.append(do(ast.Attribute(closure_of(scope), "end")))
        body = [*body, store(RESULT, own("NOTHING"))]
        raised = ast.ExceptHandler(body=[store(RESULT, own("RAISED")), ast.Raise()])
        return [*opening, ast.Try(body, [raised], finalbody=closing)]
