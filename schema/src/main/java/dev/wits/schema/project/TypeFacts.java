package dev.wits.schema.project;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Compares two declarations of one of a game's types, leaving out what only explains it to designers. */
final class TypeFacts {
    private static final List<String> OF_A_TYPE = List.of("Type", "Instant", "Children", "Values");
    private static final List<String> OF_A_PARAMETER = List.of("Name", "Type", "Direction", "Min", "Max", "Required");

    /** Written out, these say the same as leaving the attribute out. */
    private static final List<String> USUAL = List.of("false", "many", "in");

    private TypeFacts() {}

    static boolean agree(Element one, Element other) {
        return agreeButForDefaults(one, other) && defaultsOf(one).equals(defaultsOf(other));
    }

    static boolean agreeButForDefaults(Element one, Element other) {
        return factsOf(one).equals(factsOf(other));
    }

    private static List<String> factsOf(Element type) {
        List<String> facts = new ArrayList<>();
        OF_A_TYPE.forEach(attribute -> facts.add(plain(type.value(attribute))));
        for (Element parameter : type.children("Parameter")) {
            OF_A_PARAMETER.forEach(attribute -> facts.add(plain(parameter.value(attribute))));
        }
        return facts;
    }

    private static List<String> defaultsOf(Element type) {
        return type.children("Parameter").stream()
                .map(parameter -> parameter.value("Default"))
                .toList();
    }

    private static String plain(String value) {
        String plain = value.replace(" ", "").toLowerCase(Locale.ROOT);
        return USUAL.contains(plain) ? "" : plain;
    }
}
