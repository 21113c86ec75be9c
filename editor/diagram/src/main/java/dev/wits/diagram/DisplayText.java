package dev.wits.diagram;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.PhraseCases;
import dev.wits.program.value.ValueType;
import dev.wits.schema.text.Phrase;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the format's names and values into a designer's words. */
public final class DisplayText {
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z0-9])[A-Z](?![A-Z])");
    private static final Pattern NUMBER = Pattern.compile("[+-]?[\\d.]+");
    private static final Pattern TIME = Pattern.compile("([\\d.]+) ?(ms|s|)(?: ?\\.\\. ?([\\d.]+) ?(ms|s|))?");

    private DisplayText() {}

    /** Spells {@code MoveTo} as "Move to". */
    public static String of(String name) {
        return HUMP.matcher(name)
                .replaceAll(hump -> " " + hump.group().toLowerCase(Locale.ROOT))
                .replace("Behavior", "Behaviour");
    }

    /** Spells a value with its unit and without braces: "4 m/s", "1 to 3 s", "enemy". */
    public static String value(String written, AttributeType type) {
        String text = written.strip();
        if (text.startsWith("{")) {
            return bare(text);
        }
        Matcher time = TIME.matcher(text);
        if (type.type().equals(ValueType.DURATION) && time.matches()) {
            String unit = time.group(2).isEmpty() ? "s" : time.group(2);
            if (time.group(3) == null) {
                return time.group(1) + " " + unit;
            }
            String lastUnit = time.group(4).isEmpty() ? "s" : time.group(4);
            return time.group(1) + (unit.equals(lastUnit) ? "" : " " + unit) + " to " + time.group(3) + " " + lastUnit;
        }
        return NUMBER.matcher(text).matches() && !type.unit().isEmpty() ? text + " " + type.unit() : text;
    }

    /** Returns some of an element's attributes as they are written, in the order given. */
    public static Map<AttributeType, String> written(Element element, List<AttributeType> attributes) {
        Map<AttributeType, String> values = new LinkedHashMap<>();
        attributes.forEach(attribute -> values.put(attribute, element.value(attribute.name())));
        return values;
    }

    /** Spells the one of the catalogue's phrases that fits some values. */
    public static String summary(PhraseCases<String> phrases, Map<AttributeType, String> values) {
        return fill(
                Phrase.of(phrases, name -> find(name, values).map(values::get).orElse("")), values);
    }

    public static String fill(Phrase phrase, Map<AttributeType, String> values) {
        return phrase.fill(slot -> inSlot(slot, values)).strip();
    }

    /** Spells what stands in a slot: the value, or else the default, or else a mark that it is yet to be given. */
    public static String inSlot(Phrase.Part slot, Map<AttributeType, String> values) {
        AttributeType type = find(slot.text(), values).orElse(null);
        if (type == null) {
            return "{" + slot.text() + "}";
        }
        String written = values.getOrDefault(type, "");
        String text = written.isEmpty() ? type.defaultText() : written;
        return text.isEmpty() ? "…" : slot.withUnit() ? value(text, type) : bare(text);
    }

    private static Optional<AttributeType> find(String name, Map<AttributeType, String> values) {
        return AttributeType.find(List.copyOf(values.keySet()), name);
    }

    /** Returns a value without the braces of an expression. */
    public static String bare(String written) {
        return written.replaceFirst("^\\{([^}]*)}$", "$1").strip();
    }

    /** Spells "1 node" or "3 nodes". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
