package dev.wits.schema.compiler;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.Program;
import dev.wits.program.TypedNode;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A program, the project that it came from, and which node is which. It never changes. */
public final class Compilation {
    private final Project project;
    private final Program program;
    private final Map<CompiledNode, CheckedNode> checked;
    private final Map<Element, List<CompiledNode>> compiled = new HashMap<>();

    Compilation(Project project, Program program, Map<CompiledNode, CheckedNode> checked) {
        this.project = project;
        this.program = program;
        this.checked = checked;
        checked.forEach((node, source) -> compiled.computeIfAbsent(source.element(), unused -> new ArrayList<>(1))
                .add(node));
    }

    /** Pairs a bundle's program with the sources that came in the bundle, unless one of its nodes is not in them. */
    public static Optional<Compilation> ofBundle(Project sources, Program program) {
        Map<Origin, CheckedNode> byPlace = new HashMap<>();
        TypedNode.allIn(sources.definitions())
                .forEach(node -> byPlace.put(node.element().location().origin(), node));
        Map<CompiledNode, CheckedNode> checked = new HashMap<>();
        for (CompiledNode node : TypedNode.allIn(program.definitions())) {
            Origin at = node.origin();
            checked.put(node, byPlace.get(Origin.at(at.file(), at.line(), at.column())));
        }
        return checked.containsValue(null) ? Optional.empty() : Optional.of(new Compilation(sources, program, checked));
    }

    public Project project() {
        return project;
    }

    public Program program() {
        return program;
    }

    /** Returns what a node was compiled from. */
    public CheckedNode checked(CompiledNode node) {
        return requireNonNull(checked.get(node));
    }

    public Element elementOf(CompiledNode node) {
        return checked(node).element();
    }

    /**
     * Returns what an element became: nothing if it is disabled or only declares or explains something, and several nodes,
     * in no order, if shared sets put it in several places.
     */
    public List<CompiledNode> compiled(Element element) {
        return Collections.unmodifiableList(compiled.getOrDefault(element, List.of()));
    }
}
