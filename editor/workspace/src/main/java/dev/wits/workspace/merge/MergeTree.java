package dev.wits.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Fingerprints;
import dev.wits.workspace.compare.MatchDoubt;
import dev.wits.workspace.compare.Matching;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows, for each element of the three versions of a file, which elements of the other two are the same one. */
public final class MergeTree {
    final MergeNode root;
    final Fingerprints prints;

    private final Matching inOurs;
    private final Matching inTheirs;
    private final Map<Element, MergeNode> byElement = new HashMap<>();

    /** All but the root. */
    final List<MergeNode> all = new ArrayList<>();

    public MergeTree(Element base, Element ours, Element theirs, Fingerprints prints) {
        this.prints = prints;
        root = new MergeNode(prints);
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
        additionsIn(ours).forEach(added -> add(null, added, null));
        additionsIn(theirs).forEach(added -> add(null, null, added));
    }

    public MergeNode of(Element element) {
        return requireNonNull(byElement.get(element));
    }

    /** Returns nothing for an addition, until all twins have been found. */
    Optional<MergeNode> find(Element element) {
        return Optional.ofNullable(byElement.get(element));
    }

    MergeNode parentOf(Element element) {
        return of(element.parent().orElseThrow());
    }

    List<MergeNode> childrenOf(@Nullable Element element) {
        return element == null
                ? List.of()
                : element.children().stream().map(this::of).toList();
    }

    MatchDoubt doubtOf(MergeNode node, MergeSide side) {
        return node.base == null ? MatchDoubt.NONE : matchingOf(side).doubtOf(node.base);
    }

    boolean isReordered(MergeNode node, MergeSide side) {
        return node.base != null && matchingOf(side).isReordered(node.base);
    }

    /** Returns whether a side has edited, moved or remarked on an old element that it still has. */
    boolean isChangedOrMoved(MergeNode node, MergeSide side) {
        Element base = requireNonNull(node.base);
        Element version = requireNonNull(side.of(node));
        return prints.outsideOf(base) != prints.outsideOf(version)
                || !parentOf(base).equals(parentOf(version))
                || isReordered(node, side)
                || XmlCommentMerge.gained(base, version);
    }

    private Matching matchingOf(MergeSide side) {
        return side == MergeSide.OURS ? inOurs : inTheirs;
    }

    private void addTwinsIn(MergeNode parent) {
        if (parent.ours != null
                && parent.theirs != null
                && !parent.ours.children().isEmpty()) {
            new CommonAdditions(this, parent, parent.ours, parent.theirs)
                    .find()
                    .forEach((ours, theirs) -> add(null, ours, theirs));
        }
    }

    private List<Element> additionsIn(Element root) {
        return Matching.descendants(root).stream()
                .filter(element -> !byElement.containsKey(element))
                .toList();
    }

    private void add(@Nullable Element base, @Nullable Element ours, @Nullable Element theirs) {
        MergeNode node = new MergeNode(prints);
        join(node, base, ours, theirs);
        all.add(node);
    }

    private void join(MergeNode node, @Nullable Element base, @Nullable Element ours, @Nullable Element theirs) {
        node.base = base;
        node.ours = ours;
        node.theirs = theirs;
        Stream.of(base, ours, theirs).filter(Objects::nonNull).forEach(element -> byElement.put(element, node));
    }
}
