// Every request that the page makes. They are ordinary Solr requests, to copy into your own site.

export const PAGE_SIZE = 10;

/** Solr answered, with an error. */
export class Refusal extends Error {}

async function request(handler, parameters, signal) {
  const body = new URLSearchParams({ ...parameters, wt: "json" });
  const response = await fetch(`solr/kugiri/${handler}`, { method: "POST", body, signal });
  if (!response.ok) {
    const answer = await response.json().catch(() => null);
    throw new Refusal(answer?.error?.msg ?? `HTTP ${response.status}`);
  }
  return response.json();
}

const EVERYTHING = { defType: "lucene", q: "*:*" };

function query({ q, like }) {
  if (like !== null) {
    return { defType: "lucene", q: "{!topic like=$doc}", doc: like };
  }
  return q.trim() === "" ? EVERYTHING : { defType: "kugiri", q };
}

const HIGHLIGHTING = {
  hl: true,
  "hl.fl": "title,text",
  "hl.encoder": "html",
  "hl.defaultSummary": true,
  "hl.bs.language": "ja",
  "hl.fragsize": 90,
  "f.title.hl.fragsize": 0,
};

/** Every topic that is a facet, the largest first. */
export async function allTopics() {
  const parameters = { ...EVERYTHING, rows: 0, topics: true, "topics.mincount": 0 };
  return (await request("select", parameters)).topics;
}

/** One page of hits. The facets ignore the chosen topics, so that more can be chosen. */
export function search(state, signal) {
  const parameters = {
    ...query(state),
    ...HIGHLIGHTING,
    start: (state.page - 1) * PAGE_SIZE,
    rows: PAGE_SIZE,
    fl: "id,mixture:[topics minWeight=0.05]",
    topics: true,
    "topics.excludeTags": "chosen",
  };
  if (state.topic.length > 0) {
    parameters.fq = `{!topic tag=chosen}${state.topic.join(" ")}`;
  }
  return request("select", parameters, signal);
}

async function first(parameters, signal) {
  const { response } = await request("select", { ...parameters, rows: 1, fl: "id,title,text" }, signal);
  const [found] = response.docs;
  const joined = (values) => [values ?? []].flat().join("\n");
  return { title: joined(found?.title), text: joined(found?.text), total: response.numFound };
}

/** A document's title and text; they are empty if there is no such document. */
export const documentWithId = (id, signal) =>
  first({ defType: "lucene", q: "{!term f=id v=$doc}", doc: id }, signal);

/** The same by place in the index, with the `total` number of documents. */
export const documentAt = (start, signal) => first({ ...EVERYTHING, start }, signal);

const PAYLOAD = "org.apache.lucene.analysis.tokenattributes.PayloadAttribute#payload";

/** A payload as /analysis/field prints it, "[41 40 0 0]", is a topic id as a float. */
function topicOf(payload) {
  const bytes = payload.match(/[0-9a-f]+/g).map((digits) => Number.parseInt(digits, 16));
  return new DataView(Uint8Array.from(bytes).buffer).getFloat32(0);
}

/** The words of a text by Kugiri and by Kuromoji: their offsets, and their topic or null. */
export async function cut(text, signal) {
  const parameters = {
    "analysis.fieldtype": "text_kugiri_words,text_kuromoji",
    "analysis.fieldvalue": text,
  };
  const types = (await request("analysis/field", parameters, signal)).analysis.field_types;
  const words = (type) =>
    types[type].index.at(-1).map(({ start, end, [PAYLOAD]: payload }) => ({
      start,
      end,
      topic: payload ? topicOf(payload) : null,
    }));
  return { kugiri: words("text_kugiri_words"), kuromoji: words("text_kuromoji") };
}
