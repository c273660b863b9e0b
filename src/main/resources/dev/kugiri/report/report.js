// Relevance (Sievert and Shirley 2014) is linear in λ, so a word's two extremes give all between.
const slider = document.getElementById("relevance");
slider?.addEventListener("input", () => {
  const lambda = slider.valueAsNumber;
  const relevance = ({ dataset }) => lambda * dataset.frequent + (1 - lambda) * dataset.distinctive;
  for (const list of document.querySelectorAll(".ranked")) {
    list.append(...[...list.children].sort((one, other) => relevance(other) - relevance(one)));
  }
  document.querySelector(".slider output").textContent = `λ = ${lambda.toFixed(2)}`;
});
