package dev.wits.workspace.testcapture;

import com.google.common.collect.Maps;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.workspace.edit.ElementTemplate;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a tape's values, which are expressions, as the attributes of steps. */
record TapeValues(boolean rounded) {
    private static final int PLACES = 3;

    /** A test compares arguments to 1e-6, so more digits than these say nothing. */
    private static final int ARGUMENT_PLACES = 7;

    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+(E-?\\d+)?)?");
    private static final Pattern FRACTION = Pattern.compile("\\d+\\.\\d+(E-\\d+)?(?![\\dE])");
    private static final Pattern PLAIN_TEXT = Pattern.compile("'([^'\\\\{}]*)'");
    private static final Pattern VECTOR = Pattern.compile("vector\\((.*)\\)");

    /** Returns an expression, with fewer digits if they are being spared. */
    String expression(String value) {
        return rounded ? round(value, PLACES) : value;
    }

    /** Returns a literal if there is one for the value, and else the expression in braces. */
    String attribute(String value) {
        return literal(expression(value));
    }

    /** Does the same for an argument that is expected. */
    String argument(String value) {
        return NUMBER.matcher(value).matches() ? round(value, ARGUMENT_PLACES) : attribute(value);
    }

    /** Returns a value for an attribute of an entity. Only a target or an object may have braces there. */
    String fixed(String value) {
        if (value.equals("self") || value.endsWith(")")) {
            return attribute(value);
        }
        return value.startsWith("'")
                ? value.substring(1, value.length() - 1)
                        .replaceAll("(?<!\\\\)\\\\n", "\n")
                        .replaceAll("\\\\(.)", "$1")
                : expression(value);
    }

    static String literal(String value) {
        if (NUMBER.matcher(value).matches() || value.equals("true") || value.equals("false")) {
            return value;
        }
        return Stream.of(PLAIN_TEXT.matcher(value), VECTOR.matcher(value))
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .findFirst()
                .orElse("{" + value + "}");
    }

    /** Returns a test that a variable has a value. One that rounding may have moved need only be near. */
    String equality(String variable, String value) {
        if (VECTOR.matcher(value).matches()) {
            return "distance(" + variable + ", " + round(value, PLACES) + ") < 0.01";
        }
        if (isAmount(value) && value.contains(".")) {
            String number = round(value, PLACES);
            return "abs(" + variable + (number.startsWith("-") ? " + " + number.substring(1) : " - " + number)
                    + ") < 0.01";
        }
        return variable + " == " + value;
    }

    /** Returns whether it is a number or a place. */
    static boolean isAmount(String value) {
        return VECTOR.matcher(value).matches()
                || NUMBER.matcher(value.replaceFirst("^-", "")).matches();
    }

    private static String round(String value, int places) {
        return value.contains("'")
                ? value
                : FRACTION.matcher(value)
                        .replaceAll(found -> new BigDecimal(found.group())
                                .setScale(places, RoundingMode.HALF_EVEN)
                                .stripTrailingZeros()
                                .toPlainString());
    }

    /** Makes an element. An argument whose name is one of the element's own attributes becomes a child. */
    static ElementTemplate element(ElementType type, Map<String, String> own, Map<String, String> arguments) {
        Map<String, String> attributes = new LinkedHashMap<>(own);
        List<ElementTemplate> children = new ArrayList<>();
        arguments.forEach((name, value) -> {
            if (type.attribute(name).isPresent()) {
                children.add(
                        ElementTemplate.of(Parts.ARGUMENT).with("Name", name).holding(value));
            } else {
                attributes.put(name, value);
            }
        });
        return new ElementTemplate(type.name(), attributes, "", children);
    }

    static Map<String, String> each(Map<String, String> values, UnaryOperator<String> spell) {
        return new LinkedHashMap<>(Maps.transformValues(values, spell::apply));
    }
}
