package dev.wits.runtime.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.EventData;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SendingThreadsTest {
    private static final String HIT =
            "<EventType Name='hit'><Parameter Name='id' Type='Int' Default='-1'/></EventType>";

    private final Rig rig = Rig.of("<Sequence><WaitFor Event='hit'/><Log Message='{event.id}'/></Sequence>", HIT);

    private static CompletableFuture<Void> start(Runnable work) {
        return CompletableFuture.runAsync(work, task -> new Thread(task).start());
    }

    @Test
    void eventsFromThreadsThatRaceWithTheTicksArriveWholeAndInOrder() {
        rig.tick();
        StringBuilder taken = new StringBuilder();
        for (int wave = 0; wave < 20; wave++) {
            CompletableFuture<Void> senders = CompletableFuture.allOf(start(() -> send(0)), start(() -> send(500)));
            while (!senders.isDone()) {
                taken.append(rig.tick()).append(' ');
            }
            senders.join();
            taken.append(rig.tick());
            List<Integer> ids = List.of(taken.toString().strip().split(" +", -1)).stream()
                    .map(Integer::valueOf)
                    .toList();
            taken.setLength(0);

            assertThat(ids).hasSize(1000).doesNotHaveDuplicates().doesNotContain(-1);
            assertThat(ids.stream().filter(id -> id < 500).toList()).isSorted();
        }
        assertThat(rig.faults).isEmpty();
    }

    private void send(int firstId) {
        IntStream.range(firstId, firstId + 500)
                .forEach(id -> rig.agent.send("hit").with("id", id));
    }

    @Test
    void aSimulationCanBeHandedFromThreadToThread() {
        for (int frame = 0; frame < 5; frame++) {
            rig.agent.send("hit").with("id", 1);
            start(() -> rig.agent.send("hit")).join();
            start(() -> {
                        rig.agent.send("hit").with("id", 3);
                        rig.simulation.tick(1);
                    })
                    .join();

            assertThat(rig.events()).isEqualTo("1 -1 3");
        }
    }

    @Test
    void anEventFromAnotherThreadKeepsItsPlaceAndIsInASaveAndAReload() {
        rig.tick();
        start(() -> rig.agent.send("hit").with("id", 1)).join();
        rig.agent.send("hit").with("id", 2);
        start(() -> rig.agent.send("hit").with("id", 3)).join();
        Simulation later = rig.library.simulate(World.EMPTY, 1);
        later.restore(rig.simulation.save(), (id, name) -> new Rig.Person(name, "Red", 0, 0));
        StringBuilder restored = new StringBuilder();
        later.onLog((agent, line) -> restored.append(line));
        later.tick(1);
        start(() -> rig.agent.send("hit").with("id", 4)).join();
        rig.library.reread().adopt(rig.simulation);

        assertThat(restored).hasToString("123");
        assertThat(rig.tick()).isEqualTo("1 2 3 4");
    }

    @Test
    void dataThatComesAfterTheDeliveryIsRefused() {
        rig.tick();
        AtomicReference<EventData> kept = new AtomicReference<>();
        start(() -> kept.set(rig.agent.send("hit"))).join();
        rig.tick();

        assertThatThrownBy(() -> kept.get().with("id", 1))
                .hasMessageContaining("delivered the event 'hit' without 'id'");
    }

    @Test
    void underALimitOfTimeATickGoesOnWithoutAnEventThatIsStillBeingFilledIn() {
        AtomicLong nanos = new AtomicLong();
        rig.simulation.budget().limitTime(0.002, nanos::get);
        rig.tick();
        CompletableFuture<Void> sent = new CompletableFuture<>();
        AtomicBoolean ticked = new AtomicBoolean();
        CompletableFuture<Void> sender = start(() -> {
            rig.agent.send("hit").with("id", 1);
            EventData second = rig.agent.send("hit");
            sent.complete(null);
            spinUntil(ticked);
            // With its sender too it is whole, so the next tick takes it even if this thread has yet to end.
            second.with("id", 2).from(null);
        });
        sent.join();
        String first = rig.tick();
        ticked.set(true);
        sender.join();

        assertThat(List.of(first, rig.tick())).containsExactly("1", "2");

        // One that its busy sender leaves as it is comes once the clock has moved on.
        ticked.set(false);
        CompletableFuture<Void> sentBare = new CompletableFuture<>();
        sender = start(() -> {
            rig.agent.send("hit");
            sentBare.complete(null);
            spinUntil(ticked);
        });
        sentBare.join();
        first = rig.tick();
        nanos.set(100_000_000);
        String later = rig.tick();
        ticked.set(true);
        sender.join();
        assertThat(List.of(first, later)).containsExactly("", "-1");
    }

    private static void spinUntil(AtomicBoolean flag) {
        while (!flag.get()) {
            Thread.onSpinWait();
        }
    }

    @Test
    void moreThanAnInboxHoldsAreRefused() {
        rig.tick();

        assertThatThrownBy(() ->
                        start(() -> List.of(0, 500, 1000).forEach(this::send)).join())
                .hasMessageContaining("this one is not sent");
        assertThat(rig.tick().split(" ", -1)).hasSize(1024);
    }

    @Test
    void anEventWhoseDataIsRefusedIsWithdrawnFromAnyThread() {
        Rig shot = Rig.of("<Sequence><WaitFor Event='hit'/><Log Message='{event.id}'/></Sequence>", """
        <EventType Name="hit">
          <Parameter Name="id" Type="Int"/><Parameter Name="force" Type="Float"/><Parameter Name="at" Type="Vector"/>
        </EventType>""");
        List<Consumer<EventData>> slips = List.of(
                event -> event.with("id", 1.5),
                event -> event.with("id", 9).with("di", 9),
                event -> event.with("force", Double.NaN),
                event -> event.with("at", 0, Double.NaN, 0));
        Runnable sender = () -> {
            shot.agent.send("hit").with("id", 1);
            slips.forEach(slip -> assertThatThrownBy(() -> slip.accept(shot.agent.send("hit")))
                    .isInstanceOf(IllegalArgumentException.class));
            EventData overtaken = shot.agent.send("hit");
            shot.agent.send("hit").with("id", 2);
            assertThatThrownBy(() -> overtaken.with("id", "two")).hasMessageContaining("is an Int");
            shot.agent.send("hit").with("id", 3);
        };
        shot.tick();

        sender.run();
        assertThat(shot.tick()).isEqualTo("1 2 3");
        start(sender).join();
        assertThat(shot.tick()).isEqualTo("1 2 3");
    }
}
