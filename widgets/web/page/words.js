// The shell's words in the reader's language, as in the engine's language.py.
import { messages } from "../config.js";
import { make } from "./page.js";

// Invisible marks stand around a message that stays in English for want of a translation.
const ENGLISH = /\u2062([^\u2063]*)\u2063/;

/**
 * @param {string} message A whole English sentence, with places such as {name}.
 * @param {Record<string, string>} [places]
 */
export const t = (message, places = {}) =>
  (messages[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => places[name]);

/** For an attribute or a comparison. @param {string} text */
export const unmarked = (text) => text.replace(/[\u2062\u2063]/g, "");

/** As nodes, so that a screen reader speaks any English in it as English. @param {string} text */
export const spoken = (text) =>
  text
    .split(ENGLISH)
    .map((piece, at) => (at % 2 ? make("span", { lang: "en" }, unmarked(piece)) : unmarked(piece)));

/**
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== unmarked(text)) element.replaceChildren(...spoken(text));
}
