package dev.wits.editor;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.changes.ChangeList;
import dev.wits.editor.comment.Pin;
import dev.wits.editor.debug.breakpoints.GameOverlay;
import dev.wits.editor.debug.breakpoints.WhyPanel;
import dev.wits.editor.debug.game.AgentChooser;
import dev.wits.editor.debug.game.AgentFollower;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameList;
import dev.wits.editor.debug.game.GameNotice;
import dev.wits.editor.debug.game.InspectionTools;
import dev.wits.editor.debug.game.LiveVariables;
import dev.wits.editor.debug.game.Reloader;
import dev.wits.editor.debug.game.RunControls;
import dev.wits.editor.debug.game.WorldPanel;
import dev.wits.editor.debug.plan.PlanPanel;
import dev.wits.editor.debug.recording.MomentPinning;
import dev.wits.editor.debug.recording.RecordedProjectCopy;
import dev.wits.editor.debug.recording.Recordings;
import dev.wits.editor.debug.testcapture.CaptureTestCommand;
import dev.wits.editor.debug.timeline.TimelinePanel;
import dev.wits.editor.files.DiskChanges;
import dev.wits.editor.files.ExportAction;
import dev.wits.editor.files.ImportAction;
import dev.wits.editor.files.Recovery;
import dev.wits.editor.files.SaveCommands;
import dev.wits.editor.frame.LayoutSwitch;
import dev.wits.editor.frame.Panels;
import dev.wits.editor.inspector.BlackboardTable;
import dev.wits.editor.inspector.Inspector;
import dev.wits.editor.panel.CommandPalette;
import dev.wits.editor.panel.Pages;
import dev.wits.editor.panel.PalettePanel;
import dev.wits.editor.panel.ProblemList;
import dev.wits.editor.panel.ProjectList;
import dev.wits.editor.panel.TabMemory;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Dialogs;
import dev.wits.editor.session.Dock;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Layouts;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Tints;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Banner;
import dev.wits.editor.theme.Theme;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.CommentThread;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Puts the panels together in a window and wires them to the menus. */
public final class EditorWindow {
    private final ProjectWindows desk;
    private final Stage stage;
    private final TypingGuard typingGuard = new TypingGuard();
    private final EditorSession session;
    private final Optional<Recovery> recovery;
    private final Debugger debugger;
    private final Pages pages;
    private final Workbench bench;
    private final GamePanels gamePanels;
    private final Menus menus;
    private final SaveCommands saving;
    private final Command save;
    private final DiskChanges disk;
    private final UncaughtErrors uncaughtErrors;
    private final UndoCommands undoCommands;
    private final Inspector inspector;
    private final BlackboardTable blackboard;
    private final AgentFollower follower;
    private final PlayPreparation playPreparation;
    private final Reloader reloader;
    private final Recordings recordings;
    private final Optional<RecordedProjectCopy> copy;

    /** {@code copy} is there if the workspace is only a recording's files. */
    EditorWindow(ProjectWindows desk, Stage stage, Workspace workspace, Optional<RecordedProjectCopy> copy) {
        this.copy = copy;
        this.desk = desk;
        this.stage = stage;
        session = new EditorSession(
                workspace, copy.map(RecordedProjectCopy::palette).orElse(desk.sandboxPalette), copy.isPresent());
        recovery = desk.stateFolder.filter(folder -> copy.isEmpty()).map(folder -> new Recovery(session, folder));
        debugger = new Debugger();
        pages = new Pages(session);
        GameOverlay overlay = new GameOverlay(debugger);
        Layouts layouts = new Layouts(desk.settings);
        bench = new Workbench(
                session,
                pages,
                overlay,
                new Tints(),
                new Theme(),
                new Dialogs(stage),
                new Commands(),
                layouts,
                new Dock(layouts),
                desk.settings);
        bench.theme().shade().bindBidirectional(desk.shade);
        gamePanels = new GamePanels(bench, debugger);
        menus = new Menus(bench.commands());
        saving = new SaveCommands(session, bench.dialogs());
        disk = new DiskChanges(bench);
        uncaughtErrors = new UncaughtErrors(bench.dialogs());
        undoCommands = new UndoCommands(bench, menus);
        inspector = new Inspector(bench);
        blackboard = new BlackboardTable(bench);
        follower = new AgentFollower(debugger, session, pages, typingGuard::isTyping);
        playPreparation = new PlayPreparation(bench, debugger, desk.launcher, this::saveAndCatchUp, addProblems());
        reloader = new Reloader(debugger, session);
        save = new Command("Save", "Shortcut+S", workspace::isDirty, saving::save);
        session.watch(save::refresh);
        ProjectCommands.install(desk, bench);
        Welcome.install(desk, bench);
        bench.add(Slot.OPEN, save);
        bench.add(Slot.TRANSFER, new ImportAction(bench).command(), new ExportAction(bench, saving::save).command());
        recordings = new Recordings(bench, debugger, follower, files -> desk.open(new Stage(), files));
        ObservableValue<List<CommentThread>> threads = InstalledFeatures.install(bench);
        InspectionTools.install(bench, debugger, follower);
        bench.dock().addLazily("Variables", () -> new LiveVariables(bench, debugger));
        overlay.install(bench, follower);
        TimelinePanel.install(
                bench,
                debugger,
                MomentPinning.command(bench, debugger, recordings, copy.isPresent()),
                recordings.saveCommand(),
                threads);
        PlanPanel.install(bench, debugger);
        CaptureTestCommand.install(bench, debugger);
        ChangeList.install(bench);
        Help.install(bench);
    }

    /** Returns what its features are installed in. Cards are painted, so a robot finds them through their page. */
    public Workbench workbench() {
        return bench;
    }

    private Tab addProblems() {
        Tab problems = bench.dock()
                .addLazily(
                        "Problems",
                        () -> new ProblemList(
                                session, pages, () -> bench.layouts().show(SidePanel.INSPECTOR)));
        session.watch(() -> {
            int count = session.diagnosis().entries().size();
            problems.setText(count == 0 ? "Problems" : "Problems (" + count + ")");
            bench.dock().setEmpty(problems, count == 0);
        });
        return problems;
    }

    private boolean saveAndCatchUp() {
        boolean saved = saving.save();
        disk.catchUp();
        return saved;
    }

    void show() {
        ViewCommands views = new ViewCommands(bench, menus);
        views.addForTabs(pages);
        CommandPalette palette = new CommandPalette(bench);
        BorderPane frame = new BorderPane(panels(views), topBar(palette), null, new StatusBar(session, debugger), null);
        frame.setMinSize(0, 0);
        Rectangle2D bounds = WindowPlacement.bounds(desk.settings);
        Scene scene = new Scene(new StackPane(frame, palette), bounds.getWidth() - 1, bounds.getHeight() - 1);
        typingGuard.watch(scene);
        FieldExit.install(scene, () -> pages.current().ifPresent(Page::focus));
        menus.listenTo(scene);
        bench.theme().applyTo(scene);
        scene.addEventHandler(Pin.Opening.TYPE, opening -> recordings.open(opening.pin()));
        stage.setScene(scene);
        attendToStage();
        WindowPlacement.show(stage, desk.settings);
        session.whenChecked(unused -> copy.map(RecordedProjectCopy::viewing)
                .ifPresentOrElse(recordings::show, () -> TabMemory.install(session, pages, desk.settings)));
        // The question waits for its answer, which whoever opened the window should not have to.
        recovery.ifPresent(found -> Platform.runLater(() -> found.offer(bench.dialogs(), pages)));
    }

    private void play() {
        if (copy.isPresent()) {
            session.say("A copy cannot be played, since a recording has only the behaviour files. Open the project.");
        } else {
            playPreparation.play();
        }
    }

    private void attendToStage() {
        Workspace workspace = session.workspace();
        session.watch(() -> stage.setTitle(workspace.name() + (workspace.isDirty() ? " •" : "") + " – Wits"));
        // A network drive may tell no watcher of its changes.
        stage.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                disk.catchUpSoon();
            }
        });
        stage.setOnCloseRequest(event -> {
            if (saving.mayClose()) {
                recovery.ifPresent(Recovery::forget);
            } else {
                event.consume();
            }
        });
        stage.setOnHiding(event -> {
            bench.theme().shade().unbindBidirectional(desk.shade);
            recovery.ifPresent(Recovery::close);
            disk.close();
            debugger.close();
            recordings.close();
            session.close();
            copy.ifPresent(RecordedProjectCopy::discard);
        });
    }

    private Node panels(ViewCommands views) {
        VBox banners = new VBox(uncaughtErrors.banner, disk.banner(), playPreparation.banner);
        recovery.ifPresent(found -> banners.getChildren().add(found.banner()));
        copy.ifPresent(files -> {
            Banner banner = new Banner("copy", Icon.WARNING);
            banner.say(
                    "This is a copy of the files that the game ran. Edits here reach no project: they are saved in "
                            + files.folder() + ".",
                    banner.dismissal());
            banners.getChildren().add(banner);
        });
        GameNotice notice =
                new GameNotice(debugger, session, reloader, this::saveAndCatchUp, recordings::openCopy, this::play);
        ProjectList project = new ProjectList(
                session, pages, menus.button(Slot.NEW, MaterialDesignP.PLUS, "New…"), menus::onDefinition);
        Panels panels = new Panels(
                bench,
                new PageArea(pages, new AgentChooser(debugger, follower), banners, notice.banner()),
                Map.of(
                        SidePanel.PROJECT, () -> project,
                        SidePanel.PALETTE, () -> new PalettePanel(session, pages),
                        SidePanel.BLACKBOARD, () -> blackboard,
                        SidePanel.INSPECTOR, () -> inspector,
                        SidePanel.WORLD, () -> new WorldPanel(bench, debugger, follower),
                        SidePanel.WHY, () -> new WhyPanel(bench, debugger)));
        gamePanels.attendTo(panels);
        bench.dock().tab("Search").ifPresent(search -> bench.dock().setEmpty(search, true));
        session.watch(() -> panels.setEmpty(SidePanel.INSPECTOR, pages.current().isEmpty()));
        panels.start();
        views.addForPanels(project);
        return panels;
    }

    private Node topBar(CommandPalette palette) {
        Command search = new Command("Search or run a command…", "Shortcut+K", palette::searchAll);
        Command goTo = new Command("Go to a definition…", "Shortcut+P", palette::searchDefinitions);
        menus.claim(search, goTo);
        RunControls run = new RunControls(
                debugger, this::play, () -> GameList.choose(bench.dialogs()).ifPresent(debugger::attach));

        Runnable close = () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
        bench.add(Slot.CLOSE, new Command("Close window", "Shortcut+Q", close));
        bench.add(Slot.FIND, goTo, search);
        bench.add(Slot.RUN, run.commands().toArray(Command[]::new));
        bench.add(Slot.RUN, reloader.command(bench.dialogs(), this::saveAndCatchUp));

        List<Button> tools = List.of(
                save.iconButton(MaterialDesignC.CONTENT_SAVE_OUTLINE),
                undoCommands.undo.iconButton(MaterialDesignU.UNDO),
                undoCommands.redo.iconButton(MaterialDesignR.REDO));
        return new TopBar(menus.bar(), tools, new LayoutSwitch(bench.layouts()), run, search);
    }

    void comeForward() {
        stage.setIconified(false);
        stage.toFront();
        stage.requestFocus();
    }

    void showFault(Throwable fault) {
        uncaughtErrors.show(fault);
    }
}
