// Opens the world that the address names, and keeps it alive.

import { Actions } from "./actions.js";
import { byId, say } from "./dom.js";
import { findSaved, programOf } from "./file.js";
import { Gpu } from "./gpu.js";
import { EDITED, emptyLink, parseLink } from "./link.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { listenToKeys, listenToPointers } from "./pointer.js";
import { Screen } from "./screen.js";
import { World } from "./world.js";

/** @import {Link} from "./link.js" */

class Page {
  /** @type {Actions?} */
  #actions = null;
  /** Ends all listening for the player. */
  #listening = new AbortController();
  /** Worlds open one after the other, however fast the address changes. */
  #opening = Promise.resolve();

  constructor() {
    this.canvas = byId("field", HTMLCanvasElement);
    this.gpu = new Gpu(this.canvas);
    this.screen = new Screen(this.gpu);
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // or it never comes back
      say("The browser has taken the graphics away. The world will go on when it gives them back.");
      this.#player?.changed();
    });
    this.canvas.addEventListener("webglcontextrestored", () => this.#revive());
    new ResizeObserver(() => { this.#player?.camera.resized(); this.#player?.redraw(); }).observe(this.canvas);
    document.addEventListener("visibilitychange", () => this.#player?.run(this.#player.running));
    addEventListener("beforeunload", (event) => this.#actions?.unsaved && event.preventDefault());
    addEventListener("hashchange", ({ oldURL }) => {
      const question = "Leave this world and lose your drawing? Save world would keep it.";
      if (!this.#actions?.unsaved || confirm(question)) this.open();
      else history.replaceState(null, "", oldURL);
    });
  }

  get #player() { return this.#actions?.player; }

  open() { this.#opening = this.#opening.then(() => this.#openAddress()).catch(fail); }

  async #openAddress() {
    say("");
    byId("reason").textContent = "";
    try {
      await this.#openLink(parseLink(location.hash), true);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      await this.#openLink(emptyLink(), false);
      say(`This link is damaged, so here is the page’s own world. What is wrong: ${error.message}.`);
    }
  }

  /** @param {Link} link @param {boolean} meant whether the address asks for it */
  async #openLink(link, meant) {
    const saved = findSaved(link.world);
    if (!saved) throw new RangeError(`this page has no world “${link.world}”`);
    this.#listening.abort();
    this.#player?.close();
    this.#actions = null;
    const world = new World(this.gpu, saved, await programOf(saved));
    await world.begin(link).catch((error) => { world.field.close(); throw error; });

    const player = new Player(world, this.canvas, this.screen);
    const actions = this.#actions = new Actions(player);
    const signal = (this.#listening = new AbortController()).signal, panel = new Panel(actions, signal);
    listenToPointers(actions, signal);
    listenToKeys(actions, signal);
    player.frameStart();
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches, run = meant && link.generation === null;
    if (calm && run) say("Paused, since this device asks for less motion. Play starts the world.");
    if (link.flags.includes(EDITED)) say("This link is of a world that was edited. It leads to just before that.");
    // A page may hold only its soup, and the steps since are then taken here.
    const own = saved.soup && link.seed === null ? BigInt(saved.prime ?? saved.generation) : world.generation;
    panel.quiet = !meant;
    player.travel(link.generation ?? own, run && !calm).then(() => { panel.quiet = false; }, fail);
  }

  #revive() {
    const player = this.#player;
    this.gpu = new Gpu(this.canvas);
    this.screen = new Screen(this.gpu);
    if (!player) return this.open();
    const { to, run } = player.journey ?? { to: player.world.generation, run: player.running };
    player.screen = this.screen;
    player.world.revive(this.gpu);
    say("");
    player.travel(to, run).catch(fail);
  }

  close() {
    this.#listening.abort();
    this.#player?.close();
  }
}

/** @type {Page?} */
let page = null;

/** Leaves the poster, and says why. @param {unknown} error */
function fail(error) {
  if (page?.gpu.lost) return; // it starts again when the context is back
  page?.close();
  document.body.dataset.state = "failed";
  const reason = error instanceof Error ? error.message : error;
  byId("reason").textContent = `This is only a picture. The world cannot run here: ${reason}`;
}

function offerGallery() {
  const gallery = document.querySelector("dialog");
  if (!gallery) return;
  byId("open-gallery").onclick = () => gallery.showModal();
  gallery.onclick = ({ target }) => {
    if (target === gallery || target instanceof Element && target.closest("a, button")) gallery.close();
  };
}

addEventListener("error", (event) => event.error && fail(event.error));
byId("notice-close").onclick = () => say("");
offerGallery();
try {
  if (!("DecompressionStream" in window)) throw new Error("this browser is too old. Those since mid-2023 will do.");
  page = new Page();
  page.open();
} catch (error) {
  fail(error);
}
