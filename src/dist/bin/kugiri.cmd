@echo off
rem Runs Kugiri. JAVA_HOME chooses the Java, and JAVA_OPTS gives it options, such as -Xmx4g.
rem Kugiri prints UTF-8, so run "chcp 65001" once in a console that shows another code page.
setlocal
for %%F in ("%~dp0..") do set "KUGIRI_HOME=%%~fF"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "-Dkugiri.home=%KUGIRI_HOME%" %JAVA_OPTS% -cp "%KUGIRI_HOME%\lib\*;%KUGIRI_HOME%\lib\cli\*" dev.kugiri.cli.Kugiri %*
exit /b %ERRORLEVEL%
