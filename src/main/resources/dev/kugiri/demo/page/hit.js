// One search result.

import { element } from "./dom.js";
import { excerpt, wholeText } from "./excerpt.js";
import { withPhrase } from "./facets.js";
import { hasWords, markedText } from "./solr.js";
import { urlOf, urlWith } from "./state.js";
import { chip, coloured, listed } from "./topics.js";

const percent = (weight) => `${Math.round(100 * weight)}%`;

function mixtureBar(mixture) {
  const parts = mixture.map(({ id, label, weight }) => {
    const part = coloured(element("span", { title: `${label} ${percent(weight)}` }), id);
    part.style.width = percent(weight);
    return part;
  });
  return element("span", { className: "mixture", ariaHidden: "true" }, ...parts);
}

/** Only the facets that count this document, so that each chip leads to a list that has it. */
function topicChips(facets, messages) {
  const chips = facets.map(({ id, label, weight }) => coloured(chip(label, percent(weight), urlWith({ topic: id, page: null })), id));
  return chips.length > 0
    ? element("ul", { className: "chips topics" }, ...listed(chips))
    : element("span", { className: "note" }, messages.noTopic);
}

/** In a list of related documents, the phrases that the first document has too stand out. */
function keyPhrases(phrases, liked) {
  const links = phrases.map((phrase) =>
    element("a", { href: withPhrase(phrase), className: liked?.keyphrases?.includes(phrase) ? "shared" : "" }, phrase),
  );
  return links.length > 0 ? element("ul", { className: "keyphrases", lang: "ja" }, ...listed(links)) : null;
}

/** A button that swaps the snippet for the document's whole text, at its first match, and back. */
function wholeTextButton(found, snippet, state, messages) {
  const button = element("button", { type: "button", ariaExpanded: "false" }, messages.wholeText);
  let whole = null;
  button.addEventListener("click", async () => {
    // The text is already here, so it can be shown even if its marks cannot be had.
    whole ??= (hasWords(state) ? markedText(found.id, state).catch(() => []) : Promise.resolve([])).then((marked) =>
      wholeText(found, marked),
    );
    const text = await whole;
    const [shown, next] = text.isConnected ? [text, snippet] : [snippet, text];
    shown.replaceWith(next);
    button.ariaExpanded = String(text.isConnected);
    text.scrollTop = (text.querySelector("mark")?.offsetTop ?? 0) - text.clientHeight / 2;
  });
  return button;
}

/** `searched` is the state that found the hits, and `liked` the document that they are related to, or null. */
export function hit(found, highlighting, { state, searched, liked, messages }) {
  const { heading, snippet } = excerpt(found, highlighting);
  const back = state.like === null ? location.search : state.back;
  const related = urlOf({ q: state.q || null, like: found.id, back });
  return element(
    "li",
    { className: "hit" },
    heading,
    snippet,
    keyPhrases(found.keyphrases ?? [], liked),
    element(
      "div",
      { className: "about" },
      found.facets.length > 0 ? mixtureBar(found.mixture) : null,
      topicChips(found.facets, messages),
      element(
        "span",
        { className: "actions" },
        wholeTextButton(found, snippet, searched, messages),
        element("a", { id: `like-${found.id}`, className: "like", href: related }, messages.related),
      ),
    ),
  );
}
