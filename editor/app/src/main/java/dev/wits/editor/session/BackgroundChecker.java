package dev.wits.editor.session;

import dev.wits.protocol.Threads;
import dev.wits.runtime.script.ScriptEngine;
import dev.wits.runtime.script.ScriptSource;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.code.ScriptProblems;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.names.NameCheck;
import dev.wits.workspace.scenario.KitCheck;
import dev.wits.workspace.scenario.LevelCheck;
import dev.wits.workspace.scenario.LevelNames;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import javafx.application.Platform;

/**
 * Checks the project on a thread of its own, and compiles its scripts on another, so that the slow job never holds up
 * the quick one. Versions that are overtaken before their turn are skipped.
 */
final class BackgroundChecker implements AutoCloseable {
    /** Long enough for an edit to be drawn first. */
    private static final long CHECK_DELAY_MILLIS = 120;

    /** Long enough not to compile between one keystroke and the next. */
    private static final long COMPILE_DELAY_MILLIS = 300;

    /** Starting the compiler takes a second of a core, which the window needs first. */
    private static final long FIRST_COMPILE_DELAY_MILLIS = 1500;

    private final Document palette;
    private final boolean fromGame;
    private final AtomicLong latest = new AtomicLong();
    private final ScriptProblems scripts = new ScriptProblems(BackgroundChecker::compile);
    private final ScheduledExecutorService checking = worker("wits-checker");
    private final ScheduledExecutorService compiling = worker("wits-scripts");

    BackgroundChecker(Document palette, boolean fromGame) {
        this.fromGame = fromGame;
        this.palette = palette;
    }

    private static ScheduledExecutorService worker(String name) {

        return new ScheduledThreadPoolExecutor(
                1, work -> Threads.daemon(name, work), new ThreadPoolExecutor.DiscardPolicy());
    }

    /**
     * Hands the result to the JavaFX thread, unless a later version has been asked for by then. It does so a second
     * time if the scripts then turn out to have other problems.
     */
    void check(Workspace workspace, Consumer<Diagnosis> then) {
        LevelCheck levels = LevelCheck.of(workspace);
        LevelNames names = LevelNames.of(workspace);
        List<Document> documents = workspace.documents();
        long version = latest.incrementAndGet();
        schedule(checking, version == 1 ? 0 : CHECK_DELAY_MILLIS, version, () -> {
            Diagnosis checked = fromGame
                    ? Diagnosis.ofGame(documents, palette)
                    : Diagnosis.of(documents, palette).with(levels.findings());
            Diagnosis diagnosis = checked.knowing(names::named)
                    .with(NameCheck.findings(checked.project(), names))
                    .with(KitCheck.findings(checked.project()));
            List<Finding> known = scripts.knownIn(diagnosis.project());
            deliver(version, diagnosis.with(known), then);
            schedule(compiling, version == 1 ? FIRST_COMPILE_DELAY_MILLIS : COMPILE_DELAY_MILLIS, version, () -> {
                scripts.compile(diagnosis.project());
                List<Finding> found = scripts.knownIn(diagnosis.project());
                if (!found.equals(known)) {
                    deliver(version, diagnosis.with(found), then);
                }
            });
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failure, and nothing waits for it.
    private void schedule(ScheduledExecutorService worker, long delayMillis, long version, Runnable work) {
        Runnable task = () -> {
            try {
                if (version == latest.get()) {
                    work.run();
                }
            } catch (RuntimeException | Error failure) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
            }
        };
        worker.schedule(task, delayMillis, TimeUnit.MILLISECONDS);
    }

    private void deliver(long version, Diagnosis diagnosis, Consumer<Diagnosis> then) {
        Platform.runLater(() -> {
            if (version == latest.get()) {
                then.accept(diagnosis);
            }
        });
    }

    /** Without a scripting language, scripts go unchecked: the game that runs them may well have one. */
    private static List<Finding> compile(Map<Element, Scope> changed) {
        List<ScriptSource> sources = changed.entrySet().stream()
                .map(script -> new ScriptSource(script.getKey(), script.getValue()))
                .toList();
        return ServiceLoader.load(ScriptEngine.class, BackgroundChecker.class.getClassLoader())
                .findFirst()
                .map(engine -> engine.compile(sources).problems())
                .orElse(List.of());
    }

    @Override
    public void close() {
        latest.incrementAndGet();
        checking.shutdown();
        compiling.shutdown();
    }
}
