// The buttons and texts around the field, and the address.

import { byId, make, onSlide, say, setText } from "./dom.js";
import { EDITED, printLink } from "./link.js";
import { buildSliders } from "./sliders.js";

/** @import {Actions} from "./actions.js" */

const SPEEDS = [1, 2, 5, 10, 15, 30, 60, 120, 250, 500, 1000, 100_000];
/** @type {Record<string, string>} */
const EDGES = { torus: "whose opposite edges meet", dead: "with a dead edge", mirror: "mirrored at the edge" };
/** @type {Record<string, string>} */
const DIGESTS = { cells: "Digest", colors: "Color digest", ages: "Age digest", states: "State digest" };

export class Panel {
  #timer = 0;
  #addressed = -Infinity; // when the address was last written
  /** What the digests are of: the world's cells are the same while this is. @type {(bigint | number)[]} */
  #measured = [];
  /** Whether to leave the address alone, as one that is damaged should be until the user moves on. */
  quiet = true;

  /** @param {Actions} actions @param {AbortSignal} signal */
  constructor(actions, signal) {
    this.actions = actions;
    this.player = actions.player;
    this.world = actions.world;
    this.showSliders = buildSliders(actions);
    this.#describe();
    this.#wire();
    this.player.addEventListener("change", () => this.#show(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  #describe() {
    const { title, sentence, author, comments = [] } = this.world.saved;
    byId("title").textContent = document.title = title;
    byId("sentence").textContent = sentence;
    const thumbnail = document.querySelector(`a[href="#world=${this.world.saved.key}"] img`);
    if (thumbnail instanceof HTMLImageElement) byId("poster", HTMLImageElement).src = thumbnail.src;
    const lines = [author && `By ${author}`, ...comments.join(" ") === sentence ? [] : comments];
    byId("comments").textContent = lines.filter(Boolean).join("\n");
    byId("facts").replaceChildren();
  }

  #wire() {
    const { actions, player } = this, speed = byId("speed", HTMLInputElement), flash = byId("flash", HTMLInputElement);
    const zoom = (/** @type {number} */ factor) => () => { player.camera.magnify(factor); player.redraw(); };
    const buttons = {
      "play": () => actions.playOrPause(), "step": () => actions.step(), "undo": () => actions.undo(),
      "refill": () => actions.refill(), "clear": () => actions.clear(),
      "zoom-in": zoom(1.5), "zoom-out": zoom(1 / 1.5), "fit": () => actions.fit(),
      "copy": () => this.#copyLink(), "save-picture": () => actions.savePicture(),
      "save-world": () => actions.saveWorld(),
    };
    for (const [id, action] of Object.entries(buttons)) {
      byId(id).onclick = (event) => {
        if (event.detail) byId(id).blur(); // after a click, Space pauses and does not press it again
        if (player.ready) action();
      };
    }
    byId("stop").onclick = () => player.stop();
    byId("copy").hidden = !/^(https?|file):/.test(location.protocol);
    flash.checked = false;
    flash.onchange = () => { player.mayFlash = flash.checked; };
    speed.max = String(SPEEDS.length - 1);
    onSlide(speed, (stop) => {
      player.speed = SPEEDS[stop];
      const text = speed.value === speed.max ? "fastest" : `${player.speed}/s`;
      speed.setAttribute("aria-valuetext", byId("speed-value").textContent = text);
      speed.style.setProperty("--full", `${100 * speed.valueAsNumber / Number(speed.max)}%`);
    });
    speed.valueAsNumber = SPEEDS.findIndex((notch) => notch >= player.speed);
    speed.dispatchEvent(new Event("input"));
  }

  #show() {
    const { player, world } = this, journey = player.journey;
    document.body.dataset.state = journey ? "traveling" : player.running ? "running" : "paused";
    setText(byId("generation"), String(world.generation));
    setText(byId("play-label"), player.running ? "Pause" : "Play");
    byId("undo", HTMLButtonElement).disabled = !this.actions.past.length;
    byId("rule").inert = !player.ready;
    byId("steadied").hidden = world.stride === 1;
    byId("unlinked").hidden = !world.story.lastLink;
    byId("journey").hidden = !journey;
    if (journey) {
      setText(byId("goal"), String(journey.to));
      const done = Number(world.generation - journey.from) / Number(journey.to - journey.from);
      byId("progress", HTMLProgressElement).value = Math.min(done || 0, 1);
    }
    this.showSliders();
    setText(byId("family"), [world.rule.family, ...world.rule.settings].join(" --"));
    setText(byId("seed"), String(world.story.seed));
    if (!player.ready || player.held) return;
    if (!player.running || !this.#measured.length) this.#measure();
    this.#address();
  }

  /** Reading all cells is too slow for every frame, so a running world shows the digests of its last pause. */
  #measure() {
    const world = this.world, now = [world.generation, world.edits];
    if (now.every((part, i) => part === this.#measured[i])) return;
    const { width, height, population, digests } = world.facts();
    const facts = [
      ["World", `${width} × ${height} cells, ${EDGES[world.saved.edge]}`],
      ["Population", `${population} at generation ${world.generation}`],
      ...digests.map(({ name, digest }) => [DIGESTS[name], digest]),
    ];
    byId("facts").replaceChildren(...facts.flatMap(([term, text]) =>
      [make("dt", {}, term), make("dd", { id: term.toLowerCase().replace(" ", "-") }, text)]));
    this.#measured = now;
  }

  get #href() {
    const { link, story } = this.world;
    return location.href.split("#")[0] + printLink(story.lastLink ? { ...link, flags: [...link.flags, EDITED] } : link);
  }

  /** Browsers allow a page only a few new addresses a second, and note each in their history. */
  #address() {
    const wait = this.#addressed + (this.player.running ? 2000 : 350) - performance.now();
    clearTimeout(this.#timer);
    if (this.quiet || this.#href === location.href) return;
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#address(), wait);
      return;
    }
    this.#addressed = performance.now();
    try {
      history.replaceState(null, "", this.#href);
    } catch {
      this.quiet = true; // as in a frame that has no address of its own
    }
  }

  async #copyLink() {
    if (this.world.story.lastLink) {
      say("No link can hold your edits. A file can, and both browsers and Life+ open it.",
        { button: "Save world", action: () => void this.actions.saveWorld() });
      return;
    }
    try {
      await navigator.clipboard.writeText(this.#href);
      const local = location.protocol === "file:" ? " It works only on this device: to share, use Save world." : "";
      say(`Copied the link to generation ${this.world.generation}.${local}`, { seconds: 6 });
    } catch {
      say("This browser lets the page copy nothing. Pause, and copy the address itself.", { seconds: 8 });
    }
  }
}
