package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Fault;
import dev.wits.runtime.Status;
import dev.wits.sandbox.game.Actor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A project on disk, played in the sandbox, with its log and faults kept. */
final class Play {
    /** A room, a second room round a corner, and a closed cell at (9, 1). */
    static final String LEVEL = """
            type octile
            height 5
            width 10
            map
            ....@...@@
            ....@...@.
            ....@...@@
            ....@.....
            ..........
            """;

    final Sandbox sandbox;
    final List<String> log = new ArrayList<>();
    final List<Fault> faults = new ArrayList<>();

    Play(Sandbox sandbox) {
        this.sandbox = sandbox;
        sandbox.simulation().onLog((agent, line) -> log.add(agent.name() + ": " + line));
        sandbox.simulation().onFault(faults::add);
    }

    /** Writes a project whose scenario starts on line 2, and whose tree Main has a variable named found. */
    static Path write(Path folder, String cast, String node, String definitions) throws IOException {
        Files.writeString(folder.resolve("level.map"), LEVEL);
        Files.writeString(
                folder.resolve("game.wits.xml"),
                "<Wits><Scenario Name=\"Start\" Level=\"level.map\" TickTime=\"0.1s\">\n" + cast + "</Scenario>"
                        + "<Tree Name=\"Main\"><Variable Name=\"found\" Type=\"Target\"/>" + node + "</Tree>"
                        + definitions + "</Wits>");
        return folder;
    }

    /** Plays a node as the blue hero, who stands at the origin and faces +x. */
    static Play hero(Path folder, String node, String others, String definitions) throws IOException {
        String cast = "<Entity Name='hero' Side='Blue' health='50' Behavior='Main'/>" + others;
        return new Play(Sandbox.openScenario(write(folder, cast, node, definitions), OptionalLong.empty()));
    }

    static Play hero(Path folder, String node, String others) throws IOException {
        return hero(folder, node, others, "");
    }

    Agent agent(String name) {
        return find(name).orElseThrow();
    }

    Optional<Agent> find(String name) {
        return sandbox.simulation().agents().stream()
                .filter(agent -> agent.name().equals(name))
                .findFirst();
    }

    Actor hero() {
        return Actor.of(agent("hero"));
    }

    Play tick(int count) {
        for (int i = 0; i < count; i++) {
            sandbox.tick();
        }
        return this;
    }

    /** Ticks until the hero's tree ends, or long after it should have. */
    Status finish() {
        Agent hero = agent("hero");
        int limit = 1000;
        do {
            sandbox.tick();
        } while (hero.status() == Status.RUNNING && limit-- > 0);
        assertThat(faults).isEmpty();
        return hero.status();
    }
}
