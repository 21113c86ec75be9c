package dev.wits.workspace.compare;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.NodeEdits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which element of a later version each element of an earlier one has become. It goes by {@code Id}, then by content,
 * then by name, and last by likeness. Nodes can move anywhere in their definition.
 */
final class Matching {
    private static final long MOST_COMPARISONS = 250_000;

    private final Fingerprints prints;
    private final Map<Element, Element> later = new HashMap<>();
    private final Map<Element, Element> earlier = new HashMap<>();

    /** Elements that are matched, but whose children have yet to be. */
    private final Deque<Element> open = new ArrayDeque<>();

    /** Matches two lists of definitions, and all that is in them. */
    Matching(List<Element> before, List<Element> after, Fingerprints prints) {
        this.prints = prints;
        byKey(before, after, Matching::idOf);
        byKey(before, after, Fingerprints::nameOf);
        siblings(before, after);
        open.clear();
        for (Element definition : before) {
            later(definition).ifPresent(successor -> inside(definition, successor));
        }
    }

    Optional<Element> later(Element old) {
        return Optional.ofNullable(later.get(old));
    }

    Optional<Element> earlier(Element now) {
        return Optional.ofNullable(earlier.get(now));
    }

    static List<Element> descendants(Element element) {
        List<Element> all = new ArrayList<>(element.children());
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children());
        }
        return all;
    }

    private void inside(Element old, Element now) {
        List<Element> before =
                descendants(old).stream().filter(Matching::canMove).toList();
        List<Element> after =
                descendants(now).stream().filter(Matching::canMove).toList();
        open.add(old);
        byUniqueKey(before, after, element -> element.value("Id"));
        byUniqueKey(before, after, element -> element.children().isEmpty() ? "" : printOf(element));
        descend();
        byUniqueKey(before, after, Fingerprints::nameOf);
        descend();
        byKey(before, after, this::printOf);
        descend();
    }

    private static boolean canMove(Element element) {
        return NodeEdits.isNode(element)
                || element.is("State")
                || !element.value("Id").isEmpty();
    }

    private void descend() {
        while (!open.isEmpty()) {
            Element old = open.remove();
            siblings(old.children(), later(old).orElseThrow().children());
        }
    }

    private void siblings(List<Element> before, List<Element> after) {
        Alignment.common(
                before,
                after,
                (old, now) -> isFree(old, now) ? prints.of(old) == prints.of(now) : now.equals(later.get(old)),
                this::pair);
        byKey(before, after, this::printOf);
        byKey(before, after, Fingerprints::nameOf);
        Map<String, List<Element>> kinds = unmatched(after, Matching::kindOf);
        unmatched(before, Matching::kindOf)
                .forEach((kind, olds) -> byLikeness(olds, kinds.getOrDefault(kind, List.of())));
    }

    private void byLikeness(List<Element> before, List<Element> after) {
        record Candidate(Element old, Element now, double likeness) {}
        List<Candidate> candidates = new ArrayList<>();
        if ((long) before.size() * after.size() <= MOST_COMPARISONS) {
            Map<Element, Set<Object>> traits = new HashMap<>();
            Stream.concat(before.stream(), after.stream()).forEach(element -> traits.put(element, traitsOf(element)));
            for (Element old : before) {
                for (Element now : after) {
                    candidates.add(new Candidate(
                            old, now, likeness(requireNonNull(traits.get(old)), requireNonNull(traits.get(now)))));
                }
            }
        }
        candidates.stream()
                .filter(candidate -> candidate.likeness() >= leastLikeness(candidate.old(), candidate.now()))
                .sorted(Comparator.comparingDouble(Candidate::likeness).reversed())
                .forEach(candidate -> pair(candidate.old(), candidate.now()));
    }

    /** Two names, or two ids, speak for two elements. */
    private static double leastLikeness(Element old, Element now) {
        if (!old.value("Id").isEmpty() && !now.value("Id").isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        return old.value("Name").isEmpty() || now.value("Name").isEmpty() ? 0 : 0.5;
    }

    private Set<Object> traitsOf(Element element) {
        Map<String, String> attributes = Fingerprints.attributesOf(element);
        attributes.remove("name");
        Set<Object> traits = new HashSet<>(attributes.entrySet());
        descendants(element).forEach(inner -> traits.add(prints.of(inner)));
        traits.addAll(Fingerprints.textOf(element).lines().toList());
        return traits;
    }

    private static double likeness(Set<Object> one, Set<Object> other) {
        long shared = one.stream().filter(other::contains).count();
        return 2.0 * shared / Math.max(1, one.size() + other.size());
    }

    /** Pairs those with the same key, in order. The empty key matches nothing. */
    private void byKey(List<Element> before, List<Element> after, Function<Element, String> key) {
        Map<String, List<Element>> successors = unmatched(after, key);
        unmatched(before, key).forEach((shared, olds) -> {
            List<Element> nows = successors.getOrDefault(shared, List.of());
            for (int i = 0; i < Math.min(olds.size(), nows.size()); i++) {
                pair(olds.get(i), nows.get(i));
            }
        });
    }

    private void byUniqueKey(List<Element> before, List<Element> after, Function<Element, String> key) {
        Map<String, List<Element>> successors = unmatched(after, key);
        unmatched(before, key).forEach((shared, olds) -> {
            List<Element> nows = successors.getOrDefault(shared, List.of());
            if (olds.size() == 1 && nows.size() == 1) {
                pair(olds.get(0), nows.get(0));
            }
        });
    }

    private Map<String, List<Element>> unmatched(List<Element> elements, Function<Element, String> key) {
        Map<String, List<Element>> groups = elements.stream()
                .filter(element -> !later.containsKey(element) && !earlier.containsKey(element))
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
        groups.remove("");
        return groups;
    }

    private boolean isFree(Element old, Element now) {
        return !later.containsKey(old) && !earlier.containsKey(now);
    }

    private void pair(Element old, Element now) {
        if (isFree(old, now)) {
            later.put(old, now);
            earlier.put(now, old);
            open.add(old);
        }
    }

    private String printOf(Element element) {
        return String.valueOf(prints.of(element));
    }

    private static String idOf(Element element) {
        return element.value("Id").isEmpty() ? "" : Fingerprints.tagOf(element) + " " + element.value("Id");
    }

    /** Another action is another node, whereas a variable of another type is still that variable. */
    private static String kindOf(Element element) {
        return Fingerprints.tagOf(element) + " " + (NodeEdits.isNode(element) ? element.value("Type") : "");
    }
}
