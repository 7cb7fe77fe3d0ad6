// Draws the lead through the game, with a mark for each mistake.
/* global add, colorName, newDrawing */
/* exported newGraph */
"use strict";

// The room that a mark takes, in pixels. It is enough for a finger.
const markPitch = 36;

// Moves the ascending places apart until no marks overlap, and keeps them within the width.
function spreadOut(places, width) {
  const spread = [];
  for (const place of places) spread.push(Math.max(place, (spread.at(-1) ?? -markPitch / 2) + markPitch));
  for (let i = spread.length - 1; i >= 0; i--) {
    spread[i] = Math.min(spread[i], (spread[i + 1] ?? width + markPitch / 2) - markPitch);
  }
  return spread;
}

const roundStep = (range, most) => [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000].find((size) => range / size <= most) ?? range;

// Fits the graph to `holder`. Each of `marks` has a move's `index` and `color`. The marks stand in
// rows above the curve, because on the curve they would cover each other.
function newGraph(holder, { leads, skipped }, marks) {
  const count = leads.length - 1;
  const width = holder.clientWidth;
  const markRows = Math.ceil(marks.length / Math.floor(width / markPitch));
  const [left, right, top] = [54, 18, 12 + markRows * markPitch];
  const bottom = top + (innerWidth < 768 || innerHeight < 500 ? 84 : 160);
  const [lowest, highest] = [Math.min(-5, ...leads), Math.max(5, ...leads)];
  const x = (moves) => left + ((width - left - right) * moves) / count;
  const y = (lead) => top + ((bottom - top) * (highest - lead)) / (highest - lowest);
  const svg = newDrawing(holder, width, bottom + 26, { role: "group", "aria-label": "The lead through the game" });

  const points = roundStep(highest - lowest, (bottom - top) / 18);
  for (let lead = Math.ceil(lowest / points) * points; lead <= highest; lead += points) {
    add(svg, "path", { class: "guide", d: `M${left} ${y(lead)}H${x(count)}` });
    add(svg, "text", { class: "level", x: left - 5, y: y(lead) }, lead === 0 ? "even" : `${colorName(lead)[0]}+${Math.abs(lead)}`);
  }
  const stride = roundStep(count, (width - left - right) / 44);
  for (let number = Math.ceil(skipped / stride) * stride; number <= skipped + count; number += stride) {
    add(svg, "text", { x: x(number - skipped), y: bottom + 16 }, number);
  }
  for (const [kind, limit] of [["for-white", Math.min], ["for-black", Math.max]]) {
    const outline = leads.map((lead, moves) => `L${x(moves)} ${y(limit(0, lead))}`).join("");
    add(svg, "path", { class: kind, d: `M${left} ${y(0)}${outline}L${x(count)} ${y(0)}Z` });
  }
  const cursor = add(svg, "path", { class: "cursor" });

  // A move is the stretch of the curve between two positions.
  const middleOf = (index) => x(Math.min(count, index + 0.5));
  const leaders = add(svg, "g", {});
  const inOrder = [...marks].sort((first, second) => first.index - second.index);
  for (let row = 0; row < markRows; row++) {
    const own = inOrder.filter((_, place) => place % markRows === row);
    const places = spreadOut(own.map(({ index }) => middleOf(index)), width);
    own.forEach(({ index, color }, place) => {
      const [cx, cy, number] = [places[place], 2 + (row + 0.5) * markPitch, skipped + index + 1];
      const [before, after] = [y(leads[index]), y(leads[index + 1])];
      add(leaders, "path", { class: "leader", d: `M${cx} ${cy}L${middleOf(index)} ${top}V${(before + after) / 2}` });
      add(leaders, "path", { class: "drop", d: `M${x(index)} ${before}L${x(index + 1)} ${after}` });
      const link = add(svg, "a", { href: `#move-${number}`, class: colorName(color).toLowerCase(), "aria-label": `Move ${number}` });
      add(link, "rect", { x: cx - markPitch / 2, y: cy - markPitch / 2, width: markPitch, height: markPitch });
      add(link, "circle", { cx, cy, r: 14 });
      add(link, "text", { x: cx, y: cy }, number);
    });
  }
  return {
    showMove: (index) => cursor.setAttribute("d", `M${middleOf(index)} ${top - 4}V${bottom + 4}`),
    moveAt: ({ clientX }) => Math.floor(((clientX - svg.getBoundingClientRect().left - left) * count) / (width - left - right)),
  };
}
