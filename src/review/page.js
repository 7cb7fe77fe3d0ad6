// A review's page: the game, a card for each mistake, and the links and keys that move them.
/* global afterMove, alongLine, cellName, colorName, drawLine, inkOn, moveText, newBoard, newGraph, positionsOf */
/* global setButtons, setUpMistake, whyIllegal */
"use strict";

const overview = document.getElementById("game");
const game = JSON.parse(overview.dataset.game);
const cards = [...document.querySelectorAll(".mistake")];

const positions = positionsOf(game);

const moverAt = (index) => game.moves[index]?.[0] ?? -positions[index].color;
const numberOf = (index) => game.skipped + index + 1;

// The main board shows the position before move `index`, or `step` moves of a variation from there.
const view = { index: 0, variation: [], step: 0 };
const inOverview = (selector) => overview.querySelector(selector);
const mainBoard = newBoard(inOverview(".board"), game);
const territories = overview.dataset.territories.split(" ");
let graph;

// A letter holds the owners of two cells, each from -3 (surely White) to 3 (surely Black).
function drawTerritory(index) {
  positions[index].stones.forEach((stone, cell) => {
    const pair = territories[index].charCodeAt(cell >> 1) - "A".charCodeAt(0);
    const owner = (cell % 2 === 0 ? Math.floor(pair / 7) : pair % 7) - 3;
    if (owner === 0 || stone === Math.sign(owner)) return;
    mainBoard.square(cell, `territory ${colorName(owner).toLowerCase()}`, 1 + 1.5 * Math.abs(owner));
  });
}

// Kosumi's candidates and the game's move, the best first.
function choicesAt(index) {
  return game.choices[index].map(([loss, ...cells], place) => ({
    cells,
    isPlayed: cells[0] === game.moves[index]?.[1],
    grade: place === 0 ? "best" : loss < 2 ? "fair" : loss < 4 ? "poor" : "bad",
    loss,
  }));
}

function drawChoices(index) {
  const showsAll = inOverview("[name=candidates]").checked;
  for (const { cells: [cell], isPlayed, grade, loss } of choicesAt(index)) {
    if (cell < 0 || !(isPlayed || showsAll)) continue;
    if (isPlayed) mainBoard.disc(cell, `coming ${colorName(moverAt(index)).toLowerCase()} ${grade}`, 4.4);
    else mainBoard.disc(cell, `candidate ${grade}`, 4.4);
    if (showsAll) mainBoard.label(cell, isPlayed ? inkOn(moverAt(index)) : "on-black", loss);
  }
}

function listChoices(index) {
  inOverview(".choices").replaceChildren(...choicesAt(index).map(({ cells, isPlayed, grade, loss }) => {
    const button = document.createElement("button");
    const remark = document.createElement("small");
    remark.textContent = grade === "best" ? "best" : loss === 0 ? "0" : `\u2212${loss}`;
    button.append(cellName(game, cells[0]), " ", remark);
    button.className = isPlayed ? `${grade} in-game` : grade;
    button.title = isPlayed ? "The game's move" : "Shows what might follow";
    button.onclick = () => show(index, alongLine(positions[index], moverAt(index), cells), 1);
    return button;
  }));
}

function describeGame(index) {
  const lead = game.leads[index];
  const standing = Math.abs(lead) < 0.5 ? "neither side leads" : `${colorName(lead)} leads by ${Math.abs(lead).toFixed(1)}`;
  if (index === game.moves.length) return `The end, after move ${numberOf(index - 1)}. By Kosumi's reckoning ${standing}.`;
  const { loss, grade } = choicesAt(index).find(({ isPlayed }) => isPlayed);
  const verdict = grade === "best" ? ", Kosumi's choice" : loss >= 2 ? `, losing about ${loss} points` : "";
  return `Move ${numberOf(index)}: ${moveText(game, positions[index + 1])}${verdict}. Before it, ${standing}.`;
}

function describeVariation({ index, variation, step }) {
  const position = variation[step];
  const rest = step < variation.length - 1 ? ` of ${variation.length - 1}` : "";
  return `A variation at move ${numberOf(index)}. ${step}${rest}: ${moveText(game, position)}. ${colorName(-position.color)} to play.`;
}

function show(wanted, variation = [], step = 0) {
  const index = Math.max(0, Math.min(game.moves.length, wanted));
  if (index !== view.index || !inOverview(".choices").hasChildNodes()) listChoices(index);
  Object.assign(view, { index, variation, step });
  const line = step > 0 ? variation.slice(0, step + 1) : [positions[index]];
  drawLine(mainBoard, line);
  if (step === 0 && inOverview("[name=territory]").checked) drawTerritory(index);
  if (step === 0) drawChoices(index);
  graph.showMove(index);
  inOverview("[type=range]").value = index;
  setButtons(overview, step > 0 || index > 0, step > 0 ? step < variation.length - 1 : index < game.moves.length);
  for (const button of overview.querySelectorAll(".undo, .leave")) button.disabled = step === 0;
  inOverview(".status").textContent = step > 0 ? describeVariation(view) : describeGame(index);
  const { prisoners } = line.at(-1);
  inOverview(".prisoners").textContent = `Prisoners: Black has taken ${prisoners[1]}, White ${prisoners[-1]}.`;
  for (const note of overview.querySelectorAll("[data-number]")) {
    // What the file says before its first move goes with that move.
    note.hidden = step > 0 || Math.max(Number(note.dataset.number), numberOf(0)) !== numberOf(index);
  }
}

function tryMove(cell) {
  const { index, variation, step } = view;
  const line = step > 0 ? variation.slice(0, step + 1) : [positions[index]];
  if (cell === null || line.at(-1).stones[cell]) return;
  const position = afterMove(line.at(-1), cell, step > 0 ? -line.at(-1).color : moverAt(index));
  const refusal = whyIllegal(position, game);
  if (refusal) inOverview(".status").textContent = `${colorName(position.color)} cannot play ${cellName(game, cell)}. ${refusal}`;
  else show(index, [...line, position], step + 1);
}

function setUpOverview() {
  const stepBy = (change) => (view.step > 0 ? show(view.index, view.variation, view.step + change) : show(view.index + change));
  const redraw = () => show(view.index, view.variation, view.step);
  const fitGraph = () => {
    const marks = cards.map((card) => Number(card.dataset.index)).map((index) => ({ index, color: moverAt(index) }));
    graph = newGraph(inOverview(".graph"), game, marks);
    redraw();
  };
  inOverview(".back").onclick = inOverview(".undo").onclick = () => stepBy(-1);
  inOverview(".next").onclick = () => stepBy(1);
  inOverview(".pass").onclick = () => tryMove(-1);
  inOverview(".leave").onclick = () => show(view.index);
  inOverview(".board").onclick = (event) => tryMove(mainBoard.cellAt(event));
  inOverview(".graph").onclick = (event) => event.target.closest("a") || show(graph.moveAt(event));
  inOverview(".layers").onchange = redraw;
  inOverview("[type=range]").max = view.index = game.moves.length;
  inOverview("[type=range]").oninput = (event) => show(Number(event.target.value));
  window.onresize = fitGraph;
  fitGraph();
}

const parts = [overview, ...cards];
let touched = overview;

function shareOnScreen(part) {
  const { top, bottom, height } = part.querySelector(".board").getBoundingClientRect();
  return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0)) / height;
}

// The one that was last touched, unless it has left the screen.
function partForKeys() {
  const { top, bottom } = touched.getBoundingClientRect();
  if (shareOnScreen(touched) >= 0.5 || (top < innerHeight / 2 && bottom > innerHeight / 2)) return touched;
  return parts.reduce((best, part) => (shareOnScreen(part) > shareOnScreen(best) ? part : best), touched);
}

// "#move-54" opens that move on the main board, and "#mistake-54" is its card.
function follow(fragment) {
  touched = cards.find((card) => `#${card.id}` === fragment) ?? overview;
  const number = /^#move-(\d+)$/.exec(fragment)?.[1];
  if (!number) return;
  show(number - numberOf(0));
  if (shareOnScreen(overview) < 0.99) overview.scrollIntoView();
  for (const part of [".status", ".board"]) inOverview(part).scrollIntoView({ block: "nearest" });
}

function setUpNavigation() {
  for (const part of parts) {
    for (const kind of ["pointerdown", "focusin"]) part.addEventListener(kind, () => (touched = part));
  }
  document.onkeydown = (event) => {
    const button = { ArrowLeft: ".back", ArrowRight: ".next" }[event.key];
    if (!button || event.altKey || event.metaKey) return;
    event.preventDefault();
    touched = partForKeys();
    touched.querySelector(button).click();
    if (shareOnScreen(touched) < 0.5) touched.querySelector(".board").scrollIntoView({ block: "nearest" });
  };
  document.onclick = (event) => {
    const fragment = event.target.closest("a")?.getAttribute("href");
    if (!fragment || event.ctrlKey || event.metaKey) return;
    // The browser's Back returns to the move that the reader left.
    history.replaceState(fragment === location.hash ? null : { index: view.index }, "");
    if (fragment === location.hash) follow(fragment);
  };
  window.onpopstate = ({ state }) => {
    follow(location.hash);
    if (state) show(state.index);
  };
  follow(location.hash);
}

for (const card of cards) setUpMistake(card, game, positions);
setUpOverview();
setUpNavigation();
