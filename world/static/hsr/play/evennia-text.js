// Evennia's own output arrives as HTML. Only its words, colours and safe links are kept.

import { element } from "./elements.js";

const HUES = [null, "red", "green", "yellow", "blue", "magenta", "cyan", null];

// Each of the 256 terminal colours becomes one of six that can be read in light and in dark.
function colour(number) {
  if (number < 16) return number === 15 ? "bright" : HUES[number % 8];
  if (number > 231) return null;
  const levels = [36, 6, 1].map((place) => Math.floor((number - 16) / place) % 6);
  const middle = (Math.max(...levels) + Math.min(...levels)) / 2;
  return HUES[levels.reduce((hue, level, bit) => hue | ((level > middle) << bit), 0)];
}

function copy(node, send) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.replaceAll("\u00a0", " ");
  if (node.nodeName === "BR") return "\n";
  if (node.nodeType !== Node.ELEMENT_NODE) return null;
  const inner = [...node.childNodes].map((child) => copy(child, send));
  const href = node.getAttribute("href") ?? "";
  if (/^https?:\/\//i.test(href)) return element("a", { href, target: "_blank", rel: "noreferrer" }, inner);
  // A link may ask for help, and run no other command.
  const help = /\["(help [^"\\]+)"\]/.exec(node.getAttribute("data-click") ?? "");
  if (help) {
    const click = (event) => (event.preventDefault(), send(help[1]));
    return element("a", { href: "#line", tabindex: -1, click }, inner);
  }
  const number = /(?:^| )color-(\d+)/.exec(node.className);
  const looks = [number && colour(Number(number[1])), node.classList.contains("underline") && "underline"];
  return element("span", { class: looks.filter(Boolean).join(" ") }, inner);
}

export function evenniaText(html, kind, send) {
  // The page's policy would report a link's inline handler, even in a document that runs nothing.
  const inert = html.replace(/(<a [^>]*?)onclick=/g, "$1data-click=");
  const parsed = new DOMParser().parseFromString(`<body>${inert}`, "text/html").body;
  const made = element("div", { class: "text" }, [...parsed.childNodes].map((node) => copy(node, send)));
  if (["say", "pose", "emit", "pemit", "whisper", "mindlink"].includes(kind)) made.classList.add("speech");
  else if (/\S {3,}\S|[-=+|_]{4}|\n {2,}\S/.test(made.textContent)) made.classList.add("drawn");
  return made.textContent.trim() ? made : null;
}
