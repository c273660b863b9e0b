// One search result.

import { element } from "./dom.js";
import { documentWithId } from "./solr.js";
import { urlWith } from "./state.js";
import { coloured, topicChip, topics } from "./topics.js";

const NAMED_TOPICS = 3;

/**
 * Solr's escaped snippet as nodes. It is parsed in an inert document and only its text is taken.
 * Solr tags each term by itself, so neighbouring marks are joined.
 */
function highlighted(snippet) {
  const parsed = new DOMParser().parseFromString(snippet.replaceAll("</em><em>", ""), "text/html");
  return [...parsed.body.childNodes].map((node) =>
    node.nodeName === "EM" ? element("mark", {}, node.textContent) : node.textContent,
  );
}

function mixtureBar(mixture) {
  const parts = mixture.map(({ id, weight }) => {
    const part = coloured(element("span", {}), id);
    part.style.width = `${100 * weight}%`;
    return part;
  });
  return element("span", { className: "mixture", ariaHidden: "true" }, ...parts);
}

function mixtureChips(mixture) {
  const chips = mixture
    .slice(0, NAMED_TOPICS)
    .map(({ id, weight }) =>
      topicChip(id, urlWith({ topic: id, page: null }), element("b", {}, `${Math.round(100 * weight)}%`)),
    );
  return element("ul", { className: "chips" }, ...chips);
}

/** A button that swaps the snippet for the document's whole text, and back. */
function wholeTextButton(id, snippet, messages) {
  const whole = element("p", { className: "whole", lang: "ja", hidden: true });
  const button = element("button", { type: "button", ariaExpanded: "false" }, messages.wholeText);
  button.addEventListener("click", async () => {
    whole.textContent = await documentWithId(id).then(({ text }) => text, () => messages.unreachable);
    snippet.after(whole);
    whole.hidden = snippet.hidden;
    snippet.hidden = !whole.hidden;
    button.ariaExpanded = String(snippet.hidden);
  });
  return button;
}

export function hit({ id, mixture = [] }, { title = [], text = [] }, messages) {
  const shown = mixture.filter((part) => topics.has(part.id));
  const snippet = element("p", { className: "snippet", lang: "ja" }, ...highlighted(text.join(" … ")));
  const similar = urlWith({ like: id, q: null, topic: null, page: null });
  return element(
    "li",
    { className: "hit" },
    element("h3", { lang: "ja" }, ...(title.length > 0 ? highlighted(title.join(" ")) : [id])),
    snippet,
    element(
      "div",
      { className: "about" },
      mixtureBar(shown),
      mixtureChips(shown),
      element(
        "span",
        { className: "actions" },
        wholeTextButton(id, snippet, messages),
        shown.length > 0 ? element("a", { className: "like", href: similar }, messages.moreLikeThis) : null,
      ),
    ),
  );
}
