"""Finds the statements that may write behind the recorder's back. Everything is read again after each."""

import ast
import re

BACK_DOORS = {"memoryview", "readinto", "pack_into", "methodcaller"}


def is_namespace(node: ast.AST) -> bool:
    """Through these, variables and fields can be written as if they were a dict's entries."""
    match node:
        case ast.Attribute(attr="__dict__") | ast.Call(func=ast.Name("globals" | "locals" | "vars")) | ast.alias("*"):
            return True
    return False


class Hazards:
    def __init__(self, module: ast.Module) -> None:
        nodes = list(ast.walk(module))
        names = {getattr(node, field, None) for node in nodes for field in ("id", "attr", "name")}
        texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
        # Ways of writing that outlast the statement that opened them.
        self.has_back_door = bool(
            names & BACK_DOORS
            or any(isinstance(node, ast.Assign) and is_namespace(node.value) for node in nodes)
            or (names & {"exec", "eval"} and any(re.search(r"\b(def|lambda)\b", text) for text in texts))
        )

    def may_write_unseen(self, statement: ast.stmt) -> bool:
        nodes = list(ast.walk(statement))
        is_able = any(isinstance(node, (ast.Call, ast.Subscript)) for node in nodes)
        return (self.has_back_door and is_able) or any(map(is_namespace, nodes))
