package dev.wits.runtime.link;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.text.Limits;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.runtime.expression.ExpressionLinker;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.runtime.scoring.LinkedTargets;
import dev.wits.runtime.scoring.ScoringContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Links a consideration, filter, target or option. */
final class SettingLinker implements ScoringContext {
    private final ProgramLinker program;

    private final CompiledNode source;
    private final NodeSite site;
    private final StateAllocator allocator;
    private final ExpressionLinker expressions;

    SettingLinker(ProgramLinker program, CompiledNode source, CallFrame frame, StateAllocator owner) {
        this.allocator = owner.of(source);
        this.program = program;

        this.source = source;
        this.site = new NodeSite(source, frame);
        this.expressions = program.library.expressions(site);
    }

    @Override
    public CompiledNode source() {
        return source;
    }

    @Override
    public NodeSite site() {
        return site;
    }

    @Override
    public StateAllocator allocator() {
        return allocator;
    }

    @Override
    public Value value(String attribute) {
        return expressions.link(source.value(attribute));
    }

    @Override
    public String word(String attribute) {
        return source.text(attribute);
    }

    @Override
    public boolean has(String attribute) {
        return source.values().containsKey(attribute);
    }

    @Override
    public String builtIn() {
        return source.variant();
    }

    @Override
    public List<ScoringContext> parts(ElementType type) {
        return source.parts(type).stream()
                .<ScoringContext>map(part -> new SettingLinker(program, part, site.frame(), allocator))
                .toList();
    }

    @Override
    public ScoringContext referenced(String attribute) {
        CompiledBehavior scope =
                requireNonNull(program.library.program.reusable().get(word(attribute)));
        CompiledNode named = scope.definition();
        if (site.calls().size() > Limits.EXPANDED_NESTING) {
            throw new LoadException(List.of(source.origin().error(Limits.TOO_DEEP_EXPANDED)));
        }
        return new SettingLinker(
                program, named, program.frame(scope, site, Map.of(), null), program.allocator(site, named));
    }

    @Override
    public Optional<Value> candidate() {
        return site.candidate();
    }

    @Override
    public LinkedVariable ownCandidate() {
        return site.frame().candidates().apply(source);
    }

    @Override
    public BodyReader property(String name) {
        return program.library.bindings.property(name);
    }

    @Override
    public FloatValue gameConsideration() {
        return fromGame(program.library.bindings::consideration);
    }

    @Override
    public BoolValue gameFilter() {
        return fromGame(program.library.bindings::filter);
    }

    @Override
    public TargetValue gameTarget() {
        return fromGame(program.library.bindings::target);
    }

    private <T> T fromGame(Function<NodeSetup, T> factory) {
        DeclaredType type = program.library.palette().typeNamedBy(source).orElseThrow();
        Map<String, Value> arguments = new LinkedHashMap<>();
        type.parameters()
                .forEach(parameter -> arguments.put(
                        parameter.name(), expressions.link(source.argumentFor(parameter), parameter.type())));
        Optional<Value> subject =
                part(ScoringParts.TARGET).map(LinkedTargets::of).or(this::candidate);
        return program.fromGame(source, new NodeSetup(type.name(), arguments, allocator()).about(subject), factory);
    }
}
