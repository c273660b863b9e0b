// Shows the view that the URL names, in its language, whenever the URL changes.

import { byId } from "./dom.js";
import { MESSAGES } from "./messages.js";
import { showSearch } from "./search-view.js";
import { Refusal } from "./solr.js";
import { currentState, go, urlWith } from "./state.js";
import { loadTopics } from "./topics.js";
import { showAnotherDocument, showWords } from "./words-view.js";

function showFrame(state, messages) {
  document.documentElement.lang = state.lang;
  document.title = `${state.view === "words" ? messages.wordsView : state.q || messages.searchView} · Kugiri`;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = messages[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = messages[node.dataset.label];
  }
  for (const node of document.querySelectorAll("[data-hint]")) {
    node.placeholder = node.ariaLabel = messages[node.dataset.hint];
  }
  const other = state.lang === "ja" ? "en" : "ja";
  Object.assign(byId("language"), { href: urlWith({ lang: other }), lang: other });
  byId("to-search").href = urlWith({ view: null, text: null });
  byId("to-words").href = urlWith({ view: "words" });
  for (const view of ["search", "words"]) {
    byId(`to-${view}`).ariaCurrent = view === state.view ? "page" : null;
    byId(`${view}-view`).hidden = view !== state.view;
  }
}

function showFailure(failure) {
  const messages = MESSAGES[currentState().lang];
  byId("error").textContent = failure instanceof Refusal ? messages.refused(failure.message) : messages.unreachable;
  byId("error").hidden = false;
}

let pending = new AbortController();

async function show() {
  // A slow answer to an earlier state must not overwrite this one's.
  pending.abort();
  pending = new AbortController();
  const { signal } = pending;
  const state = currentState();
  const messages = MESSAGES[state.lang];
  showFrame(state, messages);
  byId("error").hidden = true;
  document.body.ariaBusy = "true";
  try {
    await loadTopics();
    await (state.view === "words" ? showWords : showSearch)(state, messages, signal);
  } catch (failure) {
    if (!signal.aborted) {
      showFailure(failure);
    }
  }
  if (!signal.aborted) {
    document.body.ariaBusy = "false";
  }
}

// Links to other states are real links, so they open in new tabs too; a plain click needs no load.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link?.pathname === location.pathname && !modified) {
    event.preventDefault();
    go(link.href);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("textarea, input[type=search]")) {
    event.preventDefault();
    byId(currentState().view === "words" ? "text" : "query").focus();
  }
});

byId("another").addEventListener("click", () => showAnotherDocument().catch(showFailure));
addEventListener("popstate", show);
addEventListener("statechange", show);
show();
