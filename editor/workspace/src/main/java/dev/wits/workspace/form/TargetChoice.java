package dev.wits.workspace.form;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CandidateScope;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.Ids;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.Splices;
import dev.wits.workspace.edit.ValueEdits;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One answer to "what is this node's target?": a named target, a type of target, or none.
 *
 * @param type the {@code Type} of the {@code Target}, or "" for none
 * @param reference the named target that it stands for, or ""
 */
public record TargetChoice(String type, String reference) {
    public static final TargetChoice NONE = new TargetChoice("", "");

    private static final String REFERENCE = BuiltInType.NAMED_TARGET.name();

    /** Returns whether an element has no target yet and could be given one. */
    public static boolean isOpen(Element owner, Declarations declarations) {
        if (owner.is(TreeNodes.ACTION)) {
            List<AttributeType> parameters = declarations.parametersOf(owner, TreeNodes.ACTION);
            Set<String> given = CandidateScope.targetsOf(owner, parameters).keySet();
            return parameters.stream()
                    .filter(parameter ->
                            parameter.type().equals(ValueType.TARGET) && parameter.form() == AttributeType.Form.VALUE)
                    .map(AttributeType::name)
                    .anyMatch(name -> !given.contains(name)
                            && owner.attribute(name).isEmpty()
                            && owner.argument(name).isEmpty());
        }
        return takesTargets(owner) && owner.children(ScoringParts.TARGET).isEmpty() && !owner.hasAttribute("In");
    }

    /** Returns the targets that a node or an option has. */
    public static List<Element> targetsOf(Element owner) {
        return takesTargets(owner) ? owner.children(ScoringParts.TARGET) : List.of();
    }

    private static boolean takesTargets(Element owner) {
        return owner.is(ScoringParts.OPTION)
                || owner.type()
                        .filter(type -> type.isTreeNode() && type.parts().contains(ScoringParts.TARGET))
                        .isPresent();
    }

    /** Lists the project's named targets, and then the types. */
    public static List<TargetChoice> allOf(Declarations declarations) {
        return Stream.concat(
                        declarations.names(Namespace.NAMED_TARGET).stream()
                                .map(name -> new TargetChoice(REFERENCE, name)),
                        declarations.names(Namespace.TARGET).stream()
                                .filter(type -> !type.equals(REFERENCE))
                                .map(type -> new TargetChoice(type, "")))
                .toList();
    }

    public static TargetChoice of(Element target) {
        boolean refers = target.value("Type").equalsIgnoreCase(REFERENCE);
        return new TargetChoice(target.value("Type"), refers ? target.value("TargetName") : "");
    }

    /** Gives an element one more target. */
    public Edit addTo(Address owner) {
        return Edit.of("Choose target", owner, (document, element) -> {
            ElementTemplate target =
                    ElementTemplate.of(ScoringParts.TARGET).with("Type", type).with("TargetName", reference);
            return Splices.amongParts(
                    document, element, Ids.given(target, document), Parts.COMMENT, Parts.ARGUMENT, ScoringParts.TARGET);
        });
    }

    /** Changes a target, and drops what only its old type had a use for. */
    public Edit replace(Element target, Declarations declarations) {
        Address address = Address.of(target);
        if (equals(NONE)) {
            return NodeEdits.delete(address).labelled("Remove target");
        }
        if (isFirst(type, declarations) && !target.value("Type").equalsIgnoreCase(type)) {
            return putInFirst(address).labelled("Choose target");
        }
        Edit edit = ValueEdits.set(address, "Type", type).labelled("Choose target");
        if (!target.value("Type").equalsIgnoreCase(type)) {
            for (AttributeType old : declarations.parametersOf(target, ScoringParts.TARGET)) {
                edit = edit.then(unused -> ValueEdits.setArgument(address, old.name(), ""));
            }
            for (int i = target.children().size() - 1; i >= 0; i--) {
                Element child = target.children().get(i);
                if (child.is(ScoringParts.TARGET)
                        || (!isPicker() && child.is(ScoringParts.FILTERS, ScoringParts.PICKER))) {
                    edit = edit.then(unused -> NodeEdits.delete(Address.of(child)));
                }
            }
        }
        return reference.isEmpty()
                ? edit
                : edit.then(unused -> ValueEdits.setArgument(address, "TargetName", reference));
    }

    public boolean isPicker() {
        return BuiltInType.find(Namespace.TARGET, type)
                .filter(found -> found.has(BuiltInType.Trait.PICKS))
                .isPresent();
    }

    /** Tells whether a target's {@code Type} is the built-in {@code First}, and not a project's own of that name. */
    public static boolean isFirst(String type, Declarations declarations) {
        return type.equalsIgnoreCase(BuiltInType.FIRST.name())
                && declarations.type(Namespace.TARGET, type).isEmpty();
    }

    /** Makes a target the first that a new {@code First} tries, which takes over what the outside knows it by. */
    public static Edit putInFirst(Address target) {
        return Edit.of("Set source", target, (document, element) -> {
            boolean isNamed = NodeIds.definitionOf(element).equals(element);
            List<String> handedOver = isNamed ? List.of("Name", "Blackboard") : List.of("For");
            ElementTemplate first = ElementTemplate.of(ScoringParts.TARGET);
            for (String name : handedOver) {
                first = first.with(name, element.value(name));
            }
            first = first.with("Type", BuiltInType.FIRST.name());
            Document wrapped = Splices.wrap(document, element, isNamed ? first : Ids.given(first, document))
                    .document();
            List<Edit> steps = handedOver.stream()
                    .map(name -> ValueEdits.set(target.child(0), name, ""))
                    .toList();
            return Edit.applyAll(wrapped, steps, target);
        });
    }
}
