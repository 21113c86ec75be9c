package dev.wits.diagram.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Plain words, among which the designer's own names and values can be set off. */
public final class Sentence {
    private final List<Run> runs = new ArrayList<>();

    /** A stretch of it. */
    public record Run(String text, boolean isValue) {}

    Sentence() {}

    /** Reads a game's words, in which what is set off stands between backticks. */
    public static Sentence quoting(String text) {
        Sentence sentence = new Sentence();
        String[] parts = text.split("`", -1);
        for (int i = 0; i < parts.length; i++) {
            sentence.runs.add(new Run(parts[i], i % 2 == 1 && i < parts.length - 1));
        }
        return sentence;
    }

    Sentence say(String words) {
        runs.add(new Run(words, false));
        return this;
    }

    /** Adds a name or a value, or a mark in place of one that is yet to be given. */
    Sentence value(String value) {
        runs.add(new Run(value.isEmpty() ? "…" : value, true));
        return this;
    }

    /** Adds items as "a, b and c". */
    <T> Sentence list(List<T> items, String beforeLast, Consumer<T> add) {
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                say(i == items.size() - 1 ? beforeLast : ", ");
            }
            add.accept(items.get(i));
        }
        return this;
    }

    public List<Run> runs() {
        return List.copyOf(runs);
    }

    @Override
    public String toString() {
        return runs.stream().map(Run::text).collect(Collectors.joining());
    }
}
