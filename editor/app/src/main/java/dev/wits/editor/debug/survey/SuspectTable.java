package dev.wits.editor.debug.survey;

import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Suspect;
import dev.wits.schema.declaration.NodeIds;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The agents that are stuck, or that flip between choices. */
public final class SuspectTable extends SurveyTable<SuspectTable.Row> {
    /** One line of it, with the name of the behaviour that the node is in. */
    public record Row(Suspect suspect, String behavior) {}

    public SuspectTable(Consumer<Suspect> open) {
        super("survey-suspects", row -> open.accept(row.suspect()));
        addText("Agent", 120, row -> row.suspect().name());
        addText("Trouble", 80, row -> row.suspect().kind() == Suspect.Kind.STUCK ? "Stuck" : "Flips");
        addText("In", 110, Row::behavior);
        addText("What it does", 480, row -> row.suspect().text());
    }

    public void show(List<Suspect> suspects, NodeIndex index) {
        Function<Suspect, String> behavior = suspect -> index.find(suspect.node())
                .map(NodeIds::definitionOf)
                .map(found -> found.value("Name"))
                .orElse("");
        List<Row> rows = suspects.stream()
                .map(each -> new Row(each, behavior.apply(each)))
                .toList();
        replace(
                rows,
                row -> List.of(
                        row.suspect().agent(),
                        row.suspect().kind(),
                        row.suspect().node()));
    }
}
