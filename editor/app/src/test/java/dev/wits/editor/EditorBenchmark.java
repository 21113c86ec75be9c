package dev.wits.editor;

import dev.wits.diagram.paint.Box;
import dev.wits.editor.canvas.GraphCanvas;
import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Workbench;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.PaletteEntry;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;

/**
 * Times the editor on a tree of 2,000 nodes and a machine of 300 states, in a real window. Run it with {@code editor/bench}.
 *
 * <p>A time runs from the action until the frame that shows its result has been drawn.
 */
public final class EditorBenchmark {
    private static final int BRANCHES = 10;
    private static final int STATES = 300;
    private static final int EDITS = 30;
    private static final double[] SCALES = {2.5, 1, 0.7, 0.41, 0.39, 0.2, 0.05, 0.01};

    private final Path project;
    private Stage stage;
    private Workbench bench;

    private EditorBenchmark(Path project) {
        this.project = project;
    }

    public static void main(String[] arguments) throws Exception {
        Path project = Files.createTempDirectory("wits-bench");
        System.setProperty("wits.state.dir", project.resolve(".state").toString());
        Files.writeString(project.resolve("large.wits.xml"), largeTree());
        Files.writeString(project.resolve("machine.wits.xml"), largeMachine());
        Logger javafxLog = Logger.getLogger("javafx");
        javafxLog.setLevel(Level.SEVERE);
        Platform.setImplicitExit(false);
        Platform.startup(() -> {});
        try {
            new EditorBenchmark(project).run();
        } finally {
            Platform.exit();
            try (Stream<Path> files = Files.walk(project)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    /** A root, 10 selectors, 18 guarded sequences in each, and 10 leaves in each of those: 1,991, and 9 more leaves. */
    public static String largeTree() {
        StringBuilder xml = new StringBuilder("""
                <Wits Version="1">
                <Blackboard Name="Soldier"><Variable Name="health" Type="Float" Default="100"/></Blackboard>
                <Tree Name="Small"><Wait Duration="1s"/></Tree>
                <Tree Name="Large" Blackboard="Soldier"><Selector>
                """);
        for (int branch = 0; branch < BRANCHES; branch++) {
            xml.append("<Selector Name=\"Branch ").append(branch).append("\">\n");
            for (int sequence = 0; sequence < 18; sequence++) {
                xml.append("<Sequence When=\"health > ").append(sequence).append("\">\n");
                xml.append("<Wait Duration=\"1s..3s\"/>\n<Set Variable=\"health\" Value=\"health - 1\"/>\n".repeat(5));
                xml.append("</Sequence>\n");
            }
            xml.append("</Selector>\n");
        }
        return xml + "<Log Message=\"idle\"/>\n".repeat(9) + "</Selector></Tree></Wits>\n";
    }

    /** A ring of 300 states, each of which also leads to two others, anywhere. */
    private static String largeMachine() {
        Random random = new Random(1);
        StringBuilder xml = new StringBuilder("<Wits Version='1'><Machine Name='Web'>\n");
        for (int state = 0; state < STATES; state++) {
            xml.append("<State Name='S").append(state).append("'>");
            xml.append(transition("next", (state + 1) % STATES));
            xml.append(transition("hit", random.nextInt(STATES)));
            xml.append(transition("noise", random.nextInt(STATES)));
            xml.append("</State>\n");
        }
        return xml + "</Machine></Wits>\n";
    }

    private static String transition(String event, int to) {
        return "<Transition Event='" + event + "' To='S" + to + "'/>";
    }

    private void run() {
        untilShown(() -> {
            stage = new Stage();
            bench = new ProjectWindows(Document.of("sandbox", Sandbox.palette()), unused -> List.of(), Optional.empty())
                    .open(stage, project)
                    .workbench();
        });
        double opening = untilShown(() -> bench.navigator()
                .reveal(Address.of(bench.session().outline().behavior("Large").orElseThrow())));
        print("opening the tree of " + onUi(() -> page().diagram().pieces().size()) + " nodes", opening, "ms");
        for (double scale : SCALES) {
            print("panning at " + Math.round(100 * scale) + "%", framesWhilePanning(scale), "frames a second");
        }
        timeEdits();
        timeMachine();
        onUi(() -> {
            stage.hide();
            return true;
        });
    }

    private void timeEdits() {
        untilShown(() -> page().canvas().zoom(1 / page().canvas().scale()));
        Address leaf = onUi(
                () -> page().subject().child(0).child(BRANCHES / 2).child(9).child(0));
        untilShown(() -> bench.navigator().reveal(leaf));
        PaletteEntry log = entry("Log");
        Command undo = onUi(() -> bench.commands().in(Commands.Slot.HISTORY).get(0));
        awaitQuiet();
        double[] edits = new double[EDITS];
        double[] undos = new double[EDITS];
        for (int i = 0; i < EDITS; i++) {
            edits[i] = untilShown(() -> page().add(log));
            awaitQuiet();
            undos[i] = untilShown(undo::run);
            awaitQuiet();
        }
        report("adding a node", edits);
        report("undoing that", undos);
    }

    private void timeMachine() {
        double opening = untilShown(() -> bench.navigator()
                .reveal(Address.of(bench.outline().behavior("Web").orElseThrow())));
        print("opening a machine of " + STATES + " states", opening, "ms");
        PaletteEntry state = entry("State");
        awaitQuiet();
        print("adding a state to it", untilShown(() -> page().add(state)), "ms");
    }

    private PaletteEntry entry(String name) {
        return onUi(() -> page().palette().stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow());
    }

    private static void report(String what, double[] times) {
        print(what + ", the first time", times[0], "ms");
        Arrays.sort(times);
        print(what + ", median of " + times.length, times[times.length / 2], "ms");
        print(what + ", 90th percentile", times[times.length * 9 / 10], "ms");
        print(what + ", the slowest", times[times.length - 1], "ms");
    }

    private double framesWhilePanning(double scale) {
        untilShown(() -> {
            GraphCanvas canvas = page().canvas();
            canvas.fit();
            canvas.zoom(scale / canvas.scale());
            Box busiest = page().diagram().pieces().get(1_004).box();
            canvas.pan(
                    (canvas.view().centerX() - busiest.centerX()) * scale,
                    (canvas.view().y() - busiest.y()) * scale + 120);
        });
        int frames = 120;
        long start = System.nanoTime();
        everyFrame(frame -> {
            page().canvas().pan(frame < frames / 2 ? -6 : 6, 0);
            return frame == frames;
        });
        return frames * 1e9 / (System.nanoTime() - start);
    }

    /** Returns milliseconds. */
    private double untilShown(Runnable action) {
        long start = System.nanoTime();
        everyFrame(
                action,
                frame -> bench.page(GraphPage.class)
                        .filter(page -> page.isCurrent())
                        .isPresent());
        // A snapshot waits its turn on the thread that draws, behind the frame that has just been sent there.
        onUi(() -> new Rectangle(1, 1).snapshot(null, null));
        return (System.nanoTime() - start) / 1e6;
    }

    /** Leaves the pause that a designer does, in which the check catches up. */
    private void awaitQuiet() {
        everyFrame(frame -> frame > 15 && bench.session().isChecked() && page().isSettled());
        // The check's result is drawn too, and that frame is no part of the next edit.
        everyFrame(frame -> frame > 5);
    }

    private GraphPage<?> page() {
        return bench.page(GraphPage.class).orElseThrow();
    }

    private static void everyFrame(IntPredicate untilTrue) {
        everyFrame(() -> {}, untilTrue);
    }

    private static void everyFrame(Runnable first, IntPredicate untilTrue) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        AnimationTimer frames = new AnimationTimer() {
            private int frame;

            @Override
            public void handle(long now) {
                if (untilTrue.test(frame++)) {
                    stop();
                    done.complete(null);
                }
            }
        };
        Platform.runLater(() -> {
            first.run();
            frames.start();
        });
        done.orTimeout(2, TimeUnit.MINUTES).join();
    }

    private static <T> T onUi(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static void print(String what, double figure, String unit) {
        System.out.printf(Locale.ROOT, "%-44s %6.0f %s%n", what, figure, unit);
    }
}
