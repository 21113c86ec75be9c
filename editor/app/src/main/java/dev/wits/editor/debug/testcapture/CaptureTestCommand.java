package dev.wits.editor.debug.testcapture;

import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.test.Tests;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.test.NewTest;
import dev.wits.workspace.testcapture.CapturedTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The command that turns the stretch that is selected on the timeline, or the last few seconds, into a test. */
public record CaptureTestCommand(Workbench bench, Debugger debugger, LatestResultWorker writer) {
    private static final double USUAL_SECONDS = 5;

    public static void install(Workbench bench, Debugger debugger) {
        CaptureTestCommand keep = new CaptureTestCommand(bench, debugger, new LatestResultWorker());
        bench.add(Slot.TESTS, new Command("Keep as a test…", "", keep::isPossible, keep::ask));
    }

    private boolean isPossible() {
        return writer.isIdle() && debugger.followed().isPresent();
    }

    /** The game runs on behind the question, so what is meant is settled first. */
    private void ask() {
        GameState game = debugger.game().orElseThrow();
        GameHistory history = game.history();
        AgentInfo agent = game.followed().orElseThrow();
        GameState.Stretch stretch = game.stretch().orElseGet(() -> leadingTo(game.snapshot(), history));
        EditorSession session = bench.session();
        TextField name = Widgets.field("new-name", "Name");
        CheckBox exact = new CheckBox("Expect every step on its exact tick, not only the decisions");
        exact.setId("keep-exact");
        String question = "Keep what " + agent.name() + " did from tick " + stretch.from() + " to " + stretch.to()
                + ". Name the test after it, as in \"flees when hurt\".";
        Supplier<String> typed = () -> name.getText().strip();
        Supplier<String> objection =
                () -> session.outline().named(typed.get()).findAny().isPresent() ? "That name is taken." : "";
        if (bench.dialogs().askForm(question, "Keep", new VBox(12, name, exact), objection, name)) {
            String title = typed.get();
            boolean shortened = !exact.isSelected();
            session.whenChecked(diagnosis -> {
                DryRun dryRun = new DryRun(
                        diagnosis.project().files(), diagnosis.project().palette());
                start(() -> {
                    CapturedTest whole =
                            CapturedTest.of(history, agent.id(), stretch.from(), stretch.to(), title, dryRun);
                    return shortened ? shorten(whole, dryRun) : whole;
                });
            });
        }
    }

    private static CapturedTest shorten(CapturedTest whole, DryRun dryRun) {
        Optional<ElementTemplate> decisions = TestShortener.shorten(whole.test(), dryRun);
        List<String> remarks = new ArrayList<>(whole.remarks());
        if (decisions.isEmpty()) {
            remarks.add(
                    "It expects every step, since there is no decision in the stretch that it could expect instead.");
        }
        return new CapturedTest(decisions.orElse(whole.test()), whole.from(), whole.to(), remarks);
    }

    private static GameState.Stretch leadingTo(GameSnapshot end, GameHistory history) {
        long start = new GameState.Stretch(history.firstTick(), end.tick())
                .first(tick -> history.at(tick).time() >= end.time() - USUAL_SECONDS);
        return new GameState.Stretch(start, end.tick());
    }

    private void start(Supplier<CapturedTest> write) {
        bench.say("Writing the test, and trying it…");
        writer.run(() -> outcomeOf(write), outcome -> {
            bench.say("");
            outcome.run();
        });
    }

    /** Writes the test, and returns what is left for the JavaFX thread to do. */
    private Runnable outcomeOf(Supplier<CapturedTest> write) {
        try {
            CapturedTest kept = write.get();
            return () -> add(kept);
        } catch (EditRefused refused) {
            return () -> bench.dialogs().tell("No test was made", refused.getMessage());
        }
    }

    private void add(CapturedTest kept) {
        EditorSession session = bench.session();
        session.apply(NewTest.add(kept.test(), session.workspace())).ifPresent(test -> {
            bench.navigator().open(test);
            Tests.runInFront(bench);
            session.say("Kept ticks " + kept.from() + " to " + kept.to() + " as a test.");
            if (!kept.remarks().isEmpty()) {
                bench.dialogs().tell("About this test", String.join("\n\n", kept.remarks()));
            }
        });
    }
}
