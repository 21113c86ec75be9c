package dev.wits.runtime.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loops of every kind take each event once, in order. A handler logs the number that its event carries. */
class EventLoopTest {
    private static final String EVENTS = """
            <EventType Name="hit"><Parameter Name="id" Type="Int"/></EventType>
            <EventType Name="heal"><Parameter Name="id" Type="Int"/></EventType>
            <EventType Name="stop"/>""";
    private static final String LOG = "<Log Message='{event.id}'/>";
    private static final String ON_HIT = "<Sequence><WaitFor Event='hit'/>" + LOG + "</Sequence>";
    private static final String ON_HEAL = ON_HIT.replace("hit", "heal");
    private static final String SLOW = "<Sequence><WaitFor Event='hit'/>" + LOG + "<Wait Duration='2s'/></Sequence>";
    private static final String RUN = "<Run Behavior='Inner'/>";

    private record Shape(String root, String inner) {
        Rig with(String handler) {
            return Rig.of(root.replace("HANDLER", handler), EVENTS + inner.replace("HANDLER", handler));
        }
    }

    private static Shape tree(String root) {
        return new Shape(root, "");
    }

    private static Shape machine(String states) {
        return new Shape(RUN, "<Machine Name='Inner' Blackboard='Board'>" + states + "</Machine>");
    }

    static Stream<Shape> loops() {
        return Stream.of(
                tree("HANDLER"),
                tree("<Repeat>HANDLER</Repeat>"),
                tree("<Repeat Count='2'>HANDLER</Repeat>"),
                tree("<Retry><Invert>HANDLER</Invert></Retry>"),
                tree("<Repeat><Retry>HANDLER</Retry></Repeat>"),
                tree("<Parallel><Action Type='A'/><Repeat>HANDLER</Repeat></Parallel>"),
                tree("<Parallel Restart='true'>HANDLER<Action Type='A'/></Parallel>"),
                tree("<Parallel Restart='true'>HANDLER</Parallel>"),
                tree("<Repeat><Parallel Succeed='Any'>HANDLER<WaitFor Event='stop'/></Parallel></Repeat>"),
                tree("<Selector Reactive='true'><Action Type='A' When='flag'/>HANDLER</Selector>"),
                tree("<Sequence Reactive='true'><Condition That='!flag'/>HANDLER</Sequence>"),
                new Shape("<Repeat>" + RUN + "</Repeat>", Rig.tree("Inner", "HANDLER")),
                new Shape(RUN, "<Utility Name='Inner'><Option Name='o'><Do>HANDLER</Do></Option></Utility>"),
                machine("<State Name='S'><Do><Repeat>HANDLER</Repeat></Do></State>"),
                machine("<State Name='S'><Do>HANDLER</Do><Transition On='Success' To='S'/></State>"),
                machine(
                        "<State Name='S'><Do>HANDLER</Do><Transition On='Success' To='T'/></State>"
                                + "<State Name='T'><Do><Set Variable='n' Value='1'/></Do><Transition On='Success' To='S'/></State>"),
                machine("<State Name='S'><Do>HANDLER</Do><Transition On='Success' To='F'/></State><Final Name='F'/>"));
    }

    private static void send(Rig rig, String event, int... ids) {
        IntStream.of(ids).forEach(id -> rig.agent.send(event).with("id", id));
    }

    private static List<Integer> logged(Rig rig, int ticks) {
        return rig.ticks(ticks).stream()
                .flatMap(tick -> Stream.of(tick.split(" ", -1)))
                .filter(word -> word.matches("\\d+"))
                .map(Integer::valueOf)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("loops")
    void anAgentThatThinksSeldomTakesAllItsEventsInEachThought(Shape loop) {
        Rig rig = loop.with(ON_HIT);
        rig.agent.tickEvery(3);
        rig.tick();
        for (int thought = 0; thought < 50; thought++) {
            int[] ids = IntStream.range(30 * thought, 30 * thought + 30).toArray();
            send(rig, "hit", ids);

            assertThat(logged(rig, 3)).isEqualTo(IntStream.of(ids).boxed().toList());
        }
        assertThat(logged(rig, 9)).isEmpty();
        assertThat(rig.faults).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("loops")
    void aHandlerThatTakesTimeGetsThoseThatCameWhileItWasBusy(Shape loop) {
        Rig rig = loop.with(SLOW);
        Random random = new Random(1);
        List<Integer> taken = new ArrayList<>();
        int sent = 0;
        for (int tick = 0; tick < 300; tick++) {
            for (int burst = random.nextInt(12) == 0 ? 1 + random.nextInt(3) : 0; burst > 0; burst--) {
                send(rig, "hit", sent++);
            }
            taken.addAll(logged(rig, 1));
        }
        taken.addAll(logged(rig, 30));

        assertThat(taken).isEqualTo(IntStream.range(0, sent).boxed().toList());
    }

    @ParameterizedTest
    @MethodSource("loops")
    void keptEventsOutliveASaveAndAReload(Shape loop) {
        Rig rig = loop.with(SLOW);
        send(rig, "hit", 1, 2, 3);
        rig.tick();
        List<String> restored = new ArrayList<>();
        Simulation later = rig.library.simulate(World.EMPTY, 1);
        later.onLog((agent, line) -> restored.add(line));
        later.restore(rig.simulation.save(), (id, name) -> new Rig.Person(name, "Red", 0, 0));
        IntStream.range(0, 10).forEach(tick -> later.tick(1));
        rig.library.reread().adopt(rig.simulation);

        assertThat(restored).containsExactly("2", "3");
        assertThat(logged(rig, 10)).containsExactly(2, 3);
    }

    @Test
    void aSleeperTakesThemAllWhenItWakes() {
        Rig rig = tree("HANDLER").with(ON_HIT);
        rig.agent.sleep();
        send(rig, "hit", 1, 2, 3);
        rig.ticks(100);
        rig.agent.wake();

        assertThat(rig.tick()).isEqualTo("1 2 3");
    }

    @Test
    void anEventThatCameBeforeAnythingWaitedIsDroppedInEveryRound() {
        Rig rig = tree("<Sequence><Wait Duration='3s'/>HANDLER</Sequence>").with(ON_HIT);
        for (int round = 0; round < 3; round++) {
            rig.tick();
            send(rig, "hit", 1);
            assertThat(logged(rig, 5)).isEmpty();
            send(rig, "hit", 2);
            assertThat(logged(rig, 1)).containsExactly(2);
        }
    }

    @Test
    void eventsAreKeptForThirtySecondsUnlessTheWaitSaysOtherwise() {
        String minute = SLOW.replace("2s", "60s");

        assertThat(takenOfTwo(minute)).containsExactly(1);
        assertThat(takenOfTwo(minute.replace("'hit'", "'hit' Keep='61s'"))).containsExactly(1, 2);
        assertThat(takenOfTwo(SLOW.replace("'hit'", "'hit' Keep='0s'"))).containsExactly(1);
    }

    private static List<Integer> takenOfTwo(String handler) {
        Rig rig = tree("HANDLER").with(handler);
        send(rig, "hit", 1, 2);
        return logged(rig, 200);
    }

    @Test
    void aLoopThatCannotKeepUpIsReportedAndLeavesRoomForOtherEvents() {
        Rig rig = tree("<Parallel><Repeat>HANDLER</Repeat>" + ON_HEAL + "</Parallel>")
                .with(SLOW);
        for (int tick = 0; tick < 3; tick++) {
            send(rig, "hit", new int[1000]);
            rig.tick();
        }
        send(rig, "heal", 7);

        assertThat(logged(rig, 1)).contains(7);
        assertThat(rig.faults).singleElement().asString().contains("keeps 1024 events");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Parallel Restart='true'>HANDLERHANDLER</Parallel>",
                "<Parallel>HANDLERHANDLER</Parallel>",
                "<Parallel><Repeat>HANDLER</Repeat><Repeat>HANDLER</Repeat></Parallel>"
            })
    void waitsSideBySideEachTakeEveryEvent(String root) {
        for (String handler : List.of(ON_HIT, SLOW)) {
            Rig rig = tree(root).with(handler);
            send(rig, "hit", 1, 2, 3);

            assertThat(logged(rig, 20)).containsExactlyInAnyOrder(1, 1, 2, 2, 3, 3);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Sequence>HANDLERHANDLER</Sequence>",
                "<Sequence><Repeat Count='2'>HANDLER</Repeat>HANDLER</Sequence>",
                "<Parallel Succeed='Any'>HANDLERHANDLER</Parallel>"
            })
    void waitsInARowOrInARaceShareThemOut(String root) {
        Rig rig = tree(root).with(ON_HIT);
        send(rig, "hit", 1, 2, 3, 4, 5, 6, 7);

        assertThat(rig.ticks(2)).containsExactly("1 2 3 4 5 6 7", "");
    }

    @Test
    void theLoserOfARaceGetsItsEventInTheNextRound() {
        Rig rig = tree("<Parallel Succeed='Any'>HANDLER" + ON_HEAL + "</Parallel>")
                .with(ON_HIT);
        send(rig, "heal", 1);
        send(rig, "hit", 2);
        send(rig, "heal", 3);

        assertThat(logged(rig, 1)).containsExactlyInAnyOrder(1, 2, 3);
    }

    @Test
    void aTimeoutBetweenTwoThoughtsLosesNothing() {
        Rig rig = tree("<Timeout Duration='1s'>HANDLER</Timeout>").with(ON_HIT);
        rig.tick();
        send(rig, "hit", 1, 2);

        assertThat(rig.tick()).isEqualTo("1 2");
    }

    @Test
    void aDoTakesTheEventsThatCameBeforeTheOneThatLeavesItsState() {
        Rig rig = machine("<State Name='S'><Do><Repeat>HANDLER</Repeat></Do><Transition Event='stop' To='T'/></State>"
                        + "<State Name='T'/>")
                .with(ON_HIT);
        send(rig, "hit", 1, 2);
        rig.agent.send("stop");
        send(rig, "hit", 3);

        assertThat(rig.ticks(2)).containsExactly("1 2", "");
    }

    @Test
    void theStateThatADoLeadsToGetsTheEventsThatCameAfter() {
        Rig rig = machine("<State Name='S'><Do>HANDLER</Do><Transition On='Success' To='T'/></State>"
                        + "<State Name='T'><Transition Event='heal' To='S'>" + LOG + "</Transition></State>")
                .with(ON_HIT);
        send(rig, "hit", 1);
        send(rig, "heal", 2);
        send(rig, "hit", 3);
        send(rig, "heal", 4);

        assertThat(rig.tick()).isEqualTo("1 2 3 4");
    }

    @Test
    void aMachineThatAnEventEndsStartsAgainForTheNext() {
        Rig rig = machine("<State Name='S'><Transition Event='hit' To='F'>" + LOG
                        + "</Transition></State><Final Name='F'/>")
                .with("");
        send(rig, "hit", 1, 2, 3);

        assertThat(rig.ticks(2)).containsExactly("1 2 3", "");
    }

    @Test
    void noTimePassesInExtraRounds() {
        Rig rig = Rig.of("<Sequence><WaitFor Event='hit'/><Log Message='{deltaTime}'/></Sequence>", EVENTS);
        send(rig, "hit", 1, 2, 3);

        assertThat(rig.tick()).isEqualTo("1.0 0.0 0.0");
        assertThat(rig.agent.deltaTime()).isEqualTo(1);
    }

    @Test
    void aLoopThatSendsItselfEventsStillEndsItsTick() {
        Rig rig = tree("<Sequence>HANDLER<Send Event='hit'/></Sequence>").with(ON_HIT);
        send(rig, "hit", 1, 2);

        assertThat(rig.ticks(2)).containsExactly("1 2", "0 0");
    }

    @Test
    void inRandomTreesEveryTickEndsAndNoWaitTakesAnEventTwice() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            StringBuilder machines = new StringBuilder();
            String root = randomNode(random, 4, machines);
            Rig rig = Rig.of(root, EVENTS + machines);
            List<String> taken = new ArrayList<>();
            for (int tick = 0, id = 0; tick < 30; tick++) {
                for (int burst = random.nextInt(5); burst > 0; burst--) {
                    send(rig, random.nextBoolean() ? "hit" : "heal", id++);
                }
                Stream.of(rig.tick().split(" ", -1))
                        .filter(word -> !word.isEmpty())
                        .forEach(taken::add);
            }

            assertThat(taken).as(root + machines).doesNotHaveDuplicates();
            assertThat(rig.faults).as(root + machines).isEmpty();
        }
    }

    private static String randomNode(Random random, int depth, StringBuilder machines) {
        String name = "n" + random.nextInt(Integer.MAX_VALUE);
        String log = "<Log Message='" + name + ":{event.id}'/>";
        String event = random.nextBoolean() ? "hit" : "heal";
        if (depth == 0 || random.nextInt(6) == 0) {
            return random.nextInt(4) == 0
                    ? "<Wait Duration='" + random.nextInt(3) + "s'/>"
                    : "<Sequence><WaitFor Event='" + event + "'/>" + log + "</Sequence>";
        }
        String one = randomNode(random, depth - 1, machines);
        String other = randomNode(random, depth - 1, machines);
        return switch (random.nextInt(9)) {
            case 0 -> "<Repeat Count='3'>" + one + "</Repeat>";
            case 1 -> "<Timeout Duration='2s'>" + one + "</Timeout>";
            case 2 -> "<Parallel Succeed='Any'>" + one + other + "</Parallel>";
            case 3 -> "<Parallel Restart='true'>" + one + other + "</Parallel>";
            case 4 -> "<Parallel>" + one + other + "</Parallel>";
            case 5 -> "<Sequence Reactive='true'>" + one + other + "</Sequence>";
            case 6 -> {
                machines.append("<Machine Name='" + name + "'><State Name='S'><Do>" + one + "</Do>"
                        + "<Transition On='Success' To='T'/><Transition Event='" + event + "' To='T'>" + log
                        + "</Transition></State><State Name='T'><Do>" + other + "</Do>"
                        + "<Transition On='Success' To='S'/><Transition After='3s' To='F'/></State>"
                        + "<Final Name='F'/></Machine>");
                yield "<Run Behavior='" + name + "'/>";
            }
            default -> "<Sequence>" + one + other + "</Sequence>";
        };
    }
}
