package dev.wits.runtime.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.program.Program;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.EventData;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.link.Linker;
import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries out the steps of a script, as docs/compiled-form.md lists them. */
final class ScriptRunner {
    /** A step names an entity or an agent that is not there. */
    static final class Missing extends RuntimeException {
        Missing(String name) {
            super(name);
        }
    }

    final TraceWriter trace = new TraceWriter();
    private final ScriptedGame game = new ScriptedGame(trace);
    private final ScriptedWorld world = new ScriptedWorld();
    private final Program program;
    private final Library library;
    private final long seed;
    private Simulation simulation;
    private Simulation.Trace digest;

    /** Loads a bundle into the game that a case was written for. */
    ScriptRunner(Program declaring, byte[] bundle, long seed) {
        this.program = declaring;
        this.seed = seed;
        this.library = game.provide(declaring.palette(), value -> ScriptValues.target(simulation, value))
                .load("bundle.json", new ByteArrayInputStream(bundle))
                .build();
        begin();
        trace.definitions.addAll(((Linker) ((LiveSimulation) simulation).programs())
                .loaded()
                .program()
                .definitions());
    }

    /** Runs a case's bundle with some steps, to its end. */
    static TraceWriter run(Case test, List<List<Object>> steps) {
        try {
            ScriptRunner runner = new ScriptRunner(test.program(), test.bundle(), test.seed());
            steps.forEach(runner::step);
            runner.writeHash();
            return runner.trace;
        } catch (LoadException refusal) {
            TraceWriter trace = new TraceWriter();
            refusal.problems().forEach(problem -> trace.lines.add("refused " + problem.file() + ":" + problem.line()));
            return trace;
        }
    }

    void step(List<Object> step) {
        String name = step.size() > 1 && step.get(1) instanceof String text ? text : "";
        switch ((String) step.get(0)) {
            case "body" -> body(name).change(Json.object(step.get(2)));
            case "marker" -> marker(name, Json.object(step.get(2)));
            case "variant" -> simulation.useVariant(name);
            case "scenario" -> library.scenario().ifPresent(this::place);
            case "spawn" -> spawn(body(name), (String) step.get(2), step.subList(3, step.size()));
            case "remove" -> simulation.remove(entity(name));
            case "swap" -> agent(name).swap((String) step.get(2));
            case "sleep" -> agent(name).sleep();
            case "wake" -> agent(name).wake();
            case "every" -> agent(name).tickEvery((Double) step.get(2));
            case "set" -> set(agent(name), (String) step.get(2), (String) step.get(3), step.get(4));
            case "send" -> send(agent(name), (String) step.get(2), Json.object(step.get(3)));
            case "answer" -> game.answer(name, Json.list(step.get(2)));
            case "tick" -> tick(((Double) step.get(1)).intValue(), (Double) step.get(2));
            case "trace" -> startTrace();
            case "restore" -> restore();
            case "restoreAgent" -> restoreAgent(agent(name), (String) step.get(2));
            default -> throw new AssertionError("There is no step " + step);
        }
    }

    private void begin() {
        simulation = library.simulate(world, seed);
        simulation.onLog((agent, line) -> trace.write(agent, "log " + line));
        simulation.onFault(trace::fault);
    }

    private ScriptedBody body(String name) {
        ScriptedBody body = world.bodies.computeIfAbsent(name, ScriptedBody::new);
        simulation.add(body);
        return body;
    }

    private Entity entity(String name) {
        return Optional.ofNullable(world.bodies.get(name))
                .map(simulation::entityOf)
                .orElseThrow(() -> new Missing(name));
    }

    private Agent agent(String name) {
        return Optional.ofNullable(entity(name).agent()).orElseThrow(() -> new Missing(name));
    }

    private void marker(String name, Map<String, Object> place) {
        ScriptedBody marker = new ScriptedBody(name);
        marker.change(place);
        world.markers.add(marker);
    }

    private void place(Scenario scenario) {
        simulation.useVariant(scenario.variant());
        world.markers.addAll(scenario.markers());
        world.regions = scenario.regions();
        scenario.entities().forEach(placement -> body(placement.name()).placeAs(placement));
        scenario.entities().forEach(placement -> placement.spawn(simulation, entity(placement.name())));
    }

    private void spawn(ScriptedBody body, String kind, List<Object> optionalArguments) {
        if (optionalArguments.isEmpty()) {
            simulation.spawn(kind, body);
            return;
        }
        String behavior = program.archetypes().containsKey(kind)
                ? program.archetypes().get(kind).text("Behavior")
                : kind;
        Map<String, Variable> variables = program.behaviors().get(behavior).variables();
        Map<String, Object> arguments = new LinkedHashMap<>();
        Json.object(optionalArguments.get(0))
                .forEach((name, value) -> arguments.put(
                        name, ScriptValues.plain(simulation, variables.get(name).type(), value)));
        simulation.spawn(kind, body, arguments);
    }

    private void set(Agent agent, String blackboard, String variable, Object value) {
        ValueType type = program.blackboards().get(blackboard).get(variable).type();
        ScriptValues.set(key(blackboard, variable, type), type, agent, value);
    }

    private Object key(String blackboard, String variable, ValueType type) {
        return switch (type.kind()) {
            case LIST -> library.listKey(blackboard, variable, type.item().name());
            case OBJECT -> library.objectKey(blackboard, variable, ScriptValues.Item.class);
            case BOOL -> library.boolKey(blackboard, variable);
            case INT -> library.intKey(blackboard, variable);
            case FLOAT -> library.floatKey(blackboard, variable);
            case STRING -> library.stringKey(blackboard, variable);
            case VECTOR -> library.vectorKey(blackboard, variable);
            default -> library.targetKey(blackboard, variable);
        };
    }

    private void send(Agent agent, String event, Map<String, Object> data) {
        EventData sent = agent.send(event);
        data.forEach((name, value) -> {
            if (name.equals("sender")) {
                sent.from(ScriptValues.entity(simulation, value));
            } else if (value instanceof List<?>) {
                Point at = ScriptValues.point(value);
                sent.with(name, at.x(), at.y(), at.z());
            } else {
                switch (typeOf(event, name).kind()) {
                    case BOOL -> sent.with(name, (boolean) value);
                    case INT -> sent.with(name, ((Double) value).intValue());
                    case FLOAT -> sent.with(name, (double) value);
                    case STRING -> sent.with(name, (String) value);
                    case OBJECT -> sent.withObject(name, ScriptValues.item(value));
                    default -> sent.with(name, ScriptValues.entity(simulation, value));
                }
            }
        });
    }

    private ValueType typeOf(String event, String parameter) {
        return program.palette()
                .type(Namespace.EVENT, event)
                .flatMap(type -> type.parameter(parameter))
                .orElseThrow()
                .type();
    }

    private void tick(int count, double seconds) {
        for (int i = 0; i < count; i++) {
            simulation.tick(seconds);
        }
    }

    private void startTrace() {
        digest = simulation.startTrace();
        ((LiveSimulation) simulation).observers().add(trace);
    }

    private void restore() {
        byte[] save = simulation.save();
        writeHash();
        begin();
        assertThat(simulation.restore(save, (id, name) -> world.bodies.get(name)))
                .as("lost by a save")
                .isEmpty();
        if (digest != null) {
            startTrace();
        }
    }

    private void restoreAgent(Agent agent, String onTo) {
        assertThat(simulation.restore(agent.save(), simulation.add(body(onTo))))
                .as("lost by a save")
                .isEmpty();
    }

    private void writeHash() {
        if (digest != null) {
            trace.lines.add("hash " + digest.hash());
        }
    }
}
