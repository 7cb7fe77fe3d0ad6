"""What `kosumi play` asks only of a person, who sits at a real terminal."""

import os
import pty
import select
import subprocess
import tempfile
import unittest

PROMPT_ENDINGS = ("]: ", "> ", "go on. ")


class FirstUse(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = folder.name

    def play(self, options: str, *answers: str) -> str:
        """Types one answer at each prompt and then quit, and returns all that was shown."""
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        command = [os.environ["KOSUMI_PROGRAM"], "play", "--data-dir", self.folder]
        program = subprocess.Popen(
            command + options.split(),
            stdin=terminal,
            stdout=terminal,
            env={**os.environ, "NO_COLOR": "1", "TERM": "dumb"},
        )
        self.addCleanup(program.kill)
        screen = ""
        for answer in (*answers, "quit"):
            shown = ""
            while not shown.endswith(PROMPT_ENDINGS):
                self.assertTrue(select.select([keyboard], [], [], 120)[0], screen + shown)
                shown += os.read(keyboard, 4096).decode()
            screen += shown
            os.write(keyboard, f"{answer}\n".encode())
        self.assertEqual(program.wait(120), 0)
        return screen

    def test_a_beginner_who_only_presses_enter_gets_lessons_and_the_gentlest_level(self) -> None:
        screen = self.play("", "", "", "c2", "stop")
        for part in ("How well do you play", "Right.", "Kosumi (25k)", "Move 1, Black"):
            self.assertIn(part, screen)

    def test_each_player_is_asked_once_and_the_answer_becomes_the_default(self) -> None:
        first = self.play("--player Ann", "12", "12 kyu", "", "", "2", "yes", "c3 d4")
        self.assertIn("Kosumi (12k)", first)
        self.assertNotIn("Lesson", first)
        second = self.play("--player Ann", "no")
        self.assertNotIn("How well", second)
        self.assertIn("[12k]", second)
        self.assertIn("How well", self.play("--player Bob"))

    def test_a_given_level_is_not_questioned(self) -> None:
        screen = self.play("--level 3k", "", "", "")
        self.assertNotIn("How well", screen)
        self.assertIn("Kosumi (3k)", screen)
