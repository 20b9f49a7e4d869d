// The document's elements, and the notice. Text goes in only as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page is damaged, and lacks its ${id}.`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** Leaves an equal text alone, so that it can be selected. @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Follows a slider. A finger that lands on one may mean to scroll, so it counts only once it goes sideways or lifts.
 * @param {HTMLInputElement} input
 * @param {(stop: number) => void} slid
 */
export function onSlide(input, slid) {
  const slack = 8; // pixels
  /** @type {{from: Touch, before: number, stop: number?, scrolls: boolean}?} */
  let finger = null;
  const count = () => {
    const stop = finger?.stop ?? null;
    finger = null;
    if (stop !== null) slid(input.valueAsNumber = stop);
  };
  input.oninput = () => {
    if (!finger) return slid(input.valueAsNumber);
    finger.stop = finger.scrolls ? null : input.valueAsNumber;
    input.valueAsNumber = finger.before;
  };
  input.ontouchstart = ({ targetTouches: [from] }) => {
    finger = { from, before: input.valueAsNumber, stop: null, scrolls: false };
  };
  input.ontouchmove = ({ targetTouches: [at] }) => {
    if (!finger || finger.scrolls) return;
    const across = Math.abs(at.clientX - finger.from.clientX), down = Math.abs(at.clientY - finger.from.clientY);
    if (across > Math.max(slack, down)) count();
    else if (down > slack) Object.assign(finger, { stop: null, scrolls: true });
  };
  input.ontouchend = count;
  input.ontouchcancel = () => { finger = null; };
}

let fading = 0;

/**
 * Shows a notice, or with "" none.
 * @param {string} text
 * @param {{seconds?: number, button?: string, action?: () => void}} options It stays unless it has seconds.
 */
export function say(text, { seconds = 0, button = "", action } = {}) {
  const mostLetters = 300, act = byId("notice-action");
  clearTimeout(fading);
  byId("notice").hidden = !text;
  setText(byId("notice-text"), text.length > mostLetters ? text.slice(0, mostLetters) + "…" : text);
  act.hidden = !action;
  act.textContent = button;
  act.onclick = () => { say(""); action?.(); };
  if (seconds) fading = setTimeout(say, 1000 * seconds, "");
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
