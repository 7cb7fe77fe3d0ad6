// A report on many games. Each example's card carries its own game.
/* global positionsOf, setUpMistake */
"use strict";

for (const card of document.querySelectorAll(".mistake")) {
  const game = JSON.parse(card.dataset.game);
  setUpMistake(card, game, positionsOf(game));
}
