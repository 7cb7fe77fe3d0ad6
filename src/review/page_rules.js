// The rules of Go, for replaying the game and for the reader's own moves. A colour is 1 for Black
// and -1 for White. Cells count row by row from the top left, and -1 is a pass.
/* exported startPosition, afterMove, whyIllegal */
"use strict";

// A position never changes. It has the move that led to it, and the position before that.
function startPosition({ columns, rows, black, white, prisoners, first }) {
  const stones = new Int8Array(columns * rows);
  for (const cell of black) stones[cell] = 1;
  for (const cell of white) stones[cell] = -1;
  return { columns, stones, prisoners: { 1: prisoners[0], [-1]: prisoners[1] }, color: -first, cell: -1, previous: null };
}

function neighbors({ columns, stones }, cell) {
  const beside = [cell % columns > 0 ? cell - 1 : -1, cell % columns < columns - 1 ? cell + 1 : -1];
  return [...beside, cell - columns, cell + columns].filter((other) => other >= 0 && other < stones.length);
}

function captureIfSurrounded(position, cell) {
  const { stones, prisoners } = position;
  const color = stones[cell];
  const chain = new Set([cell]);
  for (const stone of chain) {
    for (const other of neighbors(position, stone)) {
      if (stones[other] === 0) return;
      if (stones[other] === color) chain.add(other);
    }
  }
  for (const stone of chain) stones[stone] = 0;
  prisoners[-color] += chain.size;
}

// The cell must be empty. A suicide removes its own chain.
function afterMove(previous, cell, color = -previous.color) {
  const stones = previous.stones.slice();
  const position = { columns: previous.columns, stones, prisoners: { ...previous.prisoners }, color, cell, previous };
  if (cell < 0) return position;
  stones[cell] = color;
  for (const other of neighbors(position, cell)) {
    if (stones[other] === -color) captureIfSurrounded(position, other);
  }
  captureIfSurrounded(position, cell);
  return position;
}

// A sentence on why the rules forbid the move that led to `position`, or "" if they allow it.
function whyIllegal(position, { suicide, superko }) {
  const { cell, previous } = position;
  const repeats = (earlier) => earlier.stones.every((stone, at) => stone === position.stones[at]);
  if (cell < 0) return "";
  if (position.stones[cell] === 0 && (!suicide || repeats(previous))) return "A stone there would have no liberties.";
  if (previous.previous && repeats(previous.previous)) return "That retakes the ko at once. Play elsewhere first.";
  for (let earlier = previous; superko && earlier; earlier = earlier.previous) {
    const counts = superko === "positional" || earlier.color === position.color;
    if (counts && repeats(earlier)) return "That repeats an earlier position, which these rules forbid.";
  }
  return "";
}
