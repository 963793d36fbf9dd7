"""Nothing leaves the computer, and nothing is written outside Plainer's folder."""

import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
from packaging.version import Version

from plainer import paths
from plainer.networks.download import model_status

AT_THE_IMPORT = """
import importlib, os, sys

def stop(event, details):
    if event == "import" and details[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)

sys.addaudithook(stop)
importlib.import_module(sys.argv[1])
import onnxruntime
"""


@pytest.mark.parametrize(
    "module", ["plainer", "plainer.cli", "plainer.gui.worker.runner", "plainer.engine", "plainer_lab.graphs"]
)
def test_telemetry_is_off_before_onnxruntime_is_imported(module):
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    assert (
        subprocess.check_output([sys.executable, "-c", AT_THE_IMPORT, module], env=environment).strip()
        == b"1"
    )


@pytest.mark.quality
def test_ordinary_use_tries_no_connection_and_writes_only_in_plainer_s_folder():
    assert Version(metadata.version("onnxruntime")) >= Version("1.29"), "Earlier versions prove nothing."
    python, script = Path(sys.executable), paths.bundle() / "packaging/linux/privacy.py"
    options = "--python", python, "--model", model_status().folder
    command = ["xvfb-run", "--auto-servernum", python, script, python.with_name("plainer"), *options]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.quality
def test_the_watch_sees_a_connection_and_a_stray_file(tmp_path):
    from linux.privacy import Watch

    watch = Watch(tmp_path)
    script = """
import os, pathlib, socket
os.makedirs(own := pathlib.Path.home() / ".local/share/Plainer")
for path in (own / "settings.ini", "article.txt", own / "../stray", os.environ["TMPDIR"] + "/forgotten"):
    open(path, "w").close()
socket.socket().connect_ex(("127.0.0.1", 9))  # The empty namespace's own.
"""
    watch.run(sys.executable, "-c", script)
    left, tried, wrote = watch.faults()
    assert left.endswith("forgotten") and "127.0.0.1" in tried and wrote.endswith(".local/share/stray")
