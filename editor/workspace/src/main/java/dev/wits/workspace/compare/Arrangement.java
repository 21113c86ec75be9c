package dev.wits.workspace.compare;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.project.Conflict;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which elements a merge keeps, inside which others, and in what order. */
final class Arrangement {
    private final Trios trios;
    private final Identities identities = new Identities();
    private int undone;

    private Arrangement(Trios trios) {
        this.trios = trios;
    }

    /** Gives every trio that is kept its parent and its children. */
    static void arrange(Trios trios) {
        Arrangement arrangement = new Arrangement(trios);
        trios.all().stream().filter(trio -> !trio.isDeleted()).forEach(arrangement::place);
        trios.all().forEach(arrangement::saveIfWorkedOn);
        // Undoing one move can close another circle.
        int before;
        do {
            before = arrangement.undone;
            trios.all().forEach(arrangement::undoIfCircular);
        } while (arrangement.undone > before);
        arrangement.order(trios.root);
    }

    private void place(Trio trio) {
        trio.parent = trios.parentOf(trio.model());
        if (trio.base != null && trio.ours != null && trio.theirs != null) {
            Optional<Trio> agreed = Trio.settle(trios.parentOf(trio.base), trio.parent, trios.parentOf(trio.theirs));
            if (agreed.isEmpty() || isReorderedAndMovedOut(trio)) {
                disagreeOverPlace(trio);
            } else {
                trio.parent = agreed.get();
            }
        }
    }

    private boolean isReorderedAndMovedOut(Trio trio) {
        return !trios.parentOf(requireNonNull(trio.ours)).equals(trios.parentOf(requireNonNull(trio.theirs)))
                && (trios.isReordered(trio, Side.OURS) || trios.isReordered(trio, Side.THEIRS));
    }

    private void disagreeOverPlace(Trio trio) {
        trio.conflicts.add(new Conflict(Conflict.PLACE, placeOf(trio.ours), placeOf(trio.theirs)));
    }

    private String placeOf(@Nullable Element element) {
        return "in " + identities.pathOf(requireNonNull(element).parent().orElseThrow());
    }

    /** What one side deleted while the other worked on it stays, whole, with a conflict at its top. */
    private void saveIfWorkedOn(Trio trio) {
        boolean survives = trio.ours != null || trio.theirs != null;
        if (trio.isDeleted() && survives && !trios.parentOf(trio.model()).isDeleted() && wasWorkedOn(trio)) {
            restore(trio);
            noteDeletion(trio);
        }
    }

    private static void noteDeletion(Trio kept) {
        if (!kept.isOnlyLooks()) {
            boolean weDeleted = kept.ours == null;
            kept.conflicts.add(new Conflict(
                    Conflict.DELETION,
                    weDeleted ? Conflict.DELETED : "changed",
                    weDeleted ? "changed" : Conflict.DELETED));
        }
    }

    private boolean wasWorkedOn(Trio deleted) {
        Element survivor = deleted.model();
        if (deleted.isInDoubt || trios.isChangedOrMoved(deleted, deleted.ours == null ? Side.THEIRS : Side.OURS)) {
            return true;
        }
        for (Trio child : trios.childrenOf(survivor)) {
            boolean isNewHere =
                    child.base == null || !trios.parentOf(child.base).equals(deleted);
            if (isNewHere || (child.isDeleted() && wasWorkedOn(child))) {
                return true;
            }
        }
        return false;
    }

    private void restore(Trio deleted) {
        deleted.parent = trios.parentOf(deleted.model());
        trios.childrenOf(deleted.model()).stream().filter(Trio::isDeleted).forEach(this::restore);
    }

    /** Each side may have moved one of two nodes into the other. Then ours stands. */
    private void undoIfCircular(Trio trio) {
        if (trio.parent != null
                && trio.ours != null
                && !trio.parent.equals(trios.parentOf(trio.ours))
                && isInsideItself(trio)) {
            trio.parent = trios.parentOf(trio.ours);
            undone++;
            disagreeOverPlace(trio);
        }
        for (Trio outer = trio.parent;
                outer != null && outer.parent == null && !outer.equals(trios.root);
                outer = outer.parent) {
            outer.parent = trios.parentOf(outer.model());
            noteDeletion(outer);
        }
    }

    private static boolean isInsideItself(Trio trio) {
        Set<Trio> seen = new HashSet<>();
        Trio outer = trio.parent;
        while (outer != null && seen.add(outer)) {
            outer = outer.parent;
        }
        return seen.contains(trio);
    }

    private void order(Trio parent) {
        if (trios.childrenOf(parent.ours).isEmpty()
                && trios.childrenOf(parent.theirs).isEmpty()) {
            return;
        }
        Ordering ordering = new Ordering(trios, parent);
        parent.children.addAll(ordering.children());
        boolean holdsTwoContents =
                parent.isAddedTwice() && !trios.childrenOf(parent.ours).equals(trios.childrenOf(parent.theirs));
        if ((!ordering.isAgreed() && !parent.isOnlyLooks()) || holdsTwoContents || isOverfull(parent)) {
            parent.conflicts.add(new Conflict(Conflict.CHILDREN, labelsOf(parent.ours), labelsOf(parent.theirs)));
        }
        parent.children.forEach(this::order);
    }

    /** Returns whether it has room for one node, and each side has put another there. */
    private static boolean isOverfull(Trio parent) {
        long nodes = parent.children.stream()
                .map(Trio::model)
                .filter(Arrangement::takesRoom)
                .count();
        return nodes > 1
                && parent.model()
                        .type()
                        .filter(type -> type.children().most() == 1)
                        .isPresent()
                && Stream.of(parent.ours, parent.theirs)
                        .filter(Objects::nonNull)
                        .allMatch(side -> side.children().stream()
                                        .filter(Arrangement::takesRoom)
                                        .count()
                                < nodes);
    }

    private static boolean takesRoom(Element element) {
        return element.isNode() && !element.isDisabled();
    }

    private static String labelsOf(@Nullable Element parent) {
        return parent == null
                ? ""
                : parent.children().stream().map(Identities::label).collect(Collectors.joining(", "));
    }
}
