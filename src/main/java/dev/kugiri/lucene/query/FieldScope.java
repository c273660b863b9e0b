package dev.kugiri.lucene.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fields that a clause is searched in: those of Kugiri, and the others. */
record FieldScope(List<QueriedField> kugiri, List<String> others, Map<String, Float> boosts) {
  /** The scope of these fields; {@code kugiri} gives null for one that is not Kugiri's. */
  static FieldScope of(Map<String, Float> boosts, Function<String, @Nullable QueriedField> kugiri) {
    FieldScope scope = new FieldScope(new ArrayList<>(), new ArrayList<>(), boosts);
    for (String name : boosts.keySet().stream().sorted().toList()) {
      QueriedField field = kugiri.apply(name);
      if (field == null) {
        scope.others.add(name);
      } else {
        scope.kugiri.add(field);
      }
    }
    return scope;
  }

  int size() {
    return boosts.size();
  }

  float boost(String field) {
    return boosts.getOrDefault(field, 1f);
  }
}
