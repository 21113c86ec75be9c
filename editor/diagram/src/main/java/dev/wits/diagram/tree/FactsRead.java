package dev.wits.diagram.tree;

import dev.wits.schema.xml.Element;
import java.util.regex.Pattern;

/** Tells from the words of a test, which may be broken, whether it asks about the facts that an effect changes. */
final class FactsRead {
    /** The groups are a quote, the kind of fact, and the values up to the next bracket. */
    private static final Pattern CALL = Pattern.compile("Facts?\\s*\\(\\s*(['\"])(.*?)\\1([^()]*)");

    private static final Pattern QUOTED_VALUE = Pattern.compile(",\\s*(\\w+)\\s*:\\s*'([^'\\\\]*)'\\s*(?=,|$)");

    private FactsRead() {}

    static boolean include(String test, Element effect) {
        return CALL.matcher(test)
                .results()
                .anyMatch(call -> call.group(2).equals(effect.value("Fact")) && mayBeSameFact(call.group(3), effect));
    }

    private static boolean mayBeSameFact(String values, Element effect) {
        return QUOTED_VALUE.matcher(values).results().allMatch(asked -> {
            String given = effect.value(asked.group(1));
            return given.isEmpty()
                    || given.startsWith("{")
                    || given.equalsIgnoreCase(asked.group(2).strip());
        });
    }
}
