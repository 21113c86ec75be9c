package dev.wits.groovy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.Problem;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import groovy.lang.GroovyShell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompilingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            count = 1; helth = 2               | 12 | there is no variable 'helth'; did you mean 'health'?
            total = 2                          | 1  | declare it with def
            return running                     | 8  | did you mean 'Running'?
            count = 7 / 2                      | 9  | of type double, but int is needed
            home = self                        | 1  | of type Target, but Vector is needed
            limit++                            | 1  | 'limit' is an In parameter
            time = 3                           | 1  | 'time' can only be read
            self.armor = 3                     | 1  | 'armor' can only be read
            health = self.armour               | 15 | did you mean 'armor'?
            health = home.armor                | 10 | has no property 'armor'
            health = clmap(1, 2, 3)            | 10 | did you mean 'clamp'?
            health = clamp(1, 2)               | 10 | clamp cannot be called with these values
            health = word / 2                  | 10 | only a number or a vector can be divided
            inState('Calm')                    | 1  | there is no state 'Calm'
            inState(word)                      | 1  | write it in quotes
            return 3                           | 8  | a script cannot return this
            health = * 2                       | 10 | look for a missing bracket, quote or value
            word = “hi”                        | 8  | curly quote
            Strng s = 'a'                      | 7  | there is no type 'Strng'
            int min(int a) { a }               | 1  | the name 'min' is taken
            System.out                         | 1  | cannot use 'System'
            health = Math.random()             | 15 | no method 'random'
            println 'hi'                       | 1  | no function 'println'
            def f = new File('notes')          | 9  | cannot use new
            def f = 'notes' as File            | 9  | cannot use 'File'
            File f = ['notes']                 | 6  | cannot use 'File'
            word.getClass()                    | 6  | no method 'getClass'
            word.metaClass                     | 6  | no property 'metaClass'
            word['bytes']                      | 1  | only a map takes text
            word."$word"()                     | 6  | write the name itself
            try { count++ } finally {}         | 1  | cannot throw or catch
            record Pair(int a) {}              | 1  | cannot declare or import types
            int f(@Deprecated int n) { n }     | 7  | cannot have annotations
            """)
    void anErrorHasItsPlaceItsCauseAndARemedy(String script, int column, String words) {
        assertThat(Game.problems(Game.file(script, "done")))
                .anySatisfy(problem -> assertThat(problem.toString())
                        .startsWith("ai.wits.xml:2:" + column + ": error: ")
                        .contains(words, "; "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "oops",
                "\n  def a = 1 &lt; 2 &amp;&amp; oops",
                "\r\n\r\n  def a = 1\r\n  def b = 2\r\n\ta = oops\r\n",
                "\r def a = 1\r a = oops",
                " <![CDATA[\r\n def a = '&lt;' + (1 < 2) + oops ]]>",
                "def a = 1 <![CDATA[<]]> 2 <!-- a remark\n&amp; --> &amp;&amp; <?note x?> oops",
                "<Comment>First.</Comment>\n def a = 1\n <Comment>Second.</Comment> a = oops",
                "&#10;&#32;def a = '&#x1F600;\uD83D\uDE00'&#10;a = '\uD83D\uDE00' + oops",
            })
    void aPlaceIsFoundHoweverTheTextIsSpelt(String content) {
        String xml = "<Wits><Tree Name='Main'>\n<Script>" + content + "</Script></Tree></Wits>";
        Location expected = new Source("ai.wits.xml", xml).at(xml.indexOf("oops"));
        assertThat(Game.problems(xml))
                .singleElement()
                .asString()
                .startsWith(expected + ": error: there is no variable 'oops'");
    }

    @Test
    void theGamesOwnObjectsAreOutOfReach() {
        assertThat(Game.problems("""
        <Wits><ObjectType Name="Key"/><PropertyType Name="key" Type="Key"/>
          <Tree Name="Main"><Variable Name="held" Type="Key"/><Script>held != null</Script></Tree>
        </Wits>"""))
                .singleElement()
                .asString()
                .contains("held holds the game's own objects, which a script cannot use");
    }

    @Test
    void oneScriptsErrorDoesNotHideAnothers() {
        assertThat(Game.problems("""
                        <Wits><Tree Name="Main"><Sequence>
                          <Script>int n = 'text'.size(1)</Script>
                          <Script>def a = )</Script>
                          <Script>return true</Script>
                          <Script>oops = 1</Script>
                          <Script>Oops a = null</Script>
                          <Script/>
                          <Script Disabled="true">) (</Script>
                        </Sequence></Tree></Wits>""")).extracting(Problem::line).containsExactly(2, 3, 5, 6);
    }

    @Test
    void checkingRunsNoCompileTimeAnnotation(@TempDir Path folder) throws IOException {
        Path mark = folder.resolve("mark");
        String script = "@groovy.transform.ASTTest(value = { new File('%s').text = 'ran' })\ndef a = 1"
                .formatted(mark.toString().replace('\\', '/'));

        assertThat(Game.problems(Game.file(script, "done")).get(0).toString())
                .startsWith("ai.wits.xml:2:1: error: a script cannot have annotations");
        assertThat(mark).doesNotExist();

        // Plain Groovy runs it just by compiling, so the mark would have shown.
        new GroovyShell().parse(script);
        assertThat(Files.readString(mark)).isEqualTo("ran");
    }
}
