package dev.wits.workspace.compare;

import com.google.common.collect.Sets;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Estimates how much editing turns one element into another. */
final class EditDistance {
    /** The cost of adding or deleting one element, or of changing one attribute. */
    static final int STEP = 2;

    /** The cost of what no edit does. Sums of a few do not overflow. */
    static final int NEVER = Integer.MAX_VALUE / 4;

    /**
     * What is compared of an element.
     *
     * @param settings its attributes but for its name and id, and the lines of its text
     * @param inside the outsides of its descendants, sorted
     */
    @SuppressWarnings("ArrayRecordComponent") // Traits are never compared as wholes.
    private record Traits(String kind, String id, String name, Set<String> settings, int[] inside) {}

    private final Fingerprints prints;
    private final Map<Element, Traits> traits = new HashMap<>();

    EditDistance(Fingerprints prints) {
        this.prints = prints;
    }

    /** Returns the cost of adding or deleting an element with all that is in it. */
    int weightOf(Element element) {
        return STEP * (1 + traitsOf(element).inside().length);
    }

    /** However many attributes have changed, that costs less here than a deletion and an addition. */
    int distance(Element old, Element now) {
        return distance(old, now, 2 * STEP - 1);
    }

    int distance(Element old, Element now, int mostForAttributes) {
        if (prints.of(old) == prints.of(now)) {
            return 0;
        }
        Traits before = traitsOf(old);
        Traits after = traitsOf(now);
        if (!before.kind().equals(after.kind()) || differ(before.id(), after.id())) {
            return NEVER;
        }
        int keptSettings =
                Sets.intersection(before.settings(), after.settings()).size();
        int keptInside = shared(before.inside(), after.inside());
        int settings = before.settings().size() + after.settings().size();
        int inside = before.inside().length + after.inside().length;
        boolean isMostlyNew = 4 * (keptSettings + keptInside) < settings + inside;
        if (isMostlyNew && differ(before.name(), after.name())) {
            return NEVER;
        }
        int edits = Math.max(before.settings().size(), after.settings().size())
                - keptSettings
                + (before.name().equals(after.name()) ? 0 : 1);
        return Math.min(edits * STEP, mostForAttributes) + STEP * (inside - 2 * keptInside);
    }

    /** Returns false for two parents that have only their kind in common. */
    boolean mayBeOne(Element old, Element now) {
        return old.children().isEmpty() || now.children().isEmpty() || shareContent(old, now);
    }

    /** Returns whether both hold something, and half of what the smaller holds is in the other. */
    boolean shareContent(Element old, Element now) {
        int[] before = traitsOf(old).inside();
        int[] after = traitsOf(now).inside();
        int kept = shared(before, after);
        return kept > 0 && 2 * kept >= Math.min(before.length, after.length);
    }

    /** Returns its attributes but for its name and id, and the lines of its text. */
    Set<String> settingsOf(Element element) {
        return traitsOf(element).settings();
    }

    /** Returns whether both are given, and are not the same. */
    static boolean differ(String one, String other) {
        return !one.isEmpty() && !other.isEmpty() && !one.equals(other);
    }

    private Traits traitsOf(Element element) {
        return traits.computeIfAbsent(element, this::read);
    }

    private Traits read(Element element) {
        Map<String, String> attributes = prints.attributesOf(element);
        attributes.remove("id");
        attributes.remove("name");
        Set<String> settings = new HashSet<>();
        attributes.forEach((name, value) -> settings.add(name + "=" + value));
        Fingerprints.textOf(element).lines().forEach(line -> settings.add(" " + line));
        int[] inside = Matching.descendants(element).stream()
                .mapToInt(prints::outsideOf)
                .sorted()
                .toArray();
        return new Traits(Fingerprints.kindOf(element), element.value("Id"), element.value("Name"), settings, inside);
    }

    private static int shared(int[] one, int[] other) {
        int count = 0;
        int i = 0;
        int j = 0;
        while (i < one.length && j < other.length) {
            int order = Integer.compare(one[i], other[j]);
            count += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return count;
    }
}
