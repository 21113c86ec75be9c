package dev.wits.workspace.compare;

import com.google.common.collect.Lists;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Matching.Evidence;
import dev.wits.workspace.compare.SiblingAlignment.Pair;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Matches the definitions of two versions, or the elements of one definition, from the best evidence to the worst. */
public final class ElementMatcher {
    private final Matching matching;
    private final List<Element> olds;
    private final List<Element> nows;
    private final Fingerprints prints;
    private final EditDistance likeness;

    /** Matches that are as good as any, but not the only such. */
    private final List<Map.Entry<Element, Element>> alternatives = new ArrayList<>();

    /** For an element of either version whose content each version has just once, the one in the other version. */
    private final Map<Element, Element> onlyCopies = new HashMap<>();

    /** Elements that are matched, but whose children have yet to be. */
    private final Deque<Element> open = new ArrayDeque<>();

    ElementMatcher(Matching matching, List<Element> olds, List<Element> nows) {
        this.matching = matching;
        this.olds = olds;
        this.nows = nows;
        this.prints = matching.prints;
        this.likeness = matching.likeness;
        unique(olds, nows, this::printOf).forEach((old, now) -> {
            onlyCopies.put(old, now);
            onlyCopies.put(now, old);
        });
    }

    void matchDefinitions() {
        pairUnique(olds, nows, ElementMatcher::tagAndIdOf, Evidence.ID);
        pairUnique(olds, nows, Fingerprints::nameOf, Evidence.NAME);
        pairUnique(free(olds), free(nows), definition -> "" + prints.unnamed(definition), Evidence.PLACE);
        align(olds, nows);
        inOrder(free(olds), free(nows), this::printOf).forEach((old, now) -> pair(old, now, Evidence.GUESS));
        inOrder(free(olds), free(nows), Fingerprints::nameOf).forEach((old, now) -> pair(old, now, Evidence.GUESS));
        guessEdits(olds, nows);
        judge();
    }

    void matchInside(Element definition) {
        open.add(definition);
        pairUnique(olds, nows, element -> element.value("Id"), Evidence.ID);
        pairUnique(olds, nows, element -> keepsItsName(element) ? Fingerprints.nameOf(element) : "", Evidence.NAME);
        descend();
        for (Element old : olds) {
            Optional.ofNullable(onlyCopies.get(old)).ifPresent(now -> pair(old, now, Evidence.ONLY_COPY));
            descend();
        }
        for (int i = olds.size() - 1; i >= 0; i--) {
            followChildren(olds.get(i));
        }
        descend();
        Map<String, Deque<Element>> copies = groups(free(nows), this::printOf);
        for (Element old : olds) {
            Deque<Element> candidates = copies.getOrDefault(printOf(old), new ArrayDeque<>());
            while (matching.isFree(old) && !candidates.isEmpty()) {
                pair(old, candidates.remove(), Evidence.GUESS);
            }
            descend();
        }
        // The list grows as the children of each guess are lined up.
        for (int i = 0; i < alternatives.size(); i++) {
            Map.Entry<Element, Element> guess = alternatives.get(i);
            pair(guess.getKey(), guess.getValue(), Evidence.GUESS);
            descend();
        }
        guessEditsIn(definition);
        olds.forEach(this::guessEditsIn);
        judge();
    }

    private void judge() {
        new MatchDoubts(matching, olds, nows).judge(alternatives, onlyCopies);
    }

    /** Markers share a name to make a route. */
    private static String nameInParent(Element element) {
        return element.is(TestSteps.MARKER) ? "" : Fingerprints.nameOf(element);
    }

    /** Returns whether its name tells it from all others in its definition, rather than only from its siblings. */
    private static boolean keepsItsName(Element element) {
        return !element.value("Name").isEmpty() && (element.is(MachineParts.STATE) || element.isNode());
    }

    private void descend() {
        while (!open.isEmpty()) {
            Element old = open.remove();
            List<Element> before = old.children();
            List<Element> after = matching.later(old).orElseThrow().children();
            if (before.isEmpty() || after.isEmpty()) {
                continue;
            }
            if (Lists.transform(before, prints::of).equals(Lists.transform(after, prints::of))) {
                for (int i = 0; i < before.size(); i++) {
                    pair(before.get(i), after.get(i), Evidence.PLACE);
                }
            } else {
                pairUnique(before, after, ElementMatcher::nameInParent, Evidence.NAME_IN_PARENT);
                align(before, after);
            }
        }
    }

    /** Cuts long lists at the siblings that are known to correspond, and lines up the stretches between those. */
    private void align(List<Element> before, List<Element> after) {
        int from = 0;
        int to = 0;
        if (!SiblingAlignment.isShort(before, after)) {
            for (Pair landmark : landmarks(before, after)) {
                alignStretch(before.subList(from, landmark.before()), after.subList(to, landmark.after()));
                pair(before.get(landmark.before()), after.get(landmark.after()), Evidence.PLACE);
                from = landmark.before() + 1;
                to = landmark.after() + 1;
            }
        }
        alignStretch(before.subList(from, before.size()), after.subList(to, after.size()));
    }

    private List<Pair> landmarks(List<Element> before, List<Element> after) {
        Map<Element, Integer> places = new HashMap<>();
        after.forEach(now -> places.put(now, places.size()));
        Map<Element, Element> copies = unique(before, after, this::printOf);
        List<Pair> known = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            Element now = matching.later(before.get(i)).orElse(null);
            Element copy = copies.get(before.get(i));
            Integer place = places.get(now == null && copy != null && matching.isFree(copy) ? copy : now);
            if (place != null) {
                known.add(new Pair(i, place, true));
            }
        }
        return IncreasingSubsequence.inEveryLongestRun(
                        known.stream().mapToInt(Pair::after).toArray())
                .stream()
                .mapToObj(known::get)
                .toList();
    }

    private void alignStretch(List<Element> before, List<Element> after) {
        if (before.isEmpty() || after.isEmpty()) {
            return;
        }
        int from = 0;
        int to = 0;
        for (Pair pair : new SiblingAlignment(before, after, likeness::weightOf).pairs(this::distance)) {
            Element old = before.get(pair.before());
            Element now = after.get(pair.after());
            boolean hasACopyElsewhere =
                    prints.of(old) != prints.of(now) && (onlyCopies.containsKey(old) || onlyCopies.containsKey(now));
            if (pair.isCertain() && !hasACopyElsewhere) {
                pair(old, now, Evidence.PLACE);
                pairWrapped(before.subList(from, pair.before()), after.subList(to, pair.after()));
                from = pair.before() + 1;
                to = pair.after() + 1;
            } else if (likeness.mayBeOne(old, now)) {
                alternatives.add(Map.entry(old, now));
            }
        }
        pairWrapped(before.subList(from, before.size()), after.subList(to, after.size()));
    }

    private int distance(Element old, Element now) {
        if (matching.isFree(old) && matching.isFree(now)) {
            return likeness.distance(old, now);
        }
        return matching.later(old).filter(now::equals).isPresent() ? 0 : EditDistance.NEVER;
    }

    /** Finds what kept its place between two siblings, but was wrapped, unwrapped, or had its parent replaced. */
    private void pairWrapped(List<Element> before, List<Element> after) {
        if (!before.isEmpty() && !after.isEmpty() && !areDefinitions(before)) {
            pairUnique(withChildren(before), withChildren(after), this::printOf, Evidence.PLACE);
        }
    }

    private static boolean areDefinitions(List<Element> siblings) {
        return siblings.get(0).parent().flatMap(Element::parent).isEmpty();
    }

    private List<Element> withChildren(List<Element> siblings) {
        List<Element> all = new ArrayList<>(free(siblings));
        free(siblings).forEach(sibling -> all.addAll(sibling.children()));
        return all;
    }

    /** Finds a parent that was both moved and changed, where all its known children have gone. */
    private void followChildren(Element old) {
        if (!matching.isFree(old)) {
            return;
        }
        Set<Element> homes = old.children().stream()
                .flatMap(child -> matching.later(child).flatMap(Element::parent).stream())
                .collect(Collectors.toSet());
        if (homes.size() == 1) {
            Element now = homes.iterator().next();
            if (distance(old, now) < EditDistance.NEVER) {
                pair(old, now, Evidence.CHILDREN);
            }
        }
    }

    private void guessEditsIn(Element old) {
        if (!old.children().isEmpty()) {
            matching.later(old).ifPresent(now -> guessEdits(old.children(), now.children()));
            descend();
        }
    }

    /** Pairs the last sibling of a kind that went with the last that came. */
    private void guessEdits(List<Element> before, List<Element> after) {
        unique(free(before), free(after), Fingerprints::kindOf).forEach((old, now) -> {
            if (distance(old, now) < EditDistance.NEVER && !MatchDoubts.changesItsSubject(old, now)) {
                pair(old, now, Evidence.GUESS);
            }
        });
    }

    private void pairUnique(List<Element> before, List<Element> after, Function<Element, String> key, Evidence why) {
        unique(before, after, key).forEach((old, now) -> pair(old, now, why));
    }

    /** Maps each earlier element to the later one with its key, where no other in either list has that key. */
    private static Map<Element, Element> unique(
            List<Element> before, List<Element> after, Function<Element, String> key) {
        Map<String, Deque<Element>> successors = groups(after, key);
        Map<Element, Element> pairs = new LinkedHashMap<>();
        groups(before, key).forEach((shared, group) -> {
            Deque<Element> others = successors.get(shared);
            if (group.size() == 1 && others != null && others.size() == 1) {
                pairs.put(group.element(), others.element());
            }
        });
        return pairs;
    }

    /** Pairs the first of each key with the first, the second with the second, and so on. */
    public static Map<Element, Element> inOrder(
            List<Element> before, List<Element> after, Function<Element, String> key) {
        Map<String, Deque<Element>> successors = groups(after, key);
        Map<Element, Element> pairs = new LinkedHashMap<>();
        for (Element old : before) {
            Optional.ofNullable(successors.get(key.apply(old))).map(Deque::poll).ifPresent(now -> pairs.put(old, now));
        }
        return pairs;
    }

    /** The empty key is no key. */
    private static Map<String, Deque<Element>> groups(List<Element> elements, Function<Element, String> key) {
        Map<String, Deque<Element>> groups = new LinkedHashMap<>();
        for (Element element : elements) {
            groups.computeIfAbsent(key.apply(element), unused -> new ArrayDeque<>(1))
                    .add(element);
        }
        groups.remove("");
        return groups;
    }

    private List<Element> free(List<Element> elements) {
        return elements.stream().filter(matching::isFree).toList();
    }

    private void pair(Element old, Element now, Evidence why) {
        boolean idsDiffer = EditDistance.differ(old.value("Id"), now.value("Id"));
        // What others refer to by name is still the same thing under another id.
        if (matching.isFree(old) && matching.isFree(now) && !(idsDiffer && old.isNode())) {
            matching.pair(old, now, why);
            open.add(old);
        }
    }

    private String printOf(Element element) {
        return String.valueOf(prints.of(element));
    }

    private static String tagAndIdOf(Element element) {
        return element.value("Id").isEmpty() ? "" : Fingerprints.tagOf(element) + " " + element.value("Id");
    }
}
