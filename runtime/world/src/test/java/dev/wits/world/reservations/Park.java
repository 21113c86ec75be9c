package dev.wits.world.reservations;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.world.Dot;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game with benches and people who sit on them. A tick takes 0.1 s. */
final class Park {
    /** Open, apart from a closed cell at 20, 5. */
    static final Level LEVEL =
            Level.of(30, 12, (x, y) -> Math.max(Math.abs(x - 20), Math.abs(y - 5)) == 1 ? Double.POSITIVE_INFINITY : 1);

    static final String USE = "<Control Type='UseSlot' %s><Run Behavior='{slotBehavior()}'/></Control>";

    private static final String TREES = """
            <Blackboard Name='Shared'><Variable Name='closed' Type='Bool' Scope='World'/></Blackboard>
            <Tree Name='Bench' Blackboard='Shared'>
              <Action Type='OfferSlots' Activity='sit' At='1, -1; 1, 0; 1, 1' Facing='90' Behavior='Rest'
                      Needs='energy' Amounts='40' While='!closed'/>
            </Tree>
            <Tree Name='Stool'><Action Type='OfferSlots' Activity='sit' Behavior='Rest' Needs='energy' Amounts='10'/></Tree>
            <Tree Name='Rest'><Sequence><Log Message='{self.name} on {slotThing().name}'/><Wait Duration='30s'/></Sequence></Tree>
            <Tree Name='Idle'><Wait Duration='999s'/></Tree>
            <Tree Name='Sitter'>%s</Tree>""".formatted(USE.formatted("Id='use' Activity='sit'"));

    final Kit kit = new Kit(LEVEL);
    final Library library;
    final Simulation game;
    final List<String> log = new ArrayList<>();
    final List<String> faults = new ArrayList<>();

    private final Map<String, Dot> dots = new LinkedHashMap<>();

    Park(String trees) {
        this(libraryOf(trees));
    }

    private Park(Library library) {
        this.library = library;
        game = library.simulate(kit, 1);
        game.onLog((agent, line) -> log.add(line));
        game.onFault(fault -> faults.add(fault.toString()));
    }

    /** Makes one whose trees are in a file, so that they can be reloaded. */
    Park(Path folder, String trees) throws IOException {
        this(Kit.addTo(Library.builder()).load(write(folder, trees)).build());
    }

    private static String fileOf(String trees) {
        return "<Wits><Project Palettes='None'/>" + TREES + trees + "</Wits>";
    }

    private static Path write(Path folder, String trees) throws IOException {
        return Files.writeString(folder.resolve("park.wits.xml"), fileOf(trees));
    }

    private static Library libraryOf(String trees) {
        return Kit.addTo(Library.builder())
                .load("park.wits.xml", new ByteArrayInputStream(fileOf(trees).getBytes(UTF_8)))
                .build();
    }

    List<String> reload(Path folder, String trees) throws IOException {
        write(folder, trees);
        return library.reread().adopt(game);
    }

    Entity add(String name, double x, double y) {
        dots.put(name, new Dot(name, name.startsWith("foe") ? "Red" : "Blue", new Spot(x, y)));
        return game.add(dots.get(name));
    }

    Agent spawn(String behavior, String name, double x, double y) {
        return game.spawn(behavior, add(name, x, y));
    }

    Dot dot(String name) {
        return dots.get(name);
    }

    Entity entity(String name) {
        return game.entityOf(dot(name));
    }

    List<String> holdersOf(String thing) {
        return kit.holdersOf(entity(thing)).stream().map(Entity::name).toList();
    }

    Park tick(int count) {
        for (int i = 0; i < count; i++) {
            kit.tick(game, 0.1);
        }
        return this;
    }

    /** Gathers what one agent's nodes tell a debugger from now on. */
    List<String> reasonsOf(String name) {
        List<String> reasons = new ArrayList<>();
        ((LiveSimulation) game).observers().add(new NodeObserver() {
            @Override
            public void excused(LiveAgent agent, String reason) {
                if (agent.name().equals(name)) {
                    reasons.add(reason);
                }
            }
        });
        return reasons;
    }

    /** Returns a new game that has been restored from a save of this one, and adds what was lost to its faults. */
    Park restored() {
        Park twin = new Park(library);
        twin.faults.addAll(twin.game.restore(game.save(), (id, name) -> {
            Dot copy = new Dot(name, dot(name).side(), dot(name).spot());
            copy.turnTo(dot(name).facing());
            twin.dots.put(name, copy);
            return copy;
        }));
        return twin;
    }

    /** Says where everyone is, and what they hold. */
    List<String> scene() {
        return game.entities().stream()
                .map(entity -> entity.name()
                        + dot(entity.name()).spot()
                        + entity.body().facing()
                        + kit.holdersOf(entity))
                .toList();
    }
}
