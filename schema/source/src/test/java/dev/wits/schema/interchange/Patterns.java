package dev.wits.schema.interchange;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What an attribute's text may look like, as regular expressions that XSD and JSON Schema read alike. */
final class Patterns {
    private static final String NUMBER = "[+\\-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+\\-]?[0-9]+)?";
    private static final String TIME = NUMBER + "\\s*([mM]?[sS])?";
    private static final Map<ValueType, String> LITERALS = Map.of(
            ValueType.BOOL,
            anyCase("true") + "|" + anyCase("false"),
            ValueType.INT,
            "[+\\-]?[0-9]+",
            ValueType.FLOAT,
            NUMBER,
            ValueType.DURATION,
            TIME + "(\\s*\\.\\.\\s*" + TIME + ")?");

    private Patterns() {}

    /** Returns a pattern for the whole text, or nothing if only the checker can judge it. */
    static Optional<String> of(AttributeType attribute) {
        List<String> choices = new ArrayList<>();
        attribute.words().forEach(word -> choices.add(anyCase(word)));
        if (attribute.form() != Form.WORD) {
            String literal = LITERALS.get(attribute.type());
            if (literal == null || (attribute.form() != Form.FIXED && attribute.form() != Form.VALUE)) {
                return Optional.empty();
            }
            choices.add(literal);
        }
        if (attribute.form() == Form.VALUE) {
            choices.add("\\{[\\s\\S]*\\}");
        }
        return Optional.of(whole(String.join("|", choices)));
    }

    /** Returns the values that an editor should offer. */
    static List<String> suggestions(AttributeType attribute) {
        boolean flag = attribute.type().equals(ValueType.BOOL) && of(attribute).isPresent();
        return flag ? List.of("true", "false") : attribute.words();
    }

    static String whole(String choices) {
        return "\\s*(" + choices + ")\\s*";
    }

    static String anyCase(String word) {
        StringBuilder pattern = new StringBuilder();
        word.chars().forEach(character -> {
            pattern.append('[').appendCodePoint(Character.toLowerCase(character));
            if (Character.isLetter(character)) {
                pattern.appendCodePoint(Character.toUpperCase(character));
            }
            pattern.append(']');
        });
        return pattern.toString();
    }
}
