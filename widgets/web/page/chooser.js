// <gin-chooser>: the reader's choice of rules, and the notice while they are not the site's own.
import { choice as menu } from "../config.js";
import { changes, chosen, everything, write } from "../saves/storage.js";
import { showAboveContent } from "./material.js";
import { all, pages, siteRoot, targetOf } from "./page.js";
import { progress } from "./prose.js";
import { say, t } from "./words.js";

export class GinChooser extends HTMLElement {
  #notice = this.#part(".gin-chooser-notice");
  #button = this.#part(".gin-chooser-button");

  connectedCallback() {
    // In the page, it scrolls away with the blank space that it stands in.
    showAboveContent(this.#notice);
    pages.addEventListener("change", () => showAboveContent(this.#notice));
    this.#notice.addEventListener("click", (event) => {
      event.stopPropagation();
      this.#clicked(targetOf(event));
    });
    this.addEventListener("click", (event) => this.#clicked(targetOf(event)));
    // The theme's own keys would otherwise turn the page while a button has the focus.
    this.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key !== "Escape") return;
      this.#open(false);
      this.#button.focus();
    });
    for (const elsewhere of ["pointerdown", "focusin"]) {
      document.addEventListener(
        elsewhere,
        (event) => this.contains(targetOf(event)) || this.#open(false),
      );
    }
    changes.addEventListener("change", () => this.#show());
    progress.addEventListener("change", () => this.#show());
    addEventListener("pageshow", () => this.#show());
    for (const link of this.querySelectorAll("a")) {
      if (link.dataset.address) link.href = new URL(link.dataset.address, siteRoot).href;
    }
    this.#show();
  }

  /** @param {Element} target */
  #clicked(target) {
    if (this.#button.contains(target)) {
      this.#button.focus(); // Safari gives none to a clicked button, and Escape needs it
      return this.#open(this.#button.getAttribute("aria-expanded") !== "true");
    }
    const control = target.closest("[data-choice], a");
    if (!(control instanceof HTMLElement)) return;
    this.#open(false);
    const { choice, saved } = control.dataset;
    if (choice === undefined) return;
    const text = choice === menu.own ? everything().get(menu.ownKey) : saved;
    const kept = write([[menu.key, text ?? null]]);
    this.#button.focus({ preventScroll: true });
    const rules = this.#part("[aria-pressed=true] strong").textContent ?? "";
    say(this.#part("[role=status]"), t("{rules} rules are now in use on every page.", { rules }));
    if (!kept) this.#show(` ${t("Not saved.")}`);
  }

  /** @param {boolean} open */
  #open(open) {
    this.#part(".gin-chooser-menu").hidden = !open;
    this.#button.setAttribute("aria-expanded", String(open));
  }

  #show(warning = "") {
    const options = all(this, ".gin-chooser-menu button");
    const choice = chosen();
    const current = options.find(({ dataset }) => dataset.choice === choice) ?? options[0];
    for (const option of options) {
      option.setAttribute("aria-pressed", String(option === current));
      option.hidden = option.dataset.choice === menu.own && !everything().has(menu.ownKey);
    }
    // The button names the rules that the page's text has.
    const shown = progress.state === "shown" ? current : options[0];
    const title = shown.querySelector("strong")?.textContent ?? "";
    this.#part(".gin-chooser-button span").textContent = title;
    this.toggleAttribute("data-changed", current !== options[0]);
    this.#notice.hidden = current === options[0];
    const words = {
      shown: t("{rules} rules, not this site's default.", { rules: title }),
      waiting: t("The site's rules, until your own are ready."),
      failed: t("Could not load your rules, so these are the site's."),
    }[progress.state];
    say(this.#notice.children[0], words + warning);
  }

  /** @param {string} selector */
  #part(selector) {
    return all(this, selector)[0];
  }
}
