// What narrows a search: the tree of topics, and the hits' key phrases.

import { byId, element, fill } from "./dom.js";
import { number } from "./messages.js";
import { currentState, go, urlWith } from "./state.js";
import { chip, coloured, listed, topics } from "./topics.js";

const FACET_WORDS = 6;

/** Groups start open if the whole tree then has no more rows than this. */
const OPEN_ROWS = 9;

/** A phone lists the chosen topics and this many others, until the visitor asks for all. */
const PHONE_ROWS = 3;
const PHONE = matchMedia("(max-width: 760px)");

/** Whether a group is open, by id, where the visitor has said so. */
const opened = new Map();

const idOf = (topic) => String(topic.id);
const childrenOf = (topic) => topics.get(idOf(topic))?.children ?? [];

// The filter takes any of its ids, so a group and a facet of it are never chosen together.
byId("facets").addEventListener("change", ({ target }) => {
  const contains = (group, id) => childrenOf({ id: group }).some((child) => idOf(child) === id);
  const others = currentState().topic.filter(
    (id) => id !== target.value && !contains(id, target.value) && !contains(target.value, id),
  );
  go(urlWith({ topic: target.checked ? [...others, target.value] : others, page: null }));
});

byId("all-facets").addEventListener("click", ({ target }) => {
  target.ariaExpanded = String(byId("filters").classList.toggle("unfolded"));
});

function row(topic, chosen, largest) {
  const { id, label, count } = topic;
  const [only, second] = childrenOf(topic);
  const beneath = second ? topic.children.map((child) => child.label) : ((only ?? topic).words ?? []);
  const words = beneath.filter((word) => !label.includes(word));
  const node = element(
    "label",
    { className: "facet" },
    element("input", { type: "checkbox", id: `topic-${id}`, value: id, checked: chosen.includes(idOf(topic)) }),
    element("span", { className: "label", lang: "ja" }, label),
    element("span", { className: "count" }, number(count)),
    element("span", { className: "terms", lang: "ja" }, words.slice(0, FACET_WORDS).join("  ")),
  );
  node.style.setProperty("--share", count / largest);
  return coloured(node, id);
}

/** The button that opens and closes a group. A closed one still shows its chosen facets. */
function disclosure(group, list, messages) {
  const isOpen = () => list.classList.contains("open");
  const button = element("button", {
    type: "button",
    id: `open-${group.id}`,
    className: "disclosure",
    ariaLabel: messages.topicsOf(group.label),
    ariaExpanded: String(isOpen()),
  });
  button.addEventListener("click", () => {
    opened.set(group.id, list.classList.toggle("open"));
    button.ariaExpanded = String(isOpen());
  });
  return button;
}

/** A chosen topic stays in its list with no hits, or it could not be unchosen. */
function withChosen(counted, all, chosen) {
  const isChosen = (topic) => chosen.includes(idOf(topic)) || childrenOf(topic).some(isChosen);
  const empty = all.filter((topic) => isChosen(topic) && !counted.some(({ id }) => id === topic.id));
  return [...counted, ...empty.map((topic) => ({ ...topic, count: 0, children: [] }))];
}

export function showTopics(counted, { topic: chosen }, messages) {
  const grouped = new Set([...topics.values()].flatMap(childrenOf).map(idOf));
  const ungrouped = [...topics.values()].filter((topic) => !grouped.has(idOf(topic)));
  // A saved link may name a topic that has since been merged or hidden.
  const former = chosen.filter((id) => !topics.has(id)).map((id) => ({ id, label: messages.formerTopic(id) }));
  const tops = withChosen(counted, [...ungrouped, ...former], chosen);
  const largest = Math.max(1, ...tops.map((topic) => topic.count));
  const small = tops.flatMap((top) => [top, ...(top.children ?? [])]).length <= OPEN_ROWS;
  const items = tops.map((top, rank) => {
    const item = element("li", { className: rank < PHONE_ROWS ? "" : "further" }, row(top, chosen, largest));
    const children = withChosen(top.children ?? [], childrenOf(top), chosen);
    const hasChosen = children.some((child) => chosen.includes(idOf(child)));
    // A group of one facet would only repeat itself.
    if (hasChosen || (children.length > 0 && childrenOf(top).length > 1)) {
      const open = opened.get(top.id) ?? ((hasChosen || small) && !PHONE.matches);
      const list = element("ul", { className: open ? "open" : "" }, ...listed(children.map((child) => row(child, chosen, largest))));
      item.append(disclosure(top, list, messages), list);
    }
    return item;
  });
  fill("facets", items.length > 0 ? items : [element("li", { className: "note" }, messages.noTopics)]);
  Object.assign(byId("all-facets"), { textContent: messages.allFilters, ariaExpanded: String(byId("filters").matches(".unfolded")) });
  Object.assign(byId("clear-topics"), { href: urlWith({ topic: null, page: null }), hidden: chosen.length === 0 });
}

/** The URL of the current search, narrowed to the documents with this key phrase. */
export const withPhrase = (phrase) => urlWith({ phrase: [...new Set([...currentState().phrase, phrase])], page: null });

/** Solr's counts alternate with their phrases. Every one of the `total` hits has the chosen ones. */
export function showPhrases(counts, total, { phrase: chosen }, messages) {
  const taken = chosen.map((phrase) =>
    Object.assign(chip(phrase, `${number(total)} ×`, urlWith({ phrase: chosen.filter((other) => other !== phrase), page: null })), {
      ariaCurrent: "true",
      title: messages.clear,
    }),
  );
  const offered = counts.flatMap((phrase, i) =>
    i % 2 === 0 && !chosen.includes(phrase) ? [chip(phrase, number(counts[i + 1]), withPhrase(phrase))] : [],
  );
  fill("phrases", listed([...taken, ...offered]));
  byId("cloud").hidden = taken.length + offered.length === 0;
}
