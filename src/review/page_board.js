// Draws a board as SVG. `shape` has its `columns`, `rows` and `stars`, and cells count row by row
// from the top left.
/* exported newBoard, cellName */
"use strict";

const letters = "ABCDEFGHJKLMNOPQRST";
const colorName = (color) => (color > 0 ? "Black" : "White");
const cellName = ({ columns, rows }, cell) =>
  cell < 0 ? "pass" : letters[cell % columns] + (rows - Math.floor(cell / columns));

function add(parent, name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function newDrawing(holder, width, height, attributes) {
  holder.replaceChildren();
  return add(holder, "svg", { viewBox: `0 0 ${width} ${height}`, ...attributes });
}

// Puts the empty board into `holder`, and returns the functions that draw on it.
function newBoard(holder, { columns, rows, stars }) {
  const [margin, spacing] = [13, 10];
  const at = (line) => margin + spacing * line;
  const [right, bottom] = [at(columns - 1), at(rows - 1)];
  const center = (cell) => ({ cx: at(cell % columns), cy: at(Math.floor(cell / columns)) });
  const svg = newDrawing(holder, right + 7, bottom + 7, { role: "img", "aria-label": "Go board" });
  holder.style.setProperty("--shape", (right + 7) / (bottom + 7));
  // A large board is drawn at a smaller scale, so its coordinates need larger letters.
  const grid = add(svg, "g", { class: "coordinate", "font-size": 3 + Math.max(columns, rows) / 8 });
  for (let column = 0; column < columns; column++) {
    add(grid, "path", { class: "grid", d: `M${at(column)} ${margin}V${bottom}` });
    add(grid, "text", { x: at(column), y: 4.2 }, letters[column]);
  }
  for (let row = 0; row < rows; row++) {
    add(grid, "path", { class: "grid", d: `M${margin} ${at(row)}H${right}` });
    add(grid, "text", { x: 4.2, y: at(row) }, rows - row);
  }
  for (const cell of stars) add(grid, "circle", { ...center(cell), r: 0.9 });

  const layer = add(svg, "g", {});
  const disc = (cell, kind, r = 4.8) => add(layer, "circle", { class: kind, ...center(cell), r, "data-cell": cell });
  return {
    disc,
    // Clears all else. `stones` has 1, -1 or 0 for each cell.
    setStones(stones) {
      layer.replaceChildren();
      stones.forEach((color, cell) => color && disc(cell, `stone ${colorName(color).toLowerCase()}`));
    },
    label(cell, kind, text) {
      const { cx, cy } = center(cell);
      add(layer, "text", { class: `label ${kind}`, x: cx, y: cy, "font-size": [6, 5.2][String(text).length - 1] ?? 4.2 }, text);
    },
    cross(cell, kind) {
      const { cx, cy } = center(cell);
      add(layer, "path", { class: kind, d: `M${cx - 3} ${cy - 3}l6 6m0 -6l-6 6` });
    },
    square(cell, kind, side) {
      const { cx, cy } = center(cell);
      add(layer, "rect", { class: kind, x: cx - side / 2, y: cy - side / 2, width: side, height: side, "data-cell": cell });
    },
    // Null beside the lines.
    cellAt({ clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
      const [column, row] = [x, y].map((place) => Math.round((place - margin) / spacing));
      return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : null;
    },
  };
}
