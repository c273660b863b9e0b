// All that the page shows follows from its URL, so any view can be saved, sent or gone back to.

const MAX_PAGE = 1000;

export function currentState() {
  const parameters = new URLSearchParams(location.search);
  const language = parameters.get("lang") ?? navigator.language;
  const page = Number.parseInt(parameters.get("page"), 10) || 1;
  return {
    view: parameters.get("view") === "words" ? "words" : "search",
    lang: language.startsWith("ja") ? "ja" : "en",
    q: parameters.get("q") ?? "",
    topic: [...new Set(parameters.getAll("topic").filter((id) => /^\d{1,9}$/.test(id)).map(Number))],
    like: parameters.get("like"),
    page: Math.min(Math.max(page, 1), MAX_PAGE),
    text: parameters.get("text"),
  };
}

/** The URL of the current state with these changes; null, or an empty list, removes a part. */
export function urlWith(changes) {
  const url = new URL(location);
  for (const [name, value] of Object.entries(changes)) {
    url.searchParams.delete(name);
    [value ?? []].flat().forEach((each) => url.searchParams.append(name, each));
  }
  return url.href;
}

/** Moves to a state's URL. With `replace`, the current state leaves the history. */
export function go(url, { replace = false } = {}) {
  history[replace || url === location.href ? "replaceState" : "pushState"](null, "", url);
  dispatchEvent(new Event("statechange"));
}
