package dev.wits.testkit.preview;

import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.observe.ScoringObserver;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.link.Linker;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.compiler.ProgramCompiler;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One tick of an excerpt in the real runtime, and all that it reported. */
final class PreviewRun implements ScoringObserver {
    /** Where a {@code Pick} that is tried puts its target. */
    static final Variable PICKED =
            new Variable("picked", ValueType.TARGET, Variable.Home.LOCAL, PlaceholderNodes.nobody());

    private static final String MAIN = "preview";

    /** The readings of each option, or of each candidate, as each was weighed. */
    final List<Weighing> weighings = new ArrayList<>();

    final List<Rejection> rejections = new ArrayList<>();
    final List<String> faults = new ArrayList<>();

    /** For each {@code First}, whether each of the targets that it last tried found something. */
    final Map<Element, List<Boolean>> tries = new HashMap<>();

    /** The last candidate list, which is the outermost: any other is over before that has its scores. */
    List<Choice> choices = List.of();

    boolean weighted;

    final PlacedWorld world;

    private final Excerpt excerpt;
    private final Predicate<Element> owners;
    private final Compilation sources;

    private final LiveAgent agent;
    private final Map<Element, ConsiderationReading> readings = new HashMap<>();
    private @Nullable ConsiderationReading latest;

    record Weighing(Element owner, @Nullable MutableTarget candidate, Map<Element, ConsiderationReading> readings) {}

    record Rejection(Element filter, MutableTarget candidate) {}

    record Choice(int option, MutableTarget spot, double score, double rank, double chance) {}

    /** Runs a utility selector or a {@code Pick}, and keeps the weighings of some options or pickers. */
    PreviewRun(Excerpt excerpt, CheckedNode root, PreviewWorld ground, Predicate<Element> owners) {
        this.excerpt = excerpt;
        this.owners = owners;
        world = new PlacedWorld(ground, excerpt.project.declarations().space());
        BehaviorDeclaration main =
                new BehaviorDeclaration(MAIN, root.element(), Map.of(), List.of(PICKED), List.of(), true);
        sources = ProgramCompiler.ofExcerpt(excerpt.project, main, root, excerpt.referenced);
        Linker linker = new Linker(sources::program, new MapBindings(Map.copyOf(excerpt.inputs.asked)));
        LiveSimulation simulation = new LiveSimulation(linker, world, 0);
        simulation.onFault(fault -> faults.add(fault.message().replaceFirst(", agent [^,]*\\)$", ")")));
        simulation.observers().add(this);
        List<LiveEntity> entities =
                world.entities().stream().map(simulation::add).toList();
        agent = simulation.spawn(MAIN, entities.get(0));
        simulation.tick(0.1);
    }

    /** Evaluates a number of the excerpt. One that depends on a picker's candidate has no one value. */
    OptionalDouble number(Expr expr) {
        try {
            return OptionalDouble.of(agent.link(expr).number(agent));
        } catch (FaultException fault) {
            return OptionalDouble.empty();
        }
    }

    boolean holds(Expr guard) {
        try {
            return agent.link(guard).bool(agent);
        } catch (FaultException fault) {
            return false;
        }
    }

    Optional<MutableTarget> picked() {
        return Optional.ofNullable(
                        agent.link(new Expr.Read(PICKED, Expr.Span.NONE)).spot(agent))
                .map(PreviewRun::copy);
    }

    private static MutableTarget copy(MutableTarget spot) {
        return new MutableTarget().like(spot);
    }

    @Override
    public void scored(LiveAgent scorer, CompiledNode consideration, double input, double share, double score) {
        Element element = excerpt.original(sources.elementOf(consideration));
        CheckedNode node = excerpt.tried(element).orElse(null);
        if (node == null) {
            return;
        }
        // A bare reference hands on the score that was reported just before it, whose curve tells more than its own.
        boolean bare = excerpt.is(node, BuiltInType.NAMED_CONSIDERATION)
                && node.parts(ScoringParts.CURVE).isEmpty()
                && !node.values().containsKey("Min")
                && !node.values().containsKey("Max");
        if (!bare) {
            latest = new ConsiderationReading(curveOf(element, node), input, share, score, ScoreUse.MULTIPLIER, score);
        }
    }

    private FixedCurve curveOf(Element element, CheckedNode consideration) {
        FixedCurve fixed = excerpt.curveOf(element);
        if (FixedCurve.isFixedIn(element)) {
            return fixed;
        }
        CheckedNode curve = consideration.parts(ScoringParts.CURVE).get(0);
        ToDoubleFunction<String> number = name -> number(curve.value(name)).orElse(fixed.number(name));
        return new FixedCurve(
                fixed.shape(),
                number.applyAsDouble("M"),
                number.applyAsDouble("K"),
                number.applyAsDouble("B"),
                number.applyAsDouble("C"),
                fixed.points());
    }

    @Override
    public void joined(LiveAgent scorer, CompiledNode consideration, ScoreUse use, double amount) {
        Element element = excerpt.original(sources.elementOf(consideration));
        if (latest != null && excerpt.tried(element).isPresent()) {
            readings.put(
                    element,
                    new ConsiderationReading(
                            latest.curve(), latest.input(), latest.share(), latest.score(), use, amount));
        }
    }

    @Override
    public void combined(
            LiveAgent scorer,
            CompiledNode outermost,
            @Nullable CompiledNode whole,
            CompiledNode part,
            boolean faulted) {
        if (latest != null && !faulted) {
            joined(scorer, part, ScoreUse.MULTIPLIER, latest.score());
        }
    }

    @Override
    public void gathering(LiveAgent scorer, NodeSite picker) {
        tries.remove(sources.elementOf(picker.node()));
    }

    @Override
    public void tried(LiveAgent scorer, CompiledNode target, boolean found) {
        tries.computeIfAbsent(sources.elementOf(target.parent().orElseThrow()), unused -> new ArrayList<>())
                .add(found);
    }

    @Override
    public void weighed(
            LiveAgent scorer, CompiledNode owner, @Nullable MutableTarget candidate, double score, double rank) {
        if (owners.test(sources.elementOf(owner))) {
            weighings.add(new Weighing(
                    sources.elementOf(owner), candidate == null ? null : copy(candidate), Map.copyOf(readings)));
            readings.clear();
        }
    }

    @Override
    public void ruledOut(LiveAgent scorer, CompiledNode filter, MutableTarget candidate) {
        Optional<CompiledNode> owner = filter.parent().flatMap(CompiledNode::parent);
        if (owner.map(sources::elementOf).filter(owners).isPresent()) {
            rejections.add(new Rejection(sources.elementOf(filter), copy(candidate)));
        }
    }

    @Override
    public void choosing(LiveAgent chooser, ScoredCandidates scored, boolean draws, double cutoff) {
        double[] chances = scored.chances(draws, cutoff);
        weighted = draws;
        choices = IntStream.range(0, scored.size())
                .mapToObj(i -> {
                    ScoredCandidates.Entry entry = scored.get(i);
                    return new Choice(entry.option, copy(entry.spot), entry.score, entry.rank, chances[i]);
                })
                .toList();
    }
}
