// The rule's sliders and knobs.

import { byId, make, onSlide, setText } from "./dom.js";
import { CERTAIN } from "./field.js";
import { KNOB } from "./rule.js";

/** @import {Actions} from "./actions.js" */
/** @import {Knob, Slider} from "./file.js" */

/** @typedef {{parts: HTMLElement[], show: () => void}} Control */

/** @param {number} chance */
function percent(chance) { return `${Number((100 * chance).toPrecision(3))}%`; }

/**
 * @param {Actions} actions
 * @param {string} name of the control
 * @param {number} max
 * @param {(stop: number) => string} valueAt
 */
function range(actions, name, max, valueAt) {
  const input = make("input", { type: "range", id: name, min: "0", max: String(max) });
  const output = make("span", { className: "value" });
  onSlide(input, (stop) => actions.move(name, valueAt(stop)));
  input.onchange = () => actions.endDrag();
  /** @type {(stop: number, text: string) => void} */
  const set = (stop, text) => {
    if (input.valueAsNumber !== stop) input.valueAsNumber = stop;
    if (output.textContent === text) return;
    input.style.setProperty("--full", `${100 * stop / max}%`);
    input.setAttribute("aria-valuetext", output.textContent = text);
  };
  return { input, output, set };
}

/** @param {Actions} actions @param {Slider} slider @param {string} label @returns {Control} */
function chanceSlider(actions, slider, label) {
  const { input, output, set } = range(actions, slider.name, 100, (stop) => String(stop / 100));
  input.setAttribute("aria-label", input.title = label);
  input.disabled = !slider.occurs;
  input.className = slider.name[0];
  const show = () => {
    const rule = actions.world.rule, chance = slider.occurs ? rule.unpainted(slider.entries[0]) / CERTAIN : 0;
    const split = rule.itemsOf(slider).length > 1;
    set(Math.round(100 * chance), slider.occurs ? percent(chance) + (split ? "*" : "") : "–");
    output.classList.toggle("zero", !chance && !split);
  };
  return { parts: [input, output], show };
}

/** @param {Actions} actions @param {Knob} knob @returns {Control} */
function knobSlider(actions, knob) {
  const { name, kind, values } = knob, id = KNOB + name, first = values[0], last = values[values.length - 1];
  const sliders = actions.world.program.rule.sliders.filter((slider) => slider.knobs.includes(name));
  const label = make("label", { className: knob.title.length > 12 ? "long" : "" }, knob.title);
  label.title = `The knob ${name} moves ${sliders.map((slider) => slider.name).join(", ")}`;
  const value = () => actions.world.rule.valueOf(knob);
  // A knob that is itself a chance, or the rest of one, has the sliders' scale.
  const isChance = sliders.some((slider) => slider.items.some(({ chance }) => [name, `1-${name}`].includes(chance)));
  const shown = (/** @type {string} */ text) => isChance ? percent(Number(text)) : `${+Number(text).toPrecision(4)}`;
  if (kind === "set" && values.length > 1) {
    const { input, output, set } = range(actions, id, values.length - 1, (stop) => values[stop]);
    label.htmlFor = id;
    return { parts: [label, input, output], show: () => set(actions.world.rule.stopOf(knob), shown(value())) };
  }
  const text = make("span", { className: "laid" });
  const show = () => setText(text,
    kind === "across" ? `${shown(first)} on the left, ${shown(last)} on the right` :
    kind === "up" ? `${shown(last)} at the bottom, ${shown(first)} at the top` :
    kind === "ramp" ? `${shown(value())}, changing with time` : shown(value()));
  return { parts: [label, text], show };
}

/** A cell with so many live neighbors. @param {number} count */
function neighbors(count) {
  const ring = [1, 2, 5, 8, 7, 6, 3, 0].slice(0, count);
  const kind = (/** @type {number} */ i) => i === 4 ? "self" : ring.includes(i) ? "on" : "";
  const cells = Array.from({ length: 9 }, (_, i) => make("i", { className: kind(i) }));
  return make("span", { className: "count" }, make("span", { className: "around" }, ...cells), String(count));
}

/** Fills the panel with a world's controls, and returns what brings them up to date. @param {Actions} actions */
export function buildSliders(actions) {
  const { sliders, knobs, columns, rows } = actions.world.program.rule;
  const turned = knobs.map((knob) => knobSlider(actions, knob));
  const counts = sliders.slice(0, 18).map((slider, i) => chanceSlider(actions, slider,
    `${i < 9 ? "Birth" : "Survival"} with ${i % 9} live neighbor${i % 9 === 1 ? "" : "s"}`));
  for (const slider of sliders.slice(18)) {
    const fading = chanceSlider(actions, slider, "Chance that a fading cell moves on");
    turned.push({ ...fading, parts: [make("label", { htmlFor: slider.name }, "Fading"), ...fading.parts] });
  }
  byId("knobs").replaceChildren(...turned.flatMap((control) => control.parts));
  byId("sliders").replaceChildren(
    ...counts.slice(0, 9).flatMap((birth, count) => [neighbors(count), ...birth.parts, ...counts[9 + count].parts]));
  byId("letters").hidden = sliders.every((slider) => slider.items.length === 1);
  byId("landscape").hidden = columns * rows === 1;
  return () => { for (const control of [...turned, ...counts]) control.show(); };
}
