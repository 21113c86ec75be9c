package dev.wits.testkit.preview;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.expression.Constant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers the inputs that a preview turns out to need, and answers for each. */
final class PreviewInputs {
    /** For a number that nothing gives a range. */
    static final Range USUAL = new Range(0, 20);

    final Space space;
    private final Map<String, Object> given;
    final Map<String, PreviewInput> asked = new LinkedHashMap<>();
    private final Map<String, List<String>> meanings = new HashMap<>();

    PreviewInputs(Map<String, Object> given, Space space) {
        this.space = space;
        this.given = given;
    }

    /** Describes one of a type, which starts at the middle of its range unless it has a default. */
    static PreviewInput of(String name, ValueType type, @Nullable Object byDefault, Range range) {
        if (type.kind() == ValueType.Kind.BOOL) {
            return PreviewInput.flag(name, Objects.equals(byDefault, true));
        }
        if (!type.isNumber()) {
            String first = type.isEnum() ? type.values().get(0) : "";
            return PreviewInput.text(name, Objects.toString(byDefault, first), type.values());
        }
        double initial = byDefault instanceof Number number ? number.doubleValue() : (range.min() + range.max()) / 2;
        return PreviewInput.number(name, initial, Math.min(initial, range.min()), Math.max(initial, range.max()))
                .wholeIf(type.kind() == ValueType.Kind.INT)
                .in(type.equals(ValueType.DURATION) ? "s" : "");
    }

    /** Notes that an input is needed, and returns it as it is known from all its uses so far. */
    PreviewInput need(PreviewInput input) {
        return requireNonNull(asked.merge(input.name(), input, PreviewInput::widenedTo));
    }

    Object ask(PreviewInput input) {
        Object value = need(input).valueIn(given);
        return value.getClass() == input.initial().getClass() ? value : input.initial();
    }

    /** Returns a number, or a switch as 1 or 0. */
    double number(PreviewInput input) {
        return Constant.numberOf(ask(input));
    }

    /** Numbers the names of things that would be called the same, but mean something else. */
    String distinct(String name, String meaning) {
        List<String> known = meanings.computeIfAbsent(name, unused -> new ArrayList<>());
        if (!known.contains(meaning)) {
            known.add(meaning);
        }
        return known.indexOf(meaning) == 0 ? name : name + " (" + (known.indexOf(meaning) + 1) + ")";
    }

    List<PreviewInput> all() {
        return List.copyOf(asked.values());
    }
}
