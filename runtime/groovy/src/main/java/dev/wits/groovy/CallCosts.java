package dev.wits.groovy;

import dev.wits.runtime.engine.state.ValueLimits;
import groovy.lang.Closure;
import groovy.lang.GString;
import groovy.lang.IntRange;
import groovy.lang.Range;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a call into Groovy's or Java's library costs, charged before it is made. A call costs the size of its operands,
 * unless it is listed here as cheaper or dearer. The operands are the receiver, if it has one, and the arguments.
 */
final class CallCosts {
    private static final Set<String> FREE = words("iterator createRange getKey getValue keySet values");

    /** These go through their receiver only by calling a closure, and those calls are counted. */
    private static final Set<String> ITERATING = words("any collect each eachWithIndex every find findAll inject");

    /** These look at one place of their receiver, which the first argument may name. */
    private static final Set<String> DIRECT = words("""
            add addAll charAt clear containsKey endsWith first get getAt getOrDefault isEmpty last leftShift length put
            putAt size startsWith substring""");

    private static final Set<String> SEARCHING = words("contains isCase remove");

    /** Sorting compares each item about this many times. */
    private static final int SORTING = 20;

    /** Copying or comparing in bulk is about this much faster than going item by item. */
    private static final double BULK = 32;

    private final String method;
    private final @Nullable Object[] operands;
    private final @Nullable Object first;
    private final @Nullable Object second;
    private final WorkMeter meter;

    private CallCosts(String method, @Nullable Object[] operands, WorkMeter meter) {
        this.method = method;
        this.operands = operands;
        this.first = operand(0);
        this.second = operand(1);
        this.meter = meter;
    }

    /** Groovy makes some calls by name, as {@code invokeMethodN(caller, receiver, name, arguments)}. */
    static CallCosts of(String method, @Nullable Object[] operands, WorkMeter meter) {
        if (method.startsWith("invokeMethod") && operands.length > 2 && operands[2] instanceof String name) {
            Object[] arguments = operands[operands.length - 1] instanceof Object[] given ? given : new Object[0];
            @Nullable Object[] all = new Object[arguments.length + 1];
            all[0] = operands[1];
            System.arraycopy(arguments, 0, all, 1, arguments.length);
            return new CallCosts(name, all, meter);
        }
        return new CallCosts(method.equals("isNotCase") ? "isCase" : method, operands, meter);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }

    private @Nullable Object operand(int index) {
        return index < operands.length ? operands[index] : null;
    }

    /** Charges for the call, and returns whether its result is new, and so has to be checked. */
    boolean charge() {
        if (first instanceof Matcher) {
            meter.chargeForMatchingAgain();
        }
        if (FREE.contains(method) || isCheapCast()) {
            return false;
        }
        if (ITERATING.contains(method) && operand(operands.length - 1) instanceof Closure) {
            return true;
        }
        if (DIRECT.contains(method) && hasDirectAccess(first)) {
            chargeDirect();
            return false;
        }
        if (SEARCHING.contains(method) && chargeQuickSearch()) {
            return false;
        }
        double firstSize = meter.chargeFor(first);
        double secondSize = meter.chargeFor(second);
        for (int i = 2; i < operands.length; i++) {
            meter.chargeFor(operands[i]);
        }
        chargeExtra(firstSize, secondSize);
        return true;
    }

    private boolean isCheapCast() {
        boolean asksForTruth = method.equals("booleanUnbox") || second == boolean.class || second == Boolean.class;
        if (asksForTruth) {
            return !(first instanceof Range) || first instanceof IntRange;
        }
        return second instanceof Class<?> type && type.isInstance(first);
    }

    private static boolean hasDirectAccess(@Nullable Object receiver) {
        return receiver instanceof Range
                ? receiver instanceof IntRange
                : receiver instanceof Collection || receiver instanceof Map || receiver instanceof String;
    }

    private void chargeDirect() {
        boolean adds = method.equals("add") || method.equals("leftShift");
        if (!(adds && first instanceof List)) {
            meter.chargeFor(second);
        }
        if (first instanceof String text && (adds || method.equals("substring"))) {
            meter.charge(text.length() / BULK);
        } else if (adds && first instanceof Collection<?> collection) {
            ValueLimits.checkList(collection.size() + 1L, 0);
            meter.charge(operands.length > 2 ? collection.size() / BULK : 1);
        } else if (method.equals("addAll") && first instanceof Collection<?> collection) {
            meter.chargeFor(operand(2));
            ValueLimits.checkList(collection.size() + countOf(operand(operands.length - 1)), 0);
        } else if (method.equals("putAt") && first instanceof List<?> list && second instanceof Number index) {
            // Groovy fills the list up to the index.
            ValueLimits.checkList(index.longValue() + 1, 0);
            meter.charge(Math.max(0, index.doubleValue() - list.size()) * WorkMeter.ITEM);
        }
    }

    /** Returns false, and charges nothing, if the search has to go through every item. */
    private boolean chargeQuickSearch() {
        boolean itemFirst = method.equals("isCase") && !isIndexed(first);
        Object holder = itemFirst ? second : first;
        if (isIndexed(holder)) {
            meter.chargeFor(itemFirst ? first : second);
            return true;
        }
        if (method.equals("remove") && first instanceof List<?> list && second instanceof Integer) {
            meter.charge(list.size() / BULK);
            return true;
        }
        return false;
    }

    private static boolean isIndexed(@Nullable Object holder) {
        return holder instanceof Set || holder instanceof Map || holder instanceof IntRange;
    }

    /** Charges for the calls whose work or result can be far larger than their operands. */
    private void chargeExtra(double firstSize, double secondSize) {
        switch (method) {
            case "multiply" -> checkRepetition(firstSize);
            case "power", "leftShift", "rightShift", "round" -> checkDigits();
            case "sort" -> meter.charge(firstSize * SORTING);
            case "unique" -> meter.charge(firstSize * countOf(first) / 2);
            case "sum" -> chargeSum(firstSize);
            case "join" -> ValueLimits.checkText((long) (secondSize * Math.max(0, countOf(first) - 1)));
            case "contains", "count", "indexOf", "minus", "replace" -> chargeSearch(firstSize, secondSize);
            case "split", "findRegex" -> rehearseRegex(first, second, false);
            case "matchRegex" -> rehearseRegex(first, second, true);
            default -> {}
        }
        if (method.equals("isCase") && (first instanceof Pattern || second instanceof Pattern)) {
            rehearseRegex(first instanceof Pattern ? second : first, first instanceof Pattern ? first : second, true);
        }
    }

    private void checkRepetition(double size) {
        if (second instanceof Number times && !(first instanceof Number)) {
            double count = Math.max(0, times.doubleValue());
            if (first instanceof CharSequence) {
                ValueLimits.checkText((long) (size * count));
            } else {
                ValueLimits.checkList((long) (countOf(first) * count), 0);
            }
            // Groovy goes round its loop even for an empty text or list.
            meter.charge(Math.max(1, size) * count);
        }
    }

    private void checkDigits() {
        if (first instanceof Number number && second instanceof Number amount && !(first instanceof Double)) {
            double size = Math.abs(amount.doubleValue());
            if (method.equals("power")) {
                WorkMeter.checkDigits(amount instanceof Double ? 0 : WorkMeter.digitsOf(number) * size);
            } else if (number instanceof BigInteger || number instanceof BigDecimal) {
                WorkMeter.checkDigits(method.equals("round") ? size : size * Math.log10(2));
            }
        }
    }

    /** A sum of texts or lists copies the total so far for each item. */
    private void chargeSum(double size) {
        if (operand(operands.length - 1) instanceof Closure<?> term) {
            operands[operands.length - 1] = new Closure<Object>(term) {
                private double total;

                @Override
                public Object call(Object... item) {
                    Object value = term.call(item);
                    total += meter.chargeFor(value);
                    meter.charge(total);
                    return value;
                }
            };
        } else {
            boolean joins = isJoined(second)
                    || (first instanceof Collection<?> items && items.stream().anyMatch(CallCosts::isJoined));
            meter.charge(joins ? size * countOf(first) / 2 : 0);
        }
    }

    private static boolean isJoined(@Nullable Object term) {
        return term instanceof CharSequence || term instanceof Collection;
    }

    private void chargeSearch(double firstSize, double secondSize) {
        if (first instanceof CharSequence && second instanceof Pattern) {
            rehearseRegex(first, second, false);
        } else if (first instanceof CharSequence text) {
            meter.charge(firstSize * secondSize / BULK);
            if (operand(2) instanceof CharSequence replacement && second instanceof CharSequence target) {
                String plain = text.toString();
                long matches = (long) plain.length() - plain.replace(target, "").length();
                matches = target.isEmpty() ? plain.length() + 1 : matches / target.length();
                ValueLimits.checkText(plain.length() + matches * (replacement.length() - target.length()));
            }
        } else if (method.equals("minus")) {
            meter.charge(firstSize * countOf(second) / 2);
        }
    }

    /** Groovy matches against a plain String, which nothing can stop, so the same match is made here first. */
    private void rehearseRegex(@Nullable Object subject, @Nullable Object regex, boolean whole) {
        if (subject == null || !(regex instanceof Pattern || regex instanceof String || regex instanceof GString)) {
            return;
        }
        Pattern pattern = regex instanceof Pattern compiled ? compiled : Pattern.compile(regex.toString());
        meter.chargeForMatching(pattern, subject.toString(), whole);
    }

    private static long countOf(@Nullable Object value) {
        if (value instanceof Object[] array) {
            return array.length;
        }
        return value instanceof Collection<?> collection ? collection.size() : 1;
    }
}
