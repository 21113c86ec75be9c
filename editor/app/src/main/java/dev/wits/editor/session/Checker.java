package dev.wits.editor.session;

import dev.wits.schema.xml.Document;
import dev.wits.workspace.form.Diagnosis;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Checks the project on a thread of its own. Versions that are overtaken before their turn are skipped. */
final class Checker implements AutoCloseable {
    private final Document palette;
    private final AtomicLong latest = new AtomicLong();
    private final ExecutorService worker = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "wits-checker");
        thread.setDaemon(true);
        return thread;
    });

    Checker(Document palette) {
        this.palette = palette;
    }

    /** Hands the result to the JavaFX thread, unless a later version has been asked for by then. */
    void check(List<Document> documents, Consumer<Diagnosis> then) {
        long version = latest.incrementAndGet();
        worker.execute(() -> {
            if (version == latest.get()) {
                Diagnosis diagnosis = Diagnosis.of(documents, palette);
                Platform.runLater(() -> {
                    if (version == latest.get()) {
                        then.accept(diagnosis);
                    }
                });
            }
        });
    }

    @Override
    public void close() {
        latest.incrementAndGet();
        worker.shutdown();
    }
}
