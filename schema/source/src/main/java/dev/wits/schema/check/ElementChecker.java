package dev.wits.schema.check;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Children;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.AttributeChecker.Context;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks a file's elements against the catalogue, and turns them into nodes. */
public final class ElementChecker {
    private final Declarations declarations;
    private final Findings findings;
    private Context context;

    private ElementChecker(Element root, Declarations declarations, Findings findings) {
        this.declarations = declarations;
        this.findings = findings;
        this.context = new Context(declarations.scopeAt(root), true);
    }

    /** Returns a file's definitions. */
    public static List<CheckedNode> check(Element root, Declarations declarations, Findings findings) {
        return new ElementChecker(root, declarations, findings).check(root).parts();
    }

    /** Reads a definition's content again with other variables. What is wrong with it has been reported. */
    static CheckedNode readAgain(CheckedNode definition, Scope scope, Declarations declarations) {
        ElementChecker checker = new ElementChecker(definition.element(), declarations, new Findings());
        checker.context = new Context(scope, true);
        List<CheckedNode> children = new ArrayList<>();
        List<CheckedNode> parts = new ArrayList<>();
        checker.checkContent(definition.element(), definition.type(), children, parts);
        return new CheckedNode(
                definition.type(), definition.element(), definition.values(), definition.arguments(), children, parts);
    }

    private CheckedNode check(Element element) {
        ElementType type = element.type().orElseThrow();
        Context outer = context;
        boolean opensScope = enterScope(element, type);

        if (type.equals(MachineParts.TRANSITION)) {
            NameLists.words(element.value("Event")).forEach(this::preferFieldsOf);
        }
        AttributeChecker attributes = new AttributeChecker(element, type, context, declarations, findings);
        attributes.check();
        if (!element.text().isEmpty() && !type.has(Trait.TEXT)) {
            String problem = type + " cannot hold the text " + Spelling.quote(element.text());
            findings.add(element.locationInText(0).error(problem + "; remove it, or put it in a <Comment>"));
        }
        if (type.equals(TreeNodes.WAIT_FOR)) {
            preferFieldsOf(element.value("Event"));
        }

        List<CheckedNode> children = new ArrayList<>();
        List<CheckedNode> parts = new ArrayList<>();
        boolean allKnown = checkContent(element, type, children, parts);
        CheckedNode node = new CheckedNode(
                type, element, attributes.values(), attributes.arguments(), List.copyOf(children), List.copyOf(parts));
        if (allKnown) {
            checkChildCount(node);
        }
        if (opensScope) {
            context = outer;
        }
        return node;
    }

    private boolean enterScope(Element element, ElementType type) {
        if (type.isTreeNode()) {
            return false;
        }
        Optional<BehaviorDeclaration> behavior = declarations.behaviorOpenedBy(element);
        if (behavior.isPresent()) {
            context = new Context(
                    declarations.scopeOf(behavior.get()), behavior.get().whole());
            return true;
        }
        if (type.equals(Definitions.TEST) || type.equals(Definitions.ARCHETYPE) || element.hasAttribute("Behavior")) {
            context = new Context(context.scope(), false);
            return true;
        }
        return false;
    }

    /** Two events may give one name two types. The nearest wait or transition above settles which is meant. */
    private void preferFieldsOf(String event) {
        declarations.type(Namespace.EVENT, event).ifPresent(declared -> {
            Map<String, ValueType> fields = new LinkedHashMap<>(context.scope().eventFields());
            declared.parameters().forEach(parameter -> fields.put(parameter.name(), parameter.type()));
            context = new Context(context.scope().withEventFields(fields), context.whole());
        });
    }

    /** Returns whether every element inside was one that may stand there. */
    private boolean checkContent(
            Element element, ElementType type, List<CheckedNode> children, List<CheckedNode> parts) {
        boolean allKnown = true;
        for (Element child : element.children()) {
            ElementType childType = child.type().orElse(null);
            boolean isOff = childType != null && childType.canBeDisabled() && child.isDisabled();
            if (isOff || child.isForeign() || child.is(MergeConflict.TAG)) {
                continue;
            }
            if (childType == null || (child.isNode() && type.children() == Children.NONE)) {
                misplaced(child, type);
                allKnown = false;
            } else if (!childType.has(Trait.OPAQUE)) {
                (child.isNode() ? children : parts).add(check(child));
            }
        }
        return allKnown;
    }

    private void misplaced(Element child, ElementType parent) {
        List<String> allowed = parent.tagsInside();
        String remedy = Spelling.advice(child.tag(), allowed, Spelling.oneOf(allowed, "remove it, or check its name"));
        Optional<String> asType = asBuiltInType(child, parent);
        if (child.has(Trait.INCLUDES)) {
            remedy = parent.parts().contains(SetParts.EXTEND)
                    ? "write <Extend Set=\"...\" With=\"...\">, which adds to a set that its behaviour includes"
                    : PlanRules.HOME_OF_INCLUDE;
        } else if (parent.equals(SetParts.EXTEND)) {
            remedy = "put it in a set of its own, and name that in With";
        } else if (asType.isPresent()) {
            remedy = asType.get();
        } else if (child.parent().flatMap(Element::parent).isEmpty()
                && Definitions.SCENARIO.tagsInside().stream().anyMatch(child::is)
                && !child.is(Parts.COMMENT)) {
            remedy = "move it into a <Scenario>";
        } else if (child.isNode()) {
            remedy = parent.isTreeNode() ? "put both in a <Sequence>" : "move it into a <Tree>";
            if (List.of(Definitions.MACHINE, MachineParts.STATE, ScoringParts.OPTION)
                    .contains(parent)) {
                remedy = "put it in the <Do> of a state or an option"
                        + (child.is("Parallel") ? ", or write <State Parallel=\"true\">" : "");
            }
        } else if (child.is(Parts.SENSORS)) {
            remedy = "move it to the top of its behaviour, or into a state";
        } else if (child.is("Filter") && parent.parts().contains(ScoringParts.FILTERS)) {
            remedy = "put it inside <Filters>";
        } else if (parent.children() != Children.NONE
                && declarations.type(Namespace.ACTION, child.tag()).isPresent()) {
            remedy = "write <Action Type=\"" + child.tag() + "\">";
        }
        findings.add(child.error(child + " cannot stand in " + parent + "; " + remedy));
    }

    /** Returns the remedy for a tag such as {@code <Any>}, which is the type of a part that could stand there. */
    private static Optional<String> asBuiltInType(Element child, ElementType parent) {
        return parent.parts().stream()
                .flatMap(part -> part.attributes().stream()
                        .filter(attribute -> attribute.name().equals("Type"))
                        .flatMap(type -> BuiltInType.find(type.namespace(), child.tag()).stream())
                        .map(type -> "write <" + part.name() + " Type=\"" + type.name() + "\">"))
                .findFirst();
    }

    private void checkChildCount(CheckedNode node) {
        Optional<TypeDeclaration> named = declarations.typeNamedBy(node.element(), node.type());
        boolean decorator =
                node.is(TreeNodes.CONTROL) && named.isPresent() && named.get().isDecorator();
        Children allowed = decorator ? Children.ONE : node.type().children();
        if (node.children().size() < allowed.fewest()) {
            boolean disabled = node.element().children().stream().anyMatch(Element::isDisabled);
            findings.add(node.error(
                    node.type() + " needs a node inside it; " + (disabled ? "enable the disabled one" : "add one")));
        } else if (node.children().size() > allowed.most()) {
            findings.add(node.children()
                    .get(allowed.most())
                    .error(node.type() + " holds only one node; put them in a <Sequence> or a <Selector>"
                            + (node.is(PlanNodes.STEP) ? ", and what the planner should foresee in <Effects>" : "")));
        }
    }
}
