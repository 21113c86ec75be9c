package dev.wits.schema.check;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The rules of a {@code ForEach}: it has one source of items, and a variable that can hold them. */
public record ForEachRules(CheckedNode loop, Declarations declarations, Findings findings) {
    public static void check(CheckedNode behavior, Declarations declarations, Findings findings) {
        behavior.forEach(node -> {
            if (node.is(TreeNodes.FOR_EACH)) {
                new ForEachRules(node, declarations, findings).check();
            }
        });
    }

    private void check() {
        Element element = loop.element();
        boolean hasList = element.hasAttribute("In");
        if (hasList != element.child(ScoringParts.TARGET).isEmpty()) {
            findings.add(loop.error(
                    hasList
                            ? "<ForEach> has both In and a <Target>; keep one"
                            : "<ForEach> has nothing to go through; give it a list as In, or a <Target> that picks"));
            return;
        }
        Optional<ValueType> item =
                hasList ? loop.find("In").map(list -> list.type().item()) : Optional.of(ValueType.TARGET);
        loop.find("Into").map(Expr::type).ifPresent(into -> item.ifPresent(type -> checkInto(into, type)));
        if (loop.values().get("In") instanceof Expr.Constant list
                && list.type().item().equals(ValueType.BEHAVIOR)
                && list.value() instanceof List<?> names) {
            names.stream().filter(Objects::nonNull).map(Object::toString).forEach(this::checkBehavior);
        }
        loop.parts(ScoringParts.TARGET).forEach(this::checkTarget);
        loop.children().forEach(this::checkInside);
    }

    private void checkInto(ValueType into, ValueType item) {
        if (into.isList()) {
            findings.add(loop.error(
                    "Into", "this is a list, but it gets one item at a time; use a variable of the items' type"));
        } else if (!into.list().accepts(item.list())) {
            findings.add(loop.error(
                    "Into",
                    "this is " + into.withArticle() + ", but each item is " + item.withArticle() + "; use "
                            + item.withArticle() + " variable"));
        }
    }

    private void checkBehavior(String name) {
        if (declarations.behavior(name).isEmpty()) {
            String remedy = Spelling.advice(
                    name, declarations.scopeAt(loop.element()).behaviors(), "define it, or check its name");
            findings.add(loop.error("In", "there is no behaviour " + Spelling.quote(name) + "; " + remedy));
        }
    }

    private void checkTarget(CheckedNode target) {
        Element element = target.element();
        if (element.is(BuiltInType.SELF) || element.is(BuiltInType.VARIABLE)) {
            findings.add(target.warning("this gives at most one item; use an EntityPicker or a PositionPicker, or for a"
                    + " list, write it as In"));
        }
    }

    /** Finds what goes wrong only for being in this loop. */
    private void checkInside(CheckedNode node) {
        if (node.is(TreeNodes.RESUMABLE) && !isSuspendedAsAWhole()) {
            findings.add(node.warning("after an interruption the <ForEach> around this starts again at its first item,"
                    + " while this goes on with the work for another; move the Resumable around the ForEach"));
        } else if (!node.is(TreeNodes.FOR_EACH)) {
            node.children().forEach(this::checkInside);
        }
    }

    private boolean isSuspendedAsAWhole() {
        return loop.element().outwards().anyMatch(outer -> outer.is(TreeNodes.RESUMABLE));
    }
}
