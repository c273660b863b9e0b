package dev.kugiri.report;

import static dev.kugiri.report.Messages.say;
import static dev.kugiri.topics.TopicModel.NO_TOPIC;

import dev.kugiri.facets.FacetChanges.Change;
import dev.kugiri.facets.FacetChanges.Fate;
import dev.kugiri.facets.TopicFacets.Facet;
import java.util.ArrayList;
import java.util.List;

/** All that a visitor will see change between two models, each under the same label file. */
final class ChangesSection {
  private final FacetDocuments before;
  private final FacetDocuments after;
  private final Account account;

  ChangesSection(Account account) {
    this.before = account.before();
    this.after = account.after();
    this.account = account;
  }

  /** The section of a first training. */
  static Html none() {
    return Html.of(
        "<section id='changes'><h2>%s</h2><p>%s</p></section>",
        say("changes"), say("changes.first"));
  }

  /** A row for each id that visitors see under either model, those that changed first. */
  Html html() {
    List<Html> changed = new ArrayList<>();
    List<Html> same = new ArrayList<>();
    for (Change change : account.changes().all()) {
      List<Html> changes = changes(change);
      if (changes.isEmpty()) {
        same.add(row(change, List.of(say("change.unchanged"))));
      } else {
        changed.add(row(change, changes));
      }
    }
    changed.addAll(same);
    return Html.of(
        "<section id='changes'><h2>%s</h2><p>%s</p><div class='card'>%s</div></section>",
        say("changes"),
        say("changes.about"),
        Html.table(
            Html.of(
                """
                <th class='number'>%s</th><th>%s</th><th class='number'>%s</th>\
                <th class='number'>%s</th><th class='number'>%s</th>\
                """,
                say("id"),
                say("label"),
                say("changes.before"),
                say("changes.after"),
                say("changes.left")),
            changed));
  }

  private List<Html> changes(Change change) {
    int id = change.id();
    if (account.isSplit(change)) {
      return List.of(
          say("change.split", name(before, account.parents().getOrDefault(id, NO_TOPIC))));
    }
    if (change.fate() != Fate.KEPT) {
      Html other =
          Html.of("<a href='#topic-%d'>%s</a>", change.other(), name(after, change.other()));
      return List.of(say("change." + change.fate(), other));
    }
    List<Html> changes = new ArrayList<>();
    compare(changes, "change.relabelled", change.label(), label(after, id));
    Facet old = before.facets().of(id);
    Facet now = after.facets().of(id);
    if (old != null && now != null) {
      compare(changes, "change.described", old.description(), now.description());
      if (old.group() != now.group()) {
        changes.add(change("change.moved", name(before, old.group()), name(after, now.group())));
      }
    }
    return changes;
  }

  private static void compare(List<Html> changes, String key, String old, String now) {
    if (!old.equals(now)) {
      changes.add(change(key, old.isEmpty() ? "—" : old, now.isEmpty() ? "—" : now));
    }
  }

  private static Html change(String key, String old, String now) {
    return say(
        key, Html.of("<del lang='ja'>%s</del>", old), Html.of("<ins lang='ja'>%s</ins>", now));
  }

  private Html row(Change change, List<Html> changes) {
    int id = change.id();
    String label = change.fate() == Fate.KEPT ? label(after, id) : change.label();
    boolean live = after.curation().has(id);
    FacetDocuments latest = live ? after : before;

    return Html.of(
        """
        <tr id='change-%d'><td class='number'>%1$d</td><td>%s%s<ul class='note'>%s</ul></td>\
        <td class='number'>%,d</td><td class='number'>%,d</td><td class='number'>%,d</td></tr>\
        """,
        id,
        live
            ? Html.of("<a href='#topic-%d' lang='ja'>%s</a>", id, label)
            : Html.of("<span lang='ja'>%s</span>", label),
        latest.curation().isGroup(id)
            ? Html.of(" <span class='tag'>%s</span>", say("group"))
            : Html.NONE,
        changes.stream().map(item -> Html.of("<li>%s</li>", item)).toList(),
        before.found(id).cardinality(),
        after.found(id).cardinality(),
        account.left(id));
  }

  private static String label(FacetDocuments under, int id) {
    return under.curation().label(id);
  }

  private static String name(FacetDocuments under, int id) {
    return id == NO_TOPIC ? "—" : id + " " + label(under, id);
  }
}
