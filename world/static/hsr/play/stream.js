// The scrolling story. It follows new lines unless the reader has scrolled back.

import { byId } from "./elements.js";

const KEPT = 2000;
const stream = byId("stream");
const newer = byId("newer");
let following = true;
let lastTop = 0;

export function follow() {
  following = true;
  newer.hidden = true;
  stream.scrollTop = stream.scrollHeight;
  lastTop = stream.scrollTop;
}

export function add(...entries) {
  stream.append(...entries.filter(Boolean));
  while (stream.childElementCount > KEPT) stream.firstElementChild.remove();
  if (following) follow();
  else newer.hidden = false;
}

stream.addEventListener("scroll", () => {
  if (stream.scrollHeight - stream.scrollTop - stream.clientHeight < 8) {
    following = newer.hidden = true;
  } else if (stream.scrollTop < lastTop) {
    following = false;
  }
  lastTop = stream.scrollTop;
});
newer.addEventListener("click", () => (follow(), byId("line").focus()));
new ResizeObserver(() => following && follow()).observe(stream);
