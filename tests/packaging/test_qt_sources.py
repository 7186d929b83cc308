"""Each release carries the source of the Qt that its apps hold."""

import os
import runpy

import pytest
from ruamel.yaml import YAML

from tests.packaging.machine import ROOT, linux_only, need, run

addresses = runpy.run_path(str(ROOT / "packaging" / "qt_sources.py"))["addresses"]


@pytest.mark.parametrize(
    "place",
    ["PySide6/Qt/lib/libQt6{}.so.6", "PySide6\\Qt6{}.dll", "PySide6/Qt/lib/Qt{}.framework/Qt"],
)
def test_the_sources_are_those_of_the_bundled_libraries(place):
    places = [*map(place.format, ("Core", "Gui", "Svg")), "PySide6/QtCore.abi3.so"]
    qt = "https://download.qt.io/archive/qt/6.8/6.8.0/submodules"
    assert addresses(places, "6.8.0", "6.8.0.2") == [
        f"{qt}/qtbase-everywhere-src-6.8.0.tar.xz",
        f"{qt}/qtsvg-everywhere-src-6.8.0.tar.xz",
        "https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-6.8.0.2-src"
        "/pyside-setup-everywhere-src-6.8.0.tar.xz",
    ]
    with pytest.raises(SystemExit, match="Qt's Pdf library"):
        addresses([place.format("Pdf")], "6.8.0", "6.8.0.2")


@linux_only
@pytest.mark.parametrize("lost", [False, True])
def test_a_release_is_drafted_with_every_builds_sources_or_not_at_all(lost, tmp_path):
    """The workflow's own steps, with files for Qt's site, and a `gh` that prints its arguments."""
    need("bash", "curl")
    (dist := tmp_path / "dist").mkdir()
    (dist / "armorgui-1.zip").touch()
    for system, names in {"linux": ["base", "wayland"], "windows": ["base"]}.items():
        sources = [tmp_path / f"{name}.tar.xz" for name in names]
        for source in sources:
            source.write_bytes(b"source")
        lines = "".join(f"{source.as_uri()}\n" for source in sources)
        (dist / f"sources-{system}.txt").write_text(lines, encoding="utf-8")
    if lost:
        (tmp_path / "base.tar.xz").unlink()
    steps = YAML().load(ROOT / ".github" / "workflows" / "release.yml")["jobs"]["draft"]["steps"]
    script = "\n".join(['gh() { echo "$@"; }', *(step.get("run", "") for step in steps)])
    environment = os.environ | {"GITHUB_REF_NAME": "v1"}
    ran = run("bash", "-eo", "pipefail", "-c", script, cwd=tmp_path, env=environment)
    files = [word for word in ran.stdout.split() if word.endswith((".zip", ".xz"))]
    carried = ["dist/armorgui-1.zip", "sources/base.tar.xz", "sources/wayland.tar.xz"]
    assert (bool(ran.returncode), files) == (lost, [] if lost else carried)
