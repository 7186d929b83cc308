"""A machine that cannot show the window gets a message with the cure, never an abort."""

import socket
import sys

import pytest

from armorgui.gui.launch import platform_help
from tests.packaging.machine import LOADOUT, ROOT, linux_only, output, run


def refusal(environment, *words):
    ran = run(sys.executable, "-m", "armorgui", *words, env=environment, cwd=ROOT)
    assert (ran.returncode, ran.stdout) == (2, ""), ran.stderr
    assert ran.stderr.startswith("armorgui: ")
    return ran.stderr


@pytest.fixture
def dead_display(bare):
    """As `ssh -X` leaves behind: a port of our own, on which nothing listens."""
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        bare["DISPLAY"] = f"127.0.0.1:{port.getsockname()[1] - 6000}"
        yield bare["DISPLAY"]


@linux_only
class TestOnLinux:
    def test_no_display(self, bare):
        (line,) = refusal(bare).splitlines()
        assert "there is no display" in line
        assert "ssh -X" in line

    def test_a_dead_display(self, bare, dead_display):
        (line,) = refusal(bare).splitlines()
        assert f"the display {dead_display} does not answer" in line
        assert "ssh -X" in line

    def test_a_dead_wayland_display(self, bare, tmp_path):
        wayland = {"WAYLAND_DISPLAY": "wayland-9", "XDG_RUNTIME_DIR": str(tmp_path)}
        assert "the display wayland-9 does not answer" in refusal(bare | wayland)

    @pytest.mark.usefixtures("dead_display")
    @pytest.mark.parametrize(
        ("library", "package"),
        [("libEGL.so.1", "libegl1"), ("libxcb-icccm.so.4", "libxcb-icccm4")],
        ids=["of Qt itself", "of its X11 plugin"],
    )
    def test_a_missing_library(self, bare, spoil, library, package):
        spoil(library)
        _, _, command = refusal(bare).splitlines()
        assert command == f"  sudo apt-get install {package}"

    def test_without_qt_only_a_pdf_is_refused(self, bare, spoil, tmp_path):
        spoil("libEGL.so.1")
        assert "install libegl1" in refusal(bare, "export", LOADOUT, tmp_path / "sheet.pdf")
        checked = output(sys.executable, "-m", "armorgui", "check", LOADOUT, env=bare, cwd=ROOT)
        assert "Inspector Hale" in checked

    @pytest.mark.usefixtures("dead_display")
    def test_a_platform_that_qt_lacks_is_not_blamed_on_libraries(self, bare):
        (line,) = refusal(bare | {"QT_QPA_PLATFORM": "x11"}).splitlines()
        assert "QT_QPA_PLATFORM=x11. Unset" in line

    def test_a_missing_font(self, monkeypatch, tmp_path):
        monkeypatch.setattr(platform_help, "FONT_FOLDERS", [tmp_path / "absent", tmp_path])
        assert platform_help.missing_packages() == ["fonts-dejavu-core"]
        (tmp_path / "Sans.ttf").touch()
        assert platform_help.missing_packages() == []


def test_20_000_signal_emissions_survive():
    """The reason for pinning PySide6 on Python 3.11: later releases abort it part-way."""
    program = """
from PySide6.QtCore import QObject, Signal

class Sender(QObject):
    changed = Signal()

sender, heard = Sender(), []
sender.changed.connect(lambda: heard.append(1))
for _ in range(20_000):
    sender.changed.emit()
print(len(heard))
"""
    assert output(sys.executable, "-c", program) == "20000\n"
