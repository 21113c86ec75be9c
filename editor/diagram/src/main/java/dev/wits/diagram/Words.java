package dev.wits.diagram;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.value.ValueType;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the format's names and values into a designer's words. */
public final class Words {
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z0-9])[A-Z](?![A-Z])");
    private static final Pattern NUMBER = Pattern.compile("[+-]?[\\d.]+");
    private static final Pattern TIME = Pattern.compile("([\\d.]+) ?(ms|s|)(?: ?\\.\\. ?([\\d.]+) ?(ms|s|))?");

    private Words() {}

    /** Spells {@code MoveTo} as "Move to". */
    public static String of(String name) {
        return HUMP.matcher(name)
                .replaceAll(hump -> " " + hump.group().toLowerCase(Locale.ROOT))
                .replace("Behavior", "Behaviour");
    }

    /** Spells a value with its unit and without braces: "4 m/s", "1 to 3 s", "enemy". */
    public static String value(String written, AttributeType type) {
        String text = written.strip();
        if (text.startsWith("{") && text.indexOf('}') == text.length() - 1) {
            return text.substring(1, text.length() - 1).strip();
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

    /** Spells "1 node" or "3 nodes". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
