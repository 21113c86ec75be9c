package dev.wits.editor.debug.survey;

import dev.wits.diagram.DisplayText;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.NodeUsage;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javafx.scene.control.TableColumn;

/** How often each node, state, transition and option ran, how it ended and what it cost. */
public final class TallyTable extends SurveyTable<TallyTable.Row> {
    private static final double NOT_COUNTED = -1;

    private List<Row> rows = List.of();
    private boolean onlyUnused;

    /**
     * One line of it.
     *
     * @param isNode whether it is a node of a tree, rather than a state, a transition or an option
     */
    public record Row(String name, String behavior, String kind, boolean isNode, NodeUsage tally) {
        /** A game may count no more than the starts of what is not a node. */
        double counted(double number) {
            return isNode || number > 0 ? number : NOT_COUNTED;
        }

        double microsPerRun() {
            return tally.starts() == 0 ? NOT_COUNTED : counted(tally.nanos() / 1e3 / (double) tally.starts());
        }
    }

    /** It hands {@code open} the key of the row that is clicked. */
    public TallyTable(Consumer<String> open) {
        super("survey-nodes", row -> open.accept(row.tally().node()));
        addText("Name", 170, Row::name);
        addText("In", 90, Row::behavior);
        addText("Kind", 90, Row::kind);
        addNumber("Ran", 72, "%,.0f", row -> (double) row.tally().starts());
        addCount("Succeeded", 92, NodeUsage::successes);
        addCount("Failed", 72, NodeUsage::failures);
        addCount("Aborted", 76, NodeUsage::aborts);
        TableColumn<Row, Double> time = addNumber(
                "Total ms", 88, "%,.2f", row -> row.counted(row.tally().nanos() / 1e6));
        addNumber("µs a run", 80, "%,.1f", Row::microsPerRun);
        time.setSortType(TableColumn.SortType.DESCENDING);
        getSortOrder().add(time);
    }

    private void addCount(String title, double width, ToLongFunction<NodeUsage> count) {
        addNumber(title, width, "%,.0f", row -> row.counted((double) count.applyAsLong(row.tally())));
    }

    /** What was under way before the survey began has no start, but has run all the same. */
    public static boolean isUnused(NodeUsage tally) {
        return tally.starts() + tally.successes() + tally.failures() + tally.aborts() + tally.nanos() == 0;
    }

    public void show(List<NodeUsage> tallies, NodeIndex index) {
        rows = tallies.stream().map(tally -> rowOf(tally, index)).toList();
        showRows();
    }

    public void clear() {
        rows = List.of();
        showRows();
    }

    public void showOnlyUnused(boolean only) {
        onlyUnused = only;
        showRows();
    }

    private void showRows() {
        replace(
                rows.stream()
                        .filter(row -> !onlyUnused || isUnused(row.tally()))
                        .toList(),
                row -> row.tally().node());
    }

    private static Row rowOf(NodeUsage tally, NodeIndex index) {
        return index.find(tally.node())
                .map(element -> new Row(
                        nameOf(element),
                        NodeIds.definitionOf(element).value("Name"),
                        DisplayText.of(element.tag()),
                        !element.is(
                                MachineParts.STATE, MachineParts.FINAL, MachineParts.TRANSITION, ScoringParts.OPTION),
                        tally))
                .orElse(new Row(tally.node(), "", "", true, tally));
    }

    private static String nameOf(Element element) {
        if (!element.is(MachineParts.TRANSITION) || !element.value("Name").isEmpty()) {
            return NodeIndex.label(element);
        }
        String from = element.parent().map(NodeIds::label).orElse("");
        String trigger = Stream.of("Event", "On", "After", "When")
                .map(element::value)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .map(text -> " (" + text + ")")
                .orElse("");
        return from + (element.value("To").isEmpty() ? "" : " → " + element.value("To")) + trigger;
    }
}
