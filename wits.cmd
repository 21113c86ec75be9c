@echo off
rem The wits command, for a checkout: builds what is missing or stale, then runs it.
setlocal
set "ROOT=%~dp0"
set "BUILT=%ROOT%editor\cli\target\quick"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%BUILT%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath \"$env:BUILT\built\").LastWriteTime; $sources = @(Get-Item pom.xml, schema\pom.xml, *\*\pom.xml) + @(Get-Item schema\src\main, *\*\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
echo wits: building ^(the first time also downloads libraries^)... 1>&2
if exist "%BUILT%\built" del "%BUILT%\built"
if exist "%BUILT%\lib" rmdir /s /q "%BUILT%\lib"
if exist "%BUILT%\editor.jsa" del /f "%BUILT%\editor.jsa"
pushd "%ROOT%"
call mvnw.cmd --batch-mode --quiet -Dquick -Dmaven.test.skip -pl editor/cli -am package 1>&2
set "RESULT=%ERRORLEVEL%"
popd
if not "%RESULT%"=="0" (
  echo wits: the build failed; see above 1>&2
  exit /b 1
)
type nul >"%BUILT%\built"

:run
rem The editor keeps to Java's quick compiler. The optimising one takes a core for the first minute, and edits stutter.
rem It starts from an archive of its classes, which it makes when it first ends.
set "ARCHIVE=%BUILT%\editor.jsa"
set SHARE="-XX:DumpLoadedClassList=%ARCHIVE%.classes"
if exist "%ARCHIVE%" set SHARE="-XX:SharedArchiveFile=%ARCHIVE%"
set OPTIONS=-XX:TieredStopAtLevel=1 -Xlog:cds=off "-Dwits.archive=%ARCHIVE%" %SHARE%
if not "%~1"=="" if not "%~1"=="edit" set "OPTIONS="
rem A picture is done before the optimising compiler has paid its way.
if "%~1"=="render" set "OPTIONS=-XX:TieredStopAtLevel=1"
rem JavaFX loads native code and uses sun.misc.Unsafe. Newer Javas warn of both unless told, and Java 17 takes these too.
set "NATIVE=--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
"%JAVA%" %OPTIONS% %NATIVE% "-Dwits.launcher=%~f0" -cp "%BUILT%\wits-cli.jar;%BUILT%\lib\*" dev.wits.cli.Main %*
