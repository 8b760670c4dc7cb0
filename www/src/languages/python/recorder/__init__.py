"""Records a run, by rewriting the program so that it reports what it does. docs/recording.md has the format."""

import ast
import builtins
import json
import types

from . import depth, events, hooks, mutators, values
from .outline import Outline
from .statements import rewrite
from .syntax import hidden

MOST_SITES = 16_383


def watched(source: str, filename: str, page: events.Page) -> types.CodeType | None:
    """The program, made to record itself. There is none if it is too large or too deeply nested for that."""
    outline = Outline()
    try:
        with depth.room_to_rewrite():
            code = compile(rewrite(ast.parse(source), outline), filename, "exec", dont_inherit=True)
    except (SyntaxError, RecursionError):
        return None
    if len(outline.sites) > MOST_SITES:
        return None

    events.page = page
    page.begin(json.dumps({"functions": outline.functions, "variables": outline.variables, "sites": outline.sites}))
    for gap in outline.gaps:
        events.gap(**gap)
    values.global_variables.update(outline.module.variables)
    # Among the builtins, they are in sight of every scope and listed in none.
    vars(builtins).update({hidden(name): getattr(hooks, name) for name in hooks.__all__})
    mutators.spy_on_library()
    depth.make_room()
    return code


def release() -> None:
    """Lets go of the program's objects, some of which may print as they are finalised."""
    values.known.clear()
    vars(hooks.scratch).clear()
