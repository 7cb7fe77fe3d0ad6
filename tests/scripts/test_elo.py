import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts" / "elo"
KOSUMI = os.environ.get("KOSUMI_PROGRAM", SCRIPT.parents[1] / "build" / "kosumi")


def results(black, white, *games):
    rows = [
        "\t".join([str(number), b, w, referee, "0", duplicate, "50", "1", "1", "1", "1", error, ""])
        for number, (b, w, referee, duplicate, error) in enumerate(games)
    ]
    return "\r\n".join([f"# BlackCommand: {black}", f"# WhiteCommand: {white}", *rows])


def won_by(result):
    return (result, result, "?", "-", "0")


def run(*texts, script="scripts/elo", program="kosumi", suffix=".dat"):
    with tempfile.TemporaryDirectory() as folder:
        script, program = Path(folder, script), Path(folder, program)
        for path in (script, program):
            path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SCRIPT, script)
        program.symlink_to(Path(KOSUMI).resolve())
        paths = [Path(folder, f"{number}{suffix}") for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        command = [sys.executable, script, *paths]
        return subprocess.run(command, capture_output=True, text=True, check=False)


class EloTest(unittest.TestCase):
    def test_files_add_up_even_with_the_programs_swapped(self):
        first = results("a", "b", *[won_by("B+R")] * 50, *[won_by("W+1.5")] * 25)
        output = run(first, results("b", "a", *[won_by("W+R")] * 25)).stdout
        self.assertIn("won 75, lost 25 and drew 0 of 100", output)
        # The Wilson interval of 75 in 100 is 0.657 to 0.825.
        self.assertIn("+191 (95% interval +113 to +269)", output)

    def test_the_referee_decides_and_doubtful_games_are_named(self):
        games = [
            ("W+1", "W+1", "B+2", "-", "0"),
            ("B+1", "W+1", "?", "-", "0"),
            ("B+1", "B+1", "?", "0", "0"),
            ("B+1", "B+1", "?", "-", "1"),
        ]
        output = run(results("a", "b", *games)).stdout
        self.assertIn("won 1, lost 0", output)
        self.assertIn("to +inf)\nLeft out: 1 disputed, 1 duplicate, 1 error", output)

    def test_the_program_is_found_in_a_checkout_and_in_an_installation(self):
        one = results("a", "b", won_by("B+R"))
        self.assertIn("won 1", run(one, program="build/kosumi").stdout)
        installed = run(one, script="share/kosumi/scripts/elo", program="bin/kosumi")
        self.assertIn("won 1", installed.stdout)

    def test_other_files_are_not_run_as_programs(self):
        self.assertIn("must end in .dat", run("", "", suffix=".txt").stderr)

    def test_wrong_input_fails(self):
        one = results("a", "b", won_by("0"))
        for texts in (["hello"], [""], [one, results("a", "c", won_by("0"))]):
            self.assertNotEqual(run(*texts).returncode, 0)
