<?xml version="1.0" encoding="UTF-8"?>
<!--
  For the command line and the tests; not in the plugin jar. Solr logs a stack trace for each
  request that it refuses, and the caller has that error already, so the log is off unless asked
  for: JAVA_OPTS=-Dkugiri.log=info (or warn, or debug).
-->
<Configuration shutdownHook="disable">
  <Appenders>
    <Console name="stderr" target="SYSTEM_ERR">
      <PatternLayout charset="UTF-8" pattern="%d{HH:mm:ss.SSS} %-5level %c{1} %msg%n"/>
    </Console>
  </Appenders>
  <Loggers>
    <Root level="${sys:kugiri.log:-off}">
      <AppenderRef ref="stderr"/>
    </Root>
  </Loggers>
</Configuration>
