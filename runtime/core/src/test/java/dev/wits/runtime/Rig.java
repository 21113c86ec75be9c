package dev.wits.runtime;

import dev.wits.Library;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A small game for tests. Its actions A to D, the instant I and the condition Q record what happens to them, and give
 * the results that a test scripts. Every tree has the blackboard {@link #BOARD}.
 */
public final class Rig {
    public static final String BOARD = """
            <Blackboard Name="Board">
              <Variable Name="flag" Type="Bool"/>
              <Variable Name="n" Type="Int"/>
              <Variable Name="x" Type="Float"/>
              <Variable Name="word" Type="String"/>
              <Variable Name="place" Type="Vector"/>
              <Variable Name="enemy" Type="Target"/>
              <Variable Name="alarm" Type="Bool" Scope="Team"/>
              <Variable Name="total" Type="Int" Scope="World"/>
            </Blackboard>
            """;

    public final Library library;
    public final Simulation simulation;
    public final Agent agent;
    public final List<Fault> faults = new ArrayList<>();
    private final List<String> events = new ArrayList<>();
    private final Map<String, Deque<Status>> scripts = new HashMap<>();

    public record Person(String name, String side, double x, double y) implements Body {}

    public Rig(String root, String definitions, Consumer<Library.Builder> more) {
        Library.Builder builder = Library.builder();
        for (String name : List.of("A", "B", "C", "D")) {
            builder.action(name, node -> recording(name));
        }
        builder.action("I", node -> {
            node.instant();
            return recording("I");
        });
        builder.condition("Q", node -> who -> next("Q") == Status.SUCCESS);
        more.accept(builder);
        returns("I", Status.SUCCESS);
        library = load(builder, BOARD + tree("Main", root) + definitions).build();
        simulation = library.simulate(World.EMPTY, 1);
        simulation.onFault(faults::add);
        simulation.onLog((who, message) -> events.add(message));
        agent = spawn("ann", "Red");
    }

    public static Rig of(String root) {
        return of(root, "");
    }

    public static Rig of(String root, String definitions) {
        return new Rig(root, definitions, builder -> {});
    }

    public static String tree(String name, String inside) {
        return "<Tree Name='" + name + "' Blackboard='Board'>" + inside + "</Tree>\n";
    }

    public static Library.Builder load(Library.Builder builder, String definitions) {
        byte[] file = ("<Wits>\n" + definitions + "</Wits>").getBytes(StandardCharsets.UTF_8);
        return builder.load("test.wits.xml", new ByteArrayInputStream(file));
    }

    public Agent spawn(String name, String side) {
        return simulation.spawn("Main", new Person(name, side, 0, 0));
    }

    /** Scripts an action's results. The last repeats; with no script, an action runs for ever. */
    public Rig returns(String action, Status... results) {
        scripts.put(action, new ArrayDeque<>(List.of(results)));
        return this;
    }

    public Rig flag(boolean value) {
        agent.set(library.boolKey("Board", "flag"), value);
        return this;
    }

    public Rig n(int value) {
        agent.set(library.intKey("Board", "n"), value);
        return this;
    }

    /** Ticks for one second, and returns what happened. */
    public String tick() {
        simulation.tick(1);
        return events();
    }

    /** Ticks several times, and returns what happened in each. */
    public List<String> ticks(int count) {
        return Stream.generate(this::tick).limit(count).toList();
    }

    /** Ticks several times, and returns the first letter of each result. */
    public String results(int count) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < count; i++) {
            tick();
            letters.append(agent.status().name().charAt(0));
        }
        return letters.toString();
    }

    public String events() {
        String happened = String.join(" ", events);
        events.clear();
        return happened;
    }

    private Status next(String action) {
        Deque<Status> script = scripts.get(action);
        if (script == null) {
            return Status.RUNNING;
        }
        return script.size() > 1 ? script.remove() : script.element();
    }

    private Action recording(String name) {
        return new Action() {
            @Override
            public void start(Agent who) {
                events.add("start:" + name);
            }

            @Override
            public Status tick(Agent who) {
                return next(name);
            }

            @Override
            public void stop(Agent who, Ending ending) {
                events.add(ending.name().toLowerCase(Locale.ROOT) + ":" + name);
            }
        };
    }
}
