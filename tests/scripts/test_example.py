import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]


class LibraryExample(unittest.TestCase):
    def test_the_manual_shows_the_program_that_the_package_test_builds(self):
        program = (SOURCE / "tests/package/main.cpp").read_text("utf-8")
        self.assertIn(f"```cpp\n{program}```", (SOURCE / "docs/building.md").read_text("utf-8"))
