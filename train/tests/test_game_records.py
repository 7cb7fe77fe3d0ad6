import lzma

import pytest

from kosumi_train.labelling.game_records import GameCollection
from kosumi_train.position import WHITE_FLAG
from kosumi_train.sizes import square

POINTS = [column + row for row in "aceg" for column in "abcdefg"]


def nodes(points, first="B"):
    colors = "BW" if first == "B" else "WB"
    return "".join(f";{colors[i % 2]}[{point}]" for i, point in enumerate(points))


def test_set_up_stones_passes_and_only_the_main_line_are_read(native):
    game = native.read_game(
        b"(;SZ[9]KM[6,5]AB[aa:ba]\n [ca]AW\n[ai]C[not B[ee\\]];W[tt](;B[bi])(;B[ci];W[di]))"
    )
    assert game.moves.tolist() == [72, 73, 74, WHITE_FLAG, WHITE_FLAG + 81, 1]
    assert (game.size, game.komi, game.white_to_move) == (square(9), 6.5, True)


@pytest.mark.parametrize(
    "twin",
    [
        f"(;SZ[9]AB[ii][hi]{nodes(POINTS, 'W')})",
        f"(;SZ[9]AB[hi]\r\n[ii]C[W[bb\\]]{nodes(POINTS, 'W')})",
        f"(;SZ[9]AB[hi:ii]{nodes(POINTS[:4], 'W')}({nodes(POINTS[4:], 'W')})(;W[bb]))",
        f"(;SZ[9]AB[ii][ih]{nodes([point[::-1] for point in POINTS], 'W')})",
        f"(;SZ[9];B[ii];W[];B[hi]{nodes(POINTS, 'W')})",
    ],
)
def test_an_excluded_game_is_known_however_it_is_written(native, tmp_path, twin):
    games = [f"(;SZ[9]AB[ii][hi]{nodes(POINTS, 'W')})", f"(;SZ[9]{nodes(POINTS[::-1])})"]
    (tmp_path / "9x9.sgfs.xz").write_bytes(lzma.compress("\n".join(games).encode()))
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "TWIN.SGF").write_text(twin)
    collection = GameCollection(native, tmp_path, tmp_path / "tests")
    (kept,) = collection.of_size(square(9), held_out=True) + collection.of_size(
        square(9), held_out=False
    )
    assert len(kept.moves) == len(POINTS)


def test_a_file_that_cannot_be_excluded_stops_the_run(native, tmp_path):
    with pytest.raises(SystemExit, match="not a folder with"):
        GameCollection(native, excluded=tmp_path)
    (tmp_path / "broken.sgf").write_text("(;SZ[9];B[aa];W[aa])")
    with pytest.raises(SystemExit, match=r"broken\.sgf: move 2"):
        GameCollection(native, excluded=tmp_path)
