"""Tests scripts/common.sh with stand-ins for the tools that it runs."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]

# Fails if another tool is at work, as real ones do when they share a folder.
TOOL = """#!/bin/sh
mkdir busy || exit 1
sleep 0.1
echo "$0" >>calls
rmdir busy
"""


@unittest.skipUnless(shutil.which("flock"), "without flock, the scripts do not wait")
class ScriptsStartedTogether(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        for name in ("scripts/common.sh", "train/requirements.txt", "CMakeLists.txt"):
            (self.root / name).parent.mkdir(exist_ok=True)
            shutil.copy(SOURCE / name, self.root / name)
        self.add_program("bin/cmake", TOOL)
        self.add_program("bin/micromamba", TOOL)
        self.add_program("bin/dpkg-query", "#!/bin/sh\necho install ok installed\n")

    def add_program(self, name, text):
        path = self.root / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)

    def start(self, commands):
        return subprocess.Popen(
            ["bash", "-ec", f"source scripts/common.sh; {commands}"],
            cwd=self.root,
            env={
                **os.environ,
                "PATH": f"{self.root / 'bin'}:{os.environ['PATH']}",
                "KOSUMI_TRAIN_ENV": str(self.root / "env"),
            },
            stderr=subprocess.DEVNULL,
        )

    def run_three(self, commands):
        scripts = [self.start(commands) for _ in range(3)]
        self.assertEqual([script.wait() for script in scripts], [0, 0, 0])
        return [Path(line).name for line in (self.root / "calls").read_text().splitlines()]

    def test_builds_take_turns(self):
        self.assertEqual(self.run_three("build kosumi"), ["cmake"] * 6)

    def test_installations_take_turns(self):
        self.assertEqual(self.run_three("set_up_training"), ["micromamba"] * 3)

    def test_a_running_engine_keeps_no_build_waiting(self):
        engine = self.start("build kosumi; exec flock --nonblock CMakeLists.txt true")
        self.assertEqual(engine.wait(), 0)
