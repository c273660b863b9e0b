// Every request that the page makes of Kugiri. They are ordinary Solr requests, to copy into your own site.

export const PAGE_SIZE = 10;
const COMPLETIONS = 8;
const PHRASES = 12;

/** The server answered, with an error. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** Whether the fault is the request's, and not the server's. */
  get isBadRequest() {
    return this.status === 400;
  }
}

/** The server did not answer. */
export class Unreachable extends Error {}

export async function fetchJson(url, options) {
  const response = await fetch(url, options).catch((cause) => Promise.reject(new Unreachable(url, { cause })));
  if (!response.ok) {
    const answer = await response.json().catch(() => null);
    throw new Refusal(response.status, answer?.error?.msg ?? `HTTP ${response.status}`);
  }
  return response.json();
}

/** Posts parameters to a handler. A list repeats its parameter. */
export function request(handler, parameters, signal) {
  // Solr would otherwise take ${price} in a query or an id for a macro.
  const all = Object.entries({ ...parameters, expandMacros: false, wt: "json" });
  const body = new URLSearchParams(all.flatMap(([name, values]) => [values].flat().map((value) => [name, value])));
  return fetchJson(`solr/${handler}`, { method: "POST", body, signal });
}

export const select = (parameters, signal) => request("kugiri/select", parameters, signal);

const EVERYTHING = { defType: "lucene", q: "*:*" };

export const hasWords = ({ q, like }) => like === null && q.trim() !== "";

export function query(state) {
  if (state.like !== null) {
    // The document itself need not pass the filters that narrow its list.
    return { defType: "lucene", q: "{!related v=$like excludeTags=topic,phrase}", like: state.like };
  }
  const { q, match, meaning, relax } = state;
  // At a query's very start, {!topic} would choose a parser. After a space it is text.
  return hasWords(state) ? { q: q.replace(/^\{!/, " $&"), match, meaning, relax } : EVERYTHING;
}

/** The state that asks again for exactly the hits of this answer, which Solr may have relaxed. */
export const asSearched = (state, { relaxed }) => ({ ...state, q: relaxed?.q ?? state.q, relax: false });

/** A value in a local parameter's quotes, where no character of it is syntax. */
const quoted = (value) => `'${value.replace(/['\\]/g, "\\$&")}'`;

/** A filter for the documents with these ids. */
export const withIds = (ids) => `{!bool ${ids.map((id) => `should=${quoted(`{!term f=id}${id}`)}`).join(" ")}}`;

export const inTopics = (ids) => `{!topic tag=topic v=${quoted(ids.join(" "))}}`;

function filters({ topic, phrase }) {
  const phrases = phrase.map((text) => `{!term f=keyphrases tag=phrase v=${quoted(text)}}`);
  return { fq: topic.length > 0 ? [inTopics(topic), ...phrases] : phrases };
}

/** Noncharacters, which no text has a use for. So a snippet is split at them, and never parsed as HTML. */
export const MARK = { start: "\uFDD0", end: "\uFDD1" };

export const HIGHLIGHTING = {
  hl: true,
  "hl.fl": "title,text",
  "hl.tag.pre": MARK.start,
  "hl.tag.post": MARK.end,
  "hl.bs.language": "ja",
  "hl.snippets": 2,
  "hl.fragsize": 60,
  "f.title.hl.fragsize": 0,
  // By default Solr looks no further than a text's first 51,200 characters.
  "hl.maxAnalyzedChars": 100_000_000,
};

const TOPIC_TREE = { topics: true, "topics.tree": true };

/** The tree of all facets, the largest first. */
export const allTopics = async () => (await select({ ...EVERYTHING, ...TOPIC_TREE, rows: 0, "topics.mincount": 0 })).topics;

/** One page of hits. The topics' counts ignore the chosen topics, so that more can be chosen. */
export function search(state, signal) {
  const parameters = {
    ...query(state),
    ...filters(state),
    start: (state.page - 1) * PAGE_SIZE,
    rows: PAGE_SIZE,
    fl: "id,title,text,keyphrases,facets:[topics],mixture:[topics minWeight=0.05]",
    ...TOPIC_TREE,
    "topics.excludeTags": "topic",
    facet: true,
    "facet.field": "keyphrases",
    "facet.limit": PHRASES,
    "facet.mincount": 2,
  };
  const forWords = { ...HIGHLIGHTING, spellcheck: true, "spellcheck.collate": true, "spellcheck.collateExtendedResults": true };
  return select(hasWords(state) ? { ...parameters, ...forWords } : parameters, signal);
}

export const count = async (state, signal) =>
  (await select({ ...query(state), ...filters(state), rows: 0 }, signal)).response.numFound;

/** The values of a document's text that have a match, each whole and with its marks. */
export async function markedText(id, state) {
  const whole = { ...HIGHLIGHTING, "hl.fl": "text", "hl.fragsize": 0, "hl.snippets": 10_000 };
  return (await select({ ...query(state), ...whole, fq: withIds([id]), fl: "id" })).highlighting[id]?.text ?? [];
}

/** What the typed text could become. Each finds something under the state's filters. */
export async function completions(typed, state, signal) {
  const parameters = { "suggest.q": typed, "suggest.count": COMPLETIONS, match: state.match, ...filters(state) };
  const { suggest } = await request("kugiri/suggest", parameters, signal);
  const [ofDictionary] = Object.values(suggest);
  return Object.values(ofDictionary).flatMap(({ suggestions }) => suggestions.map(({ term }) => term));
}

const first = async (parameters, signal) =>
  (await select({ ...EVERYTHING, ...parameters, rows: 1, fl: "id,title,text,keyphrases" }, signal)).response.docs[0] ?? null;

/** The document with this id, or null. */
export const documentWithId = (id, signal) => first({ fq: withIds([id]) }, signal);

/** The document at this place in the index, or null. */
export const documentAt = (start, signal) => first({ start }, signal);

export const documentCount = async () => (await select({ ...EVERYTHING, rows: 0 })).response.numFound;

const PAYLOAD = "org.apache.lucene.analysis.tokenattributes.PayloadAttribute#payload";

/** A payload as /analysis/field prints it, "[41 40 0 0]", is a topic id as a float. */
function topicOf(payload) {
  const bytes = payload.match(/[0-9a-f]+/g).map((digits) => Number.parseInt(digits, 16));
  return new DataView(Uint8Array.from(bytes).buffer).getFloat32(0);
}

/**
 * The words of a text by a core's field type: their offsets, and their topic or null. The tokenizer
 * gives the words. The last filter gives a topic where a word first has it, and drops the repeats.
 */
export async function cut(text, core, type, signal) {
  const parameters = { "analysis.fieldtype": type, "analysis.fieldvalue": text };
  const { analysis } = await request(`${core}/analysis/field`, parameters, signal);
  const stages = analysis.field_types[type].index.filter(Array.isArray);
  const payloads = new Map(stages.at(-1).map((token) => [`${token.start} ${token.text}`, token[PAYLOAD]]));
  const latest = new Map();
  return stages[0].map(({ start, end, text: word }) => {
    const payload = payloads.get(`${start} ${word}`);
    if (payload) {
      latest.set(word, topicOf(payload));
    }
    return { start, end, topic: latest.get(word) ?? null };
  });
}
