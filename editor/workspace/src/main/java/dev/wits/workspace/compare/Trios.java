package dev.wits.workspace.compare;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.NodeEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows, for each element of the three versions of a file, which elements of the other two are the same one. */
final class Trios {
    final Trio root = new Trio();

    private final Fingerprints prints = new Fingerprints();
    private final Map<Element, Trio> byElement = new HashMap<>();
    private final List<Trio> all = new ArrayList<>();

    Trios(Element base, Element ours, Element theirs) {
        join(root, base, ours, theirs);
        Matching inOurs = new Matching(base.children(), ours.children(), prints);
        Matching inTheirs = new Matching(base.children(), theirs.children(), prints);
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

    Trio parentOf(Element element) {
        return of(element.parent().orElseThrow());
    }

    List<Trio> childrenOf(@Nullable Element element) {
        return element == null
                ? List.of()
                : element.children().stream().map(this::of).toList();
    }

    /** What both sides have added in one place, alike or under one name, is one addition. */
    private void addTwinsIn(Trio parent) {
        if (parent.ours == null || parent.theirs == null) {
            return;
        }
        List<Element> theirs = new ArrayList<>(additionsIn(parent.theirs.children()));
        for (Element ours : additionsIn(parent.ours.children())) {
            theirs.stream().filter(other -> areTwins(ours, other)).findFirst().ifPresent(twin -> {
                theirs.remove(twin);
                add(null, ours, twin);
            });
        }
    }

    private boolean areTwins(Element ours, Element theirs) {
        if (prints.of(ours) == prints.of(theirs)) {
            return true;
        }
        if (!ours.value("Id").isEmpty() && ours.value("Id").equals(theirs.value("Id"))) {
            return true;
        }
        String name = Fingerprints.nameOf(ours);
        return !name.isEmpty() && !NodeEdits.isNode(ours) && name.equals(Fingerprints.nameOf(theirs));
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
