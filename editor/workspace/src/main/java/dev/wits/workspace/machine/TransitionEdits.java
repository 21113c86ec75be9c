package dev.wits.workspace.machine;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.Ids;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.ValueEdits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Edits to the ways between states. */
public final class TransitionEdits {
    private TransitionEdits() {}

    /**
     * Adds a transition from a state, or from the machine for one that applies in every state. A history has none: it is
     * told where to go when it remembers nothing.
     */
    public static Edit connect(Address source, Address target) {
        return Edit.deciding("Add transition", source, (document, from) -> {
            Element to = Edit.locate(target, document);
            return from.is(MachineParts.HISTORY) ? fallBack(from, to) : add(source, MachineStates.nameToUse(to));
        });
    }

    /** Adds a transition without a target, which only runs its nodes. */
    public static Edit stay(Address source) {
        return add(source, "");
    }

    /** Adds a state, and a transition to it. The first edit points at the state that it adds, and this at the transition. */
    public static Edit connectToNew(Address source, Edit add) {
        return add.then(added -> connect(source.with(Address.of(added)), Address.of(added)))
                .labelled("Add transition");
    }

    /** Has a transition tried one turn earlier, or later, among those of its state. */
    public static Edit reorder(Address transition, boolean earlier) {
        return Edit.deciding(earlier ? "Try earlier" : "Try later", transition, (document, element) -> {
            double priority = element.number("Priority", 0);
            List<Element> equals = element.parent().orElseThrow().children(MachineParts.TRANSITION).stream()
                    .filter(other ->
                            other.equals(element) || (!other.isDisabled() && other.number("Priority", 0) == priority))
                    .toList();
            int index = equals.indexOf(element) + (earlier ? -1 : 1);
            if (index < 0 || index == equals.size()) {
                throw new EditRefused("It is already the " + (earlier ? "first" : "last")
                        + " of its state's transitions with that Priority.");
            }
            InsertionPoint.Side side = earlier ? InsertionPoint.Side.BEFORE : InsertionPoint.Side.AFTER;
            return DefinitionEdits.movePart("", transition, new InsertionPoint(side, Address.of(equals.get(index))));
        });
    }

    private static Edit add(Address source, String to) {
        return Edit.deciding("Add transition", source, (document, from) -> {
            checkSource(from);
            ElementTemplate transition = Ids.given(ElementTemplate.of(MachineParts.TRANSITION), document)
                    .with("To", to);
            return DefinitionEdits.append(from, transition);
        });
    }

    private static Edit fallBack(Element history, Element target) {
        Element owner = history.parent().orElseThrow();
        boolean isSibling = target.parent().equals(history.parent());
        if (MachineStates.inside(owner).noneMatch(target::equals) || (isSibling && target.is(MachineParts.HISTORY))) {
            throw new EditRefused("A history can only lead to a state inside " + NodeIds.label(owner) + ".");
        }
        return ValueEdits.set(Address.of(history), "To", MachineStates.nameToUse(target));
    }

    /** Leads a transition to another state: instead of the one named, or of all its targets if it has no such one. */
    public static Edit retarget(Address transition, String instead, Address target) {
        return Edit.deciding("Change target", transition, (document, element) -> {
            String name = MachineStates.nameToUse(Edit.locate(target, document));
            List<String> old = NameLists.names(element.value("To"));
            String to = old.contains(instead)
                    ? old.stream()
                            .map(each -> each.equals(instead) ? name : each)
                            .distinct()
                            .collect(Collectors.joining(", "))
                    : name;
            return ValueEdits.set(transition, "To", to).then(PositionEdits::forgetLostArrows);
        });
    }

    /** Has a transition leave from another state, or from the machine. */
    public static Edit moveTo(Address transition, Address source) {
        return Edit.deciding("Move transition", transition, (document, element) -> {
            Element from = Edit.locate(source, document);
            checkSource(from);
            return element.parent().equals(Optional.of(from))
                    ? Edit.pointingAt(element)
                    : DefinitionEdits.movePart("", transition, InsertionPoint.inside(source))
                            .then(PositionEdits::forgetLostArrows);
        });
    }

    private static void checkSource(Element source) {
        if (!MachineStates.canHoldStates(source)) {
            throw new EditRefused("No transition can leave " + NodeIds.label(source)
                    + (source.is(MachineParts.FINAL) ? ", because it is final." : "."));
        }
    }
}
