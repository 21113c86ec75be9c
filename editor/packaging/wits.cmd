@echo off
rem The wits command. It needs Java 17 or newer.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "COMPILER="
if "%~1"=="" set "COMPILER=-XX:TieredStopAtLevel=1"
if "%~1"=="edit" set "COMPILER=-XX:TieredStopAtLevel=1"
rem JavaFX loads native code and uses sun.misc.Unsafe. Newer Javas warn of both unless told, and Java 17 takes these too.
set "NATIVE=--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
"%JAVA%" %COMPILER% %NATIVE% "-Dwits.launcher=%~f0" -cp "%~dp0lib\*;%~dp0lib\win\*" dev.wits.cli.Main %*
