// The search box, the topic facets, the hits and their pages.

import { byId, element, fill, watchTyping } from "./dom.js";
import { hit } from "./hit.js";
import { documentWithId, PAGE_SIZE, search } from "./solr.js";
import { currentState, go, urlWith } from "./state.js";
import { coloured, topics } from "./topics.js";

const SUGGESTIONS = 6;
const FACET_WORDS = 6;
const NEARBY_PAGES = 2;

const searchFor = (q) => urlWith({ q: q || null, like: null, page: null });

// One stay in the box makes one history entry, however often the typing pauses.
let lastTyped = null;
const box = watchTyping(byId("query"), (q) => {
  go(searchFor(q), { replace: lastTyped === location.href });
  lastTyped = location.href;
});
byId("query").addEventListener("blur", () => (lastTyped = null));

byId("search-form").addEventListener("submit", (event) => {
  event.preventDefault();
  box.flush();
  lastTyped = null;
});

byId("facets").addEventListener("change", ({ target }) => {
  const others = currentState().topic.filter((id) => id !== Number(target.value));
  go(urlWith({ topic: target.checked ? [...others, target.value] : others, page: null }));
});

function facet({ id, label, words, count }, chosen, largest) {
  const node = element(
    "label",
    { className: "facet" },
    element("input", { type: "checkbox", id: `topic-${id}`, value: id, checked: chosen }),
    element("span", { className: "label", lang: "ja" }, label),
    element("span", { className: "count" }, count.toLocaleString("en")),
    element(
      "span",
      { className: "terms", lang: "ja" },
      words.filter((word) => !label.includes(word)).slice(0, FACET_WORDS).join("  "),
    ),
  );
  node.style.setProperty("--share", count / largest);
  return coloured(node, id);
}

function showFacets(counted, state, messages) {
  // A chosen topic stays in the list with no hits, or it could not be unchosen.
  const empty = state.topic
    .filter((id) => !counted.some((topic) => topic.id === id))
    .map((id) => ({ id, label: messages.unknownTopic(id), words: [], ...topics.get(id), count: 0 }));
  const largest = Math.max(1, ...counted.map((topic) => topic.count));
  const facets = [...counted, ...empty].map((topic) => facet(topic, state.topic.includes(topic.id), largest));
  fill("facets", facets.length > 0 ? facets : [element("p", { className: "note" }, messages.noTopics)]);
}

function showPages(page, last, messages) {
  const link = (to, text, more) => element("a", { href: urlWith({ page: to > 1 ? to : null }), ...more }, text);
  const links = [];
  if (page > 1) {
    links.push(link(page - 1, messages.previous, { rel: "prev" }));
  }
  for (let to = Math.max(1, page - NEARBY_PAGES); to <= Math.min(last, page + NEARBY_PAGES); to++) {
    links.push(link(to, String(to), to === page ? { ariaCurrent: "page" } : {}));
  }
  if (page < last) {
    links.push(link(page + 1, messages.next, { rel: "next" }));
  }
  fill("pages", last > 1 ? links : []);
}

function showSuggestions(messages) {
  const words = new Set([...topics.values()].flatMap((topic) => topic.words.slice(0, 1)));
  const links = [...words]
    .slice(0, SUGGESTIONS)
    .map((q, i) =>
      element("a", { id: `try-${i}`, lang: "ja", href: urlWith({ q, topic: null, like: null, page: null }) }, q),
    );
  fill("suggestions", links.length > 0 ? [messages.suggestions, ...links] : []);
}

export async function showSearch(state, messages, signal) {
  box.show(state.q);
  Object.assign(byId("clear-topics"), { href: urlWith({ topic: null, page: null }), hidden: state.topic.length === 0 });
  Object.assign(byId("clear-like"), { href: urlWith({ like: null, page: null }), hidden: state.like === null });
  showSuggestions(messages);

  const [answer, liked] = await Promise.all([
    search(state, signal),
    state.like === null ? null : documentWithId(state.like, signal),
  ]).catch((failure) => {
    // The last query's hits must not pass for this one's.
    if (!signal.aborted) {
      ["summary", "facets", "hits", "pages"].forEach((id) => fill(id, []));
    }
    throw failure;
  });
  const { numFound, docs } = answer.response;
  const last = Math.max(1, Math.ceil(numFound / PAGE_SIZE));
  if (state.page > last) {
    go(urlWith({ page: last > 1 ? last : null }), { replace: true });
    return;
  }

  const focused = document.activeElement;
  fill("summary", [liked ? messages.similar(numFound, liked.title || state.like) : messages.found(numFound)]);
  showFacets(answer.topics, state, messages);
  const hits = docs.map((found) => hit(found, answer.highlighting?.[found.id] ?? {}, messages));
  fill("hits", hits.length > 0 ? hits : [element("li", { className: "nothing" }, messages.nothing)]);
  showPages(state.page, last, messages);
  // A link that was followed is gone with the old hits; the reader goes on from the new ones' top.
  if (!focused.isConnected && document.activeElement === document.body) {
    byId("summary").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}
