package dev.wits.runtime.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.CompiledNode;
import dev.wits.program.SettingType;
import dev.wits.program.bundle.BundleFeatures;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.BuiltInProperty;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever is added to the catalogue, to expressions or to the engine's faults needs a case in {@code conformance/}. */
class ConformanceCoverageTest {
    /** Beside tree nodes, those that count only once they are seen to act. Any other part counts with its parent. */
    private static final Set<ElementType> OBSERVED = Set.of(
            MachineParts.STATE,
            MachineParts.FINAL,
            MachineParts.TRANSITION,
            ScoringParts.OPTION,
            ScoringParts.CONSIDERATION,
            ScoringParts.FILTER);

    private static final String LITERAL = "\"((?:[^\"\\\\]|\\\\.)*+)\"";
    private static final Pattern NEW_FAULT = Pattern.compile("new FaultException\\(((?:" + LITERAL + "|[^\";])*+);");

    /** Faults of Java's own API and of the debugger, which no bundle and script can bring about. */
    private static final List<String> OF_JAVA_ALONE = List.of(
            "this needs an agent whose body is a ",
            "the game's code returned null",
            "the game's work completed with Running",
            "the game has no ",
            " is not an entity that this code can take",
            "only the game can work this out");

    @Test
    void everyNodeWordSwitchAndOperationIsExercised() {
        Set<String> missing = everything();
        for (Case test : Case.all()) {
            Set<CompiledNode> exercised = ConformanceTest.traceOf(test).exercised;
            ConformanceTest.traceOf(test).definitions.forEach(definition -> strike(definition, exercised, missing));
            // These are features of a whole program or of a setting, and of no kind of node.
            BundleFeatures.neededBy(test.program()).stream()
                    .filter(feature -> feature.startsWith("Project.")
                            || feature.equals(BundleFeatures.EXTENSIONS)
                            || feature.equals("Do.Repeat"))
                    .forEach(missing::remove);
        }

        assertThat(missing)
                .as("what no case runs; the case 'script' has a Script refused")
                .containsExactly(TreeNodes.SCRIPT.name());
    }

    private static Set<String> everything() {
        Set<String> all = new TreeSet<>(BundleFeatures.all());
        for (ElementType kind : BundleFeatures.kinds()) {
            Stream.concat(Stream.of(""), BuiltInType.in(kind.typeNamespace()).map(BuiltInType::name))
                    .flatMap(variant -> SettingType.of(kind, variant, Optional.empty()).stream())
                    .forEach(setting -> {
                        String name = kind.name() + " " + setting.name();
                        if (!TreeNodes.COMMON.contains(setting.attribute())) {
                            all.add(name);
                        }
                        setting.attribute().words().forEach(word -> all.add(name + "=" + word));
                        if (setting.isFixed() && setting.attribute().type().equals(ValueType.BOOL)) {
                            all.addAll(List.of(name + "=true", name + "=false"));
                        }
                    });
        }
        all.remove("Script Text");
        Stream.of(Expr.class.getPermittedSubclasses()).forEach(form -> all.add(form.getName()));
        Stream.of(BuiltInProperty.values()).forEach(property -> all.add("." + property));
        return all;
    }

    private static void strike(CompiledNode node, Set<CompiledNode> exercised, Set<String> missing) {
        node.children().forEach(child -> strike(child, exercised, missing));
        if ((node.type().isTreeNode() || OBSERVED.contains(node.type())) && !exercised.contains(node)) {
            return;
        }
        String kind = node.type().name();
        missing.removeAll(List.of(kind, kind + "." + node.variant()));
        if (node.runsAJob() && !node.arguments().isEmpty()) {
            missing.remove("Run.arguments");
        }
        node.values().forEach((name, value) -> {
            Object fixed = value instanceof Expr.Constant constant ? constant.value() : node.text(name);
            missing.removeAll(List.of(kind + " " + name, kind + " " + name + "=" + fixed));
        });
        node.forEachExpr(expr -> {
            missing.remove(expr.getClass().getName());
            if (expr instanceof Expr.Apply apply) {
                missing.remove(apply.operation().name().toLowerCase(Locale.ROOT));
            } else if (expr instanceof Expr.Property property) {
                missing.remove("." + property.builtIn());
            }
        });
        node.parts().forEach(part -> strike(part, exercised, missing));
    }

    @Test
    void everyFaultIsInATrace() throws IOException {
        List<String> faults = Case.all().stream()
                .flatMap(test -> test.expectedTrace().stream())
                .filter(line -> line.matches("\\d+ \\S+ fault .*"))
                .map(line -> line.split(": ", 2)[1])
                .toList();
        List<List<String>> made = faultsInTheEngine();

        assertThat(made).hasSizeGreaterThan(30);
        assertThat(made)
                .as("faults that are worded elsewhere: only that of an unknown event")
                .filteredOn(List::isEmpty)
                .hasSize(1);
        assertThat(faults)
                .contains("the game's code threw")
                .anyMatch(fault -> fault.startsWith("no file and no code knows the event"));
        assertThat(made)
                .as("faults that no trace has")
                .filteredOn(pieces -> !pieces.isEmpty() && !OF_JAVA_ALONE.contains(pieces.get(0)))
                .filteredOn(
                        pieces -> faults.stream().noneMatch(patternOf(pieces).asMatchPredicate()))
                .isEmpty();
    }

    /** Returns the literal pieces of each fault's cause, from the engine's source. */
    private static List<List<String>> faultsInTheEngine() throws IOException {
        List<List<String>> faults = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Case.ROOT.resolve("runtime/engine/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                NEW_FAULT.matcher(Files.readString(file)).results().forEach(made -> faults.add(causeIn(made.group(1))));
            }
        }
        return faults;
    }

    private static List<String> causeIn(String expression) {
        List<String> pieces = new ArrayList<>();
        Matcher literal = Pattern.compile("(\\()?" + LITERAL).matcher(expression);
        while (literal.find()) {
            if (literal.group(1) != null) { // It is given to a method, and is no part of the message.
                continue;
            }
            String[] causeAndRemedy = literal.group(2).split(";", 2);
            pieces.add(causeAndRemedy[0]);
            if (causeAndRemedy.length > 1) {
                break;
            }
        }

        return pieces;
    }

    private static Pattern patternOf(List<String> pieces) {
        return Pattern.compile(pieces.stream().map(Pattern::quote).collect(Collectors.joining(".*", ".*", ".*")));
    }
}
