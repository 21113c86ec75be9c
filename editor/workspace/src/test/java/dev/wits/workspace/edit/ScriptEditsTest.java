package dev.wits.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptEditsTest {
    private static Document file(String script) {
        return Document.of("ai.wits.xml", "<Wits>\r\n  " + script.replace("~", "\r\n") + "\r\n</Wits>");
    }

    private static Element script(Document document) {
        return document.root().orElseThrow().children().get(0);
    }

    private static Document typed(Document document, String text) {
        return ScriptEdits.set(Address.of(script(document)), text)
                .change()
                .apply(document)
                .document();
    }

    /** A tilde stands for a line ending. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <Script/>                                | a < b       | <Script>a &lt; b</Script>
            <Script>a</Script>                       | if (a)~  b~~c | <Script>~    if (a)~      b~~    c~  </Script>
            <Script>~    a~    b~  </Script>         | a           | <Script>a</Script>
            <Script>a</Script>                       | ''          | <Script></Script>
            <Script><![CDATA[a]]></Script>           | a < b~  c   | <Script><![CDATA[~    a < b~      c~  ]]></Script>
            <Script><![CDATA[a]]></Script>           | a[b[0]]>1   | <Script>a[b[0]]&gt;1</Script>
            <Script>~    <Comment/>~  </Script>      | a           | <Script>~    <Comment/>~    a~  </Script>
            <Script>~    a~    <OnExit/>~  </Script> | b~c         | <Script>~    b~    c~    <OnExit/>~  </Script>
            """)
    void whatIsTypedIsWrittenInTheFilesStyleAndReadsBack(String before, String text, String after) {
        Document edited = typed(file(before), text.replace('~', '\n'));
        assertThat(edited.text()).isEqualTo(file(after).text());
        assertThat(ScriptEdits.shown(script(edited))).isEqualTo(text.replace('~', '\n'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<Script>a <!-- why --> + b</Script>", "<Script>a <Comment/> + b</Script>"})
    void xmlInTheMiddleOfAScriptIsNeverLost(String script) {
        assertThatThrownBy(() -> typed(file(script), "c")).isInstanceOf(EditRefused.class);
    }
}
