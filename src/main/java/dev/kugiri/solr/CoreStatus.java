package dev.kugiri.solr;

import dev.kugiri.facets.IdLists;
import dev.kugiri.facets.TopicFields;
import dev.kugiri.facets.TopicPins;
import dev.kugiri.topics.TopicModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.SolrIndexSearcher;

/** One core's models, and how its documents stand to them. */
final class CoreStatus {
  /** How many values of a field are named in problems; a broken feed could make millions. */
  private static final int MAX_VALUES = 10;

  private CoreStatus() {}

  /** The core's entry in the status response. */
  static Map<String, Object> of(SolrQueryRequest req) throws IOException {
    CoreTopics topics = CoreTopics.of(req);
    SchemaModels models = topics.models();
    SolrIndexSearcher searcher = req.getSearcher();
    long documents = searcher.getIndexReader().numDocs();
    long current = searcher.count(new TermQuery(new Term(TopicFields.MODELS, models.stamp())));

    List<String> problems = new ArrayList<>(topics.facets().problems());
    TopicModel model = topics.model();
    count(searcher, topics.fields().pins(), value -> hasUnusablePin(value, model))
        .forEach(
            (value, count) ->
                problems.add(
                    "the pin "
                        + IdLists.quote(value)
                        + " on "
                        + documents(count)
                        + " names no topic of this model, and is ignored"));

    Map<String, Object> status = new LinkedHashMap<>();
    status.put("core", req.getCore().getName());
    status.put("stamp", models.stamp());
    Map<String, String> files = models.describe();
    if (req.getCore().getSearchComponent(SuggestionComponent.NAME)
        instanceof SuggestionComponent suggester) {
      files.putAll(suggester.describe());
    }
    status.put("models", files);
    status.put("documents", documents);
    status.put("pending", documents - current);
    status.put("problems", problems);
    return status;
  }

  private static boolean hasUnusablePin(String value, TopicModel model) {
    return IdLists.split(value).stream().anyMatch(pin -> !TopicPins.isUsable(pin, model));
  }

  private static String documents(int count) {
    return count + (count == 1 ? " document" : " documents");
  }

  /** The live documents for each value of the field that is wanted and has any. */
  private static Map<String, Integer> count(
      SolrIndexSearcher searcher, String field, Predicate<String> wanted) throws IOException {
    Map<String, Integer> counts = new LinkedHashMap<>();
    Terms terms = MultiTerms.getTerms(searcher.getIndexReader(), field);
    TermsEnum values = terms == null ? TermsEnum.EMPTY : terms.iterator();
    for (BytesRef term = values.next(); term != null; term = values.next()) {
      String value = Term.toString(term);
      int count = wanted.test(value) ? searcher.count(new TermQuery(new Term(field, term))) : 0;
      if (count > 0) {
        counts.put(value, count);
      }
      if (counts.size() == MAX_VALUES) {
        break;
      }
    }
    return counts;
  }
}
