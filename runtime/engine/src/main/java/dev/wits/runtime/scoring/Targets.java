package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Body;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.Ballot;
import dev.wits.runtime.engine.Draws;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Spot;
import dev.wits.runtime.engine.Tap;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.engine.Witness;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A linked {@code Target}: where it comes from, and the offsets that move it. */
public final class Targets extends Value {
    private final Value source;
    private final Offsets[] offsets;

    private Targets(Value source, Offsets[] offsets) {
        super(ValueType.TARGET);
        this.source = source;
        this.offsets = offsets;
    }

    public static Value of(Setting target) {
        return link(target);
    }

    /** Links an action's target. A picker picks once, when the action starts; anything else is read as it changes. */
    public static Value ofAction(Setting target, Draws onStart) {
        Targets linked = link(target);
        return linked.source instanceof Picker
                ? new Targets(onStart.hold(linked.source, target.source(), target.keeper()), linked.offsets)
                : linked;
    }

    static Targets link(Setting target) {
        Stream<Offsets> own = target.part(ScoringParts.OFFSETS).map(Offsets::of).stream();
        if (target.builtIn().equals("Reference")) {
            Targets named = link(target.referenced("TargetName"));
            return new Targets(
                    named.source,
                    Stream.concat(Arrays.stream(named.offsets), own).toArray(Offsets[]::new));
        }
        return new Targets(sourceOf(target), own.toArray(Offsets[]::new));
    }

    static Value self() {
        return reading(agent -> agent.scratch().on(agent.entity()));
    }

    /** Returns the target inside an element, or else the agent. */
    static Value centreOf(Setting owner) {
        return owner.part(ScoringParts.TARGET).map(Targets::of).orElseGet(Targets::self);
    }

    @Override
    public @Nullable Spot spot(LiveAgent agent) {
        Spot spot = source.spot(agent);
        return spot == null ? null : moved(agent, spot);
    }

    /**
     * Adds every candidate to a ballot: all of a picker's, or else the one that it is.
     *
     * @param chosen the candidate that is being acted on. It stays one even if the points have moved on with the agent
     */
    void gather(LiveAgent agent, Ballot ballot, @Nullable Spot chosen) {
        int first = ballot.size();
        if (source instanceof Picker picker) {
            boolean keeps = picker.drifts && chosen != null;
            picker.gather(agent, ballot, keeps ? chosen : null);
            first += keeps ? 1 : 0;
        } else {
            Spot only = source.spot(agent);
            if (only != null) {
                ballot.add().spot.like(only);
            }
        }
        for (int i = first; i < ballot.size(); i++) {
            moved(agent, ballot.get(i).spot);
        }
    }

    private Spot moved(LiveAgent agent, Spot spot) {
        for (Offsets each : offsets) {
            each.apply(agent, spot);
        }
        return spot;
    }

    private static Value sourceOf(Setting target) {
        return switch (target.builtIn()) {
            case "Self" -> self();
            case "Camera" -> reading(Targets::camera);
            case "NamedEntity" -> named(target.value("EntityName"));
            case "Variable" -> target.value("VariableName");
            case "EntityPicker", "PositionPicker" -> new Picker(target);
            default -> fromGame(target.gameTarget());
        };
    }

    private static @Nullable Spot camera(LiveAgent agent) {
        Tap tap = agent.simulation().tap();
        return tap.isListening()
                ? tap.<@Nullable Spot>ask(Witness.Source.WORLD, "Camera", () -> findCamera(agent))
                : findCamera(agent);
    }

    private static @Nullable Spot findCamera(LiveAgent agent) {
        Body camera = agent.simulation().world().camera();
        return camera == null
                ? null
                : agent.scratch().at(camera.x(), camera.y(), camera.z()).facing(camera.facing());
    }

    private static Value named(Value name) {
        return reading(agent -> agent.scratch().on(agent.simulation().entityNamed(name.show(agent))));
    }

    private static Value fromGame(TargetValue game) {
        return reading(agent -> {
            Target found = game.get(agent);
            return found == null ? null : agent.scratch().copy(found);
        });
    }

    private interface Reader {
        @Nullable
        Spot read(LiveAgent agent);
    }

    private static Value reading(Reader reader) {
        return new Value(ValueType.TARGET) {
            @Override
            public @Nullable Spot spot(LiveAgent agent) {
                return reader.read(agent);
            }
        };
    }
}
