/** Draws a Review into the cards and the table of the Topics section, and edits it from their controls. */
class ReviewView {
  constructor(section) {
    const data = JSON.parse(section.dataset.review);
    this.key = `review.${data.model}.${data.labels}`;
    this.review = new Review(data);
    this.isRemembered = true;
    for (const { id } of data.nodes) this.#listen(id, byId(`topic-${id}`).querySelector("form"));
    byId("approved-only").addEventListener("change", ({ target }) =>
      this.#edit(() => this.review.setApprovedOnly(target.checked)),
    );
    byId("discard").addEventListener("click", () => agrees("ask-discard") && this.#edit(() => this.review.discard()));
    byId("download").addEventListener("click", () => this.#download());
    addEventListener("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
        event.preventDefault();
        this.#download();
      }
    });
    const refresh = () => {
      this.#recall();
      this.#draw();
    };
    // Another tab has edited, perhaps while this one was in the history.
    addEventListener("storage", refresh);
    addEventListener("pageshow", ({ persisted }) => persisted && refresh());
    refresh();
  }

  #listen(id, form) {
    const { show, label, group, into } = form.elements;
    const on = (type, control, change) => control?.addEventListener(type, () => this.#edit(change));
    const chosenId = (select) => (select.value ? Number(select.value) : null);
    form.addEventListener("submit", (event) => event.preventDefault());
    on("change", show, () => (this.review.choice(id).rule = show.checked ? "show" : "hide"));
    on("change", group, () => (this.review.choice(id).group = chosenId(group)));
    on("change", into, () => this.review.merge(id, chosenId(into)));
    // A label is kept at each key. Drawing when the box is left would replace the link that is being clicked.
    on("input", label, () => this.review.rename(id, label.value));
    label.addEventListener("change", () => (label.value = this.review.choice(id).label));
    // Filled only when used: a thousand topics would need a million options.
    into.addEventListener("focus", () => this.#offerMerges(id, into));
    into.addEventListener("pointerdown", () => this.#offerMerges(id, into));
  }

  #recall() {
    if (this.isRemembered) this.review.state = memory.read(this.key) ?? this.review.state;
  }

  /** Every tab edits the one review that the browser keeps, so none overwrites another's edits. */
  #edit(change) {
    this.#recall();
    change();
    this.isRemembered = memory.write(this.key, this.review.state);
    this.#draw();
  }

  #download() {
    if (this.namesakes.length > 0 && !agrees("ask-namesakes")) {
      byId(`topic-${this.namesakes[0]}`).querySelector("[name=label]").focus();
      return;
    }
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.review.labelFile()], { type: "text/plain" }));
    link.download = "topic-labels.txt";
    link.click();
    byId("apply").open = true;
    byId("apply").querySelector("summary").focus({ preventScroll: true });
    byId("apply").scrollIntoView();
  }

  #draw() {
    const { review } = this;
    this.counts = review.counts();
    this.namesakes = review.namesakes();
    for (const id of review.nodes.keys()) this.#drawCard(id, byId(`topic-${id}`));
    this.#drawTable();
    this.#drawNumbers(byId("coverage"), "all");
    this.#drawWarnings();
    byId("facet-count").textContent = review.facets().length.toLocaleString("en");
    byId("approved-only").checked = review.state.approvedOnly;
    byId("discard").hidden = !review.isEdited();
    byId("label-file").textContent = review.labelFile();
  }

  /** The label file's faults are left out of the file that the review writes, so an edit ends them. */
  #drawWarnings() {
    const { review } = this;
    const hasNoFacets = review.facets().length === 0 && review.ids(false).every((id) => !review.nodes.get(id).listed);
    const isLow = this.#count("all") < review.data.lowCoverage * review.data.total;
    byId("coverage").firstElementChild.classList.toggle("attention", isLow);
    byId("no-facets").hidden = !hasNoFacets;
    byId("low-coverage").hidden = hasNoFacets || !isLow;
    for (const share of byId("low-coverage").querySelectorAll(".percent")) share.textContent = this.#percent("all");
    byId("namesakes").hidden = this.namesakes.length === 0;
    const link = (id) => Object.assign(document.createElement("a"), { href: `#topic-${id}`, textContent: this.#name(id) });
    byId("namesakes").lastElementChild.replaceChildren(...this.namesakes.map(link));
    for (const fault of document.querySelectorAll(".faulty-rule")) fault.hidden = review.isEdited();
  }

  #drawCard(id, card) {
    const { review } = this;
    const choice = review.choice(id);
    const { show, label, group, into } = card.querySelector("form").elements;
    show.checked = review.isChosen(id);
    const isBeingTyped = label === document.activeElement && review.labelFor(id, label.value) === choice.label;
    if (!isBeingTyped) label.value = choice.label;
    if (group) this.#fill(group, review.ids(true), choice.group, review.nodes.get(id).modelGroup === null);
    if (into === document.activeElement) this.#offerMerges(id, into);
    else this.#fill(into, [], choice.into, true);
    for (const control of [show, label, group]) control?.toggleAttribute("disabled", choice.into !== null);
    card.querySelector(".namesake").hidden = !this.namesakes.includes(id);
    this.#drawNode(card, id);
  }

  /** Offers only public nodes, which are not merged themselves, so that no merges form a circle. */
  #offerMerges(id, select) {
    const { review } = this;
    const others = review.ids(review.nodes.get(id).isGroup).filter((other) => other !== id);
    this.#fill(select, others.filter((other) => review.status(other) === "PUBLIC"), review.choice(id).into, true);
  }

  #fill(select, ids, selected, mayBeEmpty) {
    const offered = new Set(selected === null ? ids : [...ids, selected]);
    const options = [...offered].map((id) => new Option(this.#name(id), id));
    select.replaceChildren(...(mayBeEmpty ? [new Option("—", "")] : []), ...options);
    select.value = selected ?? "";
  }

  /** The tree as topics.tree=true gives it, and below it all that visitors do not see. */
  #drawTable() {
    const { review } = this;
    const largestFirst = (ids) => ids.sort((one, other) => this.#count(other) - this.#count(one) || one - other);
    const groups = review.ids(true).filter((id) => review.status(id) === "PUBLIC");
    const top = largestFirst([...groups, ...review.facets().filter((id) => !groups.includes(review.groupOf(id)))]);
    const others = largestFirst([...review.nodes.keys()].filter((id) => review.status(id) !== "PUBLIC"));
    const largest = Math.max(1, ...[...review.nodes.keys()].map((id) => this.#count(id)));
    const row = (id, kind) => this.#row(id, kind, largest);
    byId("public").replaceChildren(
      ...top.flatMap((id) =>
        groups.includes(id)
          ? [row(id, "group"), ...largestFirst(review.facets(id)).map((facet) => row(facet, "child"))]
          : [row(id, "facet")],
      ),
    );
    byId("not-public").replaceChildren(...others.map((id) => row(id, "facet")));
    byId("not-public-heading").hidden = others.length === 0;
  }

  #row(id, kind, largest) {
    const row = byId("row").content.firstElementChild.cloneNode(true);
    row.classList.add(kind);
    row.style.cssText = byId(`topic-${id}`).style.cssText;
    row.querySelector(".id").textContent = id;
    row.querySelector("a").href = `#topic-${id}`;
    row.querySelector(".description").textContent = this.review.nodes.get(id).description ?? "";
    row.querySelector(".bar i").style.width = `${(100 * this.#count(id)) / largest}%`;
    for (const flag of byId(`topic-${id}`).querySelectorAll("h3 .flag")) {
      row.querySelector(".status").before(flag.cloneNode(true));
    }
    this.#drawNode(row, id);
    return row;
  }

  #drawNode(element, id) {
    const status = this.review.status(id);
    element.dataset.status = status;
    element.querySelector(".label").textContent = this.review.choice(id).label;
    element.querySelector(".status").replaceChildren(byId(`status-${status}`)?.content.cloneNode(true) ?? "");
    for (const head of element.querySelectorAll(".status .head")) head.textContent = this.#name(this.review.head(id));
    this.#drawNumbers(element, id);
  }

  #drawNumbers(element, id) {
    element.querySelector(".count").textContent = this.#count(id).toLocaleString("en");
    element.querySelector(".percent").textContent = this.#percent(id);
  }

  #percent(id) {
    const tenths = Math.round((1000 * this.#count(id)) / this.review.data.total);
    return `${(tenths / 10).toFixed(1)}%`;
  }

  #name(id) {
    return `${id} ${this.review.choice(id).label}`;
  }

  #count(id) {
    return this.counts.get(id) ?? 0;
  }
}

if (byId("topics").dataset.review) new ReviewView(byId("topics"));
