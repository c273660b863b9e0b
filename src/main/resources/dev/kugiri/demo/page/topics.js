// The corpus's topics, each with one colour in both views.

import { element } from "./dom.js";
import { allTopics } from "./solr.js";

// Steps of the golden angle keep the first few hues far apart, however many follow.
const GOLDEN_ANGLE = 137.508;
const FIRST_HUE = 255;

/** The topics by id, the largest first. Empty until `loadTopics` is done. */
export const topics = new Map();

export async function loadTopics() {
  if (topics.size === 0) {
    (await allTopics()).forEach((topic, rank) =>
      topics.set(topic.id, { ...topic, hue: (FIRST_HUE + rank * GOLDEN_ANGLE) % 360 }),
    );
  }
}

/** Gives a node its topic's colour. A topic that is no facet has none. */
export function coloured(node, id) {
  if (topics.has(id)) {
    node.classList.add("coloured");
    node.style.setProperty("--hue", topics.get(id).hue);
  }
  return node;
}

/** A list item that links to a topic's documents. */
export function topicChip(id, href, ...detail) {
  const label = element("span", { lang: "ja" }, topics.get(id).label);
  return element("li", {}, coloured(element("a", { className: "chip", href }, label, ...detail), id));
}
