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
import dev.wits.schema.value.Literals;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Checks that the game provides what the files use. */
public final class PaletteCheck {
    private final Declarations declarations;
    private final GameTypes game;

    /** The files' definitions, by tag and name. */
    private final Map<String, Element> written = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Set<Finding> findings = new LinkedHashSet<>();

    private PaletteCheck(Declarations declarations, GameTypes game) {
        this.declarations = declarations;
        this.game = game;
    }

    /** Checks a project that has no errors of its own. */
    public static List<Finding> check(Project project, GameTypes game) {
        PaletteCheck check = new PaletteCheck(project.declarations(), game);
        project.definitions()
                .forEach(definition -> check.written.put(keyOf(definition.element()), definition.element()));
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
                Declared function = declarations
                        .type(Namespace.FUNCTION, call.function().name())
                        .orElseThrow();
                checkType(node, Namespace.FUNCTION, function);
                checkRanges(node, call, function);
            }
        });
    }

    private void checkType(Node node, Namespace namespace, Declared type) {
        TypeDescription provided = game.description(namespace, type.name()).orElse(null);
        if (provided == null) {
            findings.add(node.element()
                    .locationOf("Type")
                    .error("this game does not provide the " + namespace.noun() + " '" + type.name()
                            + "'; register it with Library.Builder, or use one that the game has; a test can mock it"));
            return;
        }
        Element copy = written.get(keyOf(type.element()));
        if (copy != null) {
            provided.parameters().forEach(asked -> checkCopy(copy, asked));
        }
    }

    private static String keyOf(Element definition) {
        return definition.tag() + " " + definition.value("Name");
    }

    /** Values that designers wrote for a parameter of another type may still be readable, and mean something else. */
    private void checkCopy(Element copy, TypeDescription.ParameterDescription asked) {
        for (Element parameter : copy.children("Parameter")) {
            boolean fits = declarations
                    .valueType(parameter.value("Type"))
                    .map(type -> (type.kind() == asked.type.kind() && !asked.type.isList()) || asked.type.accepts(type))
                    .orElse(true);
            if (!fits && parameter.value("Name").equalsIgnoreCase(asked.name)) {
                findings.add(parameter
                        .location()
                        .error("the game's " + copy.value("Name") + (asked.output ? " writes " : " reads ") + asked.name
                                + " as " + asked.type.withArticle()
                                + "; declare it so, or generate the palette again"));
            }
        }
    }

    private void checkRanges(Node node, Expr.Call call, Declared function) {
        for (int i = 0; i < call.operands().size(); i++) {
            Parameter parameter = function.parameters().get(i);
            Expr given = call.operands().get(i);
            if (!given.equals(parameter.variable().initial())
                    && given instanceof Expr.Constant constant
                    && constant.value() instanceof Number number
                    && !parameter.attribute().range().contains(number.doubleValue())) {
                findings.add(node.element()
                        .location()
                        .error(parameter.name() + " of " + function.name() + " cannot be "
                                + Literals.number(number.doubleValue()) + "; make it "
                                + parameter.attribute().range()));
            }
        }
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
