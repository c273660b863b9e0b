// Rows of links that lead to a neighbouring state: pages, and a choice of two.

import { byId, element, fill } from "./dom.js";
import { number } from "./messages.js";
import { count, PAGE_SIZE } from "./solr.js";
import { go, MAX_PAGE, urlWith } from "./state.js";

const NEARBY_PAGES = 2;
const MATCHES = ["anywhere", "words"];

const pageUrl = (page) => urlWith({ page: page > 1 ? page : null });

/** Fills an element with the links to the pages of so many hits. From past the end, it goes to the last. */
export function showPages(id, page, hits, messages) {
  const last = Math.min(MAX_PAGE, Math.max(1, Math.ceil(hits / PAGE_SIZE)));
  if (page > last) {
    go(pageUrl(last), { replace: true });
    return;
  }
  const link = (to, text, more) => element("a", { href: pageUrl(to), ...more }, text);
  const links = [];
  if (page > 1) {
    links.push(link(page - 1, messages.previous, { rel: "prev" }));
  }
  for (let to = 1; to <= last; to++) {
    const distance = Math.abs(to - page);
    if (distance <= NEARBY_PAGES || to === 1 || to === last) {
      links.push(link(to, String(to), to === page ? { ariaCurrent: "page" } : {}));
    } else if (distance === NEARBY_PAGES + 1) {
      links.push(element("span", { ariaHidden: "true" }, "…"));
    }
  }
  if (page < last) {
    links.push(link(page + 1, messages.next, { rel: "next" }));
  }
  fill(id, last > 1 ? links : []);
}

/** One side of a switch, which makes these changes to the state. */
export const choice = (id, current, changes, ...content) =>
  element("a", { id, href: urlWith({ ...changes, page: null }), ariaCurrent: current ? "true" : null }, ...content);

/** How many hits the query as it was typed has in each way of matching. */
export async function matchCounts(state, signal) {
  const counted = async (match) => [match, await count({ ...state, match, meaning: false, relax: false }, signal)];
  return Object.fromEntries(await Promise.all(MATCHES.map(counted)));
}

/**
 * Fills an element with the switch between the ways of matching, or hides it if `counts` is null.
 * Above the hits of a `relaxed` query, a count of none would seem to deny them, and is left out.
 */
export function showMatch(id, counts, relaxed, state, messages) {
  const side = (match) =>
    choice(
      `${id}-${match}`,
      match === state.match,
      { match: match === "words" ? match : null },
      element("span", { title: messages[`${match}Hint`] }, messages[match]),
      relaxed && counts[match] === 0 ? null : element("b", {}, number(counts[match])),
    );
  byId(id).hidden = counts === null;
  fill(id, counts === null ? [] : MATCHES.map(side));
}
