package dev.wits.workspace.scenario;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds the slips in the kit's nodes that a palette cannot describe, and that would otherwise show only in a game. */
public final class KitCheck {
    private final Project project;
    private final Set<String> offeredNeeds = new TreeSet<>();
    private final List<Finding> findings = new ArrayList<>();

    private KitCheck(Project project) {
        this.project = project;
    }

    /** Returns them in reading order. A project with errors has none, since they could follow from those. */
    public static List<Finding> findings(Project project) {
        if (project.hasErrors()) {
            return List.of();
        }
        KitCheck check = new KitCheck(project);
        List<CheckedNode> nodes = TypedNode.allIn(project.definitions().stream()
                .filter(definition -> !definition.is(Definitions.TEST))
                .toList());
        nodes.forEach(check::noteNeeds);
        nodes.forEach(check::check);
        return check.findings.stream().distinct().sorted(Finding.READING_ORDER).toList();
    }

    private void noteNeeds(CheckedNode node) {
        if (is(node, "OfferSlots", "Needs")) {
            list(node, "Needs").ifPresent(needs -> needs.forEach(need -> offeredNeeds.add(String.valueOf(need))));
        } else if (is(node, "Advertise", "Need")) {
            text(node, "Need").ifPresent(offeredNeeds::add);
        }
    }

    private void check(CheckedNode node) {
        if (is(node, "OfferSlots", "Needs")) {
            checkOffer(node);
        } else if (is(node, "UseSlot", "Need")) {
            text(node, "Need").ifPresent(need -> checkNeed(need, placeOf(node, "Need")));
        } else if (is(node, "RoleScores", "Roles") && differInLength(node, "Roles", "Scores")) {
            findings.add(
                    placeOf(node, "Scores").error("Roles and Scores differ in length; give one score for each role"));
        } else if (is(node, "Formation", "Penalties") || is(node, "FormationFit", "Penalties")) {
            int slots = list(node, "Slots").map(List::size).orElse(0);
            if (slots > 0 && list(node, "Penalties").map(List::size).orElse(0) > slots) {
                findings.add(placeOf(node, "Penalties")
                        .error("there are more Penalties than Slots; give one for each slot"));
            }
        }
        node.forEachExpr(expr -> {
            if (isCallOf(expr, "offer") && expr.operands().size() > 1) {
                textOf(expr.operands().get(1))
                        .ifPresent(need -> checkNeed(need, node.element().location()));
            }
        });
    }

    private void checkOffer(CheckedNode node) {
        if (text(node, "Activity").filter(String::isEmpty).isPresent()) {
            findings.add(placeOf(node, "Activity").error("Activity is empty; name one, such as Sit"));
        }
        if (differInLength(node, "Needs", "Amounts")) {
            findings.add(placeOf(node, "Amounts")
                    .error("Needs and Amounts differ in length; give one amount for each need"));
        }
        if (repeats(node, "Needs")) {
            findings.add(placeOf(node, "Needs").error("Needs has a need twice; give each need once"));
        }
        if (repeats(node, "At")) {
            findings.add(placeOf(node, "At").error("At has a place twice; give each slot a place of its own"));
        }
    }

    /** The game and expressions may offer any need, so only a near miss is reported. */
    private void checkNeed(String need, Location written) {
        if (!need.isEmpty() && !offeredNeeds.contains(need)) {
            Spelling.closest(need, offeredNeeds)
                    .ifPresent(close -> findings.add(written.warning(
                            "no file offers the need " + Spelling.quote(need) + "; " + Spelling.question(close))));
        }
    }

    /** A game without the kit may have a type of the same name, but hardly with the same parameter too. */
    private boolean is(CheckedNode node, String type, String parameter) {
        return node.element().value("Type").equalsIgnoreCase(type)
                && project.declarations()
                        .typeNamedBy(node.element(), node.type())
                        .filter(declared -> declared.parameters().stream()
                                .anyMatch(each -> each.name().equals(parameter)))
                        .isPresent();
    }

    private static boolean isCallOf(Expr expr, String function) {
        return expr instanceof Expr.Call call && call.function().name().equals(function);
    }

    private static boolean differInLength(CheckedNode node, String one, String other) {
        return list(node, one)
                .flatMap(first -> list(node, other).filter(second -> second.size() != first.size()))
                .isPresent();
    }

    private static boolean repeats(CheckedNode node, String parameter) {
        return list(node, parameter)
                .filter(items -> items.stream().distinct().count() < items.size())
                .isPresent();
    }

    /** Returns a list that is a literal or is left out, and nothing for an expression. */
    private static Optional<List<?>> list(CheckedNode node, String parameter) {
        Expr given = node.arguments().get(parameter);
        if (given == null) {
            return Optional.of(List.of());
        }
        return given instanceof Expr.Constant constant && constant.value() instanceof List<?> items
                ? Optional.of(items)
                : Optional.empty();
    }

    private static Optional<String> text(CheckedNode node, String parameter) {
        return Optional.ofNullable(node.arguments().get(parameter)).flatMap(KitCheck::textOf);
    }

    private static Optional<String> textOf(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() instanceof String text
                ? Optional.of(text)
                : Optional.empty();
    }

    private static Location placeOf(CheckedNode node, String parameter) {
        Element element = node.element();
        return element.argument(parameter).map(Element::location).orElseGet(() -> element.locationOf(parameter));
    }
}
