package dev.wits.testkit;

import dev.wits.program.DeclaredType;
import dev.wits.program.Palette;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Signature;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.runtime.game.Bindings;
import dev.wits.runtime.game.GameFunctions;
import dev.wits.runtime.game.NodeSetup;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Stands in for a game's code. Each call is answered by the world of the test that is running. */
final class MockBindings implements Bindings {
    @Override
    public boolean holdsEveryFact() {
        return true;
    }

    @Override
    public Action action(NodeSetup node) {
        String type = node.typeName();
        return new Action() {
            @Override
            public void start(Agent agent) {
                noteStart(node, agent);
                world(agent).record("start", type);
            }

            @Override
            public Status tick(Agent agent) {
                world(agent).record("tick", type);
                Status answer = call(node, agent);
                return answer == Status.RUNNING && isInstant(type, agent) ? Status.SUCCESS : answer;
            }

            @Override
            public boolean resume(Agent agent) {
                return true;
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                world(agent).record(ending.name().toLowerCase(Locale.ROOT), type);
            }
        };
    }

    static void noteStart(NodeSetup node, Agent agent) {
        Map<String, CapturedValue> arguments = new HashMap<>();
        node.arguments()
                .forEach((name, value) ->
                        arguments.put(name, world(agent).peek(() -> CapturedValue.of(value, (LiveAgent) agent))));
        world(agent).latestStarts.put(node.typeName(), arguments);
    }

    /** Only the mock for all types can tell something instant to keep running, and that counts as success. */
    private static boolean isInstant(String type, Agent agent) {
        Palette palette = ((LiveAgent) agent).simulation().programs().palette();
        return palette.type(Namespace.ACTION, type)
                .filter(DeclaredType::instant)
                .isPresent();
    }

    @Override
    public BoolValue condition(NodeSetup node) {
        return agent -> call(node, agent) != Status.FAILURE;
    }

    static Status call(NodeSetup node, Agent agent) {
        Status answer = world(agent).answer(node.typeName());
        world(agent).writeOutputs(node, (LiveAgent) agent);
        return answer;
    }

    @Override
    public Control control(NodeSetup node) {
        return new MockControl(node);
    }

    @Override
    public FloatValue consideration(NodeSetup node) {
        return number("consideration", node.typeName());
    }

    @Override
    public BoolValue filter(NodeSetup node) {
        return agent ->
                world(agent).answer("filter", node.typeName()).orElse(List.of()).contains(true);
    }

    @Override
    public TargetValue target(NodeSetup node) {
        return target("target", node.typeName());
    }

    @Override
    public Value function(Signature signature, Map<String, Value> arguments) {
        String name = signature.name();
        return switch (signature.result().kind()) {
            case BOOL -> GameFunctions.ofBool(name, agent -> world(agent).answer(name) != Status.FAILURE);
            case TARGET -> GameFunctions.ofTarget(name, target("function", name));
            case STRING ->
                GameFunctions.ofBehavior(
                        name,
                        agent -> world(agent)
                                .answer("function", name)
                                .flatMap(given -> given.stream().findFirst())
                                .map(Object::toString)
                                .orElse(""));
            default -> GameFunctions.ofFloat(name, number("function", name));
        };
    }

    private static FloatValue number(String kind, String type) {
        return agent -> world(agent)
                .answer(kind, type)
                .flatMap(given -> given.stream().findFirst())
                .map(item -> item instanceof Double number ? number : null)
                .orElse(Double.NaN);
    }

    private static TargetValue target(String kind, String type) {
        return agent ->
                world(agent).answer(kind, type).flatMap(world(agent)::spotIn).orElse(null);
    }

    @Override
    public ObjectClass<?> objectClass(String typeName) {
        return ObjectClass.STAND_INS;
    }

    @Override
    public BodyReader property(String name) {
        return TestBody.reader(name);
    }

    private static TestWorld world(Agent agent) {
        return agent.world(TestWorld.class);
    }
}
