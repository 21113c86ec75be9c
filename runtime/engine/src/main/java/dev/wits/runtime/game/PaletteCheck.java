package dev.wits.runtime.game;

import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Origin;
import dev.wits.program.Palette;
import dev.wits.program.Parameter;
import dev.wits.program.Program;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import dev.wits.schema.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Checks that the game's code fits what a program uses of it. The code may have changed since a bundle was exported. */
public final class PaletteCheck {
    private static final String AGAIN = "; write the palette again, and export the bundle again";

    private final Palette needed;
    private final Palette game;
    private final Palette joined;
    private final Set<Problem> errors = new LinkedHashSet<>();

    public PaletteCheck(Program program, Palette game) {
        this.needed = program.palette();
        this.game = game;
        List<DeclaredType> types = new ArrayList<>(needed.types());
        game.types().stream().filter(type -> !addsOnlyDefaults(type)).forEach(types::add);
        Map<String, ValueType> properties = new LinkedHashMap<>(needed.properties());
        properties.putAll(game.properties());
        this.joined = new Palette(types, properties);
        program.definitions().forEach(definition -> definition.forEach(this::check));
    }

    /** Code cannot give an event's data any defaults, so those of a file are not stale. */
    private boolean addsOnlyDefaults(DeclaredType provided) {
        return provided.namespace() == Namespace.EVENT
                && needed.type(Namespace.EVENT, provided.name())
                        .filter(declared -> shapeOf(declared).equals(shapeOf(provided)))
                        .isPresent();
    }

    /** Returns the game's types, and the program's events and facts. */
    public Palette joined() {
        return joined;
    }

    public List<Problem> errors() {
        return errors.stream()
                .sorted(Comparator.comparing(Problem::file)
                        .thenComparing(Problem::line)
                        .thenComparing(Problem::column)
                        .thenComparing(Problem::message))
                .toList();
    }

    /** Warns of each type that a bundle declares otherwise than the game does. */
    public static List<Problem> differences(Program bundle, Palette game) {
        return bundle.palette().types().stream()
                .filter(declared -> game.type(declared.namespace(), declared.name())
                        .filter(provided -> !agrees(declared, provided))
                        .isPresent())
                .map(declared -> Origin.at(bundle.levels().beside(), 1, 1)
                        .warning("the game's code declares " + Spelling.quote(declared.name())
                                + " differently, and is followed" + AGAIN))
                .toList();
    }

    /** Optional parameters that the code has gained at the end change nothing that the bundle says. */
    private static boolean agrees(DeclaredType declared, DeclaredType provided) {
        if (declared.namespace() == Namespace.EVENT) {
            return shapeOf(declared).equals(shapeOf(provided));
        }
        List<Parameter> parameters = provided.parameters();
        int known = Math.min(declared.parameters().size(), parameters.size());
        return shapeOf(declared).equals(shapeOf(provided).subList(0, known))
                && defaultsOf(declared).equals(defaultsOf(provided).subList(0, known))
                && parameters.stream()
                        .skip(known)
                        .noneMatch(added -> added.attribute().required());
    }

    private static List<?> shapeOf(DeclaredType type) {
        return type.parameters().stream()
                .map(parameter -> List.of(
                        parameter.name(),
                        parameter.type(),
                        parameter.isOutput(),
                        parameter.attribute().range(),
                        parameter.attribute().required()))
                .toList();
    }

    private static List<?> defaultsOf(DeclaredType type) {
        return type.parameters().stream()
                .map(parameter -> parameter.variable().initial() instanceof Expr.Constant constant
                        ? Optional.ofNullable(constant.value())
                        : parameter)
                .toList();
    }

    private void check(CompiledNode node) {
        Namespace namespace = node.type().typeNamespace();
        if (namespace == Namespace.EVENT) {
            checkArguments(
                    node, joined.typeNamedBy(node).map(DeclaredType::parameters).orElse(List.of()));
        } else if (!node.variant().isEmpty()) {
            game.type(namespace, node.variant()).ifPresent(own -> shadowed(node, namespace.noun(), own.name()));
        } else if (namespace != Namespace.NONE && namespace != Namespace.FACT) {
            needed.typeNamedBy(node)
                    .ifPresent(declared -> provided(node, declared).ifPresent(type -> checkUse(node, declared, type)));
        }
        node.gameExpressions().forEach(expr -> check(node, expr));
    }

    private void check(CompiledNode node, Expr expr) {
        if (expr instanceof Expr.Property property) {
            checkProperty(node, property);
        } else if (expr instanceof Expr.Call call) {
            needed.type(Namespace.FUNCTION, call.function().name())
                    .flatMap(declared -> provided(node, declared))
                    .ifPresent(function -> checkCall(node, call, function));
        } else if (expr instanceof Expr.EventField field) {
            checkField(node, field);
        }
    }

    private Optional<DeclaredType> provided(CompiledNode node, DeclaredType declared) {
        Optional<DeclaredType> provided = game.type(declared.namespace(), declared.name());
        if (provided.isEmpty()) {
            error(
                    node,
                    "this game does not provide the " + declared.namespace().noun() + " '" + declared.name()
                            + "'; register it with Library.Builder, or use one that the game has; a test can mock it");
        }
        return provided;
    }

    private void checkUse(CompiledNode node, DeclaredType declared, DeclaredType provided) {
        if (declared.instant() && !provided.instant()) {
            error(node, "the game's " + provided.name() + " is no longer instant" + AGAIN);
        }
        if (provided.decorator() && node.children().size() != 1) {
            error(node, "the game's " + provided.name() + " takes exactly one child" + AGAIN);
        }
        for (Parameter parameter : provided.parameters()) {
            Parameter old = declared.parameter(parameter.name()).orElse(parameter);
            if (node.arguments().containsKey(parameter.name()) && old.isOutput() != parameter.isOutput()) {
                error(node, misfit(provided.name(), parameter));
            }
        }
        checkArguments(node, provided.parameters());
    }

    private void checkArguments(CompiledNode node, List<Parameter> parameters) {
        String type = node.text(node.type().typeAttribute().orElseThrow().name());
        Map<String, Expr> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        given.putAll(node.arguments());
        if (node.is(TreeNodes.ACTION)) {
            DeclaredType declared = needed.typeNamedBy(node).orElseThrow();
            node.parts(ScoringParts.TARGET).stream()
                    .map(target -> target.text("For"))
                    .filter(name -> declared.parameter(name).isPresent())
                    .forEach(name -> given.put(name, Expr.Constant.zero(ValueType.TARGET)));
        }
        for (Parameter parameter : parameters) {
            Expr value = given.remove(parameter.name());
            if (value != null) {
                checkValue(node, type, parameter, value);
            } else if (parameter.attribute().required() && !node.is(TreeNodes.WAIT_FOR)) {
                error(node, type + " needs " + parameter.name() + AGAIN);
            }
        }
        given.keySet().forEach(name -> error(node, type + " has no attribute " + Spelling.quote(name) + AGAIN));
    }

    private void checkValue(CompiledNode node, String type, Parameter parameter, Expr value) {
        if (parameter.takes(value)) {
            return;
        }
        Object literal = value instanceof Expr.Constant constant ? constant.value() : null;
        if (literal instanceof Number number && parameter.type().accepts(value.type())) {
            error(
                    node,
                    parameter.name() + " of " + type + " cannot be " + Numbers.text(number.doubleValue()) + "; make it "
                            + parameter.attribute().range());
        } else if (!(literal instanceof String word && parameter.type().hasValue(word))) {
            error(node, misfit(type, parameter));
        }
    }

    private static String misfit(String type, Parameter parameter) {
        return "the game's " + type + (parameter.isOutput() ? " writes " : " reads ") + parameter.name() + " as "
                + parameter.type().withArticle() + ", which this value does not fit" + AGAIN;
    }

    private void checkCall(CompiledNode node, Expr.Call call, DeclaredType function) {
        int count = call.operands().size();
        if (count < function.signature().required()
                || count > function.parameters().size()
                || !call.type().accepts(function.result())) {
            error(node, "the game's " + function.name() + " takes or gives other values" + AGAIN);
            return;
        }
        for (int i = 0; i < count; i++) {
            Parameter parameter = function.parameters().get(i);
            checkValue(node, function.name(), parameter, call.operands().get(i));
        }
    }

    private void checkProperty(CompiledNode node, Expr.Property property) {
        ValueType provided = game.properties().get(property.name());
        if (property.builtIn() == null && (provided == null || !property.type().accepts(provided))) {
            error(
                    node,
                    "this game does not provide the property '" + property.name() + "' as "
                            + property.type().withArticle() + "; register it with Library.Builder");
        } else if (property.builtIn() != null
                && provided != null
                && property.owner().type().equals(ValueType.TARGET)) {
            shadowed(node, "property", property.name());
        }
    }

    private void checkField(CompiledNode node, Expr.EventField field) {
        boolean isKnown = (field.name().equals("sender") && field.type().equals(ValueType.TARGET))
                || joined.types(Namespace.EVENT).stream()
                        .flatMap(event -> event.parameters().stream())
                        .anyMatch(parameter -> parameter.name().equals(field.name())
                                && parameter.type().equals(field.type()));
        if (!isKnown) {
            error(node, "no event has " + field.name() + " as " + field.type().withArticle() + AGAIN);
        }
    }

    private void shadowed(CompiledNode node, String what, String name) {
        error(node, "the game now has its own " + what + " " + Spelling.quote(name) + AGAIN);
    }

    private void error(CompiledNode node, String message) {
        errors.add(node.origin().error(message));
    }
}
