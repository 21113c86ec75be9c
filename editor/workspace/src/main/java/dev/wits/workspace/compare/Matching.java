package dev.wits.workspace.compare;

import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import dev.wits.schema.xml.Element;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which element of a later version each element of an earlier one has become, and how far that is in doubt. Elements can
 * move anywhere in their definition. {@link ElementMatcher} finds the matches, and {@link MatchDoubts} judges them.
 */
public final class Matching {
    /** Why two elements were matched. */
    enum Evidence {
        ID,
        NAME,
        NAME_IN_PARENT,
        /** Each version has this content just once. */
        ONLY_COPY,
        /** It stands where it stood, in every cheapest alignment of its siblings. */
        PLACE,
        /** Its children are there. */
        CHILDREN,
        GUESS
    }

    private final Map<Element, Element> later = new HashMap<>();
    private final Map<Element, Element> earlier = new HashMap<>();

    private final Map<Element, MatchDoubt> doubts = new HashMap<>();
    private final Map<Element, Evidence> evidence = new HashMap<>();
    private final Set<Element> reordered = new HashSet<>();
    final Fingerprints prints;
    final EditDistance likeness;

    /** Matches two lists of definitions, and all that is in them. */
    public Matching(List<Element> before, List<Element> after, Fingerprints prints) {
        this.prints = prints;
        likeness = new EditDistance(prints);
        new ElementMatcher(this, before, after).matchDefinitions();
        noteOrder(before, after);
        for (Element old : before) {
            later(old).ifPresent(now -> {
                List<Element> olds = descendants(old);
                List<Element> nows = descendants(now);
                if (prints.of(old) == prints.of(now)) {
                    for (int i = 0; i < olds.size(); i++) {
                        pair(olds.get(i), nows.get(i), Evidence.PLACE);
                        doubt(olds.get(i), doubtOf(old));
                    }
                } else {
                    new ElementMatcher(this, olds, nows).matchInside(old);
                    noteOrderIn(old);
                    olds.forEach(this::noteOrderIn);
                }
            });
        }
    }

    public Optional<Element> later(Element old) {
        return Optional.ofNullable(later.get(old));
    }

    Optional<Element> earlier(Element now) {
        return Optional.ofNullable(earlier.get(now));
    }

    public MatchDoubt doubtOf(Element old) {
        return doubts.getOrDefault(old, MatchDoubt.NONE);
    }

    /** Returns whether it may have been moved among its siblings. Of two that changed places, either may. */
    public boolean isReordered(Element old) {
        return reordered.contains(old);
    }

    /** Returns whether an element of either version has no match yet. */
    boolean isFree(Element element) {
        return !later.containsKey(element) && !earlier.containsKey(element);
    }

    /** Returns nothing for an element without a match. */
    Optional<Evidence> evidenceFor(Element old) {
        return Optional.ofNullable(evidence.get(old));
    }

    /** Returns whether it was matched by its id or its name. */
    boolean isKnownByName(Element old) {
        Evidence why = evidence.get(old);
        return why == Evidence.ID || why == Evidence.NAME || why == Evidence.NAME_IN_PARENT;
    }

    void pair(Element old, Element now, Evidence why) {
        evidence.put(old, why);
        later.put(old, now);
        earlier.put(now, old);
    }

    void doubt(Element old, MatchDoubt doubt) {
        doubts.put(old, doubt);
    }

    /** Lists all that is in an element, the outer before the inner. */
    public static List<Element> descendants(Element element) {
        return Lists.newArrayList(Traverser.<Element>forTree(Element::children).breadthFirst(element.children()));
    }

    private void noteOrderIn(Element old) {
        if (old.children().size() > 1) {
            later(old).ifPresent(now -> {
                noteOrder(old.children(), now.children());
                noteHiddenMoves(old.children(), now.children());
            });
        }
    }

    /** If one sibling went and nearly the same came, they may be one that was edited, and that a neighbour passed. */
    private void noteHiddenMoves(List<Element> before, List<Element> after) {
        List<Element> went = before.stream().filter(this::isLoose).toList();
        List<Element> came = after.stream().filter(this::isLoose).toList();
        if (!SiblingAlignment.isShort(went, came)) {
            return;
        }
        Set<Element> suspects = new HashSet<>();
        for (Element old : went) {
            for (Element now : came) {
                if (likeness.distance(old, now) <= EditDistance.STEP) {
                    suspects.add(old);
                    suspects.add(now);
                }
            }
        }
        for (List<Element> siblings : List.of(before, after)) {
            for (int i = 0; i < siblings.size(); i++) {
                Element old = earlier(siblings.get(i)).orElse(siblings.get(i));
                if (isBeside(suspects, siblings, i) && keptItsParent(old)) {
                    reordered.add(old);
                }
            }
        }
    }

    private static boolean isBeside(Set<Element> wanted, List<Element> siblings, int index) {
        return (index > 0 && wanted.contains(siblings.get(index - 1)))
                || (index + 1 < siblings.size() && wanted.contains(siblings.get(index + 1)));
    }

    boolean keptItsParent(Element old) {
        return later(old).isPresent()
                && later(old).flatMap(Element::parent).equals(old.parent().flatMap(this::later));
    }

    /** Returns whether an element of either version has no id, and no match but a guess or one that is much changed. */
    private boolean isLoose(Element element) {
        Element old = earlier(element).orElse(element);
        Evidence why = evidenceFor(old).orElse(Evidence.GUESS);
        boolean isMuchChanged =
                why == Evidence.PLACE && likeness.distance(old, later(old).orElseThrow()) > EditDistance.STEP;
        return element.value("Id").isEmpty() && (why == Evidence.GUESS || isMuchChanged);
    }

    private void noteOrder(List<Element> before, List<Element> after) {
        Map<Element, Integer> places = new HashMap<>();
        after.forEach(now -> earlier(now).ifPresent(old -> places.put(old, places.size())));
        List<Element> stayed = before.stream().filter(places::containsKey).toList();
        BitSet inOrder = IncreasingSubsequence.inEveryLongestRun(
                stayed.stream().mapToInt(places::get).toArray());
        for (int i = inOrder.nextClearBit(0); i < stayed.size(); i = inOrder.nextClearBit(i + 1)) {
            reordered.add(stayed.get(i));
        }
    }
}
