package dev.wits.editor.keep;

import dev.wits.editor.canvas.Latest;
import dev.wits.editor.debug.Debugger;
import dev.wits.editor.debug.GameState;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.test.Tests;
import dev.wits.protocol.history.History;
import dev.wits.protocol.history.Moment;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.keep.KeptTest;
import dev.wits.workspace.test.NewTest;
import java.util.function.Supplier;

/** The command that turns the stretch that is selected on the timeline, or the last few seconds, into a test. */
public final class Keeping {
    private static final double USUAL_SECONDS = 5;

    private final Workbench bench;
    private final Debugger debugger;
    private final Latest writer = new Latest();

    private Keeping(Workbench bench, Debugger debugger) {
        this.bench = bench;
        this.debugger = debugger;
    }

    public static void install(Workbench bench, Debugger debugger) {
        Keeping keeping = new Keeping(bench, debugger);
        bench.add(Slot.TESTS, new Command("Keep as a test…", "", keeping::isPossible, keeping::ask));
    }

    private boolean isPossible() {
        return writer.isIdle() && debugger.followed().isPresent();
    }

    /** The game runs on behind the question, so what is meant is settled first. */
    private void ask() {
        GameState game = debugger.game().orElseThrow();
        History history = game.history();
        AgentInfo agent = game.followed().orElseThrow();
        GameState.Stretch stretch = game.stretch().orElseGet(() -> leadingTo(game.moment(), history));
        Session session = bench.session();
        bench.askNewName("Keep what " + agent.name() + " did from tick " + stretch.from() + " to " + stretch.to()
                        + ". Name the test after it, as in \"flees when hurt\".")
                .ifPresent(name -> session.whenChecked(diagnosis -> {
                    DryRun dryRun = new DryRun(
                            diagnosis.project().files(), diagnosis.project().palette());
                    start(() -> KeptTest.of(history, agent.id(), stretch.from(), stretch.to(), name, dryRun));
                }));
    }

    private static GameState.Stretch leadingTo(Moment end, History history) {
        long start = new GameState.Stretch(history.firstTick(), end.tick())
                .first(tick -> history.at(tick).time() >= end.time() - USUAL_SECONDS);
        return new GameState.Stretch(start, end.tick());
    }

    private void start(Supplier<KeptTest> write) {
        bench.say("Writing the test, and trying it…");
        writer.run(() -> outcomeOf(write), outcome -> {
            bench.say("");
            outcome.run();
        });
    }

    /** Writes the test, and returns what is left for the JavaFX thread to do. */
    private Runnable outcomeOf(Supplier<KeptTest> write) {
        try {
            KeptTest kept = write.get();
            return () -> add(kept);
        } catch (EditRefused refused) {
            return () -> bench.dialogs().tell("No test was made", String.valueOf(refused.getMessage()));
        }
    }

    private void add(KeptTest kept) {
        Session session = bench.session();
        session.apply(NewTest.add(kept.test(), session.workspace())).ifPresent(test -> {
            bench.navigator().open(test);
            Tests.runInFront(bench);
            session.say("Kept ticks " + kept.from() + " to " + kept.to() + " as a test.");
            if (!kept.remarks().isEmpty()) {
                bench.dialogs().tell("The test keeps part of the stretch", String.join("\n\n", kept.remarks()));
            }
        });
    }
}
