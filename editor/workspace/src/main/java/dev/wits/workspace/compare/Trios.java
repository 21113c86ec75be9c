package dev.wits.workspace.compare;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows, for each element of the three versions of a file, which elements of the other two are the same one. */
final class Trios {
    final Trio root = new Trio();
    final Fingerprints prints = new Fingerprints();

    private final Matching inOurs;
    private final Matching inTheirs;
    private final Map<Element, Trio> byElement = new HashMap<>();
    private final List<Trio> all = new ArrayList<>();

    Trios(Element base, Element ours, Element theirs) {
        join(root, base, ours, theirs);
        inOurs = new Matching(base.children(), ours.children(), prints);
        inTheirs = new Matching(base.children(), theirs.children(), prints);
        for (Element old : Matching.descendants(base)) {
            add(old, inOurs.later(old).orElse(null), inTheirs.later(old).orElse(null));
        }
        addTwinsIn(root);
        // The list grows as it is read, since twins can hold twins.
        for (int i = 0; i < all.size(); i++) {
            addTwinsIn(all.get(i));
        }
        additionsIn(Matching.descendants(ours)).forEach(added -> add(null, added, null));
        additionsIn(Matching.descendants(theirs)).forEach(added -> add(null, null, added));
    }

    /** Returns all but the root. */
    List<Trio> all() {
        return all;
    }

    Trio of(Element element) {
        return requireNonNull(byElement.get(element));
    }

    /** Returns nothing for an addition, until all twins have been found. */
    Optional<Trio> find(Element element) {
        return Optional.ofNullable(byElement.get(element));
    }

    Trio parentOf(Element element) {
        return of(element.parent().orElseThrow());
    }

    List<Trio> childrenOf(@Nullable Element element) {
        return element == null
                ? List.of()
                : element.children().stream().map(this::of).toList();
    }

    Doubt doubtOf(Trio trio, Side side) {
        return trio.base == null ? Doubt.NONE : matchingOf(side).doubtOf(trio.base);
    }

    boolean isReordered(Trio trio, Side side) {
        return trio.base != null && matchingOf(side).isReordered(trio.base);
    }

    /** Returns whether a side has edited, moved or remarked on an old element that it still has. */
    boolean isChangedOrMoved(Trio trio, Side side) {
        Element base = requireNonNull(trio.base);
        Element version = requireNonNull(side.of(trio));
        return prints.outsideOf(base) != prints.outsideOf(version)
                || !parentOf(base).equals(parentOf(version))
                || isReordered(trio, side)
                || Remarks.gained(base, version);
    }

    private Matching matchingOf(Side side) {
        return side == Side.OURS ? inOurs : inTheirs;
    }

    private void addTwinsIn(Trio parent) {
        if (parent.ours != null
                && parent.theirs != null
                && !parent.ours.children().isEmpty()) {
            new Twins(this, parent, parent.ours, parent.theirs)
                    .find()
                    .forEach((ours, theirs) -> add(null, ours, theirs));
        }
    }

    private List<Element> additionsIn(List<Element> elements) {
        return elements.stream()
                .filter(element -> !byElement.containsKey(element))
                .toList();
    }

    private void add(@Nullable Element base, @Nullable Element ours, @Nullable Element theirs) {
        Trio trio = new Trio();
        join(trio, base, ours, theirs);
        all.add(trio);
    }

    private void join(Trio trio, @Nullable Element base, @Nullable Element ours, @Nullable Element theirs) {
        trio.base = base;
        trio.ours = ours;
        trio.theirs = theirs;
        Stream.of(base, ours, theirs).filter(Objects::nonNull).forEach(element -> byElement.put(element, trio));
    }
}
