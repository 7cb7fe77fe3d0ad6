"""Real games as starting points, from files of one SGF game a line, such as 19x19.sgfs.xz."""

from __future__ import annotations

import lzma
from collections.abc import Iterator
from pathlib import Path

from ..native import Native, RecordError
from ..position import WHITE_FLAG, Position
from ..sizes import Size

_IDENTIFYING_MOVES = 24
_HELD_OUT_GAME_INTERVAL = 40


def _beginning(game: Position) -> tuple[Size, frozenset[int]]:
    """The first stones in any order, since set-up stones have none."""
    stones = game.moves[game.moves % WHITE_FLAG != game.pass_index]
    return game.size, frozenset(stones[:_IDENTIFYING_MOVES].tolist())


def read_games(native: Native, path: Path) -> Iterator[Position]:
    """The final positions in an .sgf file (its first game) or an .sgfs.xz file (a game a line)."""
    texts = lzma.decompress(path.read_bytes()).splitlines() if path.suffix == ".xz" else None
    for line, text in enumerate([path.read_bytes()] if texts is None else texts, 1):
        try:
            if text.strip():
                yield native.read_game(text)
        except RecordError as error:
            raise SystemExit(f"{path}{'' if texts is None else f':{line}'}: {error}") from error


class GameCollection:
    """The games in `folder`, less any that begins, in any orientation, like one in `excluded`."""

    def __init__(
        self, native: Native, folder: Path | None = None, excluded: Path | None = None
    ) -> None:
        files = sorted(excluded.rglob("*")) if excluded else []
        banned = {
            _beginning(game.transformed(symmetry))
            for file in files
            if file.name.lower().endswith((".sgf", ".sgfs.xz"))
            for game in read_games(native, file)
            for symmetry in range(8)
        }
        if excluded and not banned:
            raise SystemExit(f"--exclude: {excluded} is not a folder with .sgf or .sgfs.xz files")
        self._games: dict[Size, list[Position]] = {}
        for file in sorted(folder.glob("*.sgfs.xz")) if folder else []:
            for game in read_games(native, file):
                if len(game.moves) > game.size.side and _beginning(game) not in banned:
                    self._games.setdefault(game.size, []).append(game)
        if folder and not self._games:
            raise SystemExit(f"--games: {folder} has no games in files such as 19x19.sgfs.xz")

    def of_size(self, size: Size, held_out: bool) -> list[Position]:
        """Held-out positions come from games of their own."""
        return [
            game
            for index, game in enumerate(self._games.get(size, []))
            if (index % _HELD_OUT_GAME_INTERVAL == 0) == held_out
        ]
