package dev.wits.diagram.machine;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What a transition's label says.
 *
 * @param text all of it, such as "noise · when health &gt; 30"
 * @param lines the same, broken and cut to fit
 * @param broken whether it names a state that there is not
 */
record TransitionText(
        Element transition, String text, List<String> lines, double width, boolean broken, boolean disabled) {
    static final double LINE = 15;

    private static final String BETWEEN = " · ";
    private static final double WRAP_AT = 175;
    private static final double WIDEST = 230;
    private static final double PADDING = 9;
    private static final AttributeType AFTER =
            MachineParts.TRANSITION.attribute("After").orElseThrow();

    static TransitionText of(Element transition, LayoutState source, List<String> missing) {
        List<String> phrases = phrasesOf(transition, source, missing);
        List<String> lines = new ArrayList<>();
        for (String phrase : phrases) {
            String cut = TextStyle.CODE.shorten(phrase, WIDEST);
            int last = lines.size() - 1;
            if (last >= 0 && TextStyle.CODE.width(lines.get(last) + BETWEEN + cut) <= WRAP_AT) {
                lines.set(last, lines.get(last) + BETWEEN + cut);
            } else {
                lines.add(cut);
            }
        }
        double width = lines.stream()
                .mapToDouble(line -> TextStyle.CODE.width(line))
                .max()
                .orElse(0);
        return new TransitionText(
                transition,
                String.join(BETWEEN, phrases),
                List.copyOf(lines),
                width + 2 * PADDING,
                !missing.isEmpty(),
                source.disabled || transition.isDisabled());
    }

    TransitionLabel labelAt(Box box, List<RoutedArrow> arrows) {
        return new TransitionLabel(transition, text, lines, arrows, broken, disabled, box);
    }

    double height() {
        return lines.size() * LINE + 5;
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
