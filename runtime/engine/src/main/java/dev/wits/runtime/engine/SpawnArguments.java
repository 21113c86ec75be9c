package dev.wits.runtime.engine;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.Parameter;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.Numbers;
import dev.wits.runtime.engine.state.JavaValues;
import dev.wits.runtime.engine.state.LinkedVariable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments that a game gives to an agent's own behaviour, once they have been checked. */
public final class SpawnArguments {
    public static final SpawnArguments NONE = new SpawnArguments();

    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    private SpawnArguments() {}

    /** Throws an {@link IllegalArgumentException} unless they fit a behaviour or an archetype. */
    static SpawnArguments check(LiveSimulation simulation, String spawned, Map<String, ?> given) {
        CompiledBehavior behavior =
                simulation.programs().program(spawned).frame().behavior();
        SpawnArguments arguments = new SpawnArguments();
        given.forEach((name, value) -> {
            Parameter parameter = parameterOf(behavior, name);
            if (arguments.has(parameter)) {
                throw new IllegalArgumentException(parameter.name() + " of " + spawned + " is given twice");
            }
            arguments.values.put(keyOf(parameter), itemFor(parameter, spawned, value, simulation));
        });
        for (Parameter parameter : behavior.parameters()) {
            if (parameter.attribute().required()
                    && !parameter.isOutput()
                    && !arguments.has(parameter)
                    && !simulation.programs().givesArgument(spawned, simulation.spawner.variant(), parameter.name())) {
                throw new IllegalArgumentException(spawned + " needs " + parameter.name() + ", which is "
                        + parameter.type().withArticle() + "; give it as an argument, or in an archetype");
            }
        }
        return arguments;
    }

    /** A swap that is asked for during a reload is carried out under the new files. */
    private static String keyOf(Parameter parameter) {
        return parameter.type() + " " + parameter.name();
    }

    private static Parameter parameterOf(CompiledBehavior behavior, String name) {
        List<String> names = behavior.parameters().stream().map(Parameter::name).toList();
        return Spelling.find(name, behavior.parameters(), Parameter::name)
                .orElseThrow(() -> new IllegalArgumentException(behavior.name() + " has no parameter "
                        + Spelling.quote(name) + "; "
                        + Spelling.advice(name, names, Spelling.oneOf(names, "declare it with <Parameter>"))));
    }

    private static @Nullable Object itemFor(
            Parameter parameter, String spawned, @Nullable Object value, LiveSimulation simulation) {
        String subject = parameter.name() + " of " + spawned;
        Object item = new JavaValues(simulation, subject).toItem(parameter.type(), value);
        if (item instanceof Number number && !parameter.attribute().range().contains(number.doubleValue())) {
            throw new IllegalArgumentException(subject + " cannot be " + Numbers.text(number.doubleValue())
                    + "; make it " + parameter.attribute().range());
        }
        return item;
    }

    /** Tells whether the game has given a parameter, so that an archetype must leave it alone. */
    public boolean has(Parameter parameter) {
        return values.containsKey(keyOf(parameter));
    }

    /** It keeps to the declared order, since that of a game's map may change from run to run, and a trace must not. */
    void giveTo(LiveAgent agent) {
        CallFrame frame = agent.program().frame();
        for (Parameter parameter : frame.behavior().parameters()) {
            if (has(parameter)) {
                ((LinkedVariable) frame.valueOf(parameter.variable())).put(agent, values.get(keyOf(parameter)));
            }
        }
    }
}
