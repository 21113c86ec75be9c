package dev.wits.groovy;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Fault;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import dev.wits.schema.Problem;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A small game whose one agent, at (1, 2), runs the tree "Main" near an orc at (4, 6). */
final class Game {
    record Unit(String name, double x, double y, double armor) implements Body {}

    final Simulation simulation;
    final Agent agent;
    final List<String> log = new ArrayList<>();
    final List<Fault> faults = new ArrayList<>();

    Game(Library library, long seed) {
        simulation = library.simulate(World.EMPTY, seed);
        simulation.onLog((who, line) -> log.add(line));
        simulation.onFault(faults::add);
        simulation.add(new Unit("orc", 4, 6, 7));
        agent = simulation.spawn("Main", new Unit("hero", 1, 2, 3));
    }

    static Game of(String xml) {
        return new Game(load(xml), 1);
    }

    static Library load(String xml) {
        return Library.builder()
                .floatProperty("armor", "What a hit loses.", Unit.class, Unit::armor)
                .boolProperty("armored", "Whether it has any.", Unit.class, unit -> unit.armor > 0)
                .load("ai.wits.xml", new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)))
                .build();
    }

    static List<Problem> problems(String xml) {
        LoadException refusal = catchThrowableOfType(LoadException.class, () -> load(xml));
        return refusal == null ? List.of() : refusal.problems();
    }

    /** Returns a file in which the script starts at line 2, column 1, and a message is logged when it ends. */
    static String file(String script, String message) {
        return """
                <Wits><Tree Name="Main" Blackboard="Board"><Script><![CDATA[
                %s
                ]]><OnExit><Log Message="%s"/></OnExit></Script>
                <Parameter Name="limit" Type="Int" Default="4"/></Tree>
                <Blackboard Name="Board">
                  <Variable Name="health" Type="Float" Default="100"/><Variable Name="count" Type="Int"/>
                  <Variable Name="alarm" Type="Bool" Scope="Team"/><Variable Name="word" Type="String"/>
                  <Variable Name="home" Type="Vector"/><Variable Name="enemy" Type="Target"/>
                  <Variable Name="job" Type="Behavior"/>
                </Blackboard></Wits>""".formatted(script, message);
    }

    Status tick() {
        simulation.tick(0.5);
        return agent.status();
    }
}
