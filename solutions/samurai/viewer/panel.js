/* The words beside the field. Names and debug output are strangers' text, so they only
   ever reach the page through textContent. */
/* global TEAMS, agentName, cellName, element */
/* exported showPanel, describeCell */
"use strict";

/**
 * @param {string} tag
 * @param {string | number} text
 */
function textElement(tag, text) {
  const made = document.createElement(tag);
  made.textContent = String(text);
  return made;
}

/**
 * @param {Game} game
 * @param {number} index
 * @param {number} seat
 * @param {boolean} hasCosts
 */
function teamRow(game, index, seat, hasCosts) {
  const frame = game.frames[index];
  const badge = textElement("span", TEAMS[seat].letter);
  badge.className = "badge";
  badge.style.background = TEAMS[seat].colour;
  badge.style.color = TEAMS[seat].ink;
  const name = document.createElement("th");
  name.scope = "row";
  name.append(badge, textElement("bdi", game.names[seat]));
  const row = document.createElement("tr");
  row.append(name, textElement("td", frame.areas[seat]));
  if (hasCosts) {
    row.append(textElement("td", frame.costs?.[seat] ?? "–"));
  }
  const isLast = index === game.frames.length - 1;
  row.append(textElement("td", isLast && game.points ? game.points[seat] : "–"));
  return row;
}

/**
 * @param {Game} game
 * @param {number} index
 */
function newsOf(game, index) {
  const frame = game.frames[index];
  const frozen = [...frame.agents.keys()].filter((agent) => (frame.frozen >> agent) & 1);
  const news = [
    ...(frame.syzygies ?? []).map(
      ({ cells }) => `Syzygy: ${cells.map((cell) => agentName(frame.agents.indexOf(cell))).join(", ")}`,
    ),
    ...(frame.sieges ?? []).map(
      ({ team, cells }) => `Siege: ${TEAMS[team].letter} takes ${cells.length} cell${cells.length === 1 ? "" : "s"}`,
    ),
    ...(frame.spans ?? []).map(({ team }) => `Span: ${TEAMS[team].letter} reaches from edge to edge`),
  ];
  if (frozen.length > 0) {
    news.push(`Frozen: ${frozen.map(agentName).join(", ")}`);
  }
  if (index === game.frames.length - 1) {
    news.push(game.points ? "The game is over" : "The game was left unfinished");
  } else if (frame.countdown > 0) {
    news.push(`No syzygy before turn ${game.firstTurn + index + frame.countdown}`);
  }
  return news;
}

/**
 * @param {string} text
 * @param {number} seat
 */
function remark(text, seat) {
  if (text === "") {
    return [];
  }
  const output = textElement("pre", text);
  output.tabIndex = 0;
  return [textElement("h3", `${TEAMS[seat].letter} printed`), output];
}

/**
 * @param {Game} game
 * @param {number} index
 */
function showPanel(game, index) {
  const hasCosts = game.frames.some((frame) => frame.costs);
  element("cost-title", HTMLElement).hidden = !hasCosts;
  element("teams", HTMLElement).replaceChildren(...TEAMS.map((_, seat) => teamRow(game, index, seat, hasCosts)));
  element("news-title", HTMLElement).textContent = index === 0 ? "At the start" : `In turn ${game.firstTurn + index - 1}`;
  element("news", HTMLElement).replaceChildren(...newsOf(game, index).map((item) => textElement("li", item)));
  element("remarks", HTMLElement).replaceChildren(...(game.frames[index].texts ?? []).flatMap(remark));
}

/**
 * @param {Game} game
 * @param {Frame} frame
 * @param {number} cell
 * @param {number} owner
 */
function describeCell(game, frame, cell, owner) {
  const parts = [cellName(game, cell), owner < 0 ? "unowned" : `owned by ${TEAMS[owner].letter}`];
  const agent = frame.agents.indexOf(cell);
  if (agent >= 0) {
    const state = (frame.frozen >> agent) & 1 ? "frozen " : "";
    parts.push(`${state}${agent % 4 === 0 ? "dog" : "samurai"} ${agentName(agent)}`);
  }
  const gate = game.gates.indexOf(cell);
  if (gate >= 0) {
    parts.push(`gate to ${cellName(game, game.gates[gate ^ 1])}`);
  }
  return parts.join(" · ");
}
