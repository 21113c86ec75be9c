package dev.wits.schema.text;

import dev.wits.program.catalogue.PhraseCases;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Words with slots for an element's settings. <code>{Radius}</code> stands for that attribute with its unit, and
 * <code>{#Radius}</code> for the same without. What is in square brackets is left out unless its slots are given,
 * and what follows a | in them then takes its place.
 */
public record Phrase(List<Part> parts) {
    private static final Pattern SLOT = Pattern.compile("\\{(#?)(\\w+)}");
    private static final Pattern OPTIONAL = Pattern.compile("\\[([^]|]*)\\|?([^]]*)]");

    /** Plain words, or the name in a slot. */
    public record Part(String text, boolean isSlot, boolean withUnit) {}

    /** Reads the one of the catalogue's phrases that fits an element, given its attributes as they are written. */
    public static Phrase of(PhraseCases<String> phrases, UnaryOperator<String> written) {
        return of(OPTIONAL.matcher(phrases.choose(written)).replaceAll(optional -> {
            boolean given = SLOT.matcher(optional.group(1))
                    .results()
                    .noneMatch(slot -> written.apply(slot.group(2)).isEmpty());
            return given ? "$1" : "$2";
        }));
    }

    /** Reads a text in which square brackets mean nothing, such as the {@code Summary} of a game's action. */
    public static Phrase of(String text) {
        List<Part> parts = new ArrayList<>();
        Matcher slot = SLOT.matcher(text);
        int at = 0;
        for (; slot.find(); at = slot.end()) {
            parts.add(new Part(text.substring(at, slot.start()), false, false));
            parts.add(new Part(slot.group(2), true, slot.group(1).isEmpty()));
        }
        parts.add(new Part(text.substring(at), false, false));
        return new Phrase(parts.stream().filter(part -> !part.text.isEmpty()).toList());
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    public boolean hasSlot(String name) {
        return parts.stream().anyMatch(part -> part.isSlot && part.text.equals(name));
    }

    /** Returns it as text, given what to put in each slot. */
    public String fill(Function<Part, String> slots) {
        return parts.stream()
                .map(part -> part.isSlot ? slots.apply(part) : part.text)
                .collect(Collectors.joining());
    }
}
