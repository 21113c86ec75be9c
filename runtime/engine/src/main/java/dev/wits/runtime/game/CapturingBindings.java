package dev.wits.runtime.game;

import dev.wits.program.DeclaredType;
import dev.wits.program.Palette;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Signature;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.observe.CapturedBody;
import dev.wits.runtime.engine.observe.InputCapture;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.BodyReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game's code, whose answers the {@link InputCapture} hears when it is listening. */
public final class CapturingBindings implements Bindings {
    private final Bindings game;
    private final Palette palette;

    public CapturingBindings(Bindings game, Palette palette) {
        this.game = game;
        this.palette = palette;
    }

    private static InputCapture tapOf(Agent agent) {
        return ((LiveAgent) agent).simulation().capture();
    }

    @Override
    public Action action(NodeSetup node) {
        return game.action(node);
    }

    @Override
    public Action tappedAction(Action action, NodeSetup node) {
        Call call = callOf(Namespace.ACTION, node);
        return new Action() {
            @Override
            public void start(Agent agent) {
                if (tapOf(agent).isListening()) {
                    call.start(action, agent);
                } else {
                    action.start(agent);
                }
            }

            @Override
            public Status tick(Agent agent) {
                return tapOf(agent).isListening() ? call.tick(action, agent) : action.tick(agent);
            }

            @Override
            public boolean resume(Agent agent) {
                return action.resume(agent);
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                tapOf(agent).mute();
                try {
                    action.stop(agent, ending);
                } finally {
                    tapOf(agent).unmute();
                }
            }
        };
    }

    @Override
    public BoolValue condition(NodeSetup node) {
        return game.condition(node);
    }

    @Override
    public BoolValue tappedCondition(BoolValue condition, NodeSetup node) {
        Call call = callOf(Namespace.CONDITION, node);
        Action asAction = agent -> Status.of(condition.get(agent));
        return agent ->
                tapOf(agent).isListening() ? call.tick(asAction, agent) == Status.SUCCESS : condition.get(agent);
    }

    private Call callOf(Namespace namespace, NodeSetup node) {
        Map<String, Value> inputs = new LinkedHashMap<>();
        Map<String, LinkedVariable> outputs = new LinkedHashMap<>();
        Optional<DeclaredType> type = palette.type(namespace, node.typeName());
        for (Parameter parameter : type.map(DeclaredType::parameters).orElse(List.of())) {
            Value argument = node.arguments().get(parameter.name());
            if (argument != null && !parameter.isOutput()) {
                inputs.put(parameter.name(), argument);
            } else if (argument instanceof LinkedVariable cell && !cell.name().isEmpty()) {
                outputs.put(parameter.name(), cell);
            }
        }
        return new Call(node.typeName(), type.filter(DeclaredType::instant).isPresent(), inputs, outputs);
    }

    /** One node's calls. Whatever makes the node fail, an exception too, is heard as a failure. */
    private record Call(String type, boolean instant, Map<String, Value> inputs, Map<String, LinkedVariable> outputs) {
        void start(Action action, Agent agent) {
            tapOf(agent).preview((LiveAgent) agent, type, inputs);
            boolean started = false;
            try {
                started = tapOf(agent).unheard(() -> {
                    action.start(agent);
                    return true;
                });
            } finally {
                if (!started) {
                    tell(agent, Status.FAILURE);
                }
            }
        }

        Status tick(Action action, Agent agent) {
            Status status = null;
            try {
                status = tapOf(agent).unheard(() -> action.tick(agent));
                return status;
            } finally {
                tell(agent, status == null || (instant && status == Status.RUNNING) ? Status.FAILURE : status);
            }
        }

        private void tell(Agent agent, Status status) {
            tapOf(agent).tell(inputObserver -> inputObserver.answered(Source.RESULT, type, status, outputs));
        }
    }

    @Override
    public Control control(NodeSetup node) {
        return game.control(node);
    }

    @Override
    public FloatValue consideration(NodeSetup node) {
        FloatValue input = game.consideration(node);
        String type = node.typeName();
        return agent -> tapOf(agent).isListening()
                ? tapOf(agent).ask(Source.VALUE, type, () -> input.get(agent))
                : input.get(agent);
    }

    @Override
    public BoolValue filter(NodeSetup node) {
        BoolValue test = game.filter(node);
        String type = node.typeName();
        return agent -> tapOf(agent).isListening()
                ? tapOf(agent).ask(Source.VALUE, type, () -> test.get(agent))
                : test.get(agent);
    }

    @Override
    public TargetValue target(NodeSetup node) {
        return tapped(node.typeName(), game.target(node));
    }

    private static TargetValue tapped(String type, TargetValue target) {
        return agent -> tapOf(agent).isListening()
                ? tapOf(agent).<@Nullable Target>ask(Source.VALUE, type, () -> copy(target.get(agent)))
                : target.get(agent);
    }

    /** The game's own target may work its place out when it is read, which must be while the input capture is deaf. */
    private static @Nullable MutableTarget copy(@Nullable Target target) {
        return target == null ? null : new MutableTarget().copy(target);
    }

    @Override
    public Signature signatureOf(Signature declared) {
        return palette.type(Namespace.FUNCTION, declared.name())
                .map(DeclaredType::signature)
                .orElse(declared);
    }

    @Override
    public Value function(Signature signature, Map<String, Value> arguments) {
        Value call = game.function(signature, arguments);
        String name = signature.name();
        return switch (call.type().kind()) {
            case FLOAT ->
                new Value(call.type()) {
                    @Override
                    public double number(LiveAgent agent) {
                        return agent.isOverheard()
                                ? tapOf(agent).ask(Source.VALUE, name, () -> call.number(agent))
                                : call.number(agent);
                    }
                };
            case TARGET ->
                new Value(call.type()) {
                    @Override
                    public @Nullable MutableTarget spot(LiveAgent agent) {
                        return tapOf(agent).isListening()
                                ? tapOf(agent).<@Nullable MutableTarget>ask(Source.VALUE, name, () -> call.spot(agent))
                                : call.spot(agent);
                    }
                };
            default -> call;
        };
    }

    @Override
    public BodyReader property(String name) {
        BodyReader reader = game.property(name);
        String what = "." + name;
        return new BodyReader() {
            @Override
            public double number(Body body) {
                return body instanceof CapturedBody capturedBody
                        ? capturedBody.read(what, reader::number)
                        : reader.number(body);
            }

            @Override
            public @Nullable String text(Body body) {
                return body instanceof CapturedBody capturedBody
                        ? capturedBody.<@Nullable String>read(what, reader::text)
                        : reader.text(body);
            }
        };
    }
}
