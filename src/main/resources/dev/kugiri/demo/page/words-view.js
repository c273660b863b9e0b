// One text, cut by Kugiri and by Kuromoji.

import { byId, element, fill, watchTyping } from "./dom.js";
import { cut, documentAt } from "./solr.js";
import { go, urlWith } from "./state.js";
import { coloured, topicChip, topics } from "./topics.js";

const EXAMPLE_CHARACTERS = 220;

/** No line of Japanese starts with one of these, so they stay with the word before them. */
const CLOSING_SIGNS = /^[、。）」』！？]*/;

const box = watchTyping(byId("text"), (text) => go(urlWith({ text }), { replace: true }));

/** The opening of a document, up to a sentence end if it has one. */
function opening({ title, text }) {
  const start = [...(text || title).slice(0, 2 * EXAMPLE_CHARACTERS)].slice(0, EXAMPLE_CHARACTERS).join("");
  return start.slice(0, start.lastIndexOf("。") + 1) || start;
}

export async function showAnotherDocument() {
  const { total } = await documentAt(0);
  go(urlWith({ text: opening(await documentAt(Math.floor(Math.random() * total))) }));
}

const span = ({ start, end }) => `${start}-${end}`;

/** The whole text, with each word in a node and what lies between words as it is. */
function marked(text, words, decorate) {
  const nodes = [];
  let shown = 0;
  // Several words can come from one character, such as ㍿, which is shown once.
  for (const word of words) {
    if (word.end > shown) {
      const start = Math.max(shown, word.start);
      const node = decorate(element("span", { className: "word" }, text.slice(start, word.end)), word);
      const [closing] = CLOSING_SIGNS.exec(text.slice(word.end));
      nodes.push(text.slice(shown, start), element("span", { className: "unbroken" }, node, closing));
      shown = word.end + closing.length;
    }
  }
  return [...nodes, text.slice(shown)];
}

function showLegend(words) {
  const counts = new Map();
  for (const { topic } of words.filter((word) => topics.has(word.topic))) {
    counts.set(topic, (counts.get(topic) ?? 0) + 1);
  }
  const documentsOf = (topic) => urlWith({ view: null, text: null, q: null, like: null, page: null, topic });
  const chips = [...counts]
    .sort((one, other) => other[1] - one[1])
    .map(([id, count]) => topicChip(id, documentsOf(id), element("b", {}, String(count))));
  fill("legend", chips);
}

export async function showWords(state, messages, signal) {
  const text = state.text ?? opening(await documentAt(0, signal));
  box.show(text);
  const { kugiri, kuromoji } = text.trim() === "" ? { kugiri: [], kuromoji: [] } : await cut(text, signal);

  const withTopic = (node, { topic }) => coloured(Object.assign(node, { title: topics.get(topic)?.label ?? "" }), topic);
  const kugiriSpans = new Set(kugiri.map(span));
  const withDifference = (node, word) => {
    node.classList.toggle("differs", !kugiriSpans.has(span(word)));
    return node;
  };
  fill("kugiri-words", marked(text, kugiri, withTopic));
  fill("kuromoji-words", marked(text, kuromoji, withDifference));
  fill("kugiri-count", [messages.words(kugiri.length)]);
  fill("kuromoji-count", [messages.words(kuromoji.length)]);
  showLegend(kugiri);
}
