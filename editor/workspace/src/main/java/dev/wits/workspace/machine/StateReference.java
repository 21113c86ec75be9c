package dev.wits.workspace.machine;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.ValueEdits;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An attribute that names states: an {@code Initial}, or the {@code To} of a transition or a history. */
record StateReference(Element holder, String attribute) {
    /** Returns all that a machine has, in written order. */
    static List<StateReference> allIn(Element machine) {
        return MachineStates.andInside(machine)
                .flatMap(owner -> Stream.concat(Stream.of(owner), owner.children(MachineParts.TRANSITION).stream()))
                .map(holder -> new StateReference(holder, MachineStates.canHoldStates(holder) ? "Initial" : "To"))
                .filter(reference -> !reference.names().isEmpty())
                .sorted(Comparator.comparingInt(reference -> reference.holder().start()))
                .toList();
    }

    List<String> names() {
        return NameLists.names(holder.value(attribute));
    }

    /** Returns the state, or the machine, that the named states must stand inside. */
    Element scope() {
        if (holder.is(MachineParts.TRANSITION)) {
            return NodeIds.definitionOf(holder);
        }
        return holder.is(MachineParts.HISTORY) ? holder.parent().orElseThrow() : holder;
    }

    /** Takes names out, if it has any of them. A transition that is left with none goes, since it would else mean "stay". */
    Optional<Edit> without(Predicate<String> unwanted) {
        List<String> kept = names().stream().filter(unwanted.negate()).toList();
        if (kept.equals(names())) {
            return Optional.empty();
        }
        return Optional.of(
                kept.isEmpty() && holder.is(MachineParts.TRANSITION)
                        ? NodeEdits.delete(Address.of(holder))
                        : ValueEdits.set(Address.of(holder), attribute, String.join(", ", kept)));
    }
}
