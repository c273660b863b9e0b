<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.12</luceneMatchVersion>
  <schemaFactory class="ClassicIndexSchemaFactory"/>

  <!-- Either field may match, and their scores are added. The title counts as it does in Kugiri's handler. -->
  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="defType">edismax</str>
      <str name="qf">kuromoji bigrams title_kuromoji^0.3</str>
      <str name="tie">1</str>
      <!-- Not mm=100%, which would require both sides of an OR. -->
      <str name="q.op">AND</str>
      <str name="f.title.qf">title_kuromoji title_bigrams</str>
      <str name="f.text.qf">kuromoji bigrams</str>
    </lst>
  </requestHandler>
</config>
