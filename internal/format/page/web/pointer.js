// The mouse, fingers and keys on the field.

import { byId } from "./dom.js";

/** @import {Actions} from "./actions.js" */
/** @import {Point} from "./camera.js" */

const DOUBLE_CLICK = 450; // milliseconds
const PENS = { draw: { cell: 1, pixels: 6 }, erase: { cell: 0, pixels: 28 } };

/** @param {Point} a @param {Point} b */
function distance(a, b) { return Math.hypot(a.x - b.x, a.y - b.y); }

function chosenPen() {
  return Object.entries(PENS).find(([id]) => byId(id, HTMLInputElement).checked)?.[1];
}

/** @param {Actions} actions @param {AbortSignal} signal which ends the listening */
export function listenToPointers(actions, signal) {
  const player = actions.player, camera = player.camera, canvas = camera.canvas;
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** Where a press began, while it may still be a click. @type {Point?} */
  let press = null;
  /** @type {ReturnType<Actions["stroke"]>?} */
  let stroke = null;
  let lastClick = { x: 0, y: 0, time: -Infinity };
  /** @param {MouseEvent} event @returns {Point} */
  const pointOf = (event) => {
    const corner = canvas.getBoundingClientRect();
    return { x: event.clientX - corner.x, y: event.clientY - corner.y };
  };

  canvas.addEventListener("pointerdown", (event) => {
    const point = pointOf(event), pen = chosenPen();
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, point);
    stroke?.end(false); // a second finger makes it a pinch
    stroke = press = null;
    if (down.size > 1 || event.button !== 0 || !player.ready) return;
    if (pen) stroke = actions.stroke(camera.placeOf(point), pen.cell, pen.pixels);
    else press = point;
  }, { signal });

  canvas.addEventListener("pointermove", (event) => {
    const point = pointOf(event), was = down.get(event.pointerId);
    if (!was || press && distance(point, press) < (event.pointerType === "mouse" ? 4 : 10)) return;
    press = null;
    const other = [...down.values()].find((p) => p !== was);
    down.set(event.pointerId, point);
    if (stroke) return stroke.to(camera.placeOf(point));
    camera.pan((point.x - was.x) / down.size, (point.y - was.y) / down.size);
    if (other) {
      const between = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
      camera.magnify((distance(point, other) + 1) / (distance(was, other) + 1), between);
    }
    player.redraw();
  }, { signal });

  /** @param {PointerEvent} event */
  const release = (event) => {
    down.delete(event.pointerId);
    stroke?.end(true);
    if (press && event.type === "pointerup" && player.ready) {
      const second = event.timeStamp - lastClick.time < DOUBLE_CLICK && distance(press, lastClick) < 32;
      lastClick = { ...press, time: event.timeStamp };
      actions.click(camera.placeOf(press), second);
    }
    stroke = press = null;
  };
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });

  canvas.addEventListener("wheel", (event) => {
    // In a frame the wheel scrolls the page around it, until the field is clicked.
    if (window.parent !== window && !event.ctrlKey && !document.hasFocus()) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 33 : 1) * (event.ctrlKey ? 4 : 1);
    camera.magnify(2 ** (-Math.max(-300, Math.min(pixels, 300)) / 300), pointOf(event));
    player.redraw();
  }, { signal, passive: false });
}

/** @param {Actions} actions @param {AbortSignal} signal */
export function listenToKeys(actions, signal) {
  const player = actions.player, camera = player.camera, stride = 60;
  const press = (/** @type {string} */ id) => () => byId(id).click();
  /** @type {Record<string, () => void>} */
  const anywhere = {
    " ": press("play"), ".": press("step"), z: press("undo"), f: press("fit"),
    "+": press("zoom-in"), "=": press("zoom-in"), "]": press("zoom-in"), "-": press("zoom-out"), "[": press("zoom-out"),
  };
  /** @type {Record<string, () => void>} */
  const onField = {
    arrowleft: () => camera.pan(stride, 0), arrowright: () => camera.pan(-stride, 0),
    arrowup: () => camera.pan(0, stride), arrowdown: () => camera.pan(0, -stride),
    enter: () => {
      const pen = chosenPen();
      if (pen) actions.stroke(camera, pen.cell, pen.pixels).end(true);
      else actions.click(camera, false);
    },
  };
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase(), target = /** @type {HTMLElement} */ (event.target);
    const action = anywhere[key] ?? (target === camera.canvas || target === document.body ? onField[key] : null);
    const taken = target.closest(key === " " ? "button, dialog, [type=radio], [type=checkbox]" : "dialog");
    const foreign = event.altKey || (event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey);
    if (!action || taken || foreign || !player.ready) return;
    event.preventDefault();
    if (event.repeat && (key === " " || key === "enter" || key === "." && player.stride > 1)) return;
    action();
    player.redraw();
  }, { signal });
}
