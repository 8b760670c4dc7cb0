"""A program's functions, variables and sites, and which variable each name stands for."""

import ast
from collections.abc import Iterable, Iterator

from .hazards import Hazards
from .mutators import ADDERS

type Function = ast.FunctionDef | ast.AsyncFunctionDef

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def own_nodes(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """In the order of the source, without the insides of other scopes."""
    waiting = list(nodes)[::-1]
    while waiting:
        yield (node := waiting.pop())
        for field, value in reversed(list(ast.iter_fields(node))):
            if field == ("body" if isinstance(node, SCOPES) else "target" if type(node) is ast.comprehension else ""):
                continue
            waiting += [it for it in (value[::-1] if type(value) is list else [value]) if isinstance(it, ast.AST)]


def bound_by(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in own_nodes(nodes):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.MatchMapping(rest=str(name)):
                yield name
            case ast.alias(name=name, asname=other) if name != "*":
                yield other or name.partition(".")[0]
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler(name=str()):
                yield node.name
            case ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
                yield name


def parameters_of(node: Function | ast.Lambda) -> list[str]:
    given = node.args
    return [it.arg for it in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg) if it]


def read_by(node: ast.AST) -> set[str]:
    """The names whose values it may use."""
    match node:
        case ast.Name(id=name, ctx=ast.Load()):
            return {name}
        case ast.AugAssign(target=target, value=value):
            return {it.id for it in ast.walk(target) if isinstance(it, ast.Name)} | read_by(value)
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store() | ast.Del()):
            return read_to_reach(node)
        case ast.Call(func=ast.Attribute(value=receiver, attr=method)) if method in ADDERS:
            return read_to_reach(receiver).union(*map(read_by, [*node.args, *node.keywords]))
    names = set().union(*map(read_by, ast.iter_child_nodes(node)))
    if isinstance(node, COMPREHENSIONS):
        return names - set(bound_by(it.target for it in node.generators)) | read_by(node.generators[0].iter)
    return names - set(parameters_of(node)) if isinstance(node, ast.Lambda) else names


def read_to_reach(place: ast.expr) -> set[str]:
    """`a[i][j] = x` uses `i` and `j`, and nothing that `a` holds."""
    match place:
        case ast.Subscript(value=whole, slice=index):
            return read_to_reach(whole) | read_by(index)
        case ast.Attribute(value=whole):
            return read_to_reach(whole)
    return set() if isinstance(place, ast.Name) else read_by(place)


class Scope:
    """The module, a function or a class's body."""

    def __init__(self, node: ast.Module | Function | ast.ClassDef, outer: "Scope | None") -> None:
        self.outer = outer
        self.is_class = isinstance(node, ast.ClassDef)
        self.is_function = bool(outer) and not self.is_class
        nodes = list(own_nodes(node.body))
        self.is_generator = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in nodes)
        self.globals = {name for it in nodes if isinstance(it, ast.Global) for name in it.names}
        nonlocals = {name for it in nodes if isinstance(it, ast.Nonlocal) for name in it.names}
        self.parameters = parameters_of(node) if self.is_function else []
        names = dict.fromkeys([*self.parameters, *bound_by(node.body)])
        self.names = [name for name in names if not outer or name not in self.globals | nonlocals]
        self.has_inner_writers = any(isinstance(it, ast.Nonlocal) for it in ast.walk(node)) and self.is_function
        # These stay empty if it is not recorded.
        self.function: int | None = None
        self.variables: dict[str, int] = {}

    def outwards(self) -> Iterator["Scope"]:
        scope = self
        while scope:
            yield scope
            scope = scope.outer

    def owner_of(self, name: str) -> "Scope":
        *inner, module = (it for it in self.outwards() if it is self or not it.is_class)
        nearest = next((it for it in inner if name in it.names or name in it.globals), module)
        return module if name in nearest.globals else nearest

    def variable(self, name: str) -> int | None:
        return self.owner_of(name).variables.get(name)

    def is_builtin(self, name: str) -> bool:
        return name not in self.owner_of(name).names


class Outline:
    def __init__(self, module: ast.Module) -> None:
        self.hazards = Hazards(module)
        self.functions: list[dict] = []
        self.variables: list[dict] = []
        self.sites: list[dict] = []
        self.gaps: list[dict] = []
        self.module = Scope(module, None)
        declared = [name for it in ast.walk(module) if isinstance(it, ast.Global) for name in it.names]
        self.module.names = list(dict.fromkeys(self.module.names + declared))
        self.add_variables(self.module, {})

    def add_function(self, scope: Scope, name: str, line: int) -> None:
        parent = next((it.function for it in scope.outwards() if it.function is not None), None)
        scope.function = len(self.functions)
        function = {"name": name, "line": line, "canPause": scope.is_generator}
        self.functions.append(function | ({} if parent is None else {"parent": parent}))
        self.add_variables(scope, {"owner": scope.function})

    def add_variables(self, scope: Scope, common: dict) -> None:
        for name in scope.names:
            scope.variables[name] = len(self.variables)
            self.variables.append({"name": name, "isParameter": name in scope.parameters, **common})

    def add_site(self, scope: Scope, line: int, parts: Iterable[ast.AST]) -> int:
        reads = {scope.variable(name) for part in parts for name in read_by(part)}
        self.sites.append({"line": line, "reads": sorted(reads - {None})})
        return len(self.sites) - 1
