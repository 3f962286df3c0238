// The play page. It knows no rules: it draws what the game sends, and sends typed lines.

import { Connection } from "./connection.js";
import { drawControls } from "./controls.js";
import { byId, element, redraw } from "./elements.js";
import { evenniaText } from "./evennia-text.js";
import { listen } from "./input.js";
import { message } from "./messages.js";
import { drawPanel } from "./panel.js";
import * as stream from "./stream.js";
import { drawTimeline } from "./timeline.js";

const table = byId("table");
const { ticket, login, realms, account } = table.dataset;
const site = document.title.replace(/^Play - /, "");
let state = {};
let skew = 0;
let reported = null;

function send(line, secret = false) {
  if (!connection.send("text", [line])) return false;
  // The reader knows what they typed, so a screen reader does not say it back.
  if (line.trim() && !secret) stream.add(element("div", { class: "typed", "aria-hidden": true }, line));
  stream.follow();
  showPanel(false);
  return true;
}

// So that Evennia fits its help and its tables to a phone.
function reportWidth() {
  const columns = stream.columns();
  if (columns !== reported && connection.send("client_options", [], { screenwidth: columns })) reported = columns;
}

function showPanel(shown) {
  table.dataset.showing = shown ? "panel" : "story";
  byId("flip").setAttribute("aria-expanded", shown);
}

function draw() {
  const { actor, sheet, room, realm, encounter } = state;
  byId("room").textContent = room ?? "Out of character";
  byId("realm").textContent = realm?.title ?? "";
  const up = actor?.up && !encounter.paused;
  const call = up && (actor.name === sheet.name ? "You are up!" : `${actor.name} is up!`);
  document.title = [call, room, site].filter(Boolean).join(" - ");
  drawTimeline(state, skew);
  drawControls(state, send);
  drawPanel(state, realms, send);
}

const FRAMES = {
  // Our own messages come as `hsr_messages` too, with more to draw them by.
  text: ([html], { type }) => type !== "hsr" && stream.add(evenniaText(html, type, send)),
  prompt: ([html]) => stream.add(evenniaText(html, "prompt", send)),
  hsr_messages: ([{ messages }]) => stream.add(...messages.map((each) => message(each, send))),
  hsr_panel([{ fresh, clock, news }]) {
    state = { ...(fresh ? {} : state), ...news };
    skew = Date.now() / 1000 - clock;
    if (fresh) reported = null;
    reportWidth();
    draw();
  },
};

const NOTES = {
  open: () => [],
  lost: () => ["The connection is lost. Trying again; what you type stays in the line."],
  closed: () => [
    "You have left the game. ",
    element("button", { class: "small", click: () => (redraw(byId("link")), connection.open()) }, "Connect again"),
  ],
};

const connection = new Connection(ticket, {
  frame: (name, args, kwargs) => Object.hasOwn(FRAMES, name) && FRAMES[name](args, kwargs),
  state(name) {
    if (table.dataset.link !== name) redraw(byId("link"), NOTES[name]());
    table.dataset.link = name;
  },
  signedOut: () => location.assign(login),
});

function words() {
  const { commands, people, actor, exits } = state;
  const names = [...(people ?? []), ...(actor?.attacks ?? [])].map(({ name }) => name);
  return [commands ?? [], [...names, ...(exits ?? [])]];
}

byId("flip").addEventListener("click", () => showPanel(table.dataset.showing !== "panel"));
addEventListener("resize", reportWidth);
listen(account, send, words);
connection.open();
