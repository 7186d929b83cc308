"""run.py, in a checkout where pip, apt-get and sudo are stand-ins that note their arguments."""

import os
import shutil
import sys

import pytest

from tests.packaging.machine import ROOT, linux_only, run

pytestmark = linux_only

USER = "os.geteuid = lambda: 1000"
ROOT_USER = "os.geteuid = lambda: 0"
APT_GET = [
    "apt-get -qq update",
    "apt-get -qq install --no-install-recommends libxcb-cursor0",
]


class Checkout:
    def __init__(self, folder, environment):
        self.folder, self.environment, self.log = folder, environment, folder / "log"
        (folder / "armorgui" / "gui" / "launch").mkdir(parents=True)
        for name in ("run.py", "pyproject.toml", "armorgui/gui/launch/platform_help.py"):
            shutil.copy(ROOT / name, folder / name)
        for package in ("armorgui", "armorgui/gui", "armorgui/gui/launch"):
            shutil.copy(ROOT / package / "__init__.py", folder / package)
        (folder.parent / "bin" / "env").symlink_to(shutil.which("env"))
        self.python()

    def python(self, then=""):
        self._stand_in(self.folder / ".venv" / "bin" / "python", then)

    def tool(self, name, then=""):
        self._stand_in(self.folder.parent / "bin" / name, then)

    def run(self, *words, pretend="pass", **options):
        """Returns the commands that it ran. `ran` has its status and what it said."""
        self.log.write_text("")
        start = f"import os, runpy, sys; {pretend}; runpy.run_path('run.py', run_name='__main__')"
        options |= {"cwd": self.folder, "env": self.environment}
        self.ran = run(sys.executable, "-c", start, *words, **options)
        return self.log.read_text().splitlines()

    def installs(self, *words):
        return [line.split()[-1] for line in self.run(*words) if "pip install" in line]

    def refusal(self):
        assert self.ran.returncode == 2, self.ran.stderr
        return self.ran.stderr

    def _stand_in(self, path, then):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\necho {path.name} \"$@\" >> '{self.log}'\n{then}\n")
        path.chmod(0o755)


@pytest.fixture
def checkout(tmp_path, bare):
    return Checkout(tmp_path / "checkout", bare)


@pytest.fixture
def lacking(checkout, spoil):
    spoil("libxcb-cursor.so.0")
    checkout.tool("apt-get")
    checkout.tool("sudo", then='exec "$@"')
    return checkout


@pytest.fixture
def terminal():
    ends = os.openpty()
    yield ends[1]
    for end in ends:
        os.close(end)


def test_arguments_output_and_status_are_armorguis_own(checkout):
    checkout.python(then='echo "$3"; [ "$3" != armorgui ] || exit 7')
    assert checkout.run("check", "a.json")[-1] == "python -P -m armorgui check a.json"
    assert (checkout.ran.returncode, checkout.ran.stdout) == (7, "armorgui\n")


def test_arguments_reach_pytest(checkout):
    assert checkout.run("--test", "-x")[-1] == "python -m pytest --numprocesses=auto -x"


def test_it_installs_again_only_for_the_tests_or_a_changed_project(checkout):
    assert checkout.installs() == [str(checkout.folder)]
    assert checkout.installs() == []
    assert checkout.installs("--test") == [f"{checkout.folder}[test]"]
    assert checkout.installs() == checkout.installs("--test") == []
    (checkout.folder / "pyproject.toml").write_text("# Changed")
    assert checkout.installs() == [str(checkout.folder)]


def test_a_cut_off_install_is_done_again(checkout):
    checkout.run()
    checkout.python(then='[ "$2" != pip ]')
    assert "pip install" in checkout.run("--test")[-1]
    assert "try again" in checkout.refusal()
    checkout.python()
    assert checkout.installs() == [str(checkout.folder)]


@pytest.mark.parametrize(
    ("pretend", "message"),
    [
        ("sys.version_info = (3, 10, 9)", "needs Python 3.11 or later"),
        ("sys.modules['ensurepip'] = None", "has no venv module"),
    ],
)
def test_an_unfit_python(checkout, pretend, message):
    assert checkout.run(pretend=pretend) == []
    assert message in checkout.refusal()


def test_debians_python_is_given_its_venv_module(checkout):
    checkout.tool("apt-get")
    debian = f"{ROOT_USER}; sys.modules['ensurepip'] = None; sys.base_prefix = '/usr'"
    assert checkout.run(pretend=debian)[1].endswith(f" python3.{sys.version_info.minor}-venv")


def test_root_installs_what_is_missing(lacking):
    assert lacking.run(pretend=ROOT_USER)[:2] == APT_GET
    assert "installing missing system packages" in lacking.ran.stderr
    assert lacking.ran.returncode == 0


def test_a_user_at_a_terminal_installs_through_sudo(lacking, terminal):
    commands = lacking.run(pretend=USER, stdin=terminal)
    assert [command.split()[0] for command in commands[:4]] == ["sudo", "apt-get"] * 2
    assert commands[1:4:2] == APT_GET


def test_a_user_with_no_terminal_is_told_the_cure(lacking):
    assert lacking.run(pretend=USER) == []
    assert lacking.refusal().endswith("sudo apt-get install libxcb-cursor0\n")


def test_another_linux_is_told_the_cure(checkout, spoil):
    spoil("libxcb-cursor.so.0")
    assert checkout.run(pretend=ROOT_USER) == []
    assert checkout.refusal().endswith("sudo apt-get install libxcb-cursor0\n")


def test_it_stops_when_apt_get_fails(lacking):
    lacking.tool("apt-get", then="exit 100")
    assert lacking.run(pretend=ROOT_USER) == APT_GET
    assert lacking.refusal().endswith("sudo apt-get install libxcb-cursor0\n")


NO_WHEEL = 'echo "ERROR: No matching distribution found for PySide6-Essentials==6.8.0.2" >&2'
RETRYING = 'echo "WARNING: Retrying (Retry(total=4)) after connection broken" >&2'


@pytest.mark.parametrize(
    ("pip", "blamed", "spared"),
    [
        (NO_WHEEL, "has no release for this system", "network"),
        (f"{RETRYING}; {NO_WHEEL}", "network", "has no release"),
    ],
    ids=["no wheel", "no network"],
)
def test_a_system_that_qt_lacks_is_told_from_a_dead_network(checkout, pip, blamed, spared):
    checkout.python(then=f'if [ "$2" = pip ]; then {pip}; exit 1; fi')
    checkout.run()
    pips_words, _, ours = checkout.refusal().rpartition("armorgui: ")
    assert "No matching distribution" in pips_words
    assert blamed in ours
    assert spared not in ours.replace(str(checkout.folder), "")
