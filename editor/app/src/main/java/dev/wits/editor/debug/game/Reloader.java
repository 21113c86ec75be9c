package dev.wits.editor.debug.game;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Dialogs;
import dev.wits.editor.session.EditorSession;
import dev.wits.program.catalogue.Definitions;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.SourceFile;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.UnsavedEdits;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.ProjectOutline;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sends the project's files to the game whenever they change on disk, be that by saving or by another program. */
public final class Reloader {
    private final Debugger debugger;
    private final EditorSession session;
    private List<SourceFile> saved;
    /** The sizes and times of the scenarios' level files, while a game plays. */
    private @Nullable Map<Path, List<Long>> levels;

    private boolean hasUnsavedLevel;

    /** Whether the last reload is yet to be told of. */
    private boolean isUntold;

    private final List<String> worldChanges = new ArrayList<>();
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
        debugger.watch(this::noticeStartOrEnd);
        debugger.onReport(report -> {
            if (report instanceof Report.Sources) {
                meetGame();
                tellOfReload();
            } else if (report instanceof Report.Touched touch && touch.kind() == Report.Touched.Kind.SCENARIO) {
                worldChanges.add(touch.text());
            } else if (report instanceof Report.Reloaded reloaded) {
                waiting = false;
                outcome = reloaded;
                isUntold = reloaded.accepted();
                worldChanges.clear();
                session.say("");
            }
        });
    }

    /** Says what a reload has changed, which is all known once the game has sent its new files. */
    private void tellOfReload() {
        if (!isUntold || outcome == null) {
            return;
        }
        List<String> sentences = new ArrayList<>();
        if (outcome.isNews()) {
            sentences.add("Reloaded at tick " + outcome.tick() + ".");
        }
        sentences.addAll(worldChanges);
        if (!debugger.controls().needsRestart().isEmpty()) {
            sentences.add("The game needs a restart to show all of the scenario.");
        }
        isUntold = false;
        session.say(sentences.isEmpty() ? "Nothing has changed for the running game." : String.join(" ", sentences));
    }

    /** Returns whether a level has edits that the running game will get only when they are saved. */
    boolean hasUnsavedLevel() {
        return hasUnsavedLevel;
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
        Map<Path, List<Long>> levelsBefore = levels;
        lookAtLevels();
        if (now.equals(saved) && !wasLevelSaved(levelsBefore)) {
            return;
        }
        saved = now;
        owed = debugger.isPlaying();
        sendIfOwed();
    }

    /** A file that only one of the two has was named by an edit that may not be saved yet. */
    private boolean wasLevelSaved(@Nullable Map<Path, List<Long>> before) {
        return before != null
                && levels != null
                && levels.entrySet().stream()
                        .anyMatch(level -> !before.getOrDefault(level.getKey(), level.getValue())
                                .equals(level.getValue()));
    }

    /** The game reads a level from the disk itself, when it is sent the other files. */
    private void lookAtLevels() {
        Workspace workspace = session.workspace();
        Map<Path, List<Long>> found = new HashMap<>();
        if (debugger.isPlaying()) {
            session.outline()
                    .definitions(Definitions.SCENARIO)
                    .flatMap(scenario -> levelOf(scenario).stream())
                    .forEach(file -> found.put(
                            file, List.of(file.toFile().length(), file.toFile().lastModified())));
        }
        levels = debugger.isPlaying() ? found : null;
        hasUnsavedLevel = !found.isEmpty()
                && workspace.unsaved().stream()
                        .anyMatch(edits ->
                                found.containsKey(workspace.pathOf(edits.file()).normalize()));
    }

    private Optional<Path> levelOf(Element scenario) {
        try {
            return Optional.of(scenario.value("Level").replace('\\', '/'))
                    .filter(name -> !name.isEmpty())
                    .map(name -> session.workspace()
                            .pathOf(scenario.source().name())
                            .resolveSibling(name)
                            .normalize());
        } catch (InvalidPathException noFileHere) {
            return Optional.empty();
        }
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
            foreign = debugger.isGuest() && areStrangers(debugger.version(), session.documents());
            sendIfOwed();
        }
    }

    private void noticeStartOrEnd() {
        if (debugger.isPlaying() != (levels != null)) {
            lookAtLevels();
        }
        if (!debugger.isPlaying()) {
            knowsGame = false;
            foreign = false;
            owed = false;
            waiting = false;
            outcome = null;
            isUntold = false;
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

    /** Returns whether the two name different projects, or the project lacks most of the game's behaviours. */
    private static boolean areStrangers(List<Document> game, List<Document> project) {
        Set<String> theirs = names(game, definition -> definition.is(Definitions.PROJECT));
        Set<String> ours = names(project, definition -> definition.is(Definitions.PROJECT));
        if (!theirs.isEmpty() && !ours.isEmpty() && !theirs.equals(ours)) {
            return true;
        }
        Set<String> behaviors = names(game, ProjectOutline::isBehavior);
        long shared = names(project, ProjectOutline::isBehavior).stream()
                .filter(behaviors::contains)
                .count();
        return 2 * shared < behaviors.size();
    }

    private static Set<String> names(List<Document> files, Predicate<Element> kind) {
        return new ProjectOutline(files)
                .definitions().stream()
                        .filter(kind)
                        .map(definition -> definition.value("Name"))
                        .filter(name -> !name.isEmpty())
                        .collect(Collectors.toSet());
    }
}
