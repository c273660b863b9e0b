// One query, answered by Kugiri and by Kuromoji plus bigrams, from the same documents.

import { choice, matchCounts, showMatch, showPages } from "./controls.js";
import { byId, element, fill, resumeAt } from "./dom.js";
import { excerpt } from "./excerpt.js";
import { asSearched, HIGHLIGHTING, PAGE_SIZE, query, request, select, withIds } from "./solr.js";

/** How much of each ranking is read, to tell which hits the other side has, and where. */
const RANKED = 5000;
const POLL_MILLISECONDS = 500;

/** Bigrams match inside words, so for whole words the pair goes without them. */
const KUROMOJI_ALONE = { qf: "kuromoji title_kuromoji^0.3", "f.title.qf": "title_kuromoji", "f.text.qf": "kuromoji" };

/** The demo indexes the pair's core when it is first asked, and reports its progress until then. */
async function selectPair(parameters, signal, indexing) {
  for (;;) {
    const answer = await request("kuromoji/select", parameters, signal);
    if (!answer.indexing) {
      return answer;
    }
    indexing(answer.indexing);
    await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
  }
}

const RANKS = { rows: RANKED, fl: "id" };

/** A side of the comparison: how to ask it again, how many hits it has, and the rank of each by id. */
function ranking(ask, { response: { numFound, docs } }) {
  return { ask, found: numFound, ranks: new Map(docs.map(({ id }, i) => [id, i + 1])), complete: numFound <= RANKED };
}

async function kugiriRanking(state, messages, signal) {
  const answer = await select({ ...query(state), ...RANKS }, signal);
  const ask = (more) => select({ ...query(asSearched(state, answer)), ...more }, signal);
  const { relaxed } = answer;
  const rules = [state.match === "words" && messages.wholeWordsRule, relaxed ? messages.relaxed(relaxed.q) : messages.kugiriRule];
  return { ...ranking(ask, answer), relaxed, rules };
}

/** The pair needs every term. If that finds nothing, as for most questions, it too relaxes, to any term. */
async function pairRanking({ q, match, relax }, messages, signal, indexing) {
  const wholeWords = match === "words";
  const joinedBy = async (operator, rule) => {
    const ask = (more) => selectPair({ q, "q.op": operator, ...(wholeWords && KUROMOJI_ALONE), ...more }, signal, indexing);
    return { ...ranking(ask, await ask(RANKS)), rules: [wholeWords && messages.kuromojiAloneRule, rule] };
  };
  const strict = await joinedBy("AND", messages.everyTermRule);
  const loose = strict.found === 0 && relax ? await joinedBy("OR", messages.anyTermRule) : null;
  return loose?.found > 0 ? loose : strict;
}

/** A side's hits that the other lacks, or null if the other has too many to tell. */
const only = (side, other) => (side.complete && other.complete ? [...side.ranks.keys()].filter((id) => !other.ranks.has(id)) : null);

/** A match of the bigrams alone has its marks in their field. */
const eitherField = ({ title = [], text = [], bigrams = [] } = {}) =>
  text.length > 0 ? { title, text } : { title: [...title, ...bigrams], text: title.length > 0 ? [] : bigrams };

async function hits(ids, side, other, messages) {
  if (ids.length === 0) {
    return [element("li", { className: "nothing" }, messages.noHits)];
  }
  const answer = await side.ask({ ...HIGHLIGHTING, "hl.fl": side.marked, fq: withIds(ids), fl: "id,title,text", rows: PAGE_SIZE });
  const byRank = answer.response.docs.toSorted((one, next) => side.ranks.get(one.id) - side.ranks.get(next.id));
  return byRank.map((found) => {
    const { heading, snippet } = excerpt(found, eitherField(answer.highlighting[found.id]));
    const there = other.ranks.get(found.id);
    const missed = !there && other.complete;
    const verdict = there ? messages.rankIn(other.name, there) : missed ? messages.missedBy(other.name) : messages.belowIn(other.name, RANKED);
    return element(
      "li",
      { className: missed ? "compared only" : "compared" },
      element("span", { className: "rank" }, String(side.ranks.get(found.id))),
      heading,
      snippet,
      element("p", { className: "verdict" }, verdict),
    );
  });
}

function showSide({ id, found, rules }, alone, items, messages) {
  const section = byId(id);
  section.querySelector(".count").textContent = messages.found(found);
  section.querySelector(".rule").textContent = rules.filter(Boolean).join(" ");
  section.querySelector(".alone").textContent = alone ? messages.onlyHere(alone.length) : "";
  section.querySelector("ol").replaceChildren(...items);
}

export async function showComparison(state, messages, signal) {
  const asked = state.q.trim() !== "";
  ["rankings", "compare-match", "shown", "compare-pages"].forEach((id) => (byId(id).hidden = !asked));
  fill("compare-note", [asked ? messages.compareNote : `${messages.compareNote} ${messages.typeToCompare}`]);
  if (!asked) {
    return;
  }
  const indexing = ({ done, total }) => fill("compare-note", [messages.indexing(done, total)]);
  const unfiltered = { ...state, like: null, topic: [], phrase: [] };
  const [kugiri, pair, counts] = await Promise.all([
    kugiriRanking(unfiltered, messages, signal),
    pairRanking(state, messages, signal, indexing),
    matchCounts(unfiltered, signal),
  ]);
  const sides = [
    { ...kugiri, id: "kugiri-side", name: "Kugiri", marked: "title,text" },
    { ...pair, id: "kuromoji-side", name: messages.pair, marked: "title,text,bigrams" },
  ];
  const alone = sides.map((side, i) => only(side, sides[1 - i]));
  const differences = state.differences && alone[0] !== null;
  const lists = differences ? alone : sides.map((side) => [...side.ranks.keys()]);
  const onPage = (ids) => ids.slice((state.page - 1) * PAGE_SIZE, state.page * PAGE_SIZE);
  const items = await Promise.all(sides.map((side, i) => hits(onPage(lists[i]), side, sides[1 - i], messages)));
  const focused = document.activeElement;

  fill("compare-note", [messages.compareNote]);
  sides.forEach((side, i) => showSide(side, alone[i], items[i], messages));
  showMatch("compare-match", counts, kugiri.relaxed, state, messages);
  byId("shown").hidden = alone[0] === null;
  fill("shown", [
    choice("show-all", !differences, { differences: null }, messages.allHits),
    choice("show-differences", differences, { differences: true }, messages.differences),
  ]);
  showPages("compare-pages", state.page, Math.max(...lists.map((ids) => ids.length)), messages);
  resumeAt("compare-note", focused);
}
