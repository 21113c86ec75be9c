package dev.wits.runtime.game;

import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.catalogue.Namespace;
import dev.wits.schema.expression.Expr;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Declared;
import dev.wits.schema.project.Node;
import dev.wits.schema.project.Parameter;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Checks that the game provides what the files use, in the shape that the files declare. */
public final class PaletteCheck {
    private final Declarations declarations;
    private final GameTypes game;
    private final Set<Finding> findings = new LinkedHashSet<>();

    private PaletteCheck(Declarations declarations, GameTypes game) {
        this.declarations = declarations;
        this.game = game;
    }

    /** Checks a project that has no errors of its own. */
    public static List<Finding> check(Project project, GameTypes game) {
        PaletteCheck check = new PaletteCheck(project.declarations(), game);
        project.definitions().stream()
                .filter(definition -> !definition.is(Definitions.TEST))
                .forEach(definition -> definition.forEach(check::check));
        return List.copyOf(check.findings);
    }

    private void check(Node node) {
        node.type().attributes().stream()
                .filter(attribute -> attribute.name().equals("Type"))
                .map(AttributeType::namespace)
                .forEach(namespace -> declarations
                        .type(namespace, node.text("Type"))
                        .ifPresent(type -> checkType(node, namespace, type)));
        node.forEachExpr(expr -> {
            if (expr instanceof Expr.Property property && property.builtIn() == null) {
                checkProperty(node, property);
            } else if (expr instanceof Expr.Call call) {
                checkType(
                        node,
                        Namespace.FUNCTION,
                        declarations
                                .type(Namespace.FUNCTION, call.function().name())
                                .orElseThrow());
            }
        });
    }

    private void checkType(Node node, Namespace namespace, Declared type) {
        TypeDescription provided = game.description(namespace, type.name()).orElse(null);
        if (provided == null
                || !provided.resultType().equalsIgnoreCase(type.element().value("Type"))) {
            findings.add(node.element()
                    .locationOf("Type")
                    .error("this game does not provide the " + namespace.noun() + " '" + type.name()
                            + "'; register it with Library.Builder, or use one that the game has; a test can mock it"));
            return;
        }
        for (TypeDescription.ParameterDescription asked : provided.parameters()) {
            type.parameters().stream()
                    .filter(declared -> declared.name().equalsIgnoreCase(asked.name) && !fits(declared, asked))
                    .forEach(declared -> findings.add(declared.variable()
                            .element()
                            .location()
                            .error("the game's " + type.name() + (asked.output ? " writes " : " reads ") + asked.name
                                    + " as " + asked.type.withArticle()
                                    + "; declare it so, or generate the palette again")));
        }
    }

    private static boolean fits(Parameter declared, TypeDescription.ParameterDescription asked) {
        boolean sameKind = declared.type().kind() == asked.type.kind() && !asked.type.isList();
        return asked.output ? declared.isOutput() && sameKind : sameKind || asked.type.accepts(declared.type());
    }

    private void checkProperty(Node node, Expr.Property property) {
        if (game.propertyType(property.name()).filter(property.type()::accepts).isEmpty()) {
            findings.add(node.element()
                    .location()
                    .error("this game does not provide the property '" + property.name() + "' as "
                            + property.type().withArticle() + "; register it with Library.Builder"));
        }
    }
}
