package dev.wits.workspace.pattern;

import dev.wits.program.value.Numbers;
import dev.wits.program.value.Space;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.Ids;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pattern as one behaviour is to get it.
 *
 * @param names what the behaviour calls each of the pattern's variables
 * @param route the route that it walks, if it walks one
 */
record FittedPattern(ReadyPattern pattern, Map<String, String> names, String route, Space space, Document document) {
    private static final Pattern WORD = Pattern.compile("(?<![\\w.])[A-Za-z]\\w*");
    private static final Pattern REACH = Pattern.compile("(?<=distance\\(self, \\w{1,20}\\) < )[\\d.]+");
    private static final Set<String> LABELS = Set.of("Name", "Id", "Type", "Event");

    String name() {
        return pattern.name();
    }

    int urgency() {
        return pattern.urgency();
    }

    /** Returns its branch, guard and all. */
    ElementTemplate branch() {
        return copyOf(pattern.branch());
    }

    /** Returns its branch without the guard, for a state or an option that has that instead. */
    ElementTemplate work() {
        return branch().with("Name", pattern.source().value("Name"))
                .with("When", "")
                .with("While", "");
    }

    /** Returns when it applies, or "" for always. */
    String guard() {
        return valueOf(pattern.branch(), runsToItsEnd() ? "When" : "While");
    }

    /** Returns whether it goes on once its guard is false. */
    boolean runsToItsEnd() {
        return pattern.branch().hasAttribute("When");
    }

    ElementTemplate copyOf(Element element) {
        ElementTemplate copy = ElementTemplate.of(element.tag());
        for (Attribute attribute : element.attributes()) {
            copy = copy.with(attribute.name(), valueOf(element, attribute.name()));
        }
        copy = copy.withChildren(element.children().stream().map(this::copyOf));
        if (element.hasAttribute("Id")) {
            return copy.with("Id", PatternIds.fresh(element.value("Id"), document));
        }
        return element.isNode() ? Ids.given(copy, document) : copy;
    }

    private String valueOf(Element element, String attribute) {
        String written = element.value(attribute);
        if (LABELS.contains(attribute)) {
            return written;
        }
        if (attribute.equals("Route")) {
            return route;
        }
        // A duration has its unit, so a bare number here is in metres.
        if (Set.of("Speed", "Within").contains(attribute) && written.matches("[\\d.]+")) {
            return inUnits(written);
        }
        String scaled = REACH.matcher(written).replaceAll(metres -> inUnits(metres.group()));
        return WORD.matcher(scaled)
                .replaceAll(word -> Matcher.quoteReplacement(names.getOrDefault(word.group(), word.group())));
    }

    private String inUnits(String metres) {
        return Numbers.text(space.units(Numbers.parse(metres)));
    }
}
