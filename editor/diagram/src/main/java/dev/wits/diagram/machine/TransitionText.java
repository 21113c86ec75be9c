package dev.wits.diagram.machine;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * What a transition's label says.
 *
 * @param phrases such as "noise" and "when health &gt; 30"
 * @param lines the same, joined and cut to fit
 * @param order its turn among its state's transitions, from 1, or 0 if it has no rivals
 * @param broken whether it names a state that there is not
 * @param isConnector whether it names its targets in the place of an arrow to them
 */
record TransitionText(
        Element transition,
        LayoutState source,
        List<LayoutState> targets,
        List<String> phrases,
        List<String> lines,
        double width,
        int order,
        boolean broken,
        boolean isConnector) {
    static final double LINE = TextStyle.CODE.size() + 4;
    static final double PADDING = 9;

    private static final String BETWEEN = " · ";
    private static final double WRAP_AT = 200;
    private static final double WIDEST = 270;
    private static final AttributeType AFTER =
            MachineParts.TRANSITION.attribute("After").orElseThrow();

    static TransitionText of(
            Element transition, LayoutState source, List<LayoutState> targets, List<String> missing, int order) {
        List<String> phrases = phrasesOf(transition, source, missing);
        List<String> lines = new ArrayList<>();
        phrases.forEach(phrase -> append(lines, BETWEEN, phrase));
        return new TransitionText(
                transition, source, targets, phrases, lines, widthOf(lines, order), order, !missing.isEmpty(), false);
    }

    TransitionText asConnector() {
        List<String> longer = new ArrayList<>(lines);
        append(
                longer,
                " ",
                targets.stream().map(state -> state.element.value("Name")).collect(Collectors.joining(", ", "→ ", "")));
        return new TransitionText(
                transition, source, targets, phrases, longer, widthOf(longer, order), order, broken, true);
    }

    private static void append(List<String> lines, String joint, String phrase) {
        String cut = TextStyle.CODE.shorten(phrase, WIDEST);
        int last = lines.size() - 1;
        if (last >= 0 && TextStyle.CODE.width(lines.get(last) + joint + cut) <= WRAP_AT) {
            lines.set(last, lines.get(last) + joint + cut);
        } else {
            lines.add(cut);
        }
    }

    private static double widthOf(List<String> lines, int order) {
        return lines.stream().mapToDouble(TextStyle.CODE::width).max().orElse(0) + 2 * PADDING + orderWidth(order);
    }

    /** Returns the room that the number takes, before the text. */
    static double orderWidth(int order) {
        return order == 0 ? 0 : Math.max(LINE, TextStyle.SMALL.width(String.valueOf(order)) + 8);
    }

    /** Returns the point from which the bends of its arrow count. */
    Position origin() {
        return (source.isMachine() && !targets.isEmpty() ? targets.get(0) : source).origin();
    }

    String text() {
        return String.join(BETWEEN, phrases);
    }

    boolean disabled() {
        return source.disabled || transition.isDisabled();
    }

    double height() {
        return lines.size() * LINE + 6;
    }

    private static List<String> phrasesOf(Element transition, LayoutState source, List<String> missing) {
        List<String> phrases = new ArrayList<>();
        if (!transition.value("Name").isEmpty()) {
            phrases.add("“" + transition.value("Name") + "”");
        }
        if (source.isMachine()) {
            phrases.add("in any state");
        }
        phrases.addAll(causesOf(transition));
        int nodes = transition.enabledNodes().size();
        if (nodes > 0) {
            phrases.add("runs " + DisplayText.count(nodes, "node"));
        }
        String priority = transition.value("Priority");
        if (!priority.isEmpty() && !priority.equals("0")) {
            phrases.add("priority " + priority);
        }
        if (transition.flag("Internal")) {
            phrases.add("internal");
        }
        if (NameLists.names(transition.value("To")).isEmpty()) {
            phrases.add("stays");
        } else if (!missing.isEmpty()) {
            phrases.add("to missing " + String.join(", ", missing));
        }
        return phrases;
    }

    private static List<String> causesOf(Element transition) {
        List<String> causes = new ArrayList<>();
        String events = transition.value("Event");
        if (!events.isEmpty()) {
            causes.add(events.equals("*") ? "any event" : events.replaceAll("[\\s,]+", " or "));
        }
        if (!transition.value("After").isEmpty()) {
            causes.add("after " + DisplayText.value(transition.value("After"), AFTER));
        }
        if (!transition.value("On").isEmpty()) {
            causes.add("on " + transition.value("On").toLowerCase(Locale.ROOT));
        }
        if (!transition.value("When").isEmpty()) {
            causes.add("when " + transition.value("When"));
        }
        return causes.isEmpty() ? List.of("at once") : causes;
    }
}
