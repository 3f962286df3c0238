// The goes left in this TURN, and the clock of the one that is up.

import { byId, classes, element, redraw } from "./elements.js";

const timeline = byId("timeline");
let ticking = null;

function clock(deadline) {
  const face = element("span", { role: "timer" });
  const wind = () => {
    const left = Math.max(0, Math.ceil(deadline - Date.now() / 1000));
    const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60].slice(left < 3600 ? 1 : 0);
    face.textContent = `${parts.map((n, i) => String(n).padStart(i ? 2 : 1, "0")).join(":")} left`;
  };
  wind();
  ticking = setInterval(wind, 1000);
  return face;
}

// `skew` is how far this computer's clock is ahead of the game's, in seconds.
export function drawTimeline({ encounter, deadline }, skew) {
  clearInterval(ticking);
  timeline.hidden = !encounter?.running;
  if (timeline.hidden) return;
  const { terms, turn, up, queue, combatants, paused } = encounter;
  const note = paused ? "Paused" : deadline ? clock(deadline + skew) : !up && "Waiting";
  const goes = queue.map((go, place) => {
    const { yours, hidden } = combatants.find(({ name }) => name === go.name) ?? {};
    const now = place === 0 && Boolean(up);
    const when = go.kind === "last" ? "last" : terms.tick && [element("span", { class: "unseen" }, `${terms.tick} `), go.tick];
    return element("li", { class: classes({ yours, secret: hidden }), "aria-current": now && "step" },
      when && element("b", {}, when), `${go.name}${hidden ? " (hidden)" : ""}${now ? " is up" : ""}`);
  });
  redraw(timeline,
    element("h2", {}, `${terms.turn} ${turn}`, note && element("small", {}, note)),
    element("ol", { tabindex: 0, "data-key": "goes", "aria-label": `Left in this ${terms.turn}` }, goes));
}
