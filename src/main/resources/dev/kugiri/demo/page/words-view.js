// One text, cut by Kugiri and by Kuromoji.

import { byId, element, elementOf, fill, start } from "./dom.js";
import { partsOf } from "./excerpt.js";
import { number } from "./messages.js";
import { cut, documentAt, documentCount, fetchJson } from "./solr.js";
import { go, URL_CHARACTERS, urlOf, urlWith } from "./state.js";
import { chip, hueOf, HUES, listed, withHue } from "./topics.js";
import { watchTyping } from "./typing.js";

const EXAMPLE_CHARACTERS = 220;

/** Solr's analysis handler answers with about a kilobyte a character, so a longer text is cut short. */
const MAX_CHARACTERS = 20_000;

/** Topics that share a hue differ in their underline. */
const UNDERLINES = ["solid", "dotted", "double", "dashed"];

/** No line of Japanese starts with one of these, so they stay with the word before them. */
const CLOSING_SIGNS = /^[、。）」』！？]{0,3}/;

const box = watchTyping(byId("text"), (text) =>
  go(urlWith({ text: text.length > URL_CHARACTERS ? null : text }), { replace: true, text }),
);

/** The opening of a document, up to a sentence end if it has one. */
function opening(found) {
  const { heading, body } = partsOf(found ?? { id: "" });
  const text = start(body.join("\n") || heading, EXAMPLE_CHARACTERS);
  return text.slice(0, text.lastIndexOf("。") + 1) || text;
}

export async function showAnotherDocument() {
  go(urlWith({ text: opening(await documentAt(Math.floor(Math.random() * (await documentCount())))) }));
}

/** The first of a pane's words for which a test holds that holds for all the later ones. */
function firstWord(pane, test) {
  const words = pane.getElementsByClassName("word");
  let [low, high] = [0, words.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = test(words[middle]) ? [low, middle] : [middle + 1, high];
  }
  return words[low];
}

/** The panes break their lines differently, so one follows the other by the place in the text. */
function followingScroll(leader, follower) {
  const top = firstWord(leader, (word) => word.offsetTop >= leader.scrollTop);
  const same = top && firstWord(follower, (word) => Number(word.dataset.start) >= Number(top.dataset.start));
  if (leader.scrollTop === 0 || !same) {
    return 0;
  }
  const isAtEnd = leader.scrollTop + leader.clientHeight >= leader.scrollHeight - 1;
  return isAtEnd ? follower.scrollHeight : same.offsetTop - (top.offsetTop - leader.scrollTop);
}

function scrollTogether(panes) {
  // Where each pane was last put, so that following is not taken for the reader's own scrolling.
  const put = new Map();
  panes.forEach((pane, i) =>
    pane.addEventListener("scroll", () => {
      const other = panes[1 - i];
      if (put.get(pane) !== pane.scrollTop) {
        other.scrollTop = followingScroll(pane, other);
        put.clear();
        put.set(other, other.scrollTop);
      }
    }),
  );
}

scrollTogether([byId("kugiri-words"), byId("kuromoji-words")]);

const span = ({ start, end }) => `${start}-${end}`;

/** The whole text, with each word in a node and what lies between words as it is. */
function marked(text, words, decorate) {
  const nodes = [];
  let shown = 0;
  // Several words can come from one character, such as ㍿, which is shown once.
  for (const word of words) {
    if (word.end > shown) {
      const from = Math.max(shown, word.start);
      const node = decorate(element("span", { className: "word" }, text.slice(from, word.end)), word);
      node.dataset.start = from;
      const [closing] = CLOSING_SIGNS.exec(text.slice(word.end));
      nodes.push(text.slice(shown, from), element("span", { className: "unbroken" }, node, closing));
      shown = word.end + closing.length;
    }
  }
  return [elementOf("span", {}, [...nodes, text.slice(shown)])];
}

/** The text's topics by id, with the number of their words, and ranked by it. */
function legendOf(words) {
  const legend = new Map();
  for (const { topic } of words.filter((word) => word.topic)) {
    legend.set(topic.id, { ...topic, words: (legend.get(topic.id)?.words ?? 0) + 1 });
  }
  [...legend.values()].sort((one, other) => other.words - one.words).forEach((topic, rank) => (topic.rank = rank));
  return legend;
}

/** Colours go by rank in this text: a corpus has too many topics for each to have its own. */
function painted(node, topic) {
  if (topic) {
    node.title = topic.label;
    node.style.setProperty("--underline", UNDERLINES[Math.floor(topic.rank / HUES) % UNDERLINES.length]);
    withHue(node, hueOf(topic.rank));
  }
  return node;
}

function showLegend(legend, messages) {
  const chips = [...legend.values()]
    .sort((one, other) => one.rank - other.rank)
    .map((topic) =>
      painted(
        topic.listed
          ? chip(topic.label, number(topic.words), urlOf({ topic: topic.id }))
          : chip(messages.unlisted(topic.label), number(topic.words)),
        topic,
      ),
    );
  fill("legend", listed(chips));
}

export async function showWords(state, messages, signal) {
  const typed = state.text ?? opening(await documentAt(0, signal));
  box.show(typed);
  const text = start(typed, MAX_CHARACTERS);
  const wordsBy = (core, type) => (text.trim() === "" ? [] : cut(text, core, type, signal));
  const [topicByPayload, ofKugiri, kuromoji] = await Promise.all([
    fetchJson("topics.json", { signal }),
    wordsBy("kugiri", "text_kugiri_words"),
    wordsBy("kuromoji", "text_cut"),
  ]);
  const kugiri = ofKugiri.map((word) => ({ ...word, topic: topicByPayload[word.topic] }));

  const legend = legendOf(kugiri);
  const kugiriSpans = new Set(kugiri.map(span));
  const withDifference = (node, word) => {
    node.classList.toggle("differs", !kugiriSpans.has(span(word)));
    return node;
  };
  fill("text-limit", text === typed ? [] : [messages.textTooLong(MAX_CHARACTERS, typed.length)]);
  fill("kugiri-words", marked(text, kugiri, (node, { topic }) => painted(node, legend.get(topic?.id))));
  fill("kuromoji-words", marked(text, kuromoji, withDifference));
  fill("kugiri-count", [messages.wordCount(kugiri.length)]);
  fill("kuromoji-count", [messages.wordCount(kuromoji.length)]);
  showLegend(legend, messages);
}
