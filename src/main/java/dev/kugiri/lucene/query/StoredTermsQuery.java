package dev.kugiri.lucene.query;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.jspecify.annotations.Nullable;

/**
 * A query that looks at the index before it runs. If a field has documents of another version of
 * the terms than its analyzer names, as it does during a reindex, the query is built again for
 * both. So no setting has to say what the index holds, and a wrong one loses no hit.
 */
final class StoredTermsQuery extends Query {
  private final Query expected;
  private final List<QueriedField> fields;
  private final Function<Set<String>, @Nullable Query> forMixedFields;

  StoredTermsQuery(
      Query expected,
      List<QueriedField> fields,
      Function<Set<String>, @Nullable Query> forMixedFields) {
    this.expected = expected;
    this.fields = fields;
    this.forMixedFields = forMixedFields;
  }

  @Override
  public Query rewrite(IndexSearcher searcher) throws IOException {
    Set<String> mixed = new HashSet<>();
    for (QueriedField field : fields) {
      if (field.isMixedIn(searcher.getIndexReader())) {
        mixed.add(field.name());
      }
    }
    return mixed.isEmpty()
        ? expected
        : Objects.requireNonNullElse(forMixedFields.apply(mixed), expected);
  }

  @Override
  public void visit(QueryVisitor visitor) {
    expected.visit(visitor.getSubVisitor(Occur.MUST, this));
  }

  @Override
  public String toString(String field) {
    return expected.toString(field);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StoredTermsQuery that && expected.equals(that.expected);
  }

  @Override
  public int hashCode() {
    return 31 * classHash() + expected.hashCode();
  }
}
