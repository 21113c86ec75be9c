package dev.wits.editor;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Times {@code ./wits edit} from outside, as a designer sees it: from the command until the screen stops changing. Run it
 * with {@code editor/bench}.
 */
public final class StartBenchmark {
    private static final int STARTS = 5;
    private static final long STILL_NANOS = 4_000_000_000L;
    private static final int ROW_PITCH = 120;

    private final Robot screen = new Robot();
    private final Path state;

    private StartBenchmark(Path state) throws AWTException {
        this.state = state;
    }

    /** Takes the project, the archive of classes that the launcher keeps, and an empty folder for the editor's state. */
    public static void main(String[] arguments) throws Exception {
        String project = arguments[0];
        Path archive = Path.of(arguments[1]);
        StartBenchmark benchmark = new StartBenchmark(Path.of(arguments[2]));
        Files.deleteIfExists(archive);
        EditorBenchmark.print("starting, the first time after a build", benchmark.start(project), "ms");
        awaitProcessesThatName(archive);

        double[] times = new double[STARTS];
        for (int i = 0; i < STARTS; i++) {
            times[i] = benchmark.start(project);
        }
        Arrays.sort(times);
        EditorBenchmark.print("starting, median of " + STARTS, times[STARTS / 2], "ms");
        EditorBenchmark.print("starting, the slowest", times[STARTS - 1], "ms");
    }

    private static void awaitProcessesThatName(Path archive) {
        ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains("SharedArchiveFile=" + archive))
                .forEach(process -> process.onExit().join());
    }

    /** Returns milliseconds. */
    private double start(String project) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder("./wits", "edit", project).inheritIO();
        command.environment().put("WITS_STATE_DIR", state.toString());
        int shown = look();
        long start = System.nanoTime();
        long changed = start;
        Process editor = command.start();
        while (changed == start || System.nanoTime() - changed < STILL_NANOS) {
            if (!editor.isAlive()) {
                throw new IllegalStateException("The editor ended by itself.");
            }
            Thread.sleep(40);
            int now = look();
            if (now != shown) {
                shown = now;
                changed = System.nanoTime();
            }
        }
        editor.destroy();
        editor.waitFor();
        Thread.sleep(200);
        return (changed - start) / 1e6;
    }

    /** Reads a few rows of pixels, since reading them all would slow the editor down. */
    private int look() {
        Rectangle all = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        int hash = 0;
        for (int y = ROW_PITCH; y < all.height; y += ROW_PITCH) {
            int[] row = screen.createScreenCapture(new Rectangle(0, y, all.width, 1))
                    .getRGB(0, 0, all.width, 1, null, 0, all.width);
            hash = 31 * hash + Arrays.hashCode(row);
        }
        return hash;
    }
}
