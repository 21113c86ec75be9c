package dev.wits.testkit.preview;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;

/**
 * Something that a preview must be told, because only a running game would know it.
 *
 * @param name what the designer reads, and the key of its value in {@link WhatIf} or a {@link PreviewBody}
 * @param initial a {@code Double}, a {@code Boolean} or a {@code String}, which applies until it is given another
 * @param min with {@code max}, the range of a number that is worth trying
 * @param choices the texts that it may be, or none if it may be any
 * @param ofFigure whether each figure on the map has its own
 */
public record PreviewInput(
        String name,
        Object initial,
        double min,
        double max,
        boolean whole,
        String unit,
        List<String> choices,
        boolean ofFigure) {

    static PreviewInput number(String name, double initial, double min, double max) {
        return new PreviewInput(name, initial, min, max, false, "", List.of(), false);
    }

    static PreviewInput flag(String name, boolean initial) {
        return new PreviewInput(name, initial, 0, 1, false, "", List.of(), false);
    }

    public static PreviewInput text(String name, String initial, List<String> choices) {
        return new PreviewInput(name, initial, 0, 0, false, "", choices, false);
    }

    PreviewInput in(String newUnit) {
        return new PreviewInput(name, initial, min, max, whole, newUnit, choices, ofFigure);
    }

    PreviewInput wholeIf(boolean wanted) {
        Object rounded = wanted && initial instanceof Double number ? (Object) Math.rint(number) : initial;
        return new PreviewInput(name, rounded, min, max, wanted, unit, choices, ofFigure);
    }

    PreviewInput forEachFigure() {
        return new PreviewInput(name, initial, min, max, whole, unit, choices, true);
    }

    PreviewInput widenedTo(PreviewInput other) {
        return new PreviewInput(
                name, initial, Math.min(min, other.min), Math.max(max, other.max), whole, unit, choices, ofFigure);
    }

    /** Returns its value among those given. One that no longer fits, because a type has changed, is passed over. */
    public Object valueIn(Map<String, Object> values) {
        Object given = values.get(name);
        boolean fits = given != null
                && given.getClass() == initial.getClass()
                && (choices.isEmpty() || choices.contains(given));
        return fits ? requireNonNull(given) : initial;
    }
}
