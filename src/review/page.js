// Draws a review's boards and graph. A move is [colour, cell, captured cells]: the colour is 1 for
// Black and -1 for White, and cells count row by row from the top left, with -1 for a pass.
"use strict";

const overview = document.getElementById("game");
const game = JSON.parse(overview.dataset.game);
const cards = [...document.querySelectorAll(".mistake")];
const letters = "ABCDEFGHJKLMNOPQRST";

const colorName = (color) => (color > 0 ? "Black" : "White");
const columnOf = (cell) => cell % game.columns;
const rowOf = (cell) => Math.floor(cell / game.columns);
const moveText = ([color, cell]) =>
  `${colorName(color)} ${cell < 0 ? "passes" : letters[columnOf(cell)] + (game.rows - rowOf(cell))}`;

function add(parent, name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function newDrawing(holder, width, height, label) {
  holder.replaceChildren();
  return add(holder, "svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label });
}

// From each cell to its stone's colour, and the place in `moves` of the move that put it there.
function stonesAfter(moves) {
  const stones = new Map();
  for (const cell of game.black) stones.set(cell, { color: 1 });
  for (const cell of game.white) stones.set(cell, { color: -1 });
  moves.forEach(([color, cell, captured], place) => {
    if (cell >= 0) stones.set(cell, { color, place });
    for (const taken of captured) stones.delete(taken);
  });
  return stones;
}

// The moves after the first `known` get numbers. A mark is [cell, class].
function drawBoard(holder, moves, known, marks) {
  const at = (line) => 12 + 10 * line;
  const right = at(game.columns - 1);
  const bottom = at(game.rows - 1);
  const center = (cell) => ({ cx: at(columnOf(cell)), cy: at(rowOf(cell)) });
  const svg = newDrawing(holder, right + 8, bottom + 8, "Go board");
  for (let line = 0; line < game.columns; line++) {
    add(svg, "path", { class: "grid", d: `M${at(line)} 12V${bottom}` });
    add(svg, "text", { class: "coordinate", x: at(line), y: 4 }, letters[line]);
  }
  for (let line = 0; line < game.rows; line++) {
    add(svg, "path", { class: "grid", d: `M12 ${at(line)}H${right}` });
    add(svg, "text", { class: "coordinate", x: 3.8, y: at(line) }, game.rows - line);
  }
  for (const cell of game.stars) add(svg, "circle", { class: "star", ...center(cell), r: 0.9 });
  for (const [cell, { color, place }] of stonesAfter(moves)) {
    const name = colorName(color).toLowerCase();
    const { cx, cy } = center(cell);
    add(svg, "circle", { class: `stone ${name}`, cx, cy, r: 4.8, "data-cell": cell });
    if (place >= known) add(svg, "text", { class: `on-${name}`, x: cx, y: cy }, place - known + 1);
    else if (place === moves.length - 1) add(svg, "circle", { class: `on-${name}`, cx, cy, r: 1.5 });
  }
  for (const [cell, kind] of marks) {
    if (cell < 0) continue;
    const { cx, cy } = center(cell);
    if (kind === "spot played") add(svg, "path", { class: kind, d: `M${cx - 3} ${cy - 3}l6 6m0 -6l-6 6` });
    else add(svg, "circle", { class: kind, cx, cy, r: kind.startsWith("ring") ? 4.8 : 3.2 });
  }
}

// The part that the arrow keys move.
let touched = overview;

// Wires a part's buttons to `draw`, and returns the function that goes to a step.
function stepper(part, lastStep, draw) {
  const [back, next] = [part.querySelector(".back"), part.querySelector(".next")];
  let step = 0;
  const goTo = (wanted) => {
    step = Math.max(0, Math.min(lastStep(), wanted));
    back.disabled = step === 0;
    next.disabled = step === lastStep();
    part.querySelector(".status").textContent = draw(step);
  };
  back.onclick = () => goTo(step - 1);
  next.onclick = () => goTo(step + 1);
  part.onpointerdown = () => (touched = part);
  part.addEventListener("focusin", () => (touched = part));
  return goTo;
}

function setUpMistake(card) {
  const index = Number(card.dataset.index);
  const choices = [...card.querySelectorAll("[data-line]")].map((button) => ({
    button,
    kind: button.className,
    line: JSON.parse(button.dataset.line),
  }));
  let chosen = choices[0];
  const goTo = stepper(card, () => chosen.line.length, (step) => {
    const { kind, line } = chosen;
    const marks = step === 0
      ? choices.map((choice) => [choice.line[0][1], `spot ${choice.kind}`])
      : [[line[0][1], `ring ${kind}`]];
    drawBoard(card.querySelector(".board"), [...game.moves.slice(0, index), ...line.slice(0, step)], index, marks);
    for (const choice of choices) choice.button.setAttribute("aria-pressed", step > 0 && choice === chosen);
    if (step === 0) return `${colorName(line[0][0])} played at the cross; the dot is better. Choose one to see what follows.`;
    return `${step} of ${line.length}: ${moveText(line[step - 1])}.`;
  });
  for (const choice of choices) {
    choice.button.onclick = () => {
      chosen = choice;
      goTo(1);
    };
  }
  goTo(0);
}

// Returns the step at a pointer's x.
function drawGraph(holder, step) {
  const [width, height, left, right, margin] = [holder.clientWidth, 240, 52, 14, 28];
  const highest = Math.max(5, ...game.leads);
  const lowest = Math.min(-5, ...game.leads);
  const count = game.moves.length;
  const x = (moves) => left + ((width - left - right) * moves) / count;
  const y = (lead) => margin + ((height - 2 * margin) * (highest - lead)) / (highest - lowest);
  const roundStep = (range) => [1, 2, 5, 10, 20, 50, 100, 200, 500].find((size) => range / size <= 6) ?? range;
  const svg = newDrawing(holder, width, height, "The lead through the game");
  add(svg, "text", { x: (width + left) / 2, y: 13 }, "The lead in points");
  const points = roundStep(highest - lowest);
  for (let lead = Math.ceil(lowest / points) * points; lead <= highest; lead += points) {
    add(svg, "path", { class: "guide", d: `M${left} ${y(lead)}H${x(count)}` });
    const label = lead === 0 ? "even" : `${colorName(lead)[0]}+${Math.abs(lead)}`;
    add(svg, "text", { class: "level", x: left - 5, y: y(lead) }, label);
  }
  for (let moves = 0; moves <= count; moves += roundStep(count)) {
    add(svg, "text", { x: x(moves), y: height - 10 }, game.skipped + moves);
  }
  for (const [kind, limit] of [["for-white", Math.min], ["for-black", Math.max]]) {
    const outline = game.leads.map((lead, moves) => `L${x(moves)} ${y(limit(0, lead))}`).join("");
    add(svg, "path", { class: kind, d: `M${left} ${y(0)}${outline}L${x(count)} ${y(0)}Z` });
  }
  add(svg, "path", { class: "cursor", d: `M${x(step)} ${margin - 4}V${height - margin + 4}` });
  for (const card of cards) {
    const moves = Number(card.dataset.index) + 1;
    const link = add(svg, "a", { href: `#${card.id}` });
    add(link, "circle", { cx: x(moves), cy: y(game.leads[moves]), r: 12 });
    add(link, "text", { x: x(moves), y: y(game.leads[moves]) }, game.skipped + moves);
  }
  return (pointerX) => Math.round(((pointerX - holder.getBoundingClientRect().left - left) * count) / (width - left - right));
}

function describeStep(step) {
  const lead = game.leads[step];
  const standing = Math.abs(lead) < 0.5 ? "The game is even." : `${colorName(lead)} leads by ${Math.abs(lead).toFixed(1)}.`;
  if (step === 0) return `The start. ${standing}`;
  const loss = Math.round(game.losses[step - 1]);
  return `Move ${game.skipped + step}: ${moveText(game.moves[step - 1])}${loss >= 2 ? `, losing about ${loss} points` : ""}. ${standing}`;
}

function setUpOverview() {
  const slider = overview.querySelector("input");
  const graph = overview.querySelector(".graph");
  let stepAt;
  slider.max = game.moves.length;
  const goTo = stepper(overview, () => game.moves.length, (step) => {
    slider.value = step;
    drawBoard(overview.querySelector(".board"), game.moves.slice(0, step), step, []);
    stepAt = drawGraph(graph, step);
    for (const comment of overview.querySelectorAll("blockquote")) {
      comment.hidden = Number(comment.dataset.number) !== game.skipped + step;
    }
    return describeStep(step);
  });
  slider.oninput = window.onresize = () => goTo(Number(slider.value));
  graph.onclick = (event) => event.target.closest("a") || goTo(stepAt(event.clientX));
  goTo(game.moves.length);
}

document.onkeydown = (event) => {
  const button = { ArrowLeft: ".back", ArrowRight: ".next" }[event.key];
  if (button && !event.altKey && !event.metaKey && event.target.type !== "range") touched.querySelector(button).click();
};
cards.forEach(setUpMistake);
setUpOverview();
