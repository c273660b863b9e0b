// The hits of a search, or the documents related to one, with what narrows or mends the search.

import { matchCounts, showMatch, showPages } from "./controls.js";
import { byId, element, fill, resumeAt } from "./dom.js";
import { partsOf } from "./excerpt.js";
import { showPhrases, showTopics } from "./facets.js";
import { hit } from "./hit.js";
import { searchFor } from "./search-box.js";
import { asSearched, documentWithId, hasWords, inTopics, Refusal, search, select } from "./solr.js";
import { go, urlOf, urlWith } from "./state.js";
import { topics } from "./topics.js";

/** The URL names something that is not there. The `remedy` is a URL without it. */
export class NotFound extends Error {
  constructor(message, remedy) {
    super(message);
    this.remedy = remedy;
  }
}

byId("meaning").addEventListener("change", ({ target }) => go(urlWith({ meaning: target.checked ? null : false, page: null })));

const wayBack = ({ back, q }) => (back === null ? urlOf({ q: q || null }) : urlOf({}, back));

/** An id that is no facet may be a merged or hidden one, which Solr accepts. So Solr is asked. */
async function requireTopics(state, messages, signal) {
  for (const id of state.topic.filter((chosen) => !topics.has(chosen))) {
    await select({ fq: inTopics([id]), rows: 0 }, signal).catch((failure) => {
      const others = state.topic.filter((other) => other !== id);
      throw failure instanceof Refusal && failure.isBadRequest ? new NotFound(messages.noSuchTopic(id), urlWith({ topic: others })) : failure;
    });
  }
}

async function likedDocument(state, messages, signal) {
  const liked = state.like === null ? null : await documentWithId(state.like, signal);
  if (state.like !== null && liked === null) {
    throw new NotFound(messages.noSuchDocument(state.like), wayBack(state));
  }
  return liked;
}

/** Says what Solr searched in place of a query that found nothing. */
function showRelaxed(relaxed, { q }, messages) {
  const asTyped = element("a", { href: urlWith({ relax: false, page: null }) }, messages.asTyped(q));
  fill("relaxed", relaxed ? [messages.relaxed(relaxed.q), " ", asTyped] : []);
}

/** Solr's collations alternate with the word "collation". The one that was searched needs no offer. */
function showCorrection(collations, searched, messages) {
  const links = collations
    .filter(({ collationQuery }, i) => i % 2 === 1 && collationQuery !== searched.q)
    .map(({ collationQuery, hits }) =>
      element("span", {}, element("a", { lang: "ja", href: searchFor(collationQuery) }, collationQuery), ` (${messages.found(hits)})`),
    );
  fill("correction", links.length > 0 ? [messages.didYouMean, ...links] : []);
}

/** Why there are no hits, as far as the page can tell. */
function nothing(state, counts, messages) {
  if (state.topic.length + state.phrase.length > 0) {
    return [messages.nothingUnderFilters, " ", element("a", { href: urlWith({ topic: null, phrase: null }) }, messages.clearFilters)];
  }
  if (state.like !== null) {
    return [messages.nothingRelated];
  }
  return [counts?.anywhere > 0 ? messages.nothingWhole : messages.nothing];
}

export async function showSearch(state, messages, signal) {
  await requireTopics(state, messages, signal);
  const liked = await likedDocument(state, messages, signal);
  const [answer, counts] = await Promise.all([search(state, signal), hasWords(state) ? matchCounts(state, signal) : null]);
  const { numFound, docs } = answer.response;
  const searched = asSearched(state, answer);
  const focused = document.activeElement;

  fill("summary", [liked ? messages.relatedTo(numFound, partsOf(liked).heading) : messages.found(numFound)]);
  Object.assign(byId("way-back"), { href: wayBack(state), textContent: messages.backTo(state.q), hidden: !liked });
  byId("meaning-switch").hidden = !hasWords(state);
  byId("meaning").checked = state.meaning;
  byId("query-limit").hidden &&= !answer.responseHeader.kugiriQueryTruncated;
  showMatch("match", counts, answer.relaxed, state, messages);
  showRelaxed(answer.relaxed, state, messages);
  showCorrection(answer.spellcheck?.collations ?? [], searched, messages);
  showTopics(answer.topics, state, messages);
  showPhrases(answer.facet_counts.facet_fields.keyphrases, numFound, state, messages);
  const hits = docs.map((found) => hit(found, answer.highlighting?.[found.id], { state, searched, liked, messages }));
  fill("hits", numFound > 0 ? hits : [element("li", { className: "nothing" }, ...nothing(state, counts, messages))]);
  showPages("pages", state.page, numFound, messages);
  resumeAt("summary", focused);
}
