package dev.wits.workspace.form;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.text.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds entries of a palette by their names, by other words for them, by their headings and by their help. */
public final class PaletteSearch {
    private static final int WHOLE_NAME = 0;
    private static final int START = 10;
    private static final int SYNONYM = 20;
    private static final int WORD_START = 40;
    private static final int SYNONYM_START = 50;
    private static final int INSIDE = 70;
    private static final int HEADING = 80;
    private static final int HELP = 90;
    private static final int MISSPELT = 100;
    private static final int NO_MATCH = 10_000;

    /** Fewer letters than this begin too many words to tell anything. */
    private static final int FEWEST_LETTERS = 3;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> FILLERS = Set.of("a", "an", "the", "to", "is", "it", "of", "for", "at");
    private static final Map<String, List<String>> SYNONYMS = readSynonyms();

    private PaletteSearch() {}

    /**
     * Returns those that fit what was typed, best first. An entry without a name stands for whatever was typed, which becomes
     * its name unless another has that.
     */
    public static List<PaletteEntry> find(List<PaletteEntry> entries, String typed) {
        List<PaletteEntry> named =
                entries.stream().filter(entry -> !entry.name().isEmpty()).toList();
        if (typed.isBlank()) {
            return named;
        }
        Map<PaletteEntry, Integer> distances = new LinkedHashMap<>();
        named.forEach(entry -> distances.put(
                entry, distance(entry, typed, entry.group().equals(named.get(0).group()))));
        if (named.stream().noneMatch(entry -> entry.name().equalsIgnoreCase(typed.strip()))) {
            entries.stream()
                    .filter(entry -> entry.name().isEmpty())
                    .forEach(blank -> distances.put(blank.named(typed.strip()), START + 1));
        }
        return distances.entrySet().stream()
                .filter(found -> found.getValue() < NO_MATCH)
                .sorted(Map.Entry.<PaletteEntry, Integer>comparingByValue()
                        .thenComparing(found -> !runsItsNamesake(found.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A name that the designer has given to a behaviour means that behaviour before all else. */
    private static boolean runsItsNamesake(PaletteEntry entry) {
        return entry.template().xml().contains("Behavior=\"" + entry.name() + "\"");
    }

    /** Where ready patterns lead the palette, the first word of one's name is as good as a whole name. */
    private static int distance(PaletteEntry entry, String typed, boolean leads) {
        List<String> words = wordsOf(typed);
        String phrase = String.join("", words);
        if (phrase.isEmpty()) {
            return entry.name().contains(typed.strip()) ? INSIDE : NO_MATCH;
        }
        boolean isPattern = leads && entry.type().equals(Definitions.TREE);
        if (isPattern && wordsOf(entry.name()).get(0).equals(phrase)) {
            return WHOLE_NAME;
        }
        int whole = distanceOfWord(entry, phrase);
        // With a capital, it is more likely the name of something new.
        if (isPattern && whole == SYNONYM && Character.isLowerCase(typed.strip().charAt(0))) {
            return START;
        }
        List<String> telling =
                words.stream().filter(word -> !FILLERS.contains(word)).toList();
        return words.size() == 1 || telling.isEmpty()
                ? whole
                : Math.min(
                        whole,
                        SYNONYM
                                + telling.stream()
                                        .mapToInt(word -> distanceOfWord(entry, word))
                                        .sum());
    }

    private static int distanceOfWord(PaletteEntry entry, String word) {
        List<String> parts = wordsOf(entry.name());
        String name = String.join("", parts);
        if (name.startsWith(word)) {
            return name.equals(word) ? WHOLE_NAME : START;
        }
        int asSynonym = synonymDistance(name, word);
        if (asSynonym < WORD_START) {
            return asSynonym;
        } else if (parts.stream().anyMatch(part -> part.startsWith(word))) {
            return WORD_START;
        } else if (asSynonym < NO_MATCH) {
            return asSynonym;
        } else if (name.contains(word)) {
            return INSIDE;
        } else if (squeezed(entry.group()).startsWith(word)) {
            return HEADING;
        } else if (word.length() < FEWEST_LETTERS) {
            return NO_MATCH;
        }
        String stem = stemOf(word);
        if (Stream.concat(parts.stream(), wordsOf(entry.help()).stream())
                .anyMatch(told -> told.startsWith(word) || stemOf(told).equals(stem))) {
            return HELP;
        }
        return word.length() > FEWEST_LETTERS + 1
                        && Spelling.closest(word, parts).isPresent()
                ? MISSPELT
                : NO_MATCH;
    }

    private static int synonymDistance(String name, String word) {
        int best = NO_MATCH;
        for (Map.Entry<String, List<String>> synonym : SYNONYMS.entrySet()) {
            int place = synonym.getValue().indexOf(name);
            if (place >= 0 && stemOf(synonym.getKey()).equals(stemOf(word))) {
                best = Math.min(best, SYNONYM + place);
            } else if (place >= 0
                    && word.length() >= FEWEST_LETTERS
                    && synonym.getKey().startsWith(word)) {
                best = Math.min(best, SYNONYM_START + place);
            }
        }
        return best;
    }

    /** Makes "chase", "chases" and "chasing" alike. */
    private static String stemOf(String word) {
        return word.replaceFirst("(?<=.{3})(ing|ed|es|e|s)$", "").replaceFirst("(?<=..)(.)\\1$", "$1");
    }

    private static List<String> wordsOf(String text) {
        return BETWEEN_WORDS
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String squeezed(String text) {
        return String.join("", wordsOf(text));
    }

    private static Map<String, List<String>> readSynonyms() {
        Map<String, List<String>> synonyms = new HashMap<>();
        Splitter commas = Splitter.on(',');
        try {
            for (String line : Resources.readLines(
                    Resources.getResource(PaletteSearch.class, "synonyms.txt"), StandardCharsets.UTF_8)) {
                int colon = line.indexOf(':');
                if (colon > 0) {
                    List<String> meant = commas.splitToStream(line.substring(colon + 1))
                            .map(PaletteSearch::squeezed)
                            .toList();
                    commas.split(line.substring(0, colon)).forEach(word -> synonyms.put(squeezed(word), meant));
                }
            }
        } catch (IOException unpacked) {
            throw new UncheckedIOException(unpacked);
        }
        return synonyms;
    }
}
