package dev.wits.testkit.preview;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the nodes and expressions that take the place of what a preview cannot run. */
final class PlaceholderNodes {
    private PlaceholderNodes() {}

    static Expr number(double value) {
        return new Expr.Constant(ValueType.FLOAT, value, Expr.Span.NONE);
    }

    static Expr word(String word) {
        return new Expr.Word(word, Expr.Span.NONE);
    }

    static Expr text(String text) {
        return new Expr.Constant(ValueType.STRING, text, Expr.Span.NONE);
    }

    static Expr entity(String name) {
        return new Expr.Apply(Operation.ENTITY, List.of(text(name)), ValueType.TARGET, Expr.Span.NONE, 1);
    }

    static Expr nobody() {
        return Expr.Constant.zero(ValueType.TARGET);
    }

    /** Makes an element that is in no file. It stands where a definition would, so it can be referred to. */
    static Element element(ElementType type, String variant) {
        String xml = "<Wits><" + type.name() + " Type=\"" + variant + "\"/></Wits>";
        return Document.of("(preview)", xml).root().orElseThrow().children().get(0);
    }

    static CheckedNode part(ElementType type, String variant, Map<String, Expr> arguments, CheckedNode... parts) {
        return new CheckedNode(type, element(type, variant), Map.of(), arguments, List.of(), List.of(parts));
    }

    /** Makes a node that has only settings and parts. */
    static CheckedNode node(ElementType type, Element element, Map<String, Expr> values, List<CheckedNode> parts) {
        return new CheckedNode(type, element, values, Map.of(), List.of(), parts);
    }

    static Expr both(Expr one, Expr other) {
        return new Expr.Apply(Operation.AND, List.of(one, other), ValueType.BOOL, Expr.Span.NONE, 1);
    }

    /** Makes a {@code Do} that keeps running, and does nothing. */
    static CheckedNode work() {
        Map<String, Expr> values = Map.of("Duration", number(1));
        CheckedNode wait = node(TreeNodes.WAIT, element(TreeNodes.WAIT, ""), values, List.of());
        return new CheckedNode(
                MachineParts.DO, element(MachineParts.DO, ""), Map.of(), Map.of(), List.of(wait), List.of());
    }

    /** Makes a target whose one candidate has a given score. */
    static CheckedNode targetScoring(double score) {
        CheckedNode measure = part(ScoringParts.CONSIDERATION, BuiltInType.VALUE.name(), Map.of("Of", number(score)));
        return part(
                ScoringParts.TARGET,
                BuiltInType.POSITION_PICKER.name(),
                Map.of("Count", number(1)),
                part(ScoringParts.PICKER, "", Map.of(), measure));
    }

    static CheckedNode curve(FixedCurve curve) {
        Map<String, Expr> values =
                new HashMap<>(Map.of("Type", word(curve.shape().type())));
        FixedCurve.NUMBERS.forEach(name -> values.put(name, number(curve.number(name))));
        Element element = element(ScoringParts.CURVE, "");
        List<CheckedNode> points = curve.points().stream()
                .map(point -> Map.of("X", number(point.x()), "Y", number(point.y())))
                .map(place -> node(ScoringParts.POINT, element, place, List.of()))
                .toList();
        return node(ScoringParts.CURVE, element, values, points);
    }
}
