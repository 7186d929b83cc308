"""The files that describe the project to installers, desktops and GitHub."""

import configparser
import runpy
import sys
from importlib import metadata
from xml.etree import ElementTree

import pytest

from armorgui import __version__
from tests.packaging.machine import PROJECT, ROOT, linux_only, need, output, run

(DESKTOP_ENTRY,) = (ROOT / "packaging" / "linux").glob("*.desktop")
APP_ID = DESKTOP_ENTRY.stem
APPSTREAM = DESKTOP_ENTRY.with_name(f"{APP_ID}.metainfo.xml")


def test_the_package_list_equals_the_folders():
    setuptools = PROJECT["tool"]["setuptools"]
    found = {
        ".".join((name, *module.parent.relative_to(ROOT / folder).parts))
        for name, folder in setuptools["package-dir"].items()
        for module in (ROOT / folder).rglob("*.py")
    }
    assert set(setuptools["packages"]) == found


def test_every_resource_is_shipped():
    patterns = PROJECT["tool"]["setuptools"]["package-data"]["armorgui_resources"]
    folder = ROOT / "resources"
    shipped = {file for pattern in patterns for file in folder.glob(pattern)}
    left_out = set(folder.rglob("[!.]*.*")) - shipped
    names = {file.name for file in left_out if not file.match("*.py*")}
    assert names <= {"Thumbs.db", "desktop.ini"}  # Which Explorer leaves.


@linux_only
def test_the_desktop_entry_is_valid():
    need("desktop-file-validate")
    assert output("desktop-file-validate", DESKTOP_ENTRY) == ""


@linux_only
def test_the_appstream_data_is_valid():
    need("appstreamcli")
    report = run("appstreamcli", "validate", "--no-net", APPSTREAM)
    faults = {line.split()[2] for line in report.stdout.splitlines() if line[:2] in ("E:", "W:")}
    # The project has no home page, which AppStream 1.0 and later warn of.
    assert report.returncode == 0 or faults == {"url-homepage-missing"}, report.stdout


def test_the_app_id_and_version_agree_everywhere():
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(DESKTOP_ENTRY, encoding="utf-8")
    component = ElementTree.parse(APPSTREAM)
    assert entry["Desktop Entry"]["Icon"] == component.findtext("id") == APP_ID
    assert component.findtext("launchable") == DESKTOP_ENTRY.name
    assert component.find("releases/release").get("version") == __version__
    for source in ("armorgui/gui/app.py", "packaging/branding.py"):
        assert f'"{APP_ID}"' in (ROOT / source).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["release.yml", "tests.yml"])
def test_a_workflow_fits_its_schema(name):
    workflow = ROOT / ".github" / "workflows" / name
    output(sys.executable, "-m", "check_jsonschema", "--builtin-schema=github-workflows", workflow)


def test_the_mac_app_asks_for_the_macos_that_its_most_demanding_wheel_does(tmp_path):
    wheels = {
        "pure": ["py3-none-any"],
        "old": ["cp313-cp313-macosx_10_9_x86_64"],
        "either": ["cp310-abi3-macosx_11_0_arm64", "cp310-abi3-macosx_15_0_arm64"],
        "qt": ["cp310-abi3-macosx_14_0_universal2"],
    }
    for name, tags in wheels.items():
        (tmp_path / f"{name}-1.dist-info").mkdir()
        text = "".join(f"Tag: {tag}\n" for tag in tags)
        (tmp_path / f"{name}-1.dist-info" / "WHEEL").write_text(text, encoding="utf-8")
    oldest_macos = runpy.run_path(str(ROOT / "packaging" / "branding.py"))["oldest_macos"]
    assert oldest_macos(metadata.distributions(path=[str(tmp_path)])) == "14.0"
