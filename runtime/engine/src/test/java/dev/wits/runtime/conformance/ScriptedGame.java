package dev.wits.runtime.conformance;

import dev.wits.Library;
import dev.wits.program.DeclaredType;
import dev.wits.program.Palette;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.ObjectValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.Vector;
import dev.wits.runtime.VectorValue;
import dev.wits.runtime.conformance.ScriptValues.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Stands in for each of the game's types that a bundle declares: writes down each call, and gives the script's answer. */
final class ScriptedGame {
    /** What a script's answer "throw" does. */
    static final class Thrown extends RuntimeException {}

    private final TraceWriter trace;
    private final Map<String, List<Object>> answers = new HashMap<>();

    ScriptedGame(TraceWriter trace) {
        this.trace = trace;
    }

    void answer(String type, List<Object> inTurn) {
        answers.put(type, new ArrayList<>(inTurn));
    }

    /** @param targets finds what a script means by a place or a name */
    Library.Builder provide(Palette palette, Function<Object, Target> targets) {
        Library.Builder builder = Library.builder();
        builder.objectType(
                Item.class, "", Item::name, (simulation, name) -> name.equals("nothing") ? null : new Item(name));
        palette.types().forEach(type -> provide(type, builder));
        palette.properties().forEach((name, type) -> {
            switch (type.kind()) {
                case BOOL -> builder.boolProperty(name, "", ScriptedBody.class, body -> body.flag(name));
                case INT -> builder.intProperty(name, "", ScriptedBody.class, body -> (int) body.number(name));
                case FLOAT -> builder.floatProperty(name, "", ScriptedBody.class, body -> body.number(name));
                case VECTOR ->
                    builder.vectorProperty(
                            name,
                            "",
                            ScriptedBody.class,
                            body -> body.point(name).x(),
                            body -> body.point(name).y(),
                            body -> body.point(name).z());
                case TARGET ->
                    builder.targetProperty(name, "", ScriptedBody.class, body -> targets.apply(body.field(name)));
                case OBJECT ->
                    builder.objectProperty(
                            name, "", ScriptedBody.class, Item.class, body -> ScriptValues.item(body.field(name)));
                default -> builder.stringProperty(name, "", ScriptedBody.class, body -> body.text(name));
            }
        });
        return builder;
    }

    private void provide(DeclaredType type, Library.Builder builder) {
        Function<Setup, StandIn> standIn = setup -> new StandIn(type, setup);
        Function<Setup, BoolValue> ofBool = standIn.andThen(it -> agent -> (Boolean) it.call(agent));
        Function<Setup, FloatValue> ofFloat = standIn.andThen(it -> agent -> ScriptValues.number(it.call(agent)));
        Function<Setup, TargetValue> ofTarget =
                standIn.andThen(it -> agent -> ScriptValues.target(agent.simulation(), it.call(agent)));
        switch (type.namespace()) {
            case ACTION -> builder.action(type.name(), standIn);
            case CONTROL -> builder.control(type.name(), standIn);
            case CONDITION -> builder.condition(type.name(), ofBool);
            case FILTER -> builder.filter(type.name(), ofBool);
            case CONSIDERATION -> builder.consideration(type.name(), ofFloat);
            case TARGET -> builder.target(type.name(), ofTarget);
            case FUNCTION -> {
                switch (type.result().kind()) {
                    case BOOL -> builder.boolFunction(type.name(), ofBool);
                    case FLOAT -> builder.floatFunction(type.name(), ofFloat);
                    default -> builder.targetFunction(type.name(), ofTarget);
                }
            }
            default -> {}
        }
    }

    private static String show(Vector value) {
        if (value instanceof Target target && target.entity() != null) {
            return target.entity().name();
        }
        return value == null ? "null" : "(" + new Point(value.x(), value.y(), value.z()) + ")";
    }

    private final class StandIn implements Action, Control {
        private final String name;
        private final List<Function<Agent, String>> inputs = new ArrayList<>();
        private final Map<String, BiConsumer<Agent, Object>> outputs = new LinkedHashMap<>();

        StandIn(DeclaredType type, Setup setup) {
            name = type.name();
            if (type.instant()) {
                setup.instant();
            }
            if (type.namespace() == Namespace.CONSIDERATION || type.namespace() == Namespace.FILTER) {
                TargetValue subject = setup.subject();
                inputs.add(agent -> show(subject.get(agent)));
            }
            for (Parameter parameter : type.parameters()) {
                if (parameter.isOutput()) {
                    Object key = output(parameter, setup);
                    outputs.put(
                            parameter.name(), (agent, value) -> ScriptValues.set(key, parameter.type(), agent, value));
                } else {
                    inputs.add(input(parameter, setup));
                }
            }
        }

        private static Object output(Parameter parameter, Setup setup) {
            String name = parameter.name();
            return switch (parameter.type().kind()) {
                case BOOL -> setup.boolOut(name);
                case INT -> setup.integerOut(name);
                case FLOAT -> setup.numberOut(name);
                case STRING -> setup.textOut(name);
                case VECTOR -> setup.vectorOut(name);
                case OBJECT -> setup.objectOut(name, Item.class);
                case LIST -> setup.listOut(name, parameter.type().item().name());
                default -> setup.targetOut(name);
            };
        }

        private static Function<Agent, String> input(Parameter parameter, Setup setup) {
            String name = parameter.name();
            Object initial = ((Expr.Constant) parameter.variable().initial()).value();
            switch (parameter.type().kind()) {
                case BOOL -> {
                    BoolValue value = setup.bool(name, (Boolean) initial);
                    return agent -> String.valueOf(value.get(agent));
                }
                case INT -> {
                    IntValue value = setup.integer(name, (Integer) initial);
                    return agent -> String.valueOf(value.get(agent));
                }
                case FLOAT -> {
                    FloatValue value = parameter.type().equals(ValueType.DURATION)
                            ? setup.duration(name, (Double) initial)
                            : setup.number(name, (Double) initial);
                    return agent -> Numbers.floatText(value.get(agent));
                }
                case STRING -> {
                    return setup.text(name, (String) initial)::get;
                }
                case VECTOR -> {
                    VectorValue value = setup.vector(name);
                    return agent -> show(value.get(agent));
                }
                case OBJECT -> {
                    ObjectValue<Item> value = setup.object(name, Item.class);
                    return agent -> String.valueOf(value.get(agent));
                }
                default -> {
                    TargetValue value = setup.target(name);
                    return agent -> show(value.get(agent));
                }
            }
        }

        Object call(Agent agent) {
            String given = inputs.stream().map(input -> input.apply(agent)).collect(Collectors.joining(", "));
            trace.write(agent, "call " + name + "(" + given + ")");
            List<Object> left = answers.getOrDefault(name, List.of("throw"));
            Object answer = left.size() > 1 ? left.remove(0) : left.get(0);
            if (answer instanceof Map<?, ?> written) {
                outputs.forEach((parameter, output) -> {
                    if (written.containsKey(parameter)) {
                        output.accept(agent, written.get(parameter));
                    }
                });
                return written.get("gives");
            }
            if (answer instanceof String word && word.equals("throw")) {
                throw new Thrown();
            }
            return answer;
        }

        @Override
        public void start(Agent agent) {
            trace.write(agent, "start " + name);
        }

        @Override
        public Status tick(Agent agent) {
            return Status.valueOf((String) call(agent));
        }

        @Override
        public Status tick(Agent agent, Children children) {
            Object answer = call(agent);
            if (answer instanceof Double child) {
                return child < children.size() ? children.tick(agent, child.intValue()) : Status.FAILURE;
            }
            return Status.valueOf((String) answer);
        }

        @Override
        public boolean resume(Agent agent) {
            trace.write(agent, "resume " + name);
            return true;
        }

        @Override
        public void stop(Agent agent, Ending ending) {
            trace.write(agent, "stop " + name + " " + ending);
        }
    }
}
