package dev.wits.schema.value;

import dev.wits.program.text.Spelling;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.schema.text.FindingCause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads literals, the same way in every locale. */
public final class Literals {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+");
    private static final Pattern DURATION =
            Pattern.compile("(" + Numbers.DECIMAL + ")\\s*(ms|s|)", Pattern.CASE_INSENSITIVE);
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d*+,\\d++\\s*[a-zA-Z]*");
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\d_-]{0,40}");
    private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}(?:[,\\h']\\d{3}){1,6}(?:\\.\\d+)?");

    private Literals() {}

    /** Reads a literal as the constant that {@link dev.wits.program.value.ValueType.Kind} describes. */
    public static @Nullable Object parse(String written, ValueType type, Space space) throws BadValue {
        String text = written.strip();
        if (type.isEnum()) {
            return valueOf(text, type);
        }
        return switch (type.kind()) {
            case BOOL -> bool(text);
            case INT -> whole(text);
            case FLOAT -> type.equals(ValueType.DURATION) ? seconds(text) : decimal(text);
            case STRING -> type.equals(ValueType.STRING) ? written : isNothing(text) ? null : text;
            case VECTOR -> point(text, space);
            case OBJECT -> noObject(text, type);
            case LIST -> list(text, type.item(), space);
            case TARGET -> isNothing(text) ? null : point(text, space);
        };
    }

    /** Reads a literal that holds no place, or whose value does not matter. */
    public static @Nullable Object parse(String written, ValueType type) throws BadValue {
        return parse(written, type, Space.USUAL);
    }

    public static double seconds(String text) throws BadValue {
        Matcher duration = DURATION.matcher(text);
        if (!duration.matches()) {
            throw notA("duration", text, "write it as 1.5s, 250ms or a number of seconds");
        }
        double amount = decimal(duration.group(1));
        if (amount < 0) {
            throw new BadValue("a duration cannot be negative; remove the minus sign");
        }
        return duration.group(2).equalsIgnoreCase("ms") ? amount / 1000 : amount;
    }

    public static double decimal(String text) throws BadValue {
        double value = Numbers.parse(text);
        if (Double.isNaN(value)) {
            throw notA("number", text, "write one such as 2 or 0.5");
        }

        if (!Double.isFinite(value)) {
            throw new BadValue(Spelling.quote(text) + " is too large for a Float; keep it under 1e308");
        }
        return value;
    }

    public static int whole(String text) throws BadValue {
        if (!WHOLE.matcher(text).matches()) {
            throw notA("whole number", text, "write one such as 3");
        }
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw new BadValue(
                    Spelling.quote(text) + " is too large for an Int; keep it within 2147483647, or use a Float");
        }
    }

    /** Semicolons separate positions, which have commas of their own. */
    private static List<@Nullable Object> list(String text, ValueType item, Space space) throws BadValue {
        String bare = text.replaceAll("^\\[|]$", "").strip();
        boolean positions = item.accepts(ValueType.VECTOR);
        List<@Nullable Object> items = new ArrayList<>();
        for (String part : bare.isEmpty() ? new String[0] : bare.split(positions ? ";" : ",", -1)) {
            items.add(parse(part.strip().replaceAll("^(['\"])(.*)\\1$", "$2"), item, space));
        }
        return Collections.unmodifiableList(items);
    }

    private static String valueOf(String text, ValueType type) throws BadValue {
        return type.valueNamed(text).orElseThrow(() -> {
            String advice = Spelling.advice(text, type.values(), Spelling.oneOf(type.values(), "check its name"));
            String problem = Spelling.quote(text) + " is not " + type.withArticle() + "; " + advice;
            return new BadValue(0, problem, FindingCause.misspelt(text, type.values()));
        });
    }

    private static @Nullable Object noObject(String text, ValueType type) throws BadValue {
        if (!isNothing(text)) {
            throw new BadValue(type.withArticle()
                    + " is one of the game's objects, so its only literal is null; find one by name with an expression, as in "
                    + type + "(" + Spelling.quote(text) + ")");
        }
        return null;
    }

    private static boolean bool(String text) throws BadValue {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new BadValue(Spelling.quote(text) + " is not a Bool; write true or false");
        }
        return text.equalsIgnoreCase("true");
    }

    private static Point point(String text, Space space) throws BadValue {
        String bare = text.replaceAll("^[(\\[]|[)\\]]$", "").strip();
        String[] parts = bare.split(bare.contains(",") ? "," : "\\s+", -1);
        boolean numbers = Arrays.stream(parts).allMatch(part -> !Double.isNaN(Numbers.parse(part.strip())));
        if (parts.length < 2 || parts.length > 3 || !numbers) {
            String remedy = "write x, y or x, y, z, such as 4, 2.5";
            if (numbers && parts.length > 3) {
                remedy += ", and in a list put ; between positions";
            } else if (NAME.matcher(text).matches()) {
                remedy += ", or where an entity will do, {entity('" + text + "')}";
            }
            throw new BadValue(Spelling.quote(text) + " is not a position; " + remedy);
        }
        double first = decimal(parts[0].strip());
        double second = decimal(parts[1].strip());
        return parts.length == 2 ? space.at(first, second, 0) : new Point(first, second, decimal(parts[2].strip()));
    }

    private static boolean isNothing(String text) {
        return text.isEmpty() || text.equalsIgnoreCase("null");
    }

    private static BadValue notA(String what, String text, String remedy) {
        String quoted = Spelling.quote(text);
        if (GROUPED.matcher(text).matches()) {
            return new BadValue(
                    quoted + " has a decimal comma or a thousands separator; write only digits and a decimal point");
        }
        if (DECIMAL_COMMA.matcher(text).matches()) {
            return new BadValue(quoted + " has a decimal comma; write " + text.replace(',', '.'));
        }
        if (text.startsWith("\u2212") || text.startsWith("\u2013")) {
            return new BadValue(quoted + " starts with a typographic dash; type a plain minus sign (-)");
        }
        return new BadValue(quoted + " is not a " + what + "; " + remedy);
    }
}
