package dev.wits.importers.behavior3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.importers.ImportFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the trees of behavior3 do once they are imported. */
class Behavior3ImportTest extends ImportFixture {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Repeater           | "maxLoop": 0   | Failure | Running | never run the child
            Repeater           | "maxLoop": "3" | Failure | Failure | in the same tick
            RepeatUntilFailure | "maxLoop": " " | Success | Running | in the same tick
            RepeatUntilSuccess | "maxLoop": null | Failure | Running | in the same tick
            Limiter            | "maxLoop": ""  | Success | Success | behavior3 refuses that
            MaxTime            | "maxTime": 0   | Running | Running | behavior3 refuses that
            """)
    void aBlankOrZeroLimitIsNone(String name, String limit, String child, String status, String warning) {
        String problems = importText("""
                {"root": "a", "nodes": {"a": {"name": "%s", "properties": {%s}, "child": "b"}, "b": {"name": "Go"}}}""".formatted(name, limit));

        assertThat(problems).contains(warning);
        expect("<Mock Type='Go' Returns='" + child + "'/><Tick Count='3'/><Expect Status='" + status + "'/>");
    }

    @Test
    void notesAndLooseNodesAreKept() {
        String problems = importText("""
                {"root": "a", "custom_nodes": [{"name": "Wait", "category": "action", "properties": {"turns": 1}}], "nodes": {
                  "a": {"name": "Limiter", "properties": {"maxLoop": 2}, "child": "b", "description": "Twice only"},
                  "b": {"name": "Wait", "title": "Wait <turns>", "properties": {"turns": 3}},
                  "c": {"name": "Failer"}}}""");

        assertThat(problems).contains("source.txt:4:8: warning: Failer: nothing leads to this");
        assertThat(written()).contains("<Comment>Twice only</Comment>", "Name=\"Wait 3\"", "<Draft>");
        expect(
                "<Mock Type='Wait' Returns='Success'/><Tick Count='2'/><Expect Status='Success' Started='Wait' turns='3'/><Tick/><Expect Status='Failure'/>");
    }
}
