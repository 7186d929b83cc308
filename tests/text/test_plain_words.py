"""Words that mean two things to a player are kept out of what a player reads."""

import ast
import re
from pathlib import Path

import armorgui

PACKAGE = Path(armorgui.__file__).parent


def phrases(path):
    """Its strings of more than one word, apart from docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return [text for text in texts if isinstance(text, str) and " " in text]


def test_neither_the_mannequin_nor_a_number_is_called_a_figure():
    said = [text for path in PACKAGE.rglob("*.py") for text in phrases(path)]
    for path in (PACKAGE.parent / "resources" / "catalogs").glob("*.toml"):
        said += re.findall(r"^note = (.*)", path.read_text("utf-8"), re.MULTILINE)
    assert {"Search the wardrobe", '"A full suit or dress."'} <= set(said)
    assert [text for text in said if re.search(r"\bfigures?\b", text, re.IGNORECASE)] == []
