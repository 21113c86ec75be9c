package dev.wits.editor.debug.game;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Dialogs;
import dev.wits.editor.session.EditorSession;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.SourceFile;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.UnsavedEdits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Sends the project's files to the game whenever they change on disk, be that by saving or by another program. */
public final class Reloader {
    private final Debugger debugger;
    private final EditorSession session;
    private List<SourceFile> saved;
    private boolean knowsGame;
    private boolean foreign;
    private boolean owed;
    private boolean waiting;
    private Report.@Nullable Reloaded outcome;

    public Reloader(Debugger debugger, EditorSession session) {
        this.debugger = debugger;
        this.session = session;
        saved = savedFiles();
        session.watch(this::noticeSave);
        debugger.watch(this::forgetEndedGame);
        debugger.onReport(report -> {
            if (report instanceof Report.Sources) {
                meetGame();
            } else if (report instanceof Report.Reloaded reloaded) {
                waiting = false;
                outcome = reloaded;
                session.say(reloaded.accepted() ? "Reloaded at tick " + reloaded.tick() + "." : "");
            }
        });
    }

    /** Returns whether the game plainly runs another project, and so gets no files unless that is asked for. */
    boolean isForeign() {
        return foreign;
    }

    /** Returns whether the game has yet to say what it made of the files. */
    boolean isWaiting() {
        return waiting;
    }

    /** Returns how the last reload went, until that is dismissed. */
    Optional<Report.Reloaded> outcome() {
        return Optional.ofNullable(outcome);
    }

    void dismiss() {
        outcome = null;
        debugger.notifyWatchers();
    }

    /** Returns the command that saves and then sends the files, even to a game of another project if that is agreed to. */
    public Command command(Dialogs dialogs, BooleanSupplier save) {
        String question = "Send this project to a game that runs another?";
        String cost = "Its behaviours are replaced until it restarts. Its files on disk stay as they are.";
        return new Command("Reload the game", "", () -> knowsGame, () -> {
            if (!foreign || dialogs.allows(question, cost, "Send the files")) {
                saveAndSend(save);
            }
        });
    }

    void saveAndSend(BooleanSupplier save) {
        // Saving an edit has sent the files already.
        if (save.getAsBoolean() && knowsGame && !waiting) {
            send();
        }
    }

    /** Sends the files as they are on disk. From then on the game counts as this project's. */
    private void send() {
        if (saved.isEmpty()) {
            // An empty list would ask the game to read its own files again.
            session.say("The project has no files to send.");
            return;
        }
        foreign = false;
        owed = false;
        waiting = true;
        outcome = null;
        debugger.send(new Request.Reload(saved));
        debugger.notifyWatchers();
    }

    private void noticeSave() {
        List<SourceFile> now = savedFiles();
        if (now.equals(saved)) {
            return;
        }
        saved = now;
        owed = debugger.isPlaying();
        sendIfOwed();
    }

    /** A game that is still starting may have read the files already, so it is sent them once it is attached. */
    private void sendIfOwed() {
        if (owed && knowsGame && !foreign) {
            send();
        }
    }

    private void meetGame() {
        if (!knowsGame) {
            knowsGame = true;
            foreign = debugger.isGuest() && FileComparison.areStrangers(debugger.version(), session.documents());
            sendIfOwed();
        }
    }

    private void forgetEndedGame() {
        if (!debugger.isPlaying()) {
            knowsGame = false;
            foreign = false;
            owed = false;
            waiting = false;
            outcome = null;
        }
    }

    private List<SourceFile> savedFiles() {
        Map<String, Document> files = new TreeMap<>();
        session.documents().forEach(document -> files.put(document.name(), document));
        for (UnsavedEdits edits : session.workspace().unsaved()) {
            files.computeIfPresent(edits.file(), (name, edited) -> edits.wasOnDisk() ? edits.saved() : null);
        }
        return files.values().stream().map(SourceFile::of).toList();
    }
}
