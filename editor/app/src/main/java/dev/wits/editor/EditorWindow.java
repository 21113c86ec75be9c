package dev.wits.editor;

import dev.wits.editor.canvas.GraphCanvas;
import dev.wits.editor.debug.Debugger;
import dev.wits.editor.debug.Follower;
import dev.wits.editor.debug.GameNotice;
import dev.wits.editor.debug.LogList;
import dev.wits.editor.debug.RunControls;
import dev.wits.editor.debug.WorldView;
import dev.wits.editor.inspector.BlackboardTable;
import dev.wits.editor.inspector.Inspector;
import dev.wits.editor.panel.Pages;
import dev.wits.editor.panel.Palette;
import dev.wits.editor.panel.ProblemList;
import dev.wits.editor.panel.ProjectList;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Dialogs;
import dev.wits.editor.session.Dock;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Puts the panels together in a window and wires them to the menus. */
public final class EditorWindow {
    private static final String HELP = """
            Add a node: drag it from the palette, or press Space, type its name and press Enter.
            Move a node: drag it onto another, or beside one.
            Pan: drag the background. Zoom: turn the wheel.
            Go into a behaviour: double-click its card.
            Set a breakpoint: point at a card, and click the dot on its left edge.
            Follow an agent: press Play, then click it in the world.""";

    private final Stage stage;
    private final Typist typist = new Typist();
    private final Session session;
    private final Debugger debugger;
    private final Workbench bench;
    private final Menus menus;
    private final Saving saving;
    private final Pages pages;
    private final Inspector inspector;
    private final BlackboardTable blackboard;
    private final Follower follower;
    private final Tab problems;
    private final Consumer<Path> opener;

    private EditorWindow(Stage stage, Workspace workspace, Document sandboxPalette, GameLauncher launcher) {
        this.stage = stage;
        opener = project -> open(new Stage(), project, sandboxPalette, launcher);
        session = new Session(workspace, sandboxPalette);
        debugger = new Debugger(() -> launcher.command(workspace.location()));
        pages = new Pages(session);
        bench = new Workbench(session, pages, debugger, new Theme(), new Dialogs(stage), new Commands(), new Dock());
        menus = new Menus(bench.commands());
        saving = new Saving(session, bench.dialogs());
        inspector = new Inspector(bench);
        blackboard = new BlackboardTable(bench);
        follower = new Follower(debugger, session, pages, typist::isTyping);
        problems = bench.dock().add("Problems", new ProblemList(session, pages));
        session.watch(() -> {
            int count = session.diagnosis().entries().size();
            problems.setText(count == 0 ? "Problems" : "Problems (" + count + ")");
        });
        Features.install(bench);
        LogList.install(bench.dock(), debugger);
    }

    /** Shows a project on a stage. Call it on the JavaFX thread; hiding the stage ends the editor and its game. */
    public static EditorWindow open(Stage stage, Path project, Document sandboxPalette, GameLauncher launcher) {
        EditorWindow window = new EditorWindow(stage, Workspace.open(project), sandboxPalette, launcher);
        window.show();
        return window;
    }

    /** Returns what its features are installed in. Cards are painted, so a robot finds them through their page. */
    public Workbench workbench() {
        return bench;
    }

    private void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(1680, screen.getWidth());
        double height = Math.min(1050, screen.getHeight());
        BorderPane root = new BorderPane(panels(width), null, null, new StatusBar(session, debugger), null);
        Scene scene = new Scene(root, width - 1, height - 1);
        root.setTop(topBar(scene));
        typist.watch(scene);
        menus.listenTo(scene);
        bench.theme().applyTo(scene);
        stage.setScene(scene);

        session.watch(() ->
                stage.setTitle(session.workspace().name() + (session.workspace().isDirty() ? " •" : "") + " – Wits"));
        ChangeListener<Boolean> catchUp = (property, before, focused) -> {
            if (focused) {
                saving.catchUp();
            }
        };
        stage.focusedProperty().addListener(catchUp);
        stage.setOnCloseRequest(event -> {
            if (!saving.mayClose()) {
                event.consume();
            }
        });
        stage.setOnHiding(event -> {
            stage.focusedProperty().removeListener(catchUp);
            debugger.close();
            session.close();
        });

        stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - height) / 2);
        stage.show();
        // Some Linux window managers shrink a new window to 200 pixels unless it asks for another size once shown.
        stage.setWidth(width);
        stage.setHeight(height);
        session.whenChecked(unused -> pages.openFirst());
    }

    private Node panels(double width) {
        BorderPane graphs = new BorderPane(pages);
        graphs.setBottom(new GameNotice(debugger, session, this::play));
        Panels panels = new Panels(
                width,
                List.of(
                        new ProjectList(session, pages, menus.button(Commands.Slot.NEW, MaterialDesignP.PLUS, "New…")),
                        new Palette(session, pages)),
                List.of(graphs, bench.dock()),
                List.of(inspector, new VariablesPanel(blackboard, debugger)),
                new WorldView(debugger, bench.theme(), follower::follow));
        debugger.watch(() -> panels.setWorldShown(debugger.isPlaying()));
        return panels;
    }

    private Node topBar(Scene scene) {
        Workspace workspace = session.workspace();
        Command save = new Command("Save", "Shortcut+S", workspace::isDirty, saving::save);
        Command undo = new Command(
                "Undo",
                "Shortcut+Z",
                () -> workspace.undoLabel().isPresent(),
                () -> travel("Undid: ", workspace.undoLabel(), workspace.undo()));
        Command redo = new Command(
                "Redo",
                "Shortcut+Shift+Z",
                () -> workspace.redoLabel().isPresent(),
                () -> travel("Redid: ", workspace.redoLabel(), workspace.redo()));
        RunControls run = new RunControls(debugger, follower, this::play);
        Commands commands = bench.commands();
        commands.add(Commands.Slot.OPEN, new Command("Open project…", "Shortcut+O", this::openAnother), save);
        commands.add(
                Commands.Slot.CLOSE,
                new Command("Close tab", "Shortcut+W", () -> pages.current().isPresent(), pages::closeCurrent),
                new Command(
                        "Close window",
                        "Shortcut+Q",
                        () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))));
        commands.add(Commands.Slot.HISTORY, undo, redo);
        commands.add(
                Commands.Slot.GO,
                new Command(
                        "Show as text", "Shortcut+U", () -> session.selected().isPresent(), this::showText));
        commands.add(Commands.Slot.LOOK, new Command("Switch theme", "Shortcut+Shift+L", bench.theme()::switchShade));
        commands.add(Commands.Slot.RUN, run.commands().toArray(Command[]::new));
        commands.add(
                Commands.Slot.BREAKPOINTS,
                new Command(
                        "Clear breakpoints",
                        "Shortcut+Shift+F9",
                        debugger::hasBreakpoints,
                        debugger::clearBreakpoints));
        commands.add(
                Commands.Slot.HELP,
                new Command("Getting around", "F1", () -> bench.dialogs().tell("Getting around", HELP)));
        session.watch(() -> List.of(save, undo, redo).forEach(Command::refresh));
        ContextMenu context = new ContextMenu();
        pages.setOnContextMenuRequested(event -> {
            if (event.getTarget() instanceof GraphCanvas) {
                context.getItems().setAll(menus.onRightClick());
                context.show(stage, event.getScreenX(), event.getScreenY());
            }
        });
        claimHistoryKeys(scene, undo, redo);

        return Widgets.styled(
                new HBox(
                        menus.bar(),
                        save.iconButton(MaterialDesignC.CONTENT_SAVE_OUTLINE),
                        undo.iconButton(MaterialDesignU.UNDO),
                        redo.iconButton(MaterialDesignR.REDO),
                        Widgets.spacer(),
                        run,
                        Widgets.spacer()),
                "top-bar");
    }

    /** Text boxes keep histories of their own, but what is typed in them is already in the project's. */
    private static void claimHistoryKeys(Scene scene, Command undo, Command redo) {
        KeyCombination otherRedo = KeyCombination.valueOf("Shortcut+Y");
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (undo.isShortcut(event) || redo.isShortcut(event) || otherRedo.match(event)) {
                (undo.isShortcut(event) ? undo : redo).run();
                event.consume();
            }
        });
    }

    private void travel(String verb, Optional<String> label, Optional<Address> focus) {
        session.changed();
        focus.ifPresent(pages::reveal);
        session.say(verb + label.orElse(""));
    }

    private void openAnother() {
        bench.dialogs().askFolder("Open a project's folder").ifPresent(opener);
    }

    private void showText() {
        session.selected().ifPresent(element -> pages.showText(element.source().name(), element.start()));
    }

    private void play() {
        if (!saving.save()) {
            return;
        }
        saving.catchUp();
        session.whenChecked(diagnosis -> {
            if (diagnosis.project().hasErrors()) {
                bench.dock().show(problems);
                session.say("The game cannot start until the errors under Problems are mended.");
            } else {
                session.say("");
                debugger.play(diagnosis.project().files());
            }
        });
    }
}
