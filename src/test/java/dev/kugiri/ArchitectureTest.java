package dev.kugiri;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.kugiri.text.Script;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The directions in which packages may depend on each other, and on libraries. */
class ArchitectureTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .importUrl(Script.class.getProtectionDomain().getCodeSource().getLocation());

  private static final String[] MODELS = kugiri("store", "text", "words", "topics");
  private static final String[] LUCENE_PART =
      join(MODELS, kugiri("lucene", "nouns", "facets", "meaning", "suggest"));
  private static final String[] PLUGIN = join(LUCENE_PART, kugiri("solr"));
  private static final String[] JAVA_AND_LUCENE = {
    "java..", "org.apache.lucene..", "org.jspecify.."
  };

  /** At each depth, a package stands for all below it; a parent's own classes count apart. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void noPackagesDependOnEachOtherInACircle(int depth) {
    SliceAssignment byPackage =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            List<String> names = List.of(type.getPackageName().split("\\."));
            return type.getPackageName().startsWith("dev.kugiri.")
                ? SliceIdentifier.of(names.subList(2, Math.min(names.size(), 2 + depth)))
                : SliceIdentifier.ignore();
          }

          @Override
          public String getDescription() {
            return "packages at depth " + depth;
          }
        };
    slices().assignedFrom(byPackage).should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void theTermsThatIndexesHoldDoNotDependOnHowQueriesAreBuilt() {
    neverUse(
        kugiri("lucene.terms", "lucene.keys", "lucene.legacy"),
        kugiri("lucene.query", "lucene.syntax", "facets", "meaning", "suggest"));
    // Released terms are frozen, so they must not follow the rules for keys as those improve.
    neverUse(kugiri("lucene.terms", "lucene.legacy"), kugiri("lucene.keys", "lucene.grammar"));
  }

  @Test
  void operatingACollectionNeedsNoTrainer() {
    neverUse(
        kugiri("ops", "client", "folder", "corpus"), kugiri("train", "report", "demo", "eval"));
  }

  @Test
  void theModelsKnowNothingOfAnalysisOrTraining() {
    onlyUse(MODELS, join(MODELS, JAVA_AND_LUCENE));
  }

  @Test
  void theLucenePartNeedsNothingOfSolr() {
    onlyUse(LUCENE_PART, join(LUCENE_PART, JAVA_AND_LUCENE));
  }

  @Test
  void thePluginNeedsOnlyWhatSolrHas() {
    onlyUse(PLUGIN, join(join(PLUGIN, JAVA_AND_LUCENE), "org.apache.solr..", "org.slf4j.."));
  }

  @Test
  void trainingKnowsNeitherSolrNorKuromoji() {
    neverUse(
        join(PLUGIN, kugiri("train")), join(kugiri("eval"), "org.apache.lucene.analysis.ja.."));
    neverUse(kugiri("train"), join(kugiri("solr"), "org.apache.solr.."));
  }

  private static void neverUse(String[] packages, String[] forbidden) {
    noClasses()
        .that()
        .resideInAnyPackage(packages)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(forbidden)
        .check(MAIN);
  }

  private static void onlyUse(String[] packages, String[] allowed) {
    classes()
        .that()
        .resideInAnyPackage(packages)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(MAIN);
  }

  private static String[] kugiri(String... names) {
    return Stream.of(names).map(name -> "dev.kugiri." + name + "..").toArray(String[]::new);
  }

  private static String[] join(String[] first, String... second) {
    return Stream.concat(Stream.of(first), Stream.of(second)).toArray(String[]::new);
  }
}
