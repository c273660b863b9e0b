// The page's language, its memory and the word slider. The report joins its scripts into one module.

/** What the browser keeps between visits. One that refuses storage to a file keeps nothing. */
const memory = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(`kugiri.report.${key}`));
    } catch {
      return null;
    }
  },
  /** Whether it was kept. */
  write(key, value) {
    try {
      localStorage.setItem(`kugiri.report.${key}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};

const byId = (id) => document.getElementById(id);

/** Every message is in the page in both languages, and the style sheet shows one. */
function speak(language) {
  document.documentElement.lang = language;
  document.title = document.querySelector(`h1 .${language}`).textContent;
  if (byId("to-demo")) byId("to-demo").search = searchLeft(language);
}

/** The query string of the demo's search that the reader came from, if any, in this language. */
function searchLeft(language) {
  const search = new URLSearchParams(document.referrer.startsWith(`${location.origin}/?`) ? new URL(document.referrer).search : "");
  search.set("lang", language);
  return search;
}

/** Whether the reader agrees to the question in this template. */
const agrees = (id) => confirm(byId(id).content.querySelector(`.${document.documentElement.lang}`).textContent);

const wanted = new URLSearchParams(location.search).get("lang") ?? memory.read("language") ?? navigator.language;
speak(wanted.startsWith("ja") ? "ja" : "en");
byId("language").addEventListener("click", () => {
  speak(document.documentElement.lang === "ja" ? "en" : "ja");
  memory.write("language", document.documentElement.lang);
  if (location.search) history.replaceState(null, "", `?lang=${document.documentElement.lang}${location.hash}`);
});

// Relevance (Sievert and Shirley 2014) is linear in λ, so a word's two extremes give all between.
byId("relevance")?.addEventListener("input", ({ target }) => {
  const lambda = target.valueAsNumber;
  const relevance = ({ dataset }) => lambda * dataset.frequent + (1 - lambda) * dataset.distinctive;
  for (const list of document.querySelectorAll(".ranked")) {
    list.append(...[...list.children].sort((one, other) => relevance(other) - relevance(one)));
  }
  document.querySelector(".slider output").textContent = `λ = ${lambda.toFixed(2)}`;
});
