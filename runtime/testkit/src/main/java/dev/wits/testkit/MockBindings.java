package dev.wits.testkit;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.runtime.game.Bindings;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.runtime.game.Results;
import dev.wits.schema.catalogue.Namespace;
import dev.wits.schema.expression.Signature;
import dev.wits.schema.project.Declared;
import dev.wits.schema.project.Project;
import dev.wits.schema.value.ValueType;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Stands in for a game's code. Each call is answered by the stage of the test that is running. */
final class MockBindings implements Bindings {
    @Override
    public Action action(NodeSetup node) {
        String type = node.typeName();
        return new Action() {
            @Override
            public void start(Agent agent) {
                Map<String, Snapshot> arguments = new HashMap<>();
                node.arguments().forEach((name, value) -> arguments.put(name, Snapshot.of(value, (LiveAgent) agent)));
                stage(agent).started(type, arguments);
                stage(agent).record("start", type);
            }

            @Override
            public Status tick(Agent agent) {
                stage(agent).record("tick", type);
                Status answer = stage(agent).answer(type);
                return answer == Status.RUNNING && isInstant(type, agent) ? Status.SUCCESS : answer;
            }

            @Override
            public boolean resume(Agent agent) {
                return true;
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                stage(agent).record(ending.name().toLowerCase(Locale.ROOT), type);
            }
        };
    }

    /** Only the mock for all types can tell something instant to keep running, and that counts as success. */
    private static boolean isInstant(String type, Agent agent) {
        Project project = ((LiveAgent) agent).simulation().programs().project();
        return project.declarations()
                .type(Namespace.ACTION, type)
                .filter(Declared::isInstant)
                .isPresent();
    }

    @Override
    public BoolValue condition(NodeSetup node) {
        return agent -> stage(agent).answer(node.typeName()) != Status.FAILURE;
    }

    @Override
    public Control control(NodeSetup node) {
        return (agent, children) -> cannotRun("control", node, agent);
    }

    @Override
    public FloatValue consideration(NodeSetup node) {
        return agent -> cannotRun("consideration", node, agent) == Status.FAILURE ? 0 : 1;
    }

    @Override
    public BoolValue filter(NodeSetup node) {
        return agent -> cannotRun("filter", node, agent) != Status.FAILURE;
    }

    @Override
    public TargetValue target(NodeSetup node) {
        return agent -> {
            cannotRun("target", node, agent);
            return null;
        };
    }

    @Override
    public Value function(Signature signature, Map<String, Value> arguments) {
        NodeSetup call = new NodeSetup(signature.name(), arguments, null);
        if (signature.result().equals(ValueType.BOOL)) {
            return Results.ofBool(condition(call));
        }
        return Results.ofFloat(agent -> {
            cannotRun("function", call, agent);
            return Double.NaN;
        });
    }

    private static Status cannotRun(String kind, NodeSetup node, Agent agent) {
        return stage(agent)
                .cannotGoOn("the " + kind + " " + node.typeName()
                        + " is the game's own code, which a test cannot run; test the parts that do not use it");
    }

    @Override
    public BodyReader property(String name) {
        return Dummy.reader(name);
    }

    private static Stage stage(Agent agent) {
        return agent.world(Stage.class);
    }
}
