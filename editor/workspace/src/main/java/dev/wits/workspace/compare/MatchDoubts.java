package dev.wits.workspace.compare;

import com.google.common.collect.Comparators;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Matching.Evidence;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Judges the matches of one {@link ElementMatcher}. A match is in doubt if another history explains the change as well. */
final class MatchDoubts {
    /** The attributes that say what an element is about. */
    private static final List<String> SUBJECTS = List.of("Variable", "Into", "Event", "Behavior", "Fact", "Method");

    private final Matching matching;
    private final List<Element> olds;
    private final List<Element> nows;
    private final Fingerprints prints;
    private final EditDistance likeness;
    private final Set<Element> onlyCopies = new HashSet<>();

    /** The contents of the elements that did not simply stay as and where they were, in each version. */
    private final Set<Integer> went = new HashSet<>();

    private final Set<Integer> came = new HashSet<>();
    private final Set<Integer> cameUnderAnyName = new HashSet<>();

    /** The same, of those that have no match. */
    private final Set<Integer> addedUnderAnyName = new HashSet<>();

    /** How many of the earlier elements are of each kind, and of each kind with each setting. */
    private final Map<String, Integer> counts = new HashMap<>();

    MatchDoubts(Matching matching, List<Element> olds, List<Element> nows) {
        this.matching = matching;
        this.olds = olds;
        this.nows = nows;
        this.prints = matching.prints;
        this.likeness = matching.likeness;
    }

    /**
     * Tells the matching of every doubt, once all matches are made.
     *
     * @param alternatives matches that were as good as any, whether or not they were made
     * @param copies for each element whose content each version has just once, the one in the other version
     */
    void judge(List<Map.Entry<Element, Element>> alternatives, Map<Element, Element> copies) {
        copies.forEach((old, now) -> matching.later(old).filter(now::equals).ifPresent(same -> onlyCopies.add(old)));
        olds.stream().filter(old -> !stayed(old)).forEach(old -> went.add(prints.of(old)));
        for (Element now : nows) {
            if (matching.earlier(now).filter(this::stayed).isEmpty()) {
                came.add(prints.of(now));
                cameUnderAnyName.add(prints.unnamed(now));
            }
            if (matching.isFree(now)) {
                addedUnderAnyName.add(prints.unnamed(now));
            }
        }
        RivalMatches rivals = findRivals(alternatives);
        for (Element old : olds) {
            matching.later(old)
                    .ifPresent(now -> matching.doubt(old, rivals.contest(old) ? MatchDoubt.CONFUSED : of(old, now)));
        }
    }

    private RivalMatches findRivals(List<Map.Entry<Element, Element>> alternatives) {
        RivalMatches rivals = new RivalMatches(matching);
        alternatives.forEach(other -> rivals.consider(other.getKey(), other.getValue()));
        rivals.findAmongEqualNeighbours(olds, Optional::of, this::keptItsPlace);
        rivals.findAmongEqualNeighbours(nows, matching::earlier, this::keptItsPlace);
        rivals.findAmongCopies(olds, nows);
        rivals.findAmongNewcomers(olds, nows);
        for (Element old : olds.stream()
                .flatMap(child -> child.parent().stream())
                .distinct()
                .toList()) {
            Element now = matching.later(old).orElse(old);
            if (prints.of(old) != prints.of(now)) {
                rivals.findWithMovesInMind(old.children(), now.children(), went, came);
                rivals.findAmongEqualSiblings(old.children(), now.children(), this::keptItsOrder);
            }
        }
        return rivals;
    }

    private boolean keptItsPlace(Element old) {
        return matching.evidenceFor(old).equals(Optional.of(Evidence.PLACE))
                && likeness.distance(old, matching.later(old).orElseThrow()) <= EditDistance.STEP;
    }

    private boolean keptItsOrder(Element old) {
        return matching.evidenceFor(old).equals(Optional.of(Evidence.PLACE))
                || (matching.isKnownByName(old) && matching.keptItsParent(old));
    }

    private boolean stayed(Element old) {
        Evidence why = matching.evidenceFor(old).orElse(Evidence.GUESS);
        return why != Evidence.GUESS
                && why != Evidence.ONLY_COPY
                && matching.later(old)
                        .filter(now -> prints.of(old) == prints.of(now))
                        .isPresent();
    }

    private MatchDoubt of(Element old, Element now) {
        MatchDoubt ofParent = old.parent().map(matching::doubtOf).orElse(MatchDoubt.NONE);
        return switch (matching.evidenceFor(old).orElseThrow()) {
            case ID, ONLY_COPY -> MatchDoubt.NONE;
            case NAME -> ofNamed(old, now);
            case NAME_IN_PARENT -> Comparators.max(ofNamed(old, now), ofParent);
            case PLACE, CHILDREN ->
                Comparators.max(ofUnnamed(old, now), onlyCopies.contains(old) ? MatchDoubt.NONE : ofParent);
            case GUESS -> MatchDoubt.CONFUSED;
        };
    }

    /** It may have been renamed, and its name given to another. */
    private MatchDoubt ofNamed(Element old, Element now) {
        if (Fingerprints.isOneOfAKind(old)) {
            return MatchDoubt.NONE;
        }
        if (prints.of(old) == prints.of(now)) {
            boolean mayHaveMoved = !matching.keptItsParent(old)
                    || old.parent().map(matching::doubtOf).equals(Optional.of(MatchDoubt.CONFUSED));
            boolean mayBeACopy = mayHaveMoved && addedUnderAnyName.contains(prints.unnamed(old));
            return mayBeACopy ? MatchDoubt.CONFUSED : MatchDoubt.NONE;
        }
        boolean livesOn = cameUnderAnyName.contains(prints.unnamed(old))
                || (!likeness.shareContent(old, now) && sharesItsChildrenWithARival(old, now));
        return livesOn ? MatchDoubt.CONFUSED : MatchDoubt.NONE;
    }

    private MatchDoubt ofUnnamed(Element old, Element now) {
        if (prints.of(old) == prints.of(now)) {
            return MatchDoubt.NONE;
        }
        if (came.contains(prints.of(old)) || went.contains(prints.of(now)) || sharesItsChildrenWithARival(old, now)) {
            return MatchDoubt.CONFUSED;
        }
        if (likeness.shareContent(old, now)) {
            return MatchDoubt.NONE;
        }
        if (changesItsSubject(old, now)) {
            return MatchDoubt.REPLACED;
        }
        boolean isEmptiedOrFilled = likeness.settingsOf(old).equals(likeness.settingsOf(now))
                && (old.children().isEmpty() || now.children().isEmpty());
        return isEmptiedOrFilled || keepsWhatSinglesItOut(old, now) ? MatchDoubt.NONE : MatchDoubt.REPLACED;
    }

    /** Returns whether as many children went to, or came from, one other element of its kind as stayed. */
    private boolean sharesItsChildrenWithARival(Element old, Element now) {
        return hasRival(old, now, matching::later) || hasRival(now, old, matching::earlier);
    }

    private static boolean hasRival(Element element, Element match, Function<Element, Optional<Element>> across) {
        Map<Element, Integer> homes = new HashMap<>();
        for (Element child : element.children()) {
            across.apply(child).flatMap(Element::parent).ifPresent(home -> homes.merge(home, 1, Integer::sum));
        }
        int stayed = homes.getOrDefault(match, 0);
        return homes.entrySet().stream()
                .anyMatch(home -> !home.getKey().equals(match)
                        && home.getValue() >= stayed
                        && Fingerprints.kindOf(home.getKey()).equals(Fingerprints.kindOf(match)));
    }

    /** Returns whether it is about another variable, say. A node's name is only a label, but a variable's is not. */
    static boolean changesItsSubject(Element old, Element now) {
        return Stream.concat(SUBJECTS.stream(), old.isNode() ? Stream.of() : Stream.of("Name"))
                .anyMatch(subject -> EditDistance.differ(old.value(subject), now.value(subject)));
    }

    /** Returns whether its kind, or a setting that it still has, is one that no other element had. */
    private boolean keepsWhatSinglesItOut(Element old, Element now) {
        if (counts.isEmpty()) {
            olds.stream().flatMap(this::marksOf).forEach(mark -> counts.merge(mark, 1, Integer::sum));
        }
        boolean keepsNothing = Collections.disjoint(likeness.settingsOf(old), likeness.settingsOf(now));
        if (keepsNothing && likeness.settingsOf(old).size() > 1) {
            return false;
        }
        Set<String> kept = new HashSet<>(marksOf(now).toList());
        return marksOf(old).anyMatch(mark -> kept.contains(mark) && counts.getOrDefault(mark, 0) == 1);
    }

    private Stream<String> marksOf(Element element) {
        String kind = Fingerprints.kindOf(element) + "\n";
        return Stream.concat(
                Stream.of(kind, kind + element.value("Name")).distinct(),
                likeness.settingsOf(element).stream().map(kind::concat));
    }
}
