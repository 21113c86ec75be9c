@echo off
rem The wits command. It needs Java 17 or newer.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "COMPILER="
if "%~1"=="" set "COMPILER=-XX:TieredStopAtLevel=1"
if "%~1"=="edit" set "COMPILER=-XX:TieredStopAtLevel=1"
"%JAVA%" %COMPILER% "-Dwits.launcher=%~f0" -cp "%~dp0lib\*;%~dp0lib\win\*" dev.wits.cli.Main %*
