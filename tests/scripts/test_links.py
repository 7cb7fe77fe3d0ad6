"""Checks that every relative link, anchor and image in the manual leads somewhere."""

import re
import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

SOURCE = Path(__file__).resolve().parents[2]

CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"`[^`]*`")
HEADING = re.compile(r"^#+ +(.+?) *$", re.MULTILINE)
# An inline link or image, the definition of a reference, or an HTML attribute.
LINK = re.compile(r'\]\(([^)\s]+)|^\[[^\]]+\]: +(\S+)|\b(?:src|href)="([^"]+)"', re.MULTILINE)


def prose(page):
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """The names that GitHub gives to the headings. It numbers those that repeat."""
    names = Counter(
        re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        for heading in HEADING.findall(prose(page))
    )
    return {f"{name}-{n}" if n else name for name, count in names.items() for n in range(count)}


def broken_links(page, files):
    """The links of the page that lead to none of the files, or to no heading in one."""
    broken = []
    for link in map("".join, LINK.findall(CODE_SPAN.sub("", prose(page)))):
        url = urlsplit(link)
        if url.scheme:
            continue
        target = (page.parent / unquote(url.path)).resolve() if url.path else page
        if not any(file.is_relative_to(target) for file in files) or (
            url.fragment and target.suffix == ".md" and unquote(url.fragment) not in anchors(target)
        ):
            broken.append(link)
    return broken


def repository_files(root):
    """A file that git ignores would be missing from every other checkout, so it does not count."""
    if not (root / ".git").exists():
        return set(root.rglob("*"))
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(command, cwd=root, encoding="utf-8").split("\0")
    return {root / name for name in names if (root / name).is_file()}


class Links(unittest.TestCase):
    def test_the_manual_has_no_broken_link(self):
        files = repository_files(SOURCE)
        for page in [SOURCE / "README.md", SOURCE / "CHANGELOG.md", *SOURCE.glob("docs/**/*.md")]:
            with self.subTest(page=page.name):
                self.assertEqual(broken_links(page, files), [])

    def test_missing_files_headings_and_images_are_found(self):
        good = ["b.md", "b.md#katagos-gtp", "b.md#katagos-gtp-1", "#top", "https://example.org/x"]
        bad = ["c.md", "B.md", "b.md#top", "b.md#comment", "#katagos-gtp"]
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder).resolve()
            (root / "b.md").write_text("# KataGo's `gtp`\n```\n# comment\n```\n## KataGo's GTP\n")
            links = "".join(f"[a\nlink]({link})\n" for link in good + bad)
            (root / "a.md").write_text(f"# Top\n`[code](no.md)`\n{links}![a board](board.png)\n")
            found = broken_links(root / "a.md", repository_files(root))
        self.assertEqual(found, [*bad, "board.png"])


if __name__ == "__main__":
    unittest.main()
