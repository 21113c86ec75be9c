package dev.wits.schema.check;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.value.ValueType;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says what the name {@code candidate} means where it is written, and which parameter an action's target gives. */
public final class CandidateScope {
    private CandidateScope() {}

    /**
     * Returns the element whose candidate is meant: a picker or count for its filters and considerations, an option
     * with a target for its scoring, or that option's {@code Do} for the one that was chosen.
     */
    public static Optional<Element> ownerAt(Element element) {
        Element below = element;
        for (Element at = element; at != null; below = at, at = at.parent().orElse(null)) {
            if (at.is("Filters") || at.is("Picker")) {
                return at.parent();
            }
            if (at.is("Option") && !at.children("Target").isEmpty() && !below.is("Target")) {
                return Optional.of(below.is("Do") ? below : at);
            }
        }
        return Optional.empty();
    }

    /** Returns an action's {@code Target} children by the parameters that they give. */
    public static Map<String, Element> targetsOf(Element action, List<AttributeType> parameters) {
        List<Element> targets = action.is("Action") ? action.children("Target") : List.of();
        if (targets.isEmpty()) {
            return Map.of();
        }
        Deque<String> free = parameters.stream()
                .filter(CandidateScope::takesTarget)
                .map(AttributeType::name)
                .filter(name -> action.attribute(name).isEmpty())
                .collect(Collectors.toCollection(ArrayDeque::new));
        targets.forEach(target -> free.removeIf(target.value("For")::equalsIgnoreCase));
        Map<String, Element> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Element target : targets) {
            String name = target.value("For");
            given.putIfAbsent(name.isEmpty() ? Objects.requireNonNullElse(free.poll(), "Target") : name, target);
        }
        return given;
    }

    static boolean takesTarget(AttributeType parameter) {
        return parameter.type().equals(ValueType.TARGET) && parameter.form() == AttributeType.Form.VALUE;
    }
}
