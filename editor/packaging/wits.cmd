@echo off
rem The wits command. It needs Java 17 or newer.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem The editor starts from an archive of its classes, which it makes when it first ends.
set "ARCHIVE=%~dp0lib\editor.jsa"
set SHARE="-XX:DumpLoadedClassList=%ARCHIVE%.classes"
if exist "%ARCHIVE%" set SHARE="-XX:SharedArchiveFile=%ARCHIVE%"
set OPTIONS=-XX:TieredStopAtLevel=1 -Xlog:cds=off "-Dwits.archive=%ARCHIVE%" %SHARE%
if not "%~1"=="" if not "%~1"=="edit" set "OPTIONS="
rem A picture is done before the optimising compiler has paid its way.
if "%~1"=="render" set "OPTIONS=-XX:TieredStopAtLevel=1"
rem JavaFX loads native code and uses sun.misc.Unsafe. Newer Javas warn of both unless told, and Java 17 takes these too.
set "NATIVE=--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
"%JAVA%" %OPTIONS% %NATIVE% "-Dwits.launcher=%~f0" -cp "%~dp0lib\*;%~dp0lib\win\*" dev.wits.cli.Main %*
