package dev.wits.groovy;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.state.ValueLimits;
import groovy.lang.GString;
import groovy.lang.Range;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Counts the data that one run of a script handles, in bytes, and throws a fault past the limit. The count is the same on
 * every machine.
 */
final class WorkMeter {
    /** What an item of a list counts for. A character counts for 1. */
    static final int ITEM = 4;

    /** An item of a range, or a value in a template, is an object of its own. */
    private static final int OBJECT = 20;

    private static final long MOST_BYTES = 100_000_000;
    private static final int MOST_DIGITS = 1_000;
    private static final double DIGITS_IN_A_BIT = Math.log10(2);

    /** From about here on, adding 1 to a double no longer changes it. */
    private static final double LARGEST_COUNTABLE = 1e15;

    private static final int CHARGES_BETWEEN_WATCHDOG_CALLS = 256;

    private final Runnable watchdog;
    private double bytes;
    private long charges;
    private double dearestMatch;

    // Of the operand that is being measured.
    private boolean isText;
    private long items;
    private long characters;

    WorkMeter(Runnable watchdog) {
        this.watchdog = watchdog;
    }

    void charge(double more) {
        bytes += more;
        if (bytes > MOST_BYTES) {
            throw new FaultException("the script went through more than 100 MB of texts and lists in one tick, which is"
                    + " the limit; work on less, or return Running and go on next tick");
        }
        if (++charges % CHARGES_BETWEEN_WATCHDOG_CALLS == 0) {
            watchdog.run();
        }
    }

    /** Charges for going through a value and all that it holds, and returns that charge. */
    double chargeFor(@Nullable Object value) {
        double before = bytes;
        items = 0;
        characters = 0;
        isText = value instanceof CharSequence;
        measure(value);
        charge((double) (items * ITEM + characters));
        return bytes - before;
    }

    /** Finds the whole of a text's match, or else every match in it, and charges for each character that is read. */
    void chargeForMatching(Pattern pattern, String text, boolean whole) {
        double before = bytes;
        Matcher matcher = pattern.matcher(new MeteredText(text, this));
        if (whole) {
            matcher.matches();
        } else {
            matcher.results().forEach(match -> charge(ITEM));
        }
        dearestMatch = Math.max(dearestMatch, bytes - before);
    }

    /** A matcher does not tell its text, and Groovy may match anew whenever one is used. */
    void chargeForMatchingAgain() {
        charge(dearestMatch);
    }

    private void measure(@Nullable Object value) {
        if (value instanceof Integer || value instanceof Double) {
            // Most items are these, and the tests for interfaces below are slow.
            return;
        }
        if (value instanceof GString template) {
            charge(template.getValueCount() * (double) OBJECT);
            Arrays.stream(template.getStrings()).forEach(this::measure);
            Arrays.stream(template.getValues()).forEach(this::measure);
        } else if (value instanceof CharSequence text) {
            characters += text.length();
        } else if (value instanceof Range<?> range) {
            long size = sizeOf(range);
            add(size);
            charge((double) size * (OBJECT - ITEM));
        } else if (value instanceof Collection<?> collection) {
            add(collection.size());
            collection.forEach(this::measure);
        } else if (value instanceof Map<?, ?> map) {
            measure(map.keySet());
            map.values().forEach(this::measure);
        } else if (value instanceof Object[] array) {
            add(array.length);
            for (Object item : array) {
                measure(item);
            }
        } else if (value instanceof Map.Entry<?, ?> entry) {
            measure(entry.getKey());
            measure(entry.getValue());
        } else if (value instanceof BigInteger || value instanceof BigDecimal) {
            double digits = digitsOf((Number) value);
            checkDigits(digits);
            charge(digits * digits / 10);
        }
        ValueLimits.checkText(isText ? characters : 0);
        ValueLimits.checkList(0, characters);
    }

    private void add(long more) {
        items += more;
        ValueLimits.checkList(items, 0);
    }

    /** Groovy finds the size of some ranges only by going through them. */
    private static long sizeOf(Range<?> range) {
        if (range.getFrom() instanceof Number from && range.getTo() instanceof Number to) {
            boolean isStuck = from instanceof Double && Math.abs(from.doubleValue()) > LARGEST_COUNTABLE;
            double size = Math.abs(to.doubleValue() - from.doubleValue()) + 1;
            return !isStuck && size < Integer.MAX_VALUE ? (long) size : Integer.MAX_VALUE;
        }
        return range.size();
    }

    static double digitsOf(Number number) {
        if (number instanceof BigDecimal decimal) {
            return Math.max(decimal.precision(), Math.abs((double) decimal.scale()));
        }
        return number instanceof BigInteger whole
                ? whole.bitLength() * DIGITS_IN_A_BIT
                : Math.log10(Math.max(1, Math.abs(number.doubleValue())));
    }

    static void checkDigits(double digits) {
        if (digits > MOST_DIGITS) {
            throw new FaultException(
                    "a number would have more than 1,000 digits, which is the limit; use an int, a long or a double");
        }
    }
}
