package dev.wits.runtime.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.program.Program;
import dev.wits.runtime.LoadException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedBundleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            first    | "bundle":2              | "bundle":3             | this is a bundle of version 3
            first    | "add"                   | "teleport"             | needs teleport, which this engine lacks
            first    | ["variable","Int",0]    | ["variable","Int",1]   | there is no variable 1
            first    | ["constant","Int",1]    | ["constant","Int",1e10]| not a whole number
            first    | ["constant","Int",1]    | ["constant","Float",1] | the types in 'add' do not fit
            first    | "id":3                  | "id":2                 | a node is missing or out of order
            first    | "Reactive":false        | "Reactive":0           | wrong kind of value
            first    | "arguments"             | "argumnets"            | 'argumnets' has no meaning here
            calls    | "Behavior","Adds"]      | "Behavior","Calls"]    | cannot take this
            spawning | "Extends":"Grunt"       | "Extends":"Elite"      | in a circle
            machine  | "Initial":[4]           | "Initial":[1]          | cannot be entered
            machine  | "To":[3]                | "To":[3,4]             | cannot be entered
            order    | "kind":"Log"            | "kind":"Log","parts":1 | wrong kind of value
            fact-reading | "String","item"]    | "String","iten"]       | the types in 'has_fact' do not fit
            fact-reading | ["count_facts","Int" | ["fact_value","Int"   | the types in 'fact_value' do not fit
            for-each | ["variable","Float",1]  | ["variable","String",2] | something that it needs
            for-each | ["variable","Int[]",0]  | ["constant","Int",0]   | the value of In does not fit
            goap     | "kind":"Goal"           | "kind":"Step"          | 'Cost' is missing
            sets     | ["Medic","Chief"]       | ["Medic","Cook"]       | an archetype that is not there
            saving   | "To":[5]                | "To":[99]              | cannot be entered
            sensors  | "Repeat":true           | "Repeat":1             | wrong kind of value
            """)
    void theErrorSaysWhatIsWrongAndOnWhichLine(String name, String from, String to, String reason) {
        Case test = new Case(name);
        String text = new String(test.bundle(), UTF_8);
        int at = text.indexOf(from);
        String damaged = text.substring(0, at) + to + text.substring(at + from.length());
        long line =
                reason.contains("lacks") ? 1 : text.substring(0, at + 1).lines().count();

        assertThatThrownBy(() -> new ScriptRunner(test.program(), damaged.getBytes(UTF_8), 1))
                .isInstanceOf(LoadException.class)
                .hasMessageStartingWith("bundle.json:" + line + ":")
                .hasMessageContaining(reason);
    }

    @Test
    void aBundleThatIsCutShortAnywhereIsRefused() {
        Case test = new Case("first");
        Program program = test.program();
        String text = new String(test.bundle(), UTF_8).strip();
        for (int length = 0; length < text.length(); length++) {
            byte[] start = text.substring(0, length).getBytes(UTF_8);

            assertThatThrownBy(() -> new ScriptRunner(program, start, 1))
                    .isInstanceOf(LoadException.class)
                    .hasMessageStartingWith("bundle.json:");
        }
    }

    @Test
    void aCircleThatOnlyAnExtensionClosesIsRefused() {
        Case test = new Case("sets");
        String damaged =
                new String(test.bundle(), UTF_8).replace("\"Behavior\",\"BreakIn\"]", "\"Behavior\",\"Main\"]");

        assertThatThrownBy(() -> new ScriptRunner(test.program(), damaged.getBytes(UTF_8), 1))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("is used in a circle");
    }

    @Test
    void aBehaviourThatRunsItselfIsRefused() {
        Case test = new Case("calls");
        String damaged = new String(test.bundle(), UTF_8).replace("\"Adds\"]}}", "\"Calls\"]}}");

        assertThatThrownBy(() -> new ScriptRunner(test.program(), damaged.getBytes(UTF_8), 1))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("Calls is used in a circle");
    }
}
