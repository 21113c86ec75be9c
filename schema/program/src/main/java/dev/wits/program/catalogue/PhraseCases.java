package dev.wits.program.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A piece of a description that can depend on how an element is set.
 *
 * @param usual what applies if none of the others does
 * @param others of which the first that fits applies
 */
public record PhraseCases<T>(T usual, List<Case<T>> others) {
    /** It fits where an attribute is a word or, if the word is "", where that attribute is given at all. */
    public record Case<T>(String attribute, String word, T value) {
        boolean fits(String written) {
            return word.isEmpty() ? !written.isEmpty() : word.equalsIgnoreCase(written);
        }
    }

    static <T> PhraseCases<T> of(T usual) {
        return new PhraseCases<>(usual, List.of());
    }

    PhraseCases<T> when(String attribute, String word, T value) {
        List<Case<T>> cases = new ArrayList<>(others);
        cases.add(new Case<>(attribute, word, value));
        return new PhraseCases<>(usual, List.copyOf(cases));
    }

    PhraseCases<T> whenGiven(String attribute, T value) {
        return when(attribute, "", value);
    }

    /** Returns what applies, given each attribute as it is written, or "" for one that is left out. */
    public T choose(UnaryOperator<String> written) {
        return others.stream()
                .filter(other -> other.fits(written.apply(other.attribute)))
                .map(Case::value)
                .findFirst()
                .orElse(usual);
    }
}
