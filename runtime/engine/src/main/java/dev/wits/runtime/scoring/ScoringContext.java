package dev.wits.runtime.scoring;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.text.Limits;
import dev.wits.program.value.Space;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.ExpressionLinker;
import dev.wits.runtime.game.Bindings;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.runtime.tree.NodeContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** A consideration, filter, target or option that is being linked, inside a node. */
public record ScoringContext(NodeContext node, NodeSite site, StateAllocator allocator) {
    public ScoringContext(NodeContext node, CompiledNode part) {
        this(node, node.siteOf(part), node.allocator().of(part));
    }

    Space space() {
        return node.library().loaded().program().space();
    }

    CompiledNode source() {
        return site.node();
    }

    /** Links an attribute that is required or has a default: its own, or one of its built-in type's. */
    Value value(String attribute) {
        return node.library().link(source().value(attribute), site);
    }

    /** Returns a text or word that is fixed when the file loads, or "". */
    String word(String attribute) {
        return source().text(attribute);
    }

    boolean flag(String attribute) {
        return source().flag(attribute);
    }

    boolean has(String attribute) {
        return source().values().containsKey(attribute);
    }

    /** Returns the name of its built-in type, or "" if the type is the game's. */
    String builtIn() {
        return source().variant();
    }

    List<ScoringContext> parts(ElementType type) {
        return source().parts(type).stream()
                .map(part -> new ScoringContext(node, new NodeSite(part, site.frame()), allocator.of(part)))
                .toList();
    }

    public Optional<ScoringContext> part(ElementType type) {
        return parts(type).stream().findFirst();
    }

    /** Returns the named definition that a {@code Reference} stands for. */
    ScoringContext referenced(String attribute) {
        if (site.calls().size() > Limits.EXPANDED_NESTING) {
            throw new LoadException(List.of(source().origin().error(Limits.TOO_DEEP_EXPANDED)));
        }
        CompiledBehavior scope =
                requireNonNull(node.library().loaded().program().reusable().get(word(attribute)));
        CompiledNode named = scope.definition();
        StateAllocator ofNamed = new StateAllocator(allocator.layout(), site, named, named);
        return new ScoringContext(node, new NodeSite(named, node.frameOf(scope, site)), ofNamed);
    }

    /** Returns its {@code Target}, or else what {@code candidate} means here, if anything. */
    Optional<Value> subject() {
        return part(ScoringParts.TARGET).<Value>map(LinkedTargets::of).or(site::candidate);
    }

    /** Returns the variable that its own filters, picker or nodes know as {@code candidate}. */
    LinkedVariable ownCandidate() {
        return site.frame().candidates().apply(source());
    }

    /** Returns the game's type that it names. */
    DeclaredType declared() {
        return node.library().palette().typeNamedBy(source()).orElseThrow();
    }

    /** Makes the game's code for it. */
    <T> T fromGame(BiFunction<Bindings, NodeSetup, T> factory) {
        ExpressionLinker expressions = new ExpressionLinker(site, node.library(), node.bindings());
        Map<String, Value> arguments = new LinkedHashMap<>();
        for (Parameter parameter : declared().parameters()) {
            arguments.put(parameter.name(), expressions.link(source().argumentFor(parameter), parameter.type()));
        }
        Optional<Value> subject = subject();
        NodeSetup setup = new NodeSetup(declared().name(), arguments, allocator).about(subject);
        return setup.passTo(given -> factory.apply(node.bindings(), given), source());
    }
}
