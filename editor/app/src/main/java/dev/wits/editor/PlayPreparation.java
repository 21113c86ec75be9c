package dev.wits.editor;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.Icon;
import dev.wits.editor.building.ScenarioOffer;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.Launch;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Banner;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.Diagnosis;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.Tab;

/** What Play does before a game starts: it saves, refuses while there are errors, and has a project's own command approved. */
final class PlayPreparation {
    private static final int LONGEST_COMMAND = 1000;

    private final Workbench bench;
    private final GameLauncher launcher;
    private final Debugger debugger;
    private final BooleanSupplier save;
    private final Tab problems;
    final Banner banner = new Banner("cannot-play", Icon.ERROR);

    /** {@code save} returns whether the disk holds what the editor shows. */
    PlayPreparation(Workbench bench, Debugger debugger, GameLauncher launcher, BooleanSupplier save, Tab problems) {
        this.launcher = launcher;
        this.bench = bench;
        this.debugger = debugger;
        this.save = save;
        this.problems = problems;
        bench.session().watch(() -> {
            if (banner.isShowing()) {
                showErrors();
            }
        });
    }

    void play() {
        boolean isRestart = debugger.isPlaying();
        if (!(isRestart || ScenarioOffer.beforePlay(bench)) || !save.getAsBoolean()) {
            return;
        }
        bench.session().whenChecked(diagnosis -> {
            if (diagnosis.hasErrors()) {
                showErrors();
                bench.dock().show(problems);
                bench.say("The game cannot start until the errors under Problems are mended.");
            } else {
                bench.say("");
                launch().ifPresent(debugger::play);
            }
        });
    }

    private Optional<Launch> launch() {
        Workspace workspace = bench.workspace();
        String command = bench.outline()
                .definitions(Definitions.PROJECT)
                .map(settings -> settings.value("Command").strip())
                .findFirst()
                .orElse("");
        if (command.isEmpty()) {
            return Optional.of(new Launch(launcher.command(workspace.location()), Optional.empty()));
        }
        Path folder = workspace.pathOf("");
        return isApproved(command, folder) ? Optional.of(Launch.inShell(command, folder)) : Optional.empty();
    }

    /** Approvals are kept in the user's settings, where a project from someone else cannot bring its own. */
    private boolean isApproved(String command, Path folder) {
        if (command.length() > LONGEST_COMMAND
                || Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]").matcher(command).find()) {
            bench.dialogs()
                    .tell(
                            "The project's command cannot be shown for approval",
                            "It must be one line of at most " + LONGEST_COMMAND
                                    + " visible characters. Put anything longer in a script.");
            return false;
        }
        String key = "approved." + ProjectFiles.realPath(bench.workspace().location());
        List<String> approved = bench.settings().list(key);
        if (approved.contains(command)) {
            return true;
        }
        String detail = command + "\n\nIt runs in " + folder
                + ", and can do whatever you can. Run it only if you trust the project. You are asked again if the command changes.";
        boolean allowed = bench.dialogs().allows("Run this project's own command?", detail, "Run it");
        if (allowed) {
            bench.settings()
                    .set(
                            key,
                            Stream.concat(approved.stream(), Stream.of(command)).toList());
        }
        return allowed;
    }

    private void showErrors() {
        List<Diagnosis.Entry> errors = bench.session().diagnosis().entries().stream()
                .filter(entry -> entry.finding().isError())
                .toList();
        if (errors.isEmpty()) {
            banner.hide();
            return;
        }
        banner.say(
                "The game cannot start: the project has " + DisplayText.count(errors.size(), "error") + ".",
                Banner.action(errors.size() == 1 ? "Show it" : "Show the first", () -> show(errors.get(0))),
                banner.dismissal());
    }

    private void show(Diagnosis.Entry error) {
        bench.navigator().reveal(error.element(), error.finding().location());
    }
}
