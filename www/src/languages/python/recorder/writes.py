"""Spells out assignments a target at a time, in Python's own order, so that each write is reported as it is made."""

import ast
from collections.abc import Iterable
from itertools import count

from . import inline
from .events import SET, head
from .outline import Scope
from .syntax import as_target, do, own, store

numbers = count()


def closure_of(scope: Scope) -> ast.Name:
    """The variable that holds a call's `Closure`."""
    return own(f"closure {scope.function}")


class Writes:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def temporary(self) -> ast.expr:
        name = f"temporary {next(numbers)}"
        return own(name) if self.scope.is_function else ast.Attribute(own("scratch"), name)

    def report(self, names: Iterable[str], hook: str = "assign") -> list[ast.stmt]:
        reports = []
        for name in names:
            owner, variable = self.scope.owner_of(name), self.scope.variable(name)
            if variable is None:
                continue
            word, value = head(SET, variable), ast.Name(name)
            if hook == "unassign":
                reports.append(do(hook, word))
            elif owner is self.scope or not owner.is_function or owner.is_generator:
                reports.append(inline.assign(word, value, do(hook, word, value)))
            else:
                reports += [do("reread", value)] if hook == "updated" else []
                reports.append(do(ast.Attribute(closure_of(owner), "assign"), word, value, name))
        return reports

    def receive(self, target: ast.expr) -> tuple[ast.expr, list[ast.stmt]]:
        """A target to take the value in its place, and what is to follow."""
        match target:
            case ast.Name(id=name):
                return target, self.report([name])
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                if all(isinstance(part, ast.Name) for part in parts):
                    return target, self.report(part.id for part in parts)
                stand_ins, after = [], []
                for part in parts:
                    value, is_starred = self.temporary(), isinstance(part, ast.Starred)
                    stand_ins.append(ast.Starred(as_target(value), ast.Store()) if is_starred else as_target(value))
                    after += self.assign(part.value if is_starred else part, value)
                return ast.Tuple(stand_ins, ast.Store()), after
        value = self.temporary()
        before, place, parts = self.locate(target)
        return as_target(value), [*before, store(place, value), do("wrote" if parts[1:] else "reread", *parts)]

    def assign(self, target: ast.expr, value: ast.expr) -> list[ast.stmt]:
        stand_in, after = self.receive(target)
        return [ast.Assign([stand_in], value), *after]

    def assign_all(self, targets: list[ast.expr], value: ast.expr) -> list[ast.stmt]:
        if len(targets) == 1:
            return self.assign(targets[0], value)
        kept = self.temporary()
        return [store(kept, value), *(it for target in targets for it in self.assign(target, kept))]

    def update(self, node: ast.AugAssign) -> list[ast.stmt]:
        if isinstance(node.target, ast.Name):
            return [node, *self.report([node.target.id], "updated")]
        before, place, parts = self.locate(node.target)
        value = self.temporary()
        change = [store(value, place), ast.AugAssign(as_target(value), node.op, node.value), store(place, value)]
        return [*before, *change, do("updated_item" if parts[1:] else "updated_field", *parts, value)]

    def delete(self, target: ast.expr) -> list[ast.stmt]:
        match target:
            case ast.Name(id=name):
                return [ast.Delete([target]), *self.report([name], "unassign")]
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                return [it for part in parts for it in self.delete(part)]
        before, place, parts = self.locate(target)
        return [*before, ast.Delete([as_target(place, ast.Del)]), do("deleted" if parts[1:] else "reread", *parts)]

    def locate(self, target: ast.Subscript | ast.Attribute) -> tuple[list[ast.stmt], ast.expr, list[ast.expr]]:
        """What works out the object and any key, the same place in terms of those, and the object and key."""
        whole = self.temporary()
        if isinstance(target, ast.Attribute):
            return [store(whole, target.value)], ast.Attribute(whole, target.attr), [whole]
        key = self.temporary()
        return [store(whole, target.value), store(key, target.slice)], ast.Subscript(whole, key), [whole, key]
