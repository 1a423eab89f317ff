/* Which game and frame are shown, and the buttons and keys that change them. */
/* global say, translatePage, element, ownersAt, isEventful, drawField, cellAt, drawChart, frameAt, showPanel, describeCell */
"use strict";

translatePage();

/** @type {Game[]} */
const games = JSON.parse(element("games", HTMLScriptElement).text).games;
const field = element("field", HTMLCanvasElement);
const chart = element("chart", HTMLCanvasElement);
const scrub = element("scrub", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
const chooser = element("game", HTMLSelectElement);
const hover = element("hover", HTMLElement);
const hoverHelp = hover.textContent;
const view = { game: games[0], index: 0, owners: ownersAt(games[0], 0), cell: -1, timer: 0 };

function lastFrame() {
  return view.game.frames.length - 1;
}

function showHover() {
  const { game, index, cell, owners } = view;
  hover.textContent = cell < 0 ? hoverHelp : describeCell(game, game.frames[index], cell, owners[cell]);
}

/** @param {number} wanted */
function show(wanted) {
  const { game } = view;
  const index = Math.max(0, Math.min(wanted, lastFrame()));
  const [played, all] = [game.firstTurn + index, game.firstTurn + lastFrame()];
  const label = say(`${played} of ${all} turns played`, `${played} / ${all} ターン`);
  view.index = index;
  view.owners = ownersAt(game, index);
  scrub.max = String(lastFrame());
  scrub.value = String(index);
  scrub.setAttribute("aria-valuetext", label);
  element("turn", HTMLElement).textContent = label;
  element("about", HTMLElement).textContent = say(
    `${game.profile} rules · ${game.width}×${game.height} · up to ${game.turns} turns`,
    `${game.profile}年のルール · ${game.width}×${game.height} · 最大${game.turns}ターン`,
  );
  showPanel(game, index);
  drawField(field, game, game.frames[index], view.owners);
  drawChart(chart, game, index);
  showHover();
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(view.timer);
  view.timer = playing ? window.setInterval(tick, 1000 / Number(speed.value)) : 0;
  element("play", HTMLElement).textContent = playing ? say("Pause", "停止") : say("Play", "再生");
}

function tick() {
  show(view.index + 1);
  if (view.index === lastFrame()) {
    setPlaying(false);
  }
}

function togglePlaying() {
  if (view.timer === 0 && view.index === lastFrame()) {
    show(0);
  }
  setPlaying(view.timer === 0);
}

/** @param {number} index */
function stopAt(index) {
  setPlaying(false);
  show(index);
}

/** @param {number} step */
function seekEvent(step) {
  let index = view.index + step;
  while (index > 0 && index < lastFrame() && !isEventful(view.game.frames[index])) {
    index += step;
  }
  stopAt(index);
}

/** @param {number} step */
function changeSpeed(step) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + step, speed.length - 1));
  setPlaying(view.timer !== 0);
}

/** @type {Record<string, (stride: number) => void>} */
const KEYS = {
  " ": togglePlaying,
  arrowleft: (stride) => stopAt(view.index - stride),
  arrowright: (stride) => stopAt(view.index + stride),
  home: () => stopAt(0),
  end: () => stopAt(lastFrame()),
  p: () => seekEvent(-1),
  n: () => seekEvent(1),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = KEYS[event.key.toLowerCase()];
  const isTaken =
    event.ctrlKey || event.altKey || event.metaKey || event.target instanceof HTMLSelectElement ||
    (event.key === " " && event.target instanceof HTMLButtonElement);
  if (action && !isTaken) {
    event.preventDefault();
    action(event.shiftKey ? 10 : 1);
  }
}

/** @param {PointerEvent} event */
function onFieldPointer(event) {
  view.cell = event.type === "pointerleave" ? -1 : cellAt(field, view.game, event);
  showHover();
}

/** @param {PointerEvent} event */
function onChartPointer(event) {
  if (event.buttons === 1) {
    stopAt(frameAt(chart, view.game, event));
  }
}

function chooseGame() {
  view.game = games[chooser.selectedIndex];
  view.cell = -1;
  stopAt(0);
}

for (const [id, key] of Object.entries({ first: "home", back: "arrowleft", play: " ", forward: "arrowright", last: "end" })) {
  element(id, HTMLButtonElement).addEventListener("click", () => KEYS[key](1));
}
games.forEach((game, number) => chooser.add(new Option(`${number}: ${game.names.join(", ")}`)));
element("chooser", HTMLElement).hidden = games.length === 1;
chooser.addEventListener("change", chooseGame);
scrub.addEventListener("input", () => stopAt(Number(scrub.value)));
speed.addEventListener("change", () => changeSpeed(0));
field.addEventListener("pointermove", onFieldPointer);
field.addEventListener("pointerdown", onFieldPointer);
field.addEventListener("pointerleave", onFieldPointer);
chart.addEventListener("pointermove", onChartPointer);
chart.addEventListener("pointerdown", onChartPointer);
document.addEventListener("keydown", onKey);
window.addEventListener("resize", () => show(view.index));
show(0);
