package dev.wits.program.bundle;

import dev.wits.program.CompiledNode;
import dev.wits.program.Parameter;
import dev.wits.program.Program;
import dev.wits.program.SettingType;
import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What a bundle says that it needs of an engine: kinds of node, their built-in types, operations, and an unusual space. */
public final class BundleFeatures {
    /** The kinds of node that have no parent. */
    public static final List<ElementType> DEFINITIONS = Stream.of(
                    Definitions.BEHAVIORS, Definitions.REUSABLE, List.of(Definitions.ARCHETYPE, Definitions.SCENARIO))
            .flatMap(List::stream)
            .toList();

    private static final String JOB_ARGUMENTS = "Run.arguments";
    private static final String UP = "Project.Up";
    private static final String UNIT = "Project.UnitsPerMetre";

    private static final String REPEAT = "Do.Repeat";

    /** A bundle needs this if it has the member {@code extensions}. */
    public static final String EXTENSIONS = "Archetype.Extend";

    private BundleFeatures() {}

    /** Returns every kind of node that a program can hold. */
    public static Set<ElementType> kinds() {
        Set<ElementType> kinds = new LinkedHashSet<>();
        DEFINITIONS.forEach(definition -> addWithParts(definition, kinds));
        TreeNodes.ALL.forEach(node -> addWithParts(node, kinds));
        return kinds;
    }

    private static void addWithParts(ElementType kind, Set<ElementType> kinds) {
        if (SettingType.isCompiled(kind) && kinds.add(kind)) {
            kind.parts().forEach(part -> addWithParts(part, kinds));
        }
    }

    /** Returns all that this engine has. */
    public static Set<String> all() {
        Set<String> features = new TreeSet<>(List.of(REPEAT, UP, UNIT, EXTENSIONS, JOB_ARGUMENTS));
        for (ElementType kind : kinds()) {
            features.add(kind.name());
            BuiltInType.in(kind.typeNamespace()).forEach(variant -> features.add(kind.name() + "." + variant.name()));
        }
        Stream.of(Operation.values()).map(EnumSpelling::of).forEach(features::add);
        return features;
    }

    public static Set<String> neededBy(Program program) {
        Set<String> features = new TreeSet<>();
        TypedNode.allIn(program.definitions()).forEach(node -> add(node, features));
        // Variables can hold objects where no expression finds one by its name.
        if (declaredTypes(program).anyMatch(type -> type.itemOrSelf().isObject())) {
            features.add(EnumSpelling.of(Operation.OBJECT));
        }
        if (!program.extensions().isEmpty()) {
            features.add(EXTENSIONS);
        }
        if (program.space().yIsUp()) {
            features.add(UP);
        }
        if (program.space().unitsPerMetre() != 1) {
            features.add(UNIT);
        }
        return features;
    }

    private static Stream<ValueType> declaredTypes(Program program) {
        Stream<Variable> variables = Stream.of(
                        program.blackboards().values().stream().flatMap(blackboard -> blackboard.values().stream()),
                        program.behaviors().values().stream().flatMap(behavior -> behavior.locals().stream()),
                        program.palette().types().stream()
                                .flatMap(type -> type.parameters().stream())
                                .map(Parameter::variable))
                .flatMap(each -> each);
        return Stream.concat(variables.map(Variable::type), program.palette().properties().values().stream());
    }

    private static void add(CompiledNode node, Set<String> features) {
        features.add(node.type().name());
        if (node.runsAJob() && !node.arguments().isEmpty()) {
            features.add(JOB_ARGUMENTS);
        }
        if (!node.variant().isEmpty()) {
            features.add(node.type().name() + "." + node.variant());
        }
        if (node.is(MachineParts.DO) && node.find("Repeat").isPresent()) {
            features.add(REPEAT);
        }
        node.forEachExpr(expr -> {
            if (expr instanceof Expr.Apply apply) {
                features.add(EnumSpelling.of(apply.operation()));
            }
        });
    }
}
