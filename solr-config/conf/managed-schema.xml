<?xml version="1.0" encoding="UTF-8"?>
<!--
  A schema for Japanese search and topic facets. It loads as it is: the *.kugiri files in this folder
  are empty models, under which search works on characters and there are no topics or suggestions.
  Overwrite them with the files that `kugiri train` writes, reload the core and reindex.

  Or leave them, and name other files in core.properties or with the Config API's set-user-property:

    kugiri.words          the word model
    kugiri.topics         the topic model
    kugiri.meaning        the meaning model
    kugiri.phrases        the phrase model (used in solrconfig.xml)
    kugiri.overrides      your corrections to the word model
    kugiri.labels         your names for the topics (used in solrconfig.xml)
    kugiri.synonyms       your synonyms (used in solrconfig.xml)
    kugiri.blocked        the words that no suggestion may have (used in solrconfig.xml)
    kugiri.terms          the version of the terms that new documents get

  A file that is named and missing stops the core from loading. The first change through the Schema
  API rewrites this file without its comments, and with each property replaced by its value.
-->
<schema name="kugiri" version="1.7">
  <uniqueKey>id</uniqueKey>

  <!-- What you send. It is stored, so that Kugiri can train on it and reindex from it. -->
  <field name="id" type="string" required="true"/>
  <field name="title" type="text_kugiri"/>
  <!-- Searched through `search`: indexing it here as well would double the index. -->
  <field name="text" type="text_kugiri" indexed="false" multiValued="true"/>
  <!-- Optional: topic ids, or "none", that replace the document's inferred topics. -->
  <field name="topic_pins" type="string" multiValued="true"/>

  <!-- To search another field and let it count toward the topics, copy it to these two. -->
  <field name="search" type="text_kugiri" stored="false" multiValued="true"/>
  <field name="words" type="text_kugiri_words" stored="false" multiValued="true"/>
  <copyField source="title" dest="search"/>
  <copyField source="text" dest="search"/>
  <copyField source="title" dest="words"/>
  <copyField source="text" dest="words"/>

  <!-- Optional: titles and names that are suggested with no training, as soon as they are indexed. -->
  <field name="kugiri_titles" type="kugiri_titles" stored="false" multiValued="true"/>
  <field name="kugiri_names" type="kugiri_names" stored="false" multiValued="true"/>
  <copyField source="title" dest="kugiri_titles"/>
  <copyField source="text" dest="kugiri_names"/>

  <!-- Written by the update processor, which discards what a client sends for them. -->
  <field name="topics" type="string" multiValued="true"/>
  <field name="topic_weights" type="kugiri_weights"/>
  <field name="keyphrases" type="string" multiValued="true"/>
  <field name="kugiri_meaning" type="kugiri_meaning" indexed="false" stored="false"
         docValues="true" useDocValuesAsStored="false"/>
  <field name="kugiri_models" type="string" stored="false" useDocValuesAsStored="false"/>

  <!-- Solr's own: versions for atomic updates and SolrCloud, and the two for nested documents. -->
  <field name="_version_" type="plong" indexed="false" stored="false"/>
  <field name="_root_" type="string" stored="false" useDocValuesAsStored="false"/>
  <field name="_nest_path_" type="nest_path"/>

  <dynamicField name="*_s" type="string"/>
  <dynamicField name="*_ss" type="string" multiValued="true"/>
  <dynamicField name="*_i" type="pint"/>
  <dynamicField name="*_l" type="plong"/>
  <dynamicField name="*_d" type="pdouble"/>
  <dynamicField name="*_b" type="boolean"/>
  <dynamicField name="*_dt" type="pdate"/>
  <dynamicField name="*_t" type="text_kugiri"/>

  <!-- For search: any span copied from a document finds it, and whole words rank first. -->
  <fieldType name="text_kugiri" class="solr.TextField" positionIncrementGap="120">
    <analyzer type="index">
      <tokenizer name="kugiri" mode="index" terms="${kugiri.terms:3}"
                 model="${kugiri.words:words.kugiri}"
                 overrides="${kugiri.overrides:overrides.txt}"/>
    </analyzer>
    <analyzer type="query">
      <tokenizer name="kugiri" mode="query" terms="${kugiri.terms:3}"
                 model="${kugiri.words:words.kugiri}"
                 overrides="${kugiri.overrides:overrides.txt}"/>
    </analyzer>
    <!-- Wildcard and fuzzy terms are not cut into words, only normalised. -->
    <analyzer type="multiterm">
      <tokenizer name="keyword"/>
      <filter name="kugiriNormalize"/>
    </analyzer>
  </fieldType>

  <!--
    For payload queries: each content word of a passage once, with its topic's id as a payload. The
    update processor takes its models from this type too.
  -->
  <fieldType name="text_kugiri_words" class="solr.TextField" positionIncrementGap="1">
    <analyzer type="index">
      <tokenizer name="kugiri" mode="words"
                 model="${kugiri.words:words.kugiri}"
                 overrides="${kugiri.overrides:overrides.txt}"/>
      <filter name="kugiriTopics" distinct="true" model="${kugiri.topics:topics.kugiri}"/>
    </analyzer>
    <analyzer type="query">
      <tokenizer name="kugiri" mode="words"
                 model="${kugiri.words:words.kugiri}"
                 overrides="${kugiri.overrides:overrides.txt}"/>
    </analyzer>
    <analyzer type="multiterm">
      <tokenizer name="keyword"/>
      <filter name="kugiriNormalize"/>
    </analyzer>
  </fieldType>

  <!-- Each title or name once, under the key by which it is typed. -->
  <fieldType name="kugiri_titles" class="solr.TextField" omitNorms="true"
             omitTermFreqAndPositions="true">
    <analyzer><tokenizer name="kugiriNames" titles="true"/></analyzer>
  </fieldType>
  <fieldType name="kugiri_names" class="solr.TextField" omitNorms="true"
             omitTermFreqAndPositions="true">
    <analyzer><tokenizer name="kugiriNames"/></analyzer>
  </fieldType>

  <!-- A mixture such as "12|0.61 3|0.2": each topic's id with its weight as the payload. -->
  <fieldType name="kugiri_weights" class="solr.TextField" omitNorms="true">
    <analyzer>
      <tokenizer name="whitespace"/>
      <filter name="delimitedPayload" encoder="float"/>
    </analyzer>
  </fieldType>

  <!-- A document's vector. Its model also weighs a question's words and finds key phrases. -->
  <fieldType name="kugiri_meaning" class="dev.kugiri.solr.MeaningField"
             model="${kugiri.meaning:meaning.kugiri}" title="title"/>

  <fieldType name="string" class="solr.StrField" sortMissingLast="true"/>
  <fieldType name="boolean" class="solr.BoolField" sortMissingLast="true"/>
  <fieldType name="pint" class="solr.IntPointField"/>
  <fieldType name="plong" class="solr.LongPointField"/>
  <fieldType name="pdouble" class="solr.DoublePointField"/>
  <fieldType name="pdate" class="solr.DatePointField"/>
  <fieldType name="nest_path" class="solr.NestPathField"/>
</schema>
