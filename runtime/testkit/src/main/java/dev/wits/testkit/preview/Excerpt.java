package dev.wits.testkit.preview;

import static java.util.Objects.requireNonNull;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts what is to be tried out of its project. It leaves out options, considerations and filters that have errors, and
 * puts what the designer supposes in place of all that would need a game.
 */
final class Excerpt {
    /**
     * What surrounds a part.
     *
     * @param candidate what to call the candidate, or {@link InputSubstitution#LIVE}
     * @param option the name of the option that it is in
     */
    record Scope(String candidate, String option) {}

    /** A part cannot be tried, and so neither can what holds it, up to something that can be left out. */
    static final class Unusable extends Exception {

        Unusable(String why) {
            super(why, null, false, false);
        }
    }

    final Project project;
    final PreviewInputs inputs;
    final InputSubstitution substitution;
    final Set<Element> leftOut = new LinkedHashSet<>();
    private final WhatIf whatIf;
    private final boolean onMap;
    private final PreviewErrors errors;
    final Map<String, CheckedNode> referenced = new HashMap<>();
    private final Set<Element> entered = new HashSet<>();
    private final Map<Element, Element> originals = new HashMap<>();
    private final Map<Element, CheckedNode> considerations = new HashMap<>();

    Excerpt(Project project, WhatIf whatIf, @Nullable PreviewWorld map) {
        this.project = project;
        this.whatIf = whatIf;
        onMap = map != null;
        errors = new PreviewErrors(project);
        inputs = new PreviewInputs(whatIf.values(), project.declarations().space());
        substitution = new InputSubstitution(inputs, map, project.usesSandbox());
    }

    CheckedNode find(Element subject) throws Unusable {
        Element definition = NodeIds.definitionOf(subject);
        // A body has its sets in place.
        return Stream.concat(
                        Stream.ofNullable(project.bodies().get(definition.value("Name"))),
                        project.definitions().stream())
                .filter(node -> node.element().equals(definition))
                .flatMap(node -> TypedNode.allIn(List.of(node)).stream())
                .filter(node -> node.element().equals(subject))
                .findFirst()
                .orElseThrow(() -> new Unusable("it is disabled, set aside or out of place"));
    }

    /** Returns the element in the project's files that one in the excerpt stands for. */
    Element original(Element element) {
        return originals.getOrDefault(element, element);
    }

    /** Returns a consideration as it is tried, given its original element. */
    Optional<CheckedNode> tried(Element consideration) {
        return Optional.ofNullable(considerations.get(consideration));
    }

    CheckedNode referenced(String name) {
        return requireNonNull(referenced.get(name));
    }

    /** Returns a consideration's curve as it is being tried, as far as that is fixed. */
    FixedCurve curveOf(Element consideration) {
        return whatIf.curves().getOrDefault(consideration, FixedCurve.in(consideration));
    }

    /** Returns a node's built-in type, or nothing if it is the game's. */
    private Optional<BuiltInType> variantOf(CheckedNode node) {
        return project.declarations().variantNamedBy(node.element(), node.type());
    }

    boolean is(CheckedNode node, BuiltInType variant) {
        return variantOf(node).filter(variant::equals).isPresent();
    }

    boolean has(CheckedNode node, BuiltInType.Trait trait) {
        return variantOf(node).filter(variant -> variant.has(trait)).isPresent();
    }

    /** Returns a node's own attributes, ready to be linked. */
    Map<String, Expr> valuesOf(CheckedNode node, Scope scope) throws Unusable {
        Optional<String> error = errors.in(node);
        if (error.isPresent()) {
            throw new Unusable(error.get());
        }
        Map<String, Expr> values = new HashMap<>(node.values());
        // A preview is of one turn, so what only the rate reads is no input of it.
        values.remove("ThinkEvery");
        return substituted(values, scope, null);
    }

    private Map<String, Expr> substituted(Map<String, Expr> written, Scope scope, @Nullable Range range) {
        Map<String, Expr> ready = new HashMap<>();
        new TreeMap<>(written)
                .forEach((name, expr) -> ready.put(name, substitution.in(expr, scope.candidate(), range)));
        return ready;
    }

    /** Cuts out a consideration or a target, or a part of either. */
    CheckedNode cut(CheckedNode node, Scope outer) throws Unusable {
        boolean picks = node.is(ScoringParts.FILTERS) || node.is(ScoringParts.PICKER);
        Scope scope = picks ? new Scope(InputSubstitution.LIVE, outer.option()) : outer;
        Map<String, Expr> values = valuesOf(node, scope);
        boolean ofGame = variantOf(node).isEmpty();
        if (node.type().has(Trait.CONSIDERATION)) {
            CheckedNode cut = consideration(node, values, scope);
            considerations.put(node.element(), cut);
            return cut;
        }
        if (node.type().has(Trait.TARGET) && ofGame) {
            Expr supposed = substitution.target(node.text("Type"));
            return PlaceholderNodes.part(
                    ScoringParts.TARGET,
                    BuiltInType.VARIABLE.name(),
                    Map.of("VariableName", supposed),
                    cutAll(node.parts(ScoringParts.OFFSETS), scope).toArray(CheckedNode[]::new));
        }
        if (node.is(ScoringParts.FILTER) && ofGame) {
            inputs.need(PreviewInput.flag(typeOf(node), true).forEachFigure());
        }
        Map<String, Expr> arguments = arguments(node, scope);
        if (is(node, BuiltInType.REGION)) {
            substitution.needRegion(requireNonNull(arguments.get("Region")));
        }
        return new CheckedNode(node.type(), node.element(), values, arguments, List.of(), cutAll(node.parts(), scope));
    }

    List<CheckedNode> cutAll(List<CheckedNode> parts, Scope scope) throws Unusable {
        List<CheckedNode> kept = new ArrayList<>();
        for (CheckedNode part : parts) {
            try {
                if (!part.element().is(Parts.COMMENT, Parts.ARGUMENT)) {
                    kept.add(cut(part, scope));
                }
            } catch (Unusable unusable) {
                if (!part.type().canBeDisabled()) {
                    throw unusable;
                }
                leftOut.add(part.element());
            }
        }
        return kept;
    }

    private CheckedNode consideration(CheckedNode node, Map<String, Expr> values, Scope scope) throws Unusable {
        boolean supposed = !onMap
                && !is(node, BuiltInType.VALUE)
                && !has(node, BuiltInType.Trait.REFERS)
                && !has(node, BuiltInType.Trait.COMBINES);
        List<CheckedNode> parts = cutAll(supposed ? node.parts(ScoringParts.CURVE) : node.parts(), scope);
        if (whatIf.curves().containsKey(node.element())) {
            parts.removeIf(part -> part.is(ScoringParts.CURVE));
            parts.add(PlaceholderNodes.curve(curveOf(node.element())));
        }
        if (!supposed) {
            if (variantOf(node).isEmpty()) {
                inputs.need(PreviewInputs.of(typeOf(node), ValueType.FLOAT, null, Measurements.rangeOf(node))
                        .forEachFigure());
            } else if (is(node, BuiltInType.RATIO)) {
                String property =
                        TypedNode.textOf(requireNonNull(node.arguments().get("Property")));
                inputs.need(PreviewInputs.of(property, ValueType.FLOAT, null, PreviewInputs.USUAL)
                        .forEachFigure());
            }
            return new CheckedNode(
                    ScoringParts.CONSIDERATION, node.element(), values, arguments(node, scope), List.of(), parts);
        }
        Element standIn = PlaceholderNodes.element(ScoringParts.CONSIDERATION, BuiltInType.VALUE.name());
        originals.put(standIn, node.element());
        Expr input = PlaceholderNodes.number(
                new Measurements(inputs, substitution).of(node, variantOf(node).map(BuiltInType::input), scope));
        return new CheckedNode(ScoringParts.CONSIDERATION, standIn, values, Map.of("Of", input), List.of(), parts);
    }

    private String typeOf(CheckedNode ofGame) {
        return project.declarations()
                .typeNamedBy(ofGame.element(), ofGame.type())
                .orElseThrow()
                .name();
    }

    private Map<String, Expr> arguments(CheckedNode node, Scope scope) throws Unusable {
        if (!has(node, BuiltInType.Trait.REFERS)) {
            return substituted(
                    node.arguments(), scope, is(node, BuiltInType.VALUE) ? Measurements.rangeOf(node) : null);
        }
        CheckedNode named = namedBy(node);
        if (!entered.add(named.element())) {
            throw new Unusable(NodeIds.label(named.element()) + " refers to itself");
        }
        try {
            // Each use gets a copy, since its candidate and its option differ.
            CheckedNode copy = cut(named, scope);
            String key = String.valueOf(referenced.size());
            referenced.put(key, copy);
            return Map.of(
                    node.type().has(Trait.TARGET) ? "TargetName" : "ConsiderationName", PlaceholderNodes.text(key));
        } finally {
            entered.remove(named.element());
        }
    }

    /** Returns the definition that a {@code Reference} names. */
    CheckedNode namedBy(CheckedNode reference) throws Unusable {
        boolean isTarget = reference.type().has(Trait.TARGET);
        Expr written = reference.arguments().get(isTarget ? "TargetName" : "ConsiderationName");
        String name = written == null ? "" : TypedNode.textOf(written);
        return project.definitions(isTarget ? Definitions.TARGET : Definitions.CONSIDERATION).stream()
                .filter(definition -> definition.text("Name").equals(name))
                .findFirst()
                .orElseThrow(() -> new Unusable("nothing is called \"" + name + "\""));
    }
}
