<?xml version="1.0" encoding="UTF-8"?>
<!--
  For Solr 9 and 10, standalone or SolrCloud. The Kugiri jar must be in SOLR_HOME/lib, where
  `kugiri install` puts it. The models are named in managed-schema.xml.
-->
<config>
  <luceneMatchVersion>9.12</luceneMatchVersion>
  <dataDir>${solr.data.dir:}</dataDir>
  <directoryFactory name="DirectoryFactory"
                    class="${solr.directoryFactory:solr.NRTCachingDirectoryFactory}"/>
  <indexConfig>
    <lockType>${solr.lock.type:native}</lockType>
  </indexConfig>

  <updateHandler class="solr.DirectUpdateHandler2">
    <!-- Atomic updates, real-time get and SolrCloud need the log. -->
    <updateLog>
      <str name="dir">${solr.ulog.dir:}</str>
    </updateLog>
    <autoCommit>
      <maxTime>${solr.autoCommit.maxTime:15000}</maxTime>
      <openSearcher>false</openSearcher>
    </autoCommit>
    <autoSoftCommit>
      <maxTime>${solr.autoSoftCommit.maxTime:3000}</maxTime>
    </autoSoftCommit>
  </updateHandler>

  <query>
    <maxBooleanClauses>${solr.max.booleanClauses:1024}</maxBooleanClauses>
    <!-- Each topic facet takes one entry, which serves both its count and its drill-down. -->
    <filterCache size="512" autowarmCount="0"/>
    <queryResultCache size="512" autowarmCount="0"/>
    <documentCache size="512"/>
    <enableLazyFieldLoading>true</enableLazyFieldLoading>
    <queryResultWindowSize>20</queryResultWindowSize>
    <queryResultMaxDocsCached>200</queryResultMaxDocsCached>
  </query>

  <requestDispatcher>
    <httpCaching never304="true"/>
  </requestDispatcher>

  <!-- A SearchHandler under which macros work everywhere but in the visitor's text. -->
  <requestHandler name="/select" class="dev.kugiri.solr.KugiriSearchHandler">
    <lst name="defaults">
      <str name="echoParams">explicit</str>
      <int name="rows">10</int>
      <str name="defType">kugiri</str>
      <str name="df">search</str>
      <!-- The title is in `search` too, and counts a little again. -->
      <str name="qf">search title^0.3</str>
      <str name="tie">1</str>
      <!-- Unless a request has mm or q.op: all of a few keywords, a share of a sentence. -->
      <str name="mm.adaptive">true</str>
      <str name="meaning">true</str>
      <!-- A query that finds nothing is corrected, or searched with fewer words. -->
      <str name="relax">true</str>
      <str name="q.alt">*:*</str>
      <!-- `text` is not indexed, so a query that names it goes to the catch-all. -->
      <str name="f.text.qf">search</str>
      <str name="hl.method">unified</str>
      <str name="hl.fl">title,text</str>
    </lst>
    <arr name="last-components">
      <str>meaning</str>
      <str>topics</str>
      <str>kugiriSuggest</str>
    </arr>
  </requestHandler>

  <!-- suggest.q=...: completions that find something on /select, under the request's filters. -->
  <requestHandler name="/suggest" class="dev.kugiri.solr.SuggestHandler">
    <str name="searchHandler">/select</str>
  </requestHandler>
  <!-- Serves /suggest, and spellcheck=true. A reload applies both files; nothing is reindexed. -->
  <searchComponent name="kugiriSuggest" class="dev.kugiri.solr.SuggestionComponent">
    <str name="model">${kugiri.phrases:phrases.kugiri}</str>
    <str name="blocked">${kugiri.blocked:blocked-words.txt}</str>
  </searchComponent>

  <!-- defType=kugiri: edismax with exact phrases, Japanese prefixes and synonyms. -->
  <queryParser name="kugiri" class="dev.kugiri.solr.KugiriQParserPlugin">
    <str name="synonyms">${kugiri.synonyms:synonyms.txt}</str>
  </queryParser>

  <!--
    Writes the schema's derived fields. It joins every update chain by itself, after the
    distributed processor, so that it sees whole documents on atomic updates, replicas and replay.
    The component, parser, transformer and handler below share its settings.
  -->
  <updateProcessor name="kugiriTopics" class="dev.kugiri.solr.TopicUpdateProcessorFactory">
    <!-- The fields to read. The target of a copyField stands for its sources. -->
    <str name="source">words</str>
    <!-- The field type that names the models. -->
    <str name="fieldType">text_kugiri_words</str>
    <!-- Renames, hides and merges. A reload applies it; nothing is reindexed. -->
    <str name="labels">${kugiri.labels:topic-labels.txt}</str>
    <!--
      A document has topics if the model knows this many of its words. The model's own rule decides
      which; a fixed threshold such as <float name="minWeight">0.3</float> replaces that.
    -->
    <int name="minWords">3</int>
  </updateProcessor>

  <!-- meaning=true: rescores the top hits by their closeness to the query. -->
  <searchComponent name="meaning" class="dev.kugiri.solr.MeaningComponent"/>
  <!-- q={!related}ID: the documents on the same subject. -->
  <queryParser name="related" class="dev.kugiri.solr.RelatedQParserPlugin"/>
  <!-- topics=true: labelled facets. -->
  <searchComponent name="topics" class="dev.kugiri.solr.TopicComponent"/>
  <!-- fq={!topic}12: the documents that the facet counts. -->
  <queryParser name="topic" class="dev.kugiri.solr.TopicQParserPlugin"/>
  <!-- fl=id,[topics]: each hit's topics, with labels. -->
  <transformer name="topics" class="dev.kugiri.solr.TopicTransformerFactory"/>
  <!-- The models on every replica, and how many documents are still to be reindexed. -->
  <requestHandler name="/admin/kugiri" class="dev.kugiri.solr.StatusHandler"/>
</config>
