package dev.wits.workspace.compare;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.SiblingAlignment.Pair;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the matched elements that could as well have become another. */
final class RivalMatches {
    /** Content that is found more often says nothing about where a copy came from. */
    private static final int MOST_ORIGINALS = 4;

    private final Matching matching;
    private final Fingerprints prints;
    private final EditDistance likeness;
    private final Set<Element> contested = new HashSet<>();

    RivalMatches(Matching matching) {
        this.matching = matching;
        this.prints = matching.prints;
        this.likeness = matching.likeness;
    }

    /** What is in a contested element is contested too, unless it has a name of its own. */
    boolean contest(Element old) {
        return contested.contains(old)
                || (!matching.isKnownByName(old)
                        && old.parent().filter(this::contest).isPresent());
    }

    /** Takes a match that is as good as any. If it was not made, those that were are contested. */
    void consider(Element old, Element now) {
        if (!matching.later(old).equals(Optional.of(now))) {
            contested.add(old);
            matching.earlier(now).ifPresent(contested::add);
        }
    }

    /** Where one of several equal neighbours came or went, it could have been any of them. */
    void findAmongEqualNeighbours(
            List<Element> elements, Function<Element, Optional<Element>> asOld, Predicate<Element> keptItsPlace) {
        int start = 0;
        for (int end = 1; end <= elements.size(); end++) {
            if (end == elements.size() || !areEqualSiblings(elements.get(start), elements.get(end))) {
                List<Element> run = elements.subList(start, end).stream()
                        .flatMap(element -> asOld.apply(element).stream())
                        .toList();
                if (end - start > 1
                        && (run.size() < end - start || !run.stream().allMatch(keptItsPlace))) {
                    contested.addAll(run);
                }
                start = end;
            }
        }
    }

    private boolean areEqualSiblings(Element one, Element other) {
        return prints.of(one) == prints.of(other) && one.parent().equals(other.parent());
    }

    /** Where a sibling may have passed others, place does not tell equal ones apart. */
    void findAmongEqualSiblings(List<Element> before, List<Element> after, Predicate<Element> keptItsPlace) {
        Set<String> kindsThatWent = before.stream()
                .filter(keptItsPlace.negate())
                .map(Fingerprints::kindOf)
                .collect(Collectors.toSet());
        boolean oneMayHaveMoved = after.stream()
                .filter(now -> matching.earlier(now).filter(keptItsPlace).isEmpty())
                .anyMatch(now -> kindsThatWent.contains(Fingerprints.kindOf(now)));
        if (oneMayHaveMoved) {
            Multiset<Integer> copies = Multisets.union(
                    HashMultiset.create(Lists.transform(before, prints::of)),
                    HashMultiset.create(Lists.transform(after, prints::of)));
            before.stream().filter(old -> copies.count(prints.of(old)) > 1).forEach(contested::add);
        }
    }

    /** An element whose start tag has changed may rather be a new one that has its old start tag. */
    void findAmongNewcomers(List<Element> olds, List<Element> nows) {
        Set<Integer> added =
                nows.stream().filter(matching::isFree).map(prints::outsideOf).collect(Collectors.toSet());
        for (Element old : olds) {
            int outside = prints.outsideOf(old);
            if (added.contains(outside)
                    && !matching.isKnownByName(old)
                    && matching.later(old)
                            .filter(now -> prints.outsideOf(now) != outside)
                            .isPresent()) {
                contested.add(old);
            }
        }
    }

    /** Once a parent has been duplicated and one of the two edited, either may be the original. */
    void findAmongCopies(List<Element> olds, List<Element> nows) {
        Map<Integer, List<Element>> originals = olds.stream().collect(Collectors.groupingBy(prints::of));
        for (Element added : nows.stream().filter(matching::isFree).toList()) {
            Map<Element, Integer> copiedFrom = new HashMap<>();
            for (Element child : added.children()) {
                List<Element> same = originals.getOrDefault(prints.of(child), List.of());
                if (matching.isFree(child) && same.size() <= MOST_ORIGINALS) {
                    same.forEach(original -> copiedFrom.merge(original.parent().orElseThrow(), 1, Integer::sum));
                }
            }
            copiedFrom.forEach((old, count) -> {
                if (2 * count
                                >= Math.max(
                                        old.children().size(), added.children().size())
                        && !matching.isKnownByName(old)
                        && likeness.distance(old, added) < EditDistance.NEVER) {
                    contested.add(old);
                }
            });
        }
    }

    /**
     * Lines two lists of siblings up once more. The first alignment took a move for a deletion and an addition, since it
     * could not know what else had come and gone.
     *
     * @param went the contents of the earlier elements that did not stay as and where they were
     * @param came the same for the later
     */
    void findWithMovesInMind(List<Element> before, List<Element> after, Set<Integer> went, Set<Integer> came) {
        if (!SiblingAlignment.isShort(before, after)) {
            return;
        }
        Set<Element> earlier = new HashSet<>(before);
        SiblingAlignment alignment = new SiblingAlignment(
                before,
                after,
                element -> earlier.contains(element) ? weightOf(element, came, went) : weightOf(element, went, came));
        List<Pair> pairs = alignment.pairs(this::distance);
        for (Pair pair : pairs) {
            Element old = before.get(pair.before());
            Element now = after.get(pair.after());
            if (likeness.mayBeOne(old, now)) {
                consider(old, now);
            }
        }
    }

    /** Half of a move costs half a step, or nothing if the other half would else be a step of its own. */
    private int weightOf(Element element, Set<Integer> otherHalves, Set<Integer> theseHalves) {
        if (!otherHalves.contains(prints.of(element))) {
            return likeness.weightOf(element);
        }
        return theseHalves.contains(prints.of(element)) ? EditDistance.STEP / 2 : 0;
    }

    private int distance(Element old, Element now) {
        if (matching.isKnownByName(old)
                || matching.earlier(now).filter(matching::isKnownByName).isPresent()) {
            return matching.later(old).equals(Optional.of(now)) ? 0 : EditDistance.NEVER;
        }
        return likeness.distance(old, now, EditDistance.NEVER);
    }
}
