"""No module imports itself by way of others, even for types alone or inside a function."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "armorgui"


def imports(package):
    """For each module, the modules of the same package that it names in any import."""
    paths = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts): path
        for path in package.rglob("*.py")
    }
    modules = {name.removesuffix(".__init__") for name in paths}
    graph = {}
    for name, path in paths.items():
        named = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                named |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                inside = (f"{base}.{alias.name}" for alias in node.names)
                named |= {each if each in modules else base for each in inside}
        graph[name.removesuffix(".__init__")] = named & modules
    return graph


def test_there_is_no_circle():
    graph = imports(PACKAGE)
    assert "armorgui.gui.app" in graph["armorgui.cli.window"]
    TopologicalSorter(graph).prepare()


@pytest.mark.parametrize(
    "closing",
    ["if TYPE_CHECKING:\n    from top.a import A", "def f():\n    from . import a", "import top"],
)
def test_a_hidden_circle_would_be_found(closing, tmp_path):
    (tmp_path / "top").mkdir()
    for name, text in (("__init__", "from top import a"), ("a", "import top.b"), ("b", closing)):
        (tmp_path / "top" / f"{name}.py").write_text(text, encoding="utf-8")
    with pytest.raises(CycleError):
        TopologicalSorter(imports(tmp_path / "top")).prepare()
