package dev.wits.schema.check;

import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.Map;

/** The rules of trees that a node's description in the catalogue cannot state. */
public record TreeRules(Findings findings, Map<String, Element> ids) {

    public static void check(CheckedNode behavior, Findings findings) {
        behavior.forEach(new TreeRules(findings, new HashMap<>())::check);
    }

    private void check(CheckedNode node) {
        if (!node.type().canBeDisabled()) {
            return;
        }
        checkId(node.element());
        if (node.is(TreeNodes.CONDITION)) {
            checkCondition(node.element());
        } else if (node.is(TreeNodes.SEQUENCE) || node.is(TreeNodes.SELECTOR)) {
            checkOrder(node);
        } else if (node.is(TreeNodes.PARALLEL)) {
            checkThreshold(node);
        }
    }

    private void checkId(Element element) {
        String id = element.value("Id");
        Element first = id.isEmpty() ? null : ids.putIfAbsent(id, element);
        if (first != null) {
            findings.add(element.error(
                    "Id",
                    "the Id " + Spelling.quote(id) + " is already used on line "
                            + first.location().line() + "; change or remove one of them"));
        }
    }

    private void checkCondition(Element element) {
        boolean that = element.hasAttribute("That");
        if (that == element.hasAttribute("Type")) {
            findings.add(element.error(
                    "<Condition> " + (that ? "has both That and Type; keep one" : "needs That or Type; add one")));
        }
    }

    private void checkOrder(CheckedNode node) {
        if (node.flag("Reactive") && node.flag("Memory")) {
            findings.add(node.error(
                    "Memory",
                    "a reactive node begins at its first child, so it cannot also keep its place;"
                            + " turn Reactive or Memory off"));
        }
    }

    private void checkThreshold(CheckedNode node) {
        int children = node.children().size();
        if (node.value("Succeed") instanceof Expr.Constant && node.number("Succeed") > children) {
            findings.add(node.warning(
                    "Succeed", "this always fails, since it has only " + children + " to run; lower Succeed"));
        }
    }
}
