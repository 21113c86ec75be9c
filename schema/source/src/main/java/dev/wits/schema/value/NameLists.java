package dev.wits.schema.value;

import dev.wits.program.StateChart;
import dev.wits.program.TypedNode;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the attributes that list several names. */
public final class NameLists {
    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,]+");

    private NameLists() {}

    /** Splits a list such as {@code Returns} or {@code Trace} at spaces and commas. */
    public static List<String> words(String list) {
        return SEPARATOR.splitAsStream(list).filter(word -> !word.isEmpty()).toList();
    }

    /** Splits a list of names between commas. */
    public static List<String> names(String list) {
        return COMMA.splitAsStream(list)
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** Returns the events that a transition lists. Each stands for itself and whatever goes on from it after a dot. */
    public static List<String> events(TypedNode<?> transition) {
        return events(transition.text("Event"));
    }

    /** Does the same for the text of an {@code Event} attribute. */
    public static List<String> events(String list) {
        return list.isEmpty()
                ? List.of()
                : NameLists.words(list).stream()
                        .map(name -> name.replaceAll("\\.\\*?$", ""))
                        .map(name -> name.isEmpty() ? "*" : name)
                        .toList();
    }

    /** Returns the states that an attribute names, leaving out names that are wrong. */
    public static <N extends TypedNode<N>> List<StateChart.State<N>> states(
            StateChart<N> chart, N node, String attribute) {
        return names(node.text(attribute)).stream()
                .filter(chart.byName()::containsKey)
                .map(chart.byName()::get)
                .toList();
    }
}
