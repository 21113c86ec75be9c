package dev.wits.schema.declaration;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.text.Spelling;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Compares a file's declaration of a game's type with the code's, leaving out what only explains it to designers. */
final class DeclarationComparison {
    private static final List<String> OF_A_TYPE = List.of("Type", "Instant", "Children", "Values");
    private static final List<String> OF_A_PARAMETER = List.of("Type", "Direction", "Min", "Max", "Required");

    /** Written out, these say the same as leaving the attribute out. */
    private static final List<String> USUAL = List.of("false", "many", "in");

    private DeclarationComparison() {}

    /** Says each way in which they differ, as in "the Default of 'Speed' is '4' in the code and '2' here". */
    static List<String> differences(Element file, Element code, boolean defaultsCount) {
        List<String> found = new ArrayList<>();
        for (String attribute : OF_A_TYPE) {
            if (differ(attribute, file, code)) {
                found.add(contrast("its " + attribute, file.value(attribute), code.value(attribute)));
            }
        }
        Map<String, Element> unmatched = new LinkedHashMap<>();
        file.children("Parameter").forEach(parameter -> unmatched.put(plain(parameter.value("Name")), parameter));
        List<Element> parameters = new ArrayList<>(code.children("Parameter"));
        // Optional ones that the code has gained at the end change nothing that a file can say.
        while (!parameters.isEmpty() && isOptionalAddition(parameters.get(parameters.size() - 1), code, unmatched)) {
            parameters.remove(parameters.size() - 1);
        }
        for (Element parameter : parameters) {
            Element copy = unmatched.remove(plain(parameter.value("Name")));
            if (copy == null) {
                found.add(nameOf(parameter) + " is only in the code");
            } else {
                found.addAll(ofParameter(copy, parameter, defaultsCount));
            }
        }
        unmatched.values().forEach(parameter -> found.add(nameOf(parameter) + " is not in the code"));
        String order = orderOf(file.children("Parameter"));
        if (found.isEmpty() && !plain(order).equals(plain(orderOf(parameters)))) {
            found.add(contrast("the order of its parameters", order, orderOf(parameters)));
        }
        return found;
    }

    private static List<String> ofParameter(Element file, Element code, boolean defaultsCount) {
        List<String> attributes = new ArrayList<>(OF_A_PARAMETER);
        attributes.removeIf(attribute -> !differ(attribute, file, code));
        if (defaultsCount && !file.value("Default").equals(code.value("Default"))) {
            attributes.add("Default");
        }
        return attributes.stream()
                .map(attribute -> contrast(
                        "the " + attribute + " of " + nameOf(code), file.value(attribute), code.value(attribute)))
                .toList();
    }

    private static boolean differ(String attribute, Element file, Element code) {
        return !plain(file.value(attribute)).equals(plain(code.value(attribute)));
    }

    private static String contrast(String subject, String inFile, String inCode) {
        return subject + " is " + shown(inCode) + " in the code and " + shown(inFile) + " here";
    }

    private static String shown(String value) {
        return value.isEmpty() ? "not set" : "'" + value.replaceAll("\\R", " ") + "'";
    }

    private static String nameOf(Element parameter) {
        return Spelling.quote(parameter.value("Name"));
    }

    private static boolean isOptionalAddition(Element parameter, Element code, Map<String, Element> inFile) {
        // A file's event has no stale defaults, and is kept whole if it agrees, so it must have all the data.
        return !code.is(Definitions.EVENT_TYPE)
                && !inFile.containsKey(plain(parameter.value("Name")))
                && plain(parameter.value("Required")).isEmpty();
    }

    private static String orderOf(List<Element> parameters) {
        return parameters.stream().map(each -> each.value("Name")).collect(Collectors.joining(", "));
    }

    private static String plain(String value) {
        String plain = value.replace(" ", "").toLowerCase(Locale.ROOT);
        return USUAL.contains(plain) ? "" : plain;
    }
}
