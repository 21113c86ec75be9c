package dev.wits.schema.check;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;

/** The rules of utility selectors and targets that the catalogue cannot state. */
public record ScoringRules(Declarations declarations, Findings findings, boolean usedElsewhere) {

    public static void check(CheckedNode definition, Declarations declarations, Findings findings) {
        // These get their candidate and their option from whatever refers to them or includes them.
        boolean named =
                Definitions.REUSABLE.contains(definition.type()) || definition.is(Definitions.CONSIDERATION_SET);
        definition.forEach(new ScoringRules(declarations, findings, named)::check);
    }

    private void check(CheckedNode node) {
        Element element = node.element();
        node.forEachExpr(expr -> {
            if (expr instanceof Expr.Apply name && name.operation() == Operation.CANDIDATE && !hasCandidate(element)) {
                findings.add(node.error(
                        "there is no candidate here; it exists in a picker, and in an option that holds a <Target>"));
            }
        });
        new ScoringWarnings(node, findings).check(declarations);
        if (node.is(TreeNodes.ACTION)) {
            checkAction(node);
        } else if (!node.is(MachineParts.STATE) && node.parts().size() > 1) {
            for (ElementType single : ScoringParts.SINGLE) {
                boolean tries = single.equals(ScoringParts.TARGET) && has(node, BuiltInType.Trait.TRIES);
                if (node.parts(single).size() > 1 && !tries) {
                    findings.add(node.parts(single)
                            .get(1)
                            .error(node.type() + " holds only one " + single + "; keep one"
                                    + (single.equals(ScoringParts.TARGET)
                                            ? ", or put them in a <Target Type=\"First\">"
                                            : "")));
                }
            }
        }
        if (node.type().has(ElementType.Trait.CONSIDERATION)) {
            checkInner(node);
        }
        if (node.is(TreeNodes.PICK)) {
            require(node, ScoringParts.TARGET);
            ValueType into = node.find("Into").map(Expr::type).orElse(ValueType.TARGET);
            if (!into.equals(ValueType.TARGET)) {
                findings.add(node.error("Into", "this is " + into.withArticle() + "; use a Target variable"));
            }
        } else if (node.is(ScoringParts.OPTION)) {
            require(node, MachineParts.DO);
        } else if (node.is(ScoringParts.CURVE) && node.text("Type").equals("Points")) {
            require(node, ScoringParts.POINT);
        } else {
            declarations.variantNamedBy(element, node.type()).ifPresent(variant -> checkVariant(node, variant));
        }
    }

    private boolean has(CheckedNode node, BuiltInType.Trait trait) {
        return declarations
                .variantNamedBy(node.element(), node.type())
                .filter(variant -> variant.has(trait))
                .isPresent();
    }

    /** Checks the considerations inside a consideration, and whatever stands for some. */
    private void checkInner(CheckedNode outer) {
        List<CheckedNode> inner = outer.parts().stream()
                .filter(part -> !part.element()
                        .is(
                                ScoringParts.CURVE,
                                ScoringParts.TARGET,
                                ScoringParts.FILTERS,
                                Parts.ARGUMENT,
                                Parts.COMMENT))
                .toList();
        String name = outer.element().value("Type");
        if (!has(outer, BuiltInType.Trait.COMBINES)) {
            inner.stream()
                    .findFirst()
                    .ifPresent(
                            part -> findings.add(
                                    part.error(
                                            "only the built-in All, Any and Not hold considerations; move this out, or put both in one of those")));
            return;
        }
        if (inner.isEmpty()) {
            boolean disabled = outer.element().children().stream().anyMatch(Element::isDisabled);
            findings.add(outer.error(
                    name + " needs a consideration inside it; " + (disabled ? "enable the disabled one" : "add one")));
        }
        outer.parts(ScoringParts.TARGET)
                .forEach(target -> findings.add(target.error(
                        name + " has no subject of its own; give the <Target> to the considerations inside it")));
        for (CheckedNode part : inner) {
            if (part.isWritten("As") && !part.element().value("As").equalsIgnoreCase("Multiplier")) {
                findings.add(part.error(
                        "As", name + " takes only this one's score; move As to the outermost consideration"));
            } else if (part.isWritten("Scale")) {
                findings.add(part.error(
                        "Scale", name + " takes only this one's score; move Scale to the outermost consideration"));
            }
        }
    }

    private static boolean isOfOption(Element consideration) {
        return consideration
                .outwards()
                .dropWhile(at -> at.has(ElementType.Trait.CONSIDERATION))
                .limit(1)
                .anyMatch(at -> at.is(ScoringParts.OPTION));
    }

    private void checkAction(CheckedNode action) {
        List<AttributeType> parameters = declarations.parametersOf(action.element(), action.type());
        Map<String, Element> given = CandidateScope.targetsOf(action.element(), parameters);
        for (CheckedNode target : action.parts(ScoringParts.TARGET)) {
            String name = target.text("For");
            boolean fits = name.isEmpty()
                    || AttributeType.find(parameters, name)
                            .filter(it -> CandidateScope.takesTarget(it)
                                    && !action.arguments().containsKey(it.name()))
                            .isPresent();
            if (!fits || !given.containsValue(target.element())) {
                findings.add(target.error("the action has no free Target parameter for this; check For, or remove it"));
            }
        }
    }

    private void checkVariant(CheckedNode node, BuiltInType variant) {
        String name = variant.name();

        if (variant.has(BuiltInType.Trait.TRIES)
                || (variant.has(BuiltInType.Trait.NEEDS_TARGET) && !hasCandidate(node.element()))) {
            require(node, ScoringParts.TARGET);
        } else if (variant.has(BuiltInType.Trait.OF_OPTION) && !usedElsewhere && !isOfOption(node.element())) {
            findings.add(node.error(name + " is about an option; move it into an <Option>"));
        } else if (variant.equals(BuiltInType.GEOMETRY)
                && node.element().value("Shape").equalsIgnoreCase("Polygon")
                && node.parts(ScoringParts.POINT).size() < 3) {
            findings.add(node.error("a polygon needs three corners; add <Point> children"));
        } else if (variant.equals(BuiltInType.SIDE) && node.arguments().isEmpty() && !node.isWritten("Side")) {
            findings.add(node.error("this filter passes everyone; add Side or Relation"));
        }
        if (!variant.has(BuiltInType.Trait.PICKS) && !variant.has(BuiltInType.Trait.COUNTS)) {
            String remedy = variant.has(BuiltInType.Trait.TRIES) ? "move this into a picker inside it" : "remove this";
            node.parts(ScoringParts.FILTERS)
                    .forEach(part -> findings.add(part.error(name + " has no candidates to filter; " + remedy)));
            node.parts(ScoringParts.PICKER)
                    .forEach(part -> findings.add(part.error(name + " has no candidates to pick from; " + remedy)));
        }
    }

    private boolean hasCandidate(Element element) {
        return usedElsewhere || CandidateScope.ownerAt(element).isPresent();
    }

    private void require(CheckedNode node, ElementType part) {
        if (node.element().children(part.name()).isEmpty()) {
            findings.add(node.error(node.type() + " needs a " + part + " inside it; add one"));
        }
    }
}
