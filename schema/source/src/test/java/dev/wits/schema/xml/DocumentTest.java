package dev.wits.schema.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.text.Markup;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DocumentTest {
    private static final String TEXT = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!-- a <comment> with "tags" -->
            <Wits   Version='1' xmlns:studio="urn:studio">
            \t<Tree Name = "Caf\u00e9 > bar" studio:owner='AI'><![CDATA[<not a="tag">]]><?tool <x>?>
                <Wait When="a &lt; b &amp;&amp; c"
                      Duration="1s" /></Tree >
              <studio:Note/>
            </Wits>
            """;

    static Stream<Arguments> savedForms() {
        return Stream.of(
                Arguments.of("UTF-8", TEXT),
                Arguments.of("UTF-8", "\uFEFF" + TEXT),
                Arguments.of("UTF-8", TEXT.replace("\n", "\r\n")),
                Arguments.of("UTF-8", TEXT.replace("\n", "\r")),
                Arguments.of("UTF-8", TEXT.replace("UTF-8", "UTF-16")),
                Arguments.of("UTF-16LE", "\uFEFF" + TEXT),
                Arguments.of("UTF-16BE", "\uFEFF" + TEXT),
                Arguments.of("UTF-16LE", TEXT.replace("UTF-8", "UTF-16")),
                Arguments.of("UTF-16BE", TEXT.replace("UTF-8", "UTF-16")),
                Arguments.of("UTF-32LE", "\uFEFF" + TEXT),
                Arguments.of("ISO-8859-15", TEXT.replace("UTF-8", "iso-8859-15")),
                Arguments.of("GBK", TEXT.replace("UTF-8", "GBK")),
                Arguments.of("ISO-8859-1", TEXT.replace("UTF-8", "ISO-8859-1")),
                Arguments.of("windows-1252", TEXT.replace("UTF-8", "windows-1252")));
    }

    private static Element tree(Document document) {
        return document.root().orElseThrow().children().get(0);
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void everyFormReadsAlikeAndSavesToTheSameBytes(String charset, String text) throws IOException {
        Document document = Document.read("a", text.getBytes(charset));

        assertThat(tree(document).value("name")).isEqualTo("Caf\u00e9 > bar");
        assertThat(tree(document).children().get(0).locationOf("Duration")).hasToString("a:6:21");
        assertThat(document.bytes()).isEqualTo(text.getBytes(charset));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void anEditChangesOnlyWhatItTouches(String charset, String text) throws IOException {
        Document document = Document.read("a", text.getBytes(charset));
        Attribute duration =
                tree(document).children().get(0).attribute("Duration").orElseThrow();

        Document edited = document.replace(duration.valueStart(), duration.valueEnd(), "25s");

        assertThat(edited.bytes()).isEqualTo(text.replace("\"1s\"", "\"25s\"").getBytes(charset));
    }

    @Test
    void anyTextSurvivesAnAttributeEvenInAnEncodingThatLacksIt() {
        String typed = "\u5b88\u885b \"a\" <'b'> & \n\t\uD83D\uDE00";
        Document latin = Document.read("a", TEXT.replace("UTF-8", "ISO-8859-1").getBytes(StandardCharsets.ISO_8859_1));
        Attribute name = tree(latin).attribute("Name").orElseThrow();

        byte[] saved = latin.replace(name.valueStart(), name.valueEnd(), Markup.attribute(typed, '"'))
                .bytes();

        assertThat(tree(Document.read("a", saved)).value("Name")).isEqualTo(typed);
    }

    @Test
    void offsetsFrameEachElementAndReachIntoValues() {
        Document document = Document.of("a", TEXT);
        Element wait = tree(document).children().get(0);
        Attribute when = wait.attribute("When").orElseThrow();

        assertThat(TEXT.substring(wait.start(), wait.end())).startsWith("<Wait").endsWith("\" />");
        assertThat(TEXT.substring(tree(document).contentEnd(), tree(document).end()))
                .isEqualTo("</Tree >");
        assertThat(TEXT.charAt(when.locationOf(when.value().indexOf('c')).offset()))
                .isEqualTo('c');
        assertThat(document.elementAt(when.start())).contains(wait);
        assertThat(document.root().orElseThrow().children().get(1).isForeign()).isTrue();
    }

    @Test
    void bytesThatAreNoTextAreReportedAndKept() {
        byte[] bytes = "\uFEFF<Wits>\n  ab</Wits>".getBytes(StandardCharsets.UTF_8);
        bytes[12] = (byte) 0xFF;

        Document document = Document.read("a", bytes);

        assertThat(document.problem().orElseThrow().toString())
                .startsWith("a:2:3: error: this file is not valid UTF-8: the byte 0xFF");
        assertThat(document.bytes()).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            <Wait When="a < b"/>                -> 2:15 -> write &lt;
            <Wait When="a && b"/>               -> 2:15 -> write &amp;&amp;
            <Wait Name="R&D"/>                  -> 2:14 -> raw &
            <Wait Name="a&nbsp;b"/>             -> 2:14 -> raw &
            <Comment>a < b</Comment>            -> 2:12 -> write &lt;
            <Wait Name=\u201Ca\u201D/>                    -> 2:12 -> curly quote
            <Wait Name="a\u201D/>                    -> 2:14 -> curly quote
            <Wait Name="a\u201D Id="b"/>             -> 2:14 -> curly quote
            <Wait Name=a/>                      -> 2:12 -> needs quotes
            <Wait Name="a/>                     -> 2:12 -> never closed
            <Wait Name="a"                      -> 3:1  -> not closed
            <Wait\u00A0Name="a"/>                    -> 2:6  -> no-break space
            <Wait>                              -> 3:1  -> does not match <Wait> on line 2
            <Wait></wait>                       -> 2:7  -> same letter case
            <Wait Id="a" Id="b"/>               -> 2:1  -> repeats the attribute
            </Wits><Wits>                       -> 2:8  -> one outermost element
            <<<<<<< HEAD                        -> 2:1  -> merge conflict
            """)
    void aTypingSlipIsLocatedAndNamed(String line, String place, String message) {
        for (String ending : List.of("\n", "\r\n")) {
            Document document = Document.of("a", String.join(ending, "<Wits>", line, "</Wits>"));

            assertThat(document.problem().orElseThrow().toString())
                    .startsWith("a:" + place + ": error: ")
                    .contains(message);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            ``                                                                  -> the file is empty
            version https://git-lfs.github.com/spec/v1                          -> run 'git lfs pull'
            <Wits><Tree>                                                        -> ends before <Tree> is closed
            ` <?xml version="1.0"?><Wits/>`                                     -> before <?xml
            <!DOCTYPE Wits [<!ENTITY x SYSTEM "secret.txt">]><Wits>&x;</Wits>   -> DOCTYPE is not allowed
            {"json": true}                                                      -> not well-formed
            """)
    void aFileThatIsNotUsableXmlSaysWhy(String text, String message) {
        assertThat(Document.of("a", text).problem().orElseThrow().message()).contains(message);
    }

    @Test
    void nestingIsLimited() {
        assertThat(Document.of("a", "<a>".repeat(256) + "</a>".repeat(256)).problem())
                .isEmpty();
        assertThat(Document.of("a", "<a>".repeat(50_000))
                        .problem()
                        .orElseThrow()
                        .message())
                .contains("256 levels");
    }
}
