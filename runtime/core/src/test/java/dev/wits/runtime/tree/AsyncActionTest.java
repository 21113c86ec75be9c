package dev.wits.runtime.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Action;
import dev.wits.runtime.AsyncAction;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringKey;
import dev.wits.runtime.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class AsyncActionTest {
    private final List<CompletableFuture<String>> asked = new ArrayList<>();
    private Function<CompletableFuture<String>, CompletionStage<String>> handOver = future -> future;

    private final Rig rig = new Rig(
            "<Sequence While='!flag'><Action Type='Ask' Into='{word}'/><Log Message='{word}'/></Sequence>",
            "",
            game -> game.action("Ask", this::ask));

    private Action ask(Setup node) {
        StringKey into = node.textOut("Into");
        return AsyncAction.of(
                node,
                agent -> {
                    asked.add(new CompletableFuture<>());
                    return handOver.apply(asked.get(asked.size() - 1));
                },
                (agent, answer) -> {
                    into.set(agent, answer);
                    return Status.SUCCESS;
                });
    }

    @Test
    void itRunsUntilAnotherThreadCompletesItsWork() {
        assertThat(rig.results(3)).isEqualTo("RRR");
        CompletableFuture.runAsync(() -> asked.get(0).complete("yes")).join();

        assertThat(rig.library.stringKey("Board", "word").get(rig.agent)).isEmpty();
        assertThat(rig.tick()).isEqualTo("yes");
        assertThat(asked).hasSize(1);
    }

    @Test
    void workThatIsCompleteAlreadyTakesNoTick() {
        handOver = future -> CompletableFuture.completedStage("now");

        assertThat(rig.tick()).isEqualTo("now");
    }

    @Test
    void anAbortAReloadASwapAndADespawnEachCancelIt() {
        List<Runnable> ends = List.of(
                () -> rig.flag(true).tick(),
                () -> rig.library.reread().adopt(rig.simulation),
                () -> rig.agent.swap("Main"),
                rig.agent::despawn);
        for (int i = 0; i < ends.size(); i++) {
            rig.flag(false).tick();
            assertThat(asked.get(i)).isNotDone();
            ends.get(i).run();
            assertThat(asked.get(i)).isCancelled();
        }

        assertThat(asked).hasSize(ends.size());
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void workThatCannotBeCancelledDoesNotAnswerALaterStart() {
        handOver = CompletableFuture::minimalCompletionStage;
        rig.tick();
        rig.flag(true).tick();
        rig.flag(false).tick();

        asked.get(0).complete("stale");
        assertThat(rig.tick()).isEmpty();
        asked.get(1).complete("fresh");
        assertThat(rig.tick()).isEqualTo("fresh");
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void workThatThrowsIsAFaultAndWorkThatIsCancelledJustFails() {
        handOver = future -> future.thenApply(String::strip);
        rig.tick();
        asked.get(0).cancel(true);
        assertThat(rig.results(2)).isEqualTo("FR");
        assertThat(rig.faults).isEmpty();

        asked.get(1).completeExceptionally(new IOException("no line"));
        assertThat(rig.results(1)).isEqualTo("F");
        handOver = future -> null;
        assertThat(rig.results(1)).isEqualTo("F");
        assertThat(rig.faults.get(0).message()).contains("no line");
        assertThat(rig.faults.get(1).message()).contains("must return a CompletionStage");
    }

    @Test
    void aRestoredGameAsksAgainAndTheSavedOneGoesOnWaiting() {
        rig.tick();
        Simulation later = rig.library.simulate(World.EMPTY, 1);
        List<String> log = new ArrayList<>();
        later.onLog((agent, line) -> log.add(line));

        assertThat(later.restore(rig.simulation.save(), (id, name) -> new Rig.Person(name, "Red", 0, 0)))
                .singleElement()
                .asString()
                .contains("Ask", "starts again");
        later.tick(1);
        asked.get(0).complete("old");
        asked.get(1).complete("new");
        later.tick(1);
        assertThat(log).containsExactly("new");
        assertThat(rig.tick()).isEqualTo("old");
    }
}
