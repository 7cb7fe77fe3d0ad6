"""Holds the includes to the order of the table of modules in docs/development.md."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]

# What a module may not include, although it stands above it. The second set is excepted.
KEPT_APART = {
    "kernels": ({"board", "sgf", "reading"}, set()),
    "search": ({"sgf", "kernels", "nn", "katago"}, {"kosumi/nn/evaluator.hpp"}),
    "play": ({"sgf"}, set()),
    "explain": ({"sgf", "records"}, set()),
    "records": ({"reading", "nn", "search", "scoring", "play"}, {"kosumi/play/level_names.hpp"}),
    "stats": (
        {"reading", "nn", "search", "scoring", "play", "companion", "engine", "gtp", "cli"},
        {"kosumi/play/level_names.hpp"},
    ),
}


def modules_in_order():
    section = (SOURCE / "docs/development.md").read_text().split("## Modules")[1].split("\n## ")[0]
    return [*re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE), "programs"]


def problem_with(file, header, order):
    """Why `file` may not include `header`, or None."""
    is_public = file.startswith("include/")
    module = file.split("/")[2 if is_public else 1]
    if module not in order:
        return "its module is not in the table"
    if ".." in header:
        return "a relative path hides the module"
    if not header.startswith("kosumi/"):
        if is_public:
            return "other modules cannot see that header"
        folders = (SOURCE / file).parent, SOURCE / "src" / module
        is_own = any((folder / header).exists() for folder in folders)
        return None if is_own else "that header is private to another module"
    other = header.removeprefix("kosumi/").split("/")[0]
    if other not in order or order.index(other) > order.index(module):
        return "that module is not above it"
    apart, excepted = KEPT_APART.get(module, ((), ()))
    return "it must not know that module" if other in apart and header not in excepted else None


class Layers(unittest.TestCase):
    def test_a_module_includes_only_those_above_it(self):
        order = modules_in_order()
        includes = [
            (path.relative_to(SOURCE).as_posix(), header)
            for folder in ("include", "src")
            for path in (SOURCE / folder).rglob("*.[ch]pp")
            for header in re.findall(
                r'^#include (?:"|<(?=kosumi/))(.*)[">]', path.read_text("utf-8"), re.MULTILINE
            )
        ]
        self.assertGreater(len(includes), 500)
        problems = [
            f"{file} includes {header}: {problem}"
            for file, header in includes
            if (problem := problem_with(file, header, order))
        ]
        self.assertEqual(problems, [])

    def test_each_kind_of_wrong_include_is_noticed(self):
        for file, header in [
            ("src/play/bot.cpp", "kosumi/records/archive.hpp"),
            ("src/play/bot.cpp", "search/tree.hpp"),
            ("src/play/bot.cpp", "../search/tree.hpp"),
            ("src/records/archive.cpp", "kosumi/play/level.hpp"),
            ("include/kosumi/engine/engine.hpp", "play/bot.hpp"),
            ("src/unlisted/file.cpp", "kosumi/support/text.hpp"),
        ]:
            self.assertIsNotNone(problem_with(file, header, modules_in_order()), (file, header))
