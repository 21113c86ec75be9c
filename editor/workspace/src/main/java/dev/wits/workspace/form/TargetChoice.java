package dev.wits.workspace.form;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.text.Spelling;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One answer to "what is this node's target?": a variable, a named target, a type of target, or none.
 *
 * @param type the {@code Type} of the {@code Target}, or "" for none
 * @param reference the variable or the named target that it stands for, or ""
 */
public record TargetChoice(String type, String reference) {
    public static final TargetChoice NONE = new TargetChoice("", "");

    private static final String REFERENCE = BuiltInType.NAMED_TARGET.name();

    /** The name that the editor gives to a picker which it has made for a consideration. */
    public static final String NEAREST_ENEMY = "nearest enemy";

    /** The setting that holds the reference, by the type of target. */
    public static final Map<String, String> NAMING =
            Map.of(REFERENCE, "TargetName", BuiltInType.VARIABLE.name(), "VariableName");

    /** Says what each of an element's targets is for, and then what one more would be for, if it could have one. */
    public static List<String> captionsOf(Element owner, Declarations declarations) {
        String usual = owner.has(Trait.CONSIDERATION) ? "About" : "Target";
        Map<Element, String> parameters = new HashMap<>();
        if (owner.is(TreeNodes.ACTION)) {
            CandidateScope.targetsOf(owner, declarations.parametersOf(owner, TreeNodes.ACTION))
                    .forEach((name, target) -> parameters.put(target, name));
        }
        List<String> captions = new ArrayList<>();
        targetsOf(owner).forEach(target -> captions.add(parameters.getOrDefault(target, usual)));
        if (isOpen(owner, declarations)) {
            captions.add(freeParameters(owner, declarations).stream()
                    .findFirst()
                    .map(name -> "Pick “" + name + "”")
                    .orElse(usual));
        }
        return captions;
    }

    /** Returns who a consideration is about while it has no target. */
    public static Optional<String> standInOf(Element owner) {
        boolean hasCandidate = owner.outwards()
                .anyMatch(at -> at.is(ScoringParts.PICKER)
                        || (at.is(ScoringParts.OPTION)
                                && at.child(ScoringParts.TARGET).isPresent()));
        if (!owner.has(Trait.CONSIDERATION) || (!hasCandidate && owner.has(BuiltInType.Trait.NEEDS_TARGET))) {
            return Optional.empty();
        }
        return Optional.of(hasCandidate ? "the candidate" : "the agent");
    }

    /** Returns whether an element has no target yet and could be given one. */
    public static boolean isOpen(Element owner, Declarations declarations) {
        return owner.is(TreeNodes.ACTION)
                ? !freeParameters(owner, declarations).isEmpty()
                : takesTargets(owner) && owner.children(ScoringParts.TARGET).isEmpty() && !owner.hasAttribute("In");
    }

    private static List<String> freeParameters(Element owner, Declarations declarations) {
        List<AttributeType> parameters =
                owner.is(TreeNodes.ACTION) ? declarations.parametersOf(owner, TreeNodes.ACTION) : List.of();
        Set<String> given = CandidateScope.targetsOf(owner, parameters).keySet();
        return parameters.stream()
                .filter(TargetChoice::takesTarget)
                .map(AttributeType::name)
                .filter(name -> !given.contains(name)
                        && owner.attribute(name).isEmpty()
                        && owner.argument(name).isEmpty())
                .toList();
    }

    private static boolean takesTarget(AttributeType parameter) {
        return parameter.type().equals(ValueType.TARGET) && parameter.form() == AttributeType.Form.VALUE;
    }

    /** Returns the targets that a node or an option has. */
    public static List<Element> targetsOf(Element owner) {
        return takesTargets(owner) ? owner.children(ScoringParts.TARGET) : List.of();
    }

    private static boolean takesTargets(Element owner) {
        if (owner.has(Trait.CONSIDERATION)) {
            return BuiltInType.find(Namespace.CONSIDERATION, owner.value("Type"))
                    .map(measure -> measure.has(BuiltInType.Trait.TAKES_TARGET))
                    .orElse(true);
        }
        return owner.is(ScoringParts.OPTION)
                || owner.type()
                        .filter(type -> type.isTreeNode() && type.parts().contains(ScoringParts.TARGET))
                        .isPresent();
    }

    /** Lists the variables that an element sees and that hold a target, the project's named targets, and then the types. */
    public static List<TargetChoice> allAt(Element owner, Declarations declarations) {
        List<TargetChoice> choices = new ArrayList<>();
        declarations.scopeAt(owner).variables().values().stream()
                .filter(variable -> variable.type().equals(ValueType.TARGET))
                .forEach(variable -> choices.add(new TargetChoice(BuiltInType.VARIABLE.name(), variable.name())));
        declarations.names(Namespace.NAMED_TARGET).forEach(name -> choices.add(new TargetChoice(REFERENCE, name)));
        declarations.names(Namespace.TARGET).stream()
                .filter(type -> !NAMING.containsKey(type))
                .forEach(type -> choices.add(new TargetChoice(type, "")));
        return choices;
    }

    public static TargetChoice of(Element target) {
        String type = target.value("Type");
        return Spelling.find(type, NAMING.entrySet(), Map.Entry::getKey)
                .map(naming -> new TargetChoice(naming.getKey(), target.value(naming.getValue())))
                .orElse(new TargetChoice(type, ""));
    }

    public boolean isVariable() {
        return type.equals(BuiltInType.VARIABLE.name());
    }

    /** Gives an element one more target. Where an action takes several, it says which, so that it never moves to another. */
    public Edit addTo(Element owner, Declarations declarations) {
        boolean isInDoubt = owner.is(TreeNodes.ACTION)
                && declarations.parametersOf(owner, TreeNodes.ACTION).stream()
                                .filter(TargetChoice::takesTarget)
                                .count()
                        > 1;
        ElementTemplate target = ElementTemplate.of(ScoringParts.TARGET)
                .with("Type", type)
                .with(namingAttribute(), reference)
                .with(
                        "For",
                        freeParameters(owner, declarations).stream()
                                .filter(unused -> isInDoubt)
                                .findFirst()
                                .orElse(""));
        return Edit.of(
                "Choose target",
                Address.of(owner),
                (document, element) -> Splices.amongParts(
                        document,
                        element,
                        Ids.given(target, document),
                        Parts.COMMENT,
                        Parts.ARGUMENT,
                        ScoringParts.TARGET));
    }

    private String namingAttribute() {
        return NAMING.getOrDefault(type, "TargetName");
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
            if (target.value("Name").equals(NEAREST_ENEMY)) {
                edit = edit.then(unused -> ValueEdits.set(address, "Name", ""));
            }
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
                : edit.then(unused -> ValueEdits.setArgument(address, namingAttribute(), reference));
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
