/**
 * The operator's choices, and the facets and the label file that follow from them.
 *
 * A node is a topic or a group: {id, isGroup, listed, awaiting, modelLabel, modelGroup, description}.
 * It is awaiting if it drifted from a topic that the label file has a rule for. Its choice is
 * {rule, label, approved, group, into}, where rule is "show", "hide" or null for neither, approved
 * says that the label file held its label already, and an absent group or merge is null.
 */
class Review {
  constructor(data) {
    this.data = data;
    this.nodes = new Map(data.nodes.map((node) => [node.id, node]));
    this.state = structuredClone(data.state);
  }

  choice(id) {
    return this.state.choices[id];
  }

  isEdited() {
    return JSON.stringify(this.state) !== JSON.stringify(this.data.state);
  }

  discard() {
    this.state = structuredClone(this.data.state);
  }

  /** An empty label gives the naming back to the model. */
  rename(id, typed) {
    const choice = this.choice(id);
    choice.label = this.labelFor(id, typed);
    if (oneLine(typed) === "") choice.approved = false;
  }

  labelFor(id, typed) {
    return oneLine(typed) || this.nodes.get(id).modelLabel;
  }

  /** A merge that would close a circle is not made. Another tab may have made the rest of it. */
  merge(id, into) {
    this.choice(id).into = null;
    if (into !== null && this.head(into) !== id) this.choice(id).into = into;
  }

  /** What is public when approval is switched on counts as approved. */
  setApprovedOnly(on) {
    for (const id of this.nodes.keys()) {
      if (on && this.isChosen(id)) this.choice(id).rule = "show";
    }
    this.state.approvedOnly = on;
  }

  /** Whether its own box is ticked. A merge or a hidden group may still keep it out of sight. */
  isChosen(id) {
    const { rule } = this.choice(id);
    const { listed, awaiting } = this.nodes.get(id);
    return rule ? rule === "show" : listed && !awaiting && !this.state.approvedOnly;
  }

  /** The node at the end of this one's merges. */
  head(id) {
    while (this.choice(id).into !== null) id = this.choice(id).into;
    return id;
  }

  groupOf(id) {
    const { group } = this.choice(id);
    return group === null ? null : this.head(group);
  }

  /** Whether visitors see it, and if not, why: the name of a Curation.Status. */
  status(id) {
    const { rule, into } = this.choice(id);
    const { isGroup, listed } = this.nodes.get(id);
    if (into !== null) return "MERGED";
    if (rule === "hide") return "HIDDEN";
    if (!this.isChosen(id)) return listed ? "UNAPPROVED" : "UNLISTED";
    if (isGroup) return this.facets(id).length > 0 ? "PUBLIC" : "EMPTY";
    const group = this.groupOf(id);
    return group !== null && this.choice(group).rule === "hide" ? "GROUP_HIDDEN" : "PUBLIC";
  }

  ids(isGroup) {
    return this.data.nodes.filter((node) => node.isGroup === isGroup).map((node) => node.id);
  }

  /** The public facets, or those of one group. */
  facets(group) {
    return this.ids(false).filter(
      (id) => (group === undefined || this.groupOf(id) === group) && this.status(id) === "PUBLIC",
    );
  }

  /** The public nodes that have the label of another public one of their kind. */
  namesakes() {
    const name = (id) => `${this.nodes.get(id).isGroup} ${this.choice(id).label}`;
    const shown = [...this.nodes.keys()].filter((id) => this.status(id) === "PUBLIC");
    return shown.filter((id) => shown.some((other) => other !== id && name(other) === name(id)));
  }

  /**
   * The documents of each node, counted once however many of its topics they have, and under "all"
   * those of any public facet. A row of the data is a number of documents and then their topics.
   */
  counts() {
    const counts = new Map();
    for (const [documents, ...topics] of this.data.documents) {
      const holders = new Set();
      for (const topic of topics) {
        const facet = this.head(topic);
        holders.add(topic).add(facet);
        if (this.status(facet) === "PUBLIC") holders.add(this.groupOf(facet)).add("all");
      }
      holders.forEach((id) => counts.set(id, (counts.get(id) ?? 0) + documents));
    }
    return counts;
  }

  labelFile() {
    const lines = [`# Written in the training report of topic model ${this.data.model}.`];
    if (this.state.approvedOnly) lines.push("hide others");
    for (const group of [...this.ids(true), null]) {
      const topics = this.ids(false).filter((id) => this.groupOf(id) === group);
      const rules = topics.flatMap((id) => this.#rules(id));
      if (group !== null) lines.push("", ...this.#rules(group), ...rules.map((rule) => `  ${rule}`));
      else if (rules.length > 0) lines.push("", ...rules);
    }
    if (this.data.lapsed.length > 0) {
      lines.push("", "# Rules for ids that this model does not have.", ...this.data.lapsed);
    }
    return `${lines.join("\n")}\n`;
  }

  /** Only what the operator decided is a rule. The rest is a comment, and follows later trainings. */
  #rules(id) {
    const { rule, label, approved, group, into } = this.choice(id);
    const { listed, modelLabel, modelGroup } = this.nodes.get(id);
    const written = escaped(label);
    const isOwn = approved || label !== modelLabel;
    const hide = isOwn ? `hide ${id} as ${written}` : `hide ${id}`;
    const rename = isOwn ? [`rename ${id} ${written}`] : [];
    const move = group === modelGroup ? [] : [`move ${id} to ${group}`];
    const comment = (line) => `# ${line}`;
    const show = `show ${id} as ${written}`;

    if (into !== null) {
      // The file cannot merge into a topic that is no facet, so it hides what is out of sight with one.
      const head = this.head(id);
      return this.nodes.get(head).listed || this.#isShown(head) ? [`merge ${id} into ${head}`, ...rename] : [hide];
    }
    if (rule === "hide") return [hide, ...move];
    if (this.#isShown(id)) return [isOwn || this.state.approvedOnly ? show : `show ${id}`, ...move];
    if (listed) return [...(isOwn ? rename : [comment(show)]), ...move];
    // The file cannot rename or move a topic that is no facet, unless it hides it.
    return isOwn ? [hide, ...move] : [show, ...move].map(comment);
  }

  /**
   * Whether the file shows it. Approval of all that is ticked leaves out the facets of a hidden
   * group, or a training that regrouped them would publish them unread.
   */
  #isShown(id) {
    const needsApproval = this.state.approvedOnly && this.nodes.get(id).listed;
    return this.choice(id).rule === "show" && (!needsApproval || this.status(id) === "PUBLIC");
  }
}

const oneLine = (label) => label.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** A lone # would start a comment, so it gets a backslash: "C \# 入門". */
const escaped = (label) => label.replace(/(?<=^| )[#＃](?= |$)/g, "\\$&");
