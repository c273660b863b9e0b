// The page is built from nodes alone. No string is ever parsed into it, so text stays text.

export const byId = (id) => document.getElementById(id);

/** An element with these properties and children; a string child becomes a text node. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child !== null));
  return node;
}

/** Replaces an element's children. If one had the focus, the new one with its id gets it. */
export function fill(id, children) {
  const focused = byId(id).contains(document.activeElement) ? document.activeElement.id : null;
  byId(id).replaceChildren(...children);
  if (focused) {
    byId(focused)?.focus({ preventScroll: true });
  }
}

const PAUSE_MILLISECONDS = 200;

/**
 * Calls back when typing pauses, but never while an input method is composing: its half-made
 * text is not yet what the user means. Returns the box's `flush` and `show`.
 */
export function watchTyping(box, typed) {
  let timer = null;
  let composing = false;
  const cancel = () => {
    clearTimeout(timer);
    timer = null;
  };
  const flush = () => {
    cancel();
    if (!composing) {
      typed(box.value);
    }
  };
  const wait = () => {
    cancel();
    timer = setTimeout(flush, PAUSE_MILLISECONDS);
  };
  box.addEventListener("input", wait);
  box.addEventListener("compositionstart", () => (composing = true));
  box.addEventListener("compositionend", () => {
    composing = false;
    wait();
  });
  return {
    flush,
    /** Puts text in the box, unless that would overwrite what is being typed. */
    show(text) {
      if (!composing && timer === null && box.value !== text) {
        box.value = text;
      }
    },
  };
}
