// Shows the view that the URL names, in its language, whenever the URL changes.

import { showComparison } from "./compare-view.js";
import { byId } from "./dom.js";
import { MESSAGES } from "./messages.js";
import { showSearchBox } from "./search-box.js";
import { NotFound, showSearch } from "./search-view.js";
import { Refusal, Unreachable } from "./solr.js";
import { currentState, go, urlOf, urlWith, VIEWS } from "./state.js";
import { loadTopics } from "./topics.js";
import { showAnotherDocument, showWords } from "./words-view.js";

const SHOW = { search: showSearch, compare: showComparison, words: showWords };
const SERVICE_UNAVAILABLE = 503;

function translate(messages) {
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = messages[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = messages[node.dataset.label];
  }
  for (const node of document.querySelectorAll("[data-hint]")) {
    node.placeholder = node.ariaLabel = messages[node.dataset.hint];
  }
}

function showFrame(state, messages) {
  const name = messages[`${state.view}View`];
  document.documentElement.lang = state.lang;
  document.title = `${(state.view !== "words" && state.q) || name} · Kugiri`;
  byId("view-name").textContent = name;
  translate(messages);
  const other = state.lang === "ja" ? "en" : "ja";
  Object.assign(byId("language"), { href: urlWith({ lang: other }), lang: other });
  byId("home").href = urlOf({});
  byId("to-report").href = `report.html?lang=${state.lang}`;
  byId("search-box").hidden = state.view === "words";
  for (const view of VIEWS) {
    // The query goes along to another view, and its filters stay behind.
    byId(`to-${view}`).href = urlOf({ view: view === "search" ? null : view, q: state.q || null, match: state.match === "words" ? "words" : null });
    byId(`to-${view}`).ariaCurrent = view === state.view ? "page" : null;
    byId(`${view}-view`).hidden = view !== state.view;
  }
}

/** What went wrong, in the page's language and then in the server's own words, and what to do next. */
function explain(failure, messages) {
  if (failure instanceof NotFound) {
    return { text: failure.message, link: messages.goOn, href: failure.remedy };
  }
  const retry = { link: messages.retry, href: location.href };
  if (failure instanceof Unreachable) {
    return { text: messages.unreachable, ...retry };
  }
  if (failure instanceof Refusal && failure.isBadRequest) {
    return { text: messages.refused, cause: failure.message, link: messages.startOver, href: urlOf({}) };
  }
  return { text: failure.status === SERVICE_UNAVAILABLE ? messages.unavailable : messages.failed, cause: failure.message, ...retry };
}

function showFailure(failure) {
  const { text, cause = "", link, href } = explain(failure, MESSAGES[currentState().lang]);
  byId("error-text").textContent = text;
  byId("error-cause").textContent = cause;
  Object.assign(byId("error-remedy"), { textContent: link, href });
  byId("error").hidden = false;
}

/** While the page is busy, its style dims the old results and shows the loading sign. */
function showBusy(text) {
  document.querySelector("main").ariaBusy = String(text !== "");
  byId("loading").textContent = text;
}

/** Where the reader was on following a link out of each state, to go on there after coming back. */
const places = new Map();

function placeKey() {
  const parameters = new URLSearchParams(location.search);
  parameters.delete("lang");
  parameters.sort();
  return String(parameters);
}

function returnToPlace() {
  const place = places.get(placeKey());
  if (place) {
    scrollTo(0, place.scrollY);
    byId(place.link)?.focus();
  }
}

let pending = new AbortController();

async function show({ returning = false } = {}) {
  // A slow answer to an earlier state must not overwrite this one's.
  pending.abort();
  const { signal } = (pending = new AbortController());
  const state = currentState();
  const messages = MESSAGES[state.lang];
  showFrame(state, messages);
  showBusy(messages.loading);
  try {
    await loadTopics();
    signal.throwIfAborted();
    showSearchBox(state, messages);
    byId("error").hidden = true;
    await SHOW[state.view](state, messages, signal);
    if (returning) {
      returnToPlace();
    }
  } catch (failure) {
    if (!signal.aborted) {
      showFailure(failure);
    }
  }
  if (!signal.aborted) {
    showBusy("");
  }
}

// Links to other states are real links, so they open in new tabs too; a plain click needs no load.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link?.pathname === location.pathname && !modified) {
    event.preventDefault();
    places.set(placeKey(), { scrollY, link: link.id });
    go(link.href, { returning: link.id === "way-back" });
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("textarea, input[type=search]")) {
    event.preventDefault();
    byId(currentState().view === "words" ? "text" : "query").focus();
  }
});

byId("another").addEventListener("click", () => showAnotherDocument().catch(showFailure));
addEventListener("popstate", () => show({ returning: true }));
addEventListener("statechange", ({ detail }) => show(detail));
show();
