package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Body;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.StartDraws;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.BuiltInNames;
import dev.wits.runtime.game.Bindings;
import dev.wits.runtime.game.GameFunctions;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A linked {@code Target}: where it comes from, and the offsets that move it. */
public final class LinkedTargets extends Value {
    private final Value source;
    private final Offsets[] offsets;

    private LinkedTargets(Value source, Offsets[] offsets) {
        super(ValueType.TARGET);
        this.source = source;
        this.offsets = offsets;
    }

    /** Links an action's target. A picker picks once, when the action starts; anything else is read as it changes. */
    public static Value ofAction(ScoringContext target, StartDraws onStart) {
        LinkedTargets linked = of(target);
        return linked.source instanceof Picker || linked.source instanceof FirstOf
                ? new LinkedTargets(onStart.hold(linked.source, target.source(), target.allocator()), linked.offsets)
                : linked;
    }

    public static LinkedTargets of(ScoringContext target) {
        Stream<Offsets> own = target.part(ScoringParts.OFFSETS).map(Offsets::of).stream();
        if (target.builtIn().equals("Reference")) {
            LinkedTargets named = of(target.referenced("TargetName"));
            return new LinkedTargets(
                    named.source,
                    Stream.concat(Arrays.stream(named.offsets), own).toArray(Offsets[]::new));
        }
        return new LinkedTargets(sourceOf(target), own.toArray(Offsets[]::new));
    }

    /** Returns the target inside an element, or else the agent. */
    static Value centreOf(ScoringContext owner) {
        return owner.part(ScoringParts.TARGET).<Value>map(LinkedTargets::of).orElseGet(BuiltInNames::self);
    }

    @Override
    public @Nullable MutableTarget spot(LiveAgent agent) {
        MutableTarget spot = source.spot(agent);
        return spot == null ? null : moved(agent, spot);
    }

    /** Fills an empty candidate list with all that it finds, the best first. */
    public void findAll(LiveAgent agent, ScoredCandidates into) {
        gather(agent, into, null, true);
    }

    /**
     * Adds every candidate to a candidate list: all of a picker's, or else the one that it is.
     *
     * @param chosen the candidate that is being acted on. It stays one even if the points have moved on with the agent
     */
    void gather(LiveAgent agent, ScoredCandidates scored, @Nullable MutableTarget chosen) {
        gather(agent, scored, chosen, false);
    }

    /**
     * Does the same, and returns whether it has put the chosen candidate first, which has its offsets already.
     *
     * @param ranks whether to leave only those that could be picked, the best first
     */
    boolean gather(LiveAgent agent, ScoredCandidates scored, @Nullable MutableTarget chosen, boolean ranks) {
        int first = scored.size();
        boolean kept = false;
        if (source instanceof Picker picker) {
            kept = picker.drifts && chosen != null;
            picker.gather(agent, scored, kept ? chosen : null);
            if (ranks) {
                scored.sortBestFirst(picker.cutoff(agent));
            }
        } else if (source instanceof FirstOf several) {
            kept = several.gather(agent, scored, chosen, ranks);
        } else {
            MutableTarget only = source.spot(agent);
            if (only != null) {
                scored.add().spot.like(only);
            }
        }
        for (int i = kept ? first + 1 : first; i < scored.size(); i++) {
            moved(agent, scored.get(i).spot);
        }
        return kept;
    }

    boolean drifts() {
        return source instanceof Picker picker ? picker.drifts : source instanceof FirstOf several && several.drifts;
    }

    private MutableTarget moved(LiveAgent agent, MutableTarget spot) {
        for (Offsets each : offsets) {
            each.apply(agent, spot);
        }
        return spot;
    }

    private static Value sourceOf(ScoringContext target) {
        return switch (target.builtIn()) {
            case "Self" -> BuiltInNames.self();
            case "Camera" -> camera();
            case "NamedEntity" -> named(target.value("EntityName"));
            case "Variable" -> target.value("VariableName");
            case "EntityPicker", "PositionPicker" -> new Picker(target);
            case "First" -> new FirstOf(target);
            default -> GameFunctions.ofTarget(target.declared().name(), target.fromGame(Bindings::target));
        };
    }

    private static Value named(Value name) {
        return new Value(ValueType.TARGET) {
            @Override
            public @Nullable MutableTarget spot(LiveAgent agent) {
                return agent.targetNamed(name.show(agent));
            }
        };
    }

    private static Value camera() {
        return new Value(ValueType.TARGET) {
            @Override
            public @Nullable MutableTarget spot(LiveAgent agent) {
                return agent.isOverheard()
                        ? agent.<@Nullable MutableTarget>ask(Source.WORLD, "Camera", () -> findCamera(agent))
                        : findCamera(agent);
            }
        };
    }

    private static @Nullable MutableTarget findCamera(LiveAgent agent) {
        Body camera = agent.simulation().world().camera();
        return camera == null
                ? null
                : agent.scratch().at(camera.x(), camera.y(), camera.z()).facing(camera.facing());
    }
}
