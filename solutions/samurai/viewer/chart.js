/* Draws the areas over time, with a strip of sieges and syzygies beneath. */
/* global TEAMS, say, sharpContext */
/* exported drawChart, frameAt */
"use strict";

const MARGIN = { left: 38, right: 16, top: 8, bottom: 40 };

/**
 * The frame under the pointer. It may be beyond either end.
 * @param {HTMLCanvasElement} canvas
 * @param {Game} game
 * @param {MouseEvent} event
 */
function frameAt(canvas, game, event) {
  const x = event.clientX - canvas.getBoundingClientRect().left - MARGIN.left;
  return Math.round((x / (canvas.clientWidth - MARGIN.left - MARGIN.right)) * (game.frames.length - 1));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Frame} frame
 * @param {number} x
 * @param {number} top
 */
function drawEvents(pen, frame, x, top) {
  for (const siege of frame.sieges ?? []) {
    pen.fillStyle = TEAMS[siege.team].colour;
    pen.fillRect(x - 1, top + 4, 2, Math.min(4 + siege.cells.length, 12));
  }
  if (frame.syzygies) {
    pen.beginPath();
    pen.moveTo(x, top + 15);
    pen.lineTo(x + 4, top + 20);
    pen.lineTo(x, top + 25);
    pen.lineTo(x - 4, top + 20);
    pen.fillStyle = "#ffffff";
    pen.fill();
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Game} game
 * @param {number} index The frame that is being shown.
 */
function drawChart(canvas, game, index) {
  const pen = sharpContext(canvas);
  const last = game.frames.length - 1;
  const floor = canvas.clientHeight - MARGIN.bottom;
  const width = canvas.clientWidth - MARGIN.left - MARGIN.right;
  const most = game.frames.reduce((largest, frame) => Math.max(largest, ...frame.areas), 1);
  const xOf = (/** @type {number} */ frame) => MARGIN.left + (width * frame) / Math.max(last, 1);
  const yOf = (/** @type {number} */ area) => floor - ((floor - MARGIN.top) * area) / most;

  pen.font = "12px system-ui, sans-serif";
  pen.fillStyle = "#b4bcc8";
  pen.fillText(`${say("turn", "ターン")} ${game.firstTurn}`, MARGIN.left, canvas.clientHeight - 2);
  pen.textAlign = "right";
  pen.fillText(String(game.firstTurn + last), xOf(last), canvas.clientHeight - 2);
  pen.fillText(String(most), MARGIN.left - 5, MARGIN.top + 5);
  pen.fillText("0", MARGIN.left - 5, floor + 3);
  pen.fillRect(MARGIN.left, floor, width, 1);
  pen.fillRect(xOf(index) - 0.5, 0, 1, floor);
  game.frames.forEach((frame, number) => drawEvents(pen, frame, xOf(number), floor));

  pen.textAlign = "left";
  pen.lineWidth = 2;
  TEAMS.forEach((team, seat) => {
    pen.beginPath();
    game.frames.forEach((frame, number) => pen.lineTo(xOf(number), yOf(frame.areas[seat])));
    pen.strokeStyle = team.colour;
    pen.setLineDash(team.dash);
    pen.stroke();
  });
  let lowest = -Infinity;
  const areas = game.frames[last].areas;
  pen.fillStyle = "#e9ecf1";
  for (const seat of [0, 1, 2, 3].sort((a, b) => areas[b] - areas[a])) {
    lowest = Math.max(yOf(areas[seat]) + 4, lowest + 11);
    pen.fillText(TEAMS[seat].letter, xOf(last) + 5, lowest);
  }
}
