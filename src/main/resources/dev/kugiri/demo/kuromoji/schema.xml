<?xml version="1.0" encoding="UTF-8"?>
<!-- What the demo compares Kugiri with: Lucene's JapaneseAnalyzer and CJKAnalyzer, as in the benchmarks. -->
<schema name="kuromoji" version="1.7">
  <uniqueKey>id</uniqueKey>

  <field name="id" type="string" required="true"/>
  <field name="title" type="text_kuromoji" indexed="false"/>
  <field name="text" type="text_kuromoji" indexed="false" multiValued="true"/>

  <field name="kuromoji" type="text_kuromoji" stored="false" multiValued="true"/>
  <!-- Stored, so that a hit that only the bigrams find can be highlighted. -->
  <field name="bigrams" type="text_bigrams" multiValued="true"/>
  <field name="title_kuromoji" type="text_kuromoji" stored="false"/>
  <field name="title_bigrams" type="text_bigrams" stored="false"/>
  <copyField source="title" dest="title_kuromoji"/>
  <copyField source="title" dest="title_bigrams"/>
  <copyField source="title" dest="kuromoji"/>
  <copyField source="text" dest="kuromoji"/>
  <copyField source="title" dest="bigrams"/>
  <copyField source="text" dest="bigrams"/>

  <fieldType name="string" class="solr.StrField"/>
  <fieldType name="text_kuromoji" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.ja.JapaneseAnalyzer"/>
  </fieldType>
  <fieldType name="text_bigrams" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.cjk.CJKAnalyzer"/>
  </fieldType>

  <!-- For comparing cuts. In normal mode Kuromoji gives its best cut, as Kugiri's mode=words does. -->
  <fieldType name="text_cut" class="solr.TextField">
    <analyzer>
      <charFilter name="cjkWidth"/>
      <tokenizer name="japanese" mode="normal"/>
    </analyzer>
  </fieldType>
</schema>
