// The search box that two views share, with example queries under it.

import { offerCompletions } from "./completion.js";
import { byId, element, fill, start } from "./dom.js";
import { completions } from "./solr.js";
import { currentState, go, URL_CHARACTERS, urlWith } from "./state.js";
import { topics } from "./topics.js";
import { watchTyping } from "./typing.js";

const EXAMPLES = 6;

/** The URL of a search for this text, under the current filters. */
export const searchFor = (q, more) => urlWith({ q: q || null, like: null, back: null, relax: null, page: null, ...more });

// One stay in the box makes one history entry, however often the typing pauses.
let lastTyped = null;
const box = watchTyping(byId("query"), (q) => {
  go(searchFor(start(q, URL_CHARACTERS)), { replace: lastTyped === location.href });
  lastTyped = location.href;
});
byId("query").addEventListener("blur", () => (lastTyped = null));

function submit() {
  box.flush();
  lastTyped = null;
}

byId("search-form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});

offerCompletions(byId("query"), byId("completions"), (typed, signal) => completions(typed, currentState(), signal), submit);

export function showSearchBox({ q }, messages) {
  box.show(q);
  byId("query-limit").hidden = q.length < URL_CHARACTERS - 1;
  const words = new Set([...topics.values()].flatMap((topic) => (topic.children?.[0] ?? topic).words?.slice(0, 1) ?? []));
  const links = [...words]
    .slice(0, EXAMPLES)
    .map((word, i) => element("a", { id: `try-${i}`, lang: "ja", href: searchFor(word, { topic: null, phrase: null }) }, word));
  fill("examples", links.length > 0 ? [messages.examples, ...links] : []);
}
