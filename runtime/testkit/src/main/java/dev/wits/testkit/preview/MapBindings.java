package dev.wits.testkit.preview;

import static java.util.Objects.requireNonNull;

import dev.wits.program.expression.Signature;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.game.Bindings;
import dev.wits.runtime.game.GameFunctions;
import dev.wits.runtime.game.NodeSetup;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers for the game's own properties, considerations and filters with the traits of the figures on the map. */
record MapBindings(Map<String, PreviewInput> traits) implements Bindings {
    static final String WALL_BETWEEN = "wallBetween";

    /** A place has no traits of its own, and so has those that a figure starts with. */
    private Object trait(String name, @Nullable Body body) {
        PreviewBody figure = PlacedFigure.figureOf(body);
        return requireNonNull(traits.get(name)).valueIn(figure == null ? Map.of() : figure.traits());
    }

    private Function<Agent, Object> traitOfSubject(NodeSetup node) {
        TargetValue subject = node.subject();
        return agent -> {
            Target target = subject.get(agent);
            Entity entity = target == null ? null : target.entity();
            return trait(node.typeName(), entity == null ? null : entity.body());
        };
    }

    @Override
    public ObjectClass<?> objectClass(String typeName) {
        return ObjectClass.STAND_INS;
    }

    @Override
    public BodyReader property(String name) {
        return new BodyReader(
                name,
                body -> Constant.numberOf(trait(name, body)),
                body -> trait(name, body).toString(),
                BodyReader.NONE.asObject(),
                BodyReader.NONE.asSpot());
    }

    @Override
    public FloatValue consideration(NodeSetup node) {
        Function<Agent, Object> trait = traitOfSubject(node);
        return agent -> Constant.numberOf(trait.apply(agent));
    }

    @Override
    public BoolValue filter(NodeSetup node) {
        Function<Agent, Object> trait = traitOfSubject(node);
        return agent -> trait.apply(agent).equals(true);
    }

    /** {@link InputSubstitution} leaves no function but {@link #WALL_BETWEEN}. */
    @Override
    public Value function(Signature signature, Map<String, Value> arguments) {
        List<Value> ends = List.copyOf(arguments.values());
        return GameFunctions.ofBool(signature.name(), asker -> {
            LiveAgent agent = (LiveAgent) asker;
            MutableTarget first = ends.get(0).spot(agent);
            MutableTarget from = first == null ? null : new MutableTarget().like(first);
            MutableTarget to = ends.get(1).spot(agent);
            return from != null && to != null && !agent.simulation().world().lineOfSight(from, to);
        });
    }

    @Override
    public TargetValue target(NodeSetup node) {
        throw notInAnExcerpt(node);
    }

    @Override
    public Action action(NodeSetup node) {
        throw notInAnExcerpt(node);
    }

    @Override
    public BoolValue condition(NodeSetup node) {
        throw notInAnExcerpt(node);
    }

    @Override
    public Control control(NodeSetup node) {
        throw notInAnExcerpt(node);
    }

    private static IllegalStateException notInAnExcerpt(NodeSetup node) {
        return new IllegalStateException(node.typeName() + " is the game's own code");
    }
}
