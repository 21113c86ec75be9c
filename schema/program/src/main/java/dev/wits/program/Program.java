package dev.wits.program;

import dev.wits.program.expression.Variable;
import dev.wits.program.value.Space;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A compiled project. Its maps and sets keep the order in which things were written.
 *
 * @param palette the types that it needs
 * @param blackboards the variables of each, inherited ones included, by name
 * @param reusable the named targets and considerations
 * @param scenarios beginning with the one that the project starts with
 * @param extensions what differs for the archetypes that extend shared sets
 * @param behaviorValues the behaviours that a {@code Behavior} variable can come to hold, sorted
 * @param events the names of the events that it sends or waits for
 * @param sources the text of each file that it was compiled from, if it came from a bundle that has them. Only tools
 *     and scripts read them
 */
public record Program(
        Space space,
        Palette palette,
        Map<String, Map<String, Variable>> blackboards,
        Map<String, CompiledBehavior> behaviors,
        Map<String, CompiledBehavior> reusable,
        Map<String, CompiledNode> archetypes,
        List<CompiledNode> scenarios,
        List<Extension> extensions,
        Set<String> behaviorValues,
        Set<String> events,
        LevelFolder levels,
        Map<String, String> sources) {
    /** Returns every node that has no parent. */
    public List<CompiledNode> definitions() {
        Stream<CompiledNode> withVariables = Stream.concat(behaviors.values().stream(), reusable.values().stream())
                .map(CompiledBehavior::definition);
        Stream<CompiledNode> extended = extensions.stream().flatMap(extension -> extension.definitions().stream());
        return Stream.of(withVariables, archetypes.values().stream(), scenarios.stream(), extended)
                .flatMap(nodes -> nodes)
                .toList();
    }

    /** Returns it with all that a bundle encloses. */
    public Program enclosing(LevelFolder files, Map<String, String> texts) {
        return new Program(
                space,
                palette,
                blackboards,
                behaviors,
                reusable,
                archetypes,
                scenarios,
                extensions,
                behaviorValues,
                events,
                files,
                texts);
    }

    /** Returns what differs for the agents of an archetype in a variant, if anything does. */
    public Optional<Extension> extensionOf(String archetype, String variant) {
        return extensions.stream()
                .filter(extension -> extension.variant().equals(variant)
                        && extension.archetypes().contains(archetype))
                .findFirst()
                .or(() -> variant.isEmpty() ? Optional.empty() : extensionOf(archetype, ""));
    }

    /** Returns it with the definitions of an extension in the place of the plain ones. */
    public Program extendedBy(Extension extension) {
        return new Program(
                space,
                palette,
                blackboards,
                replaced(behaviors, extension),
                replaced(reusable, extension),
                archetypes,
                scenarios,
                List.of(),
                behaviorValues,
                events,
                levels,
                sources);
    }

    private static Map<String, CompiledBehavior> replaced(Map<String, CompiledBehavior> plain, Extension extension) {
        Map<String, CompiledBehavior> all = new LinkedHashMap<>(plain);
        for (CompiledNode definition : extension.definitions()) {
            all.computeIfPresent(
                    definition.text("Name"),
                    (name, old) -> old.definition().is(definition.type())
                            ? new CompiledBehavior(name, definition, old.blackboard(), old.own(), old.parameters())
                            : old);
        }
        return all;
    }
}
