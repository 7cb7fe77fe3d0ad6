// A card on which a mistake and the better move are played out.
/* global afterMove, cellName, colorName, newBoard, startPosition */
/* exported positionsOf, setUpMistake */
"use strict";

const inkOn = (color) => `on-${colorName(color).toLowerCase()}`;
const moveText = (game, { color, cell }) => `${colorName(color)} ${cell < 0 ? "passes" : cellName(game, cell)}`;

// Before each move, and at the end.
function positionsOf(game) {
  const positions = [startPosition(game)];
  for (const [color, cell] of game.moves) positions.push(afterMove(positions.at(-1), cell, color));
  return positions;
}

// The positions from `start` to the end of a line in which `color` moves first.
function alongLine(start, color, cells) {
  const line = [start];
  cells.forEach((cell, place) => line.push(afterMove(line.at(-1), cell, color * (-1) ** place)));
  return line;
}

// Draws the last position. The line's moves get numbers, or if it has none the last move gets a dot.
function drawLine(board, line) {
  const { stones, cell, color } = line.at(-1);
  board.setStones(stones);
  if (line.length === 1 && stones[cell]) board.disc(cell, inkOn(color), 1.5);
  for (const [played, number] of new Map(line.map((position, place) => [position.cell, place]).slice(1))) {
    if (stones[played]) board.label(played, inkOn(stones[played]), number);
  }
}

function setButtons(part, canGoBack, canGoOn) {
  part.querySelector(".back").disabled = !canGoBack;
  part.querySelector(".next").disabled = !canGoOn;
}

function setUpMistake(card, game, positions) {
  const index = Number(card.dataset.index);
  const board = newBoard(card.querySelector(".board"), game);
  const [played, better] = [...card.querySelectorAll("[data-line]")].map((button) => ({
    button,
    line: alongLine(positions[index], game.moves[index][0], JSON.parse(button.dataset.line)),
  }));
  let [chosen, step] = [played, 0];
  const goTo = (choice, wanted) => {
    [chosen, step] = [choice, wanted];
    const { line, button } = chosen;
    drawLine(board, line.slice(0, step + 1));
    if (step > 0 && line[1].cell >= 0) board.disc(line[1].cell, `ring ${button.className}`);
    if (step === 0 && played.line[1].cell >= 0) board.cross(played.line[1].cell, "spot played");
    if (step === 0 && better.line[1].cell >= 0) board.disc(better.line[1].cell, "spot better", 3.2);
    for (const other of [played, better]) other.button.setAttribute("aria-pressed", step > 0 && other === chosen);
    setButtons(card, step > 0, step < line.length - 1);
    card.querySelector(".status").textContent = step === 0
      ? `${colorName(line[1].color)} to play. Choose a move to see what follows.`
      : `${step} of ${line.length - 1}: ${moveText(game, line[step])}.`;
  };
  for (const choice of [played, better]) choice.button.onclick = () => goTo(choice, 1);
  card.querySelector(".back").onclick = () => goTo(chosen, step - 1);
  card.querySelector(".next").onclick = () => goTo(chosen, step + 1);
  goTo(played, 0);
}
