package dev.wits.schema.check;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules of a {@code ForEach}: it has one source of items, and a variable that can hold them. */
public record ForEachRules(CheckedNode loop, Map<String, CheckedNode> bodies, Findings findings) {
    public static void check(CheckedNode behavior, Map<String, CheckedNode> bodies, Findings findings) {
        behavior.forEach(node -> {
            if (node.is(TreeNodes.FOR_EACH)) {
                new ForEachRules(node, bodies, findings).check();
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
        loop.parts(ScoringParts.TARGET).forEach(this::checkTarget);
        checkGuard();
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

    private void checkTarget(CheckedNode target) {
        Element element = target.element();
        if (element.is(BuiltInType.SELF) || element.is(BuiltInType.VARIABLE)) {
            findings.add(target.warning("this gives at most one item; use an EntityPicker or a PositionPicker, or for a"
                    + " list, write it as In"));
        }
    }

    private void checkGuard() {
        if (loop.values().get("Into") instanceof Expr.Read into && loop.values().containsKey("When")) {
            List<Expr> parts = new ArrayList<>();
            loop.value("When").forEach(parts::add);
            if (parts.stream().anyMatch(this::isTheVariable)) {
                findings.add(
                        loop.warning(
                                "When",
                                "this is checked once, before "
                                        + Spelling.quote(into.variable().name())
                                        + " has an item; to skip items, move it to the child, and put that in an <AlwaysSucceed>"));
            }
        }
    }

    private boolean isTheVariable(@Nullable Expr expr) {
        return expr instanceof Expr.Read read
                && loop.values().get("Into") instanceof Expr.Read into
                && read.variable().name().equals(into.variable().name());
    }

    /** Finds what goes wrong only for being in this loop. */
    private void checkInside(CheckedNode node) {
        if (node.is(TreeNodes.FOR_EACH)) {
            if (isTheVariable(node.values().get("Into"))) {
                findings.add(node.warning(
                        "Into", "this overwrites the item of the <ForEach> around it; use another variable"));
            }
        } else if (isSuspendedAsAWhole()) {
            node.children().forEach(this::checkInside);
        } else if (node.is(TreeNodes.RESUMABLE)) {
            findings.add(node.warning("after an interruption the <ForEach> around this starts again at its first item,"
                    + " while this goes on with the work for another; move the Resumable around the ForEach"));
        } else if (node.is(TreeNodes.RUN) && reachesAResumable(node)) {
            findings.add(
                    node.warning(
                            "after an interruption the <ForEach> around this starts again at its first item,"
                                    + " while the <Resumable> that this runs goes on with the work for another; put the ForEach in a Resumable"));
        } else {
            node.children().forEach(this::checkInside);
        }
    }

    /** Looks inside a node, and inside all that is run from there by name. */
    private boolean reachesAResumable(CheckedNode start) {
        Set<String> called = new HashSet<>();
        List<CheckedNode> reached = new ArrayList<>(List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            CheckedNode node = reached.get(i);
            reached.addAll(node.children());
            reached.addAll(node.parts());
            CheckedNode callee = node.is(TreeNodes.RUN) ? bodies.get(node.text("Behavior")) : null;
            if (callee != null && called.add(node.text("Behavior"))) {
                reached.add(callee);
            }
        }
        return reached.stream().anyMatch(node -> node.is(TreeNodes.RESUMABLE));
    }

    private boolean isSuspendedAsAWhole() {
        return loop.element().outwards().anyMatch(outer -> outer.is(TreeNodes.RESUMABLE));
    }
}
