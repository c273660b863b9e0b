// All that the page shows follows from its URL, so any view can be saved, sent or gone back to.

export const VIEWS = ["search", "compare", "words"];
export const MAX_PAGE = 1000;

/** The most typed characters that a URL holds. At nine bytes each, the server still takes it. */
export const URL_CHARACTERS = 3000;

export function currentState() {
  const parameters = new URLSearchParams(location.search);
  const language = parameters.get("lang") ?? navigator.language;
  const page = Number.parseInt(parameters.get("page"), 10) || 1;
  const all = (name) => [...new Set(parameters.getAll(name))].filter((value) => value !== "");
  return {
    view: VIEWS.find((view) => view === parameters.get("view")) ?? "search",
    lang: language.startsWith("ja") ? "ja" : "en",
    q: parameters.get("q") ?? "",
    match: parameters.get("match") === "words" ? "words" : "anywhere",
    meaning: parameters.get("meaning") !== "false",
    relax: parameters.get("relax") !== "false",
    topic: all("topic"),
    phrase: all("phrase"),
    like: parameters.get("like"),
    back: parameters.get("back"),
    differences: parameters.has("differences"),
    page: Math.min(Math.max(page, 1), MAX_PAGE),
    text: parameters.get("text") ?? history.state?.text ?? null,
  };
}

/** The URL of the current state with these changes; null, or an empty list, removes a part. */
export function urlWith(changes, search = location.search) {
  const url = Object.assign(new URL(location), { search });
  for (const [name, value] of Object.entries(changes)) {
    url.searchParams.delete(name);
    [value ?? []].flat().forEach((each) => url.searchParams.append(name, each));
  }
  return url.href;
}

/** The URL of a state that has only these parts, in the language that the visitor chose. */
export const urlOf = (parts, search = "") =>
  urlWith({ ...parts, lang: new URLSearchParams(location.search).get("lang") }, search);

/**
 * Moves to a state's URL. With `replace`, the current state leaves the history. A `text` that is
 * too long for a URL is kept in the history's entry. `returning` goes back to the reader's
 * place in that state.
 */
export function go(url, { replace = false, returning = false, text = history.state?.text } = {}) {
  history[replace || url === location.href ? "replaceState" : "pushState"]({ text }, "", url);
  dispatchEvent(new CustomEvent("statechange", { detail: { returning } }));
}
