package dev.wits.editor;

import dev.wits.editor.canvas.GraphCanvas;
import dev.wits.editor.debug.Debugger;
import dev.wits.editor.debug.Follower;
import dev.wits.editor.debug.GameNotice;
import dev.wits.editor.debug.RunControls;
import dev.wits.editor.debug.WorldView;
import dev.wits.editor.inspector.BlackboardTable;
import dev.wits.editor.inspector.Inspector;
import dev.wits.editor.panel.Pages;
import dev.wits.editor.panel.Palette;
import dev.wits.editor.panel.ProjectList;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.editor.tree.TreePage;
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
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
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
    private final Theme theme = Theme.dark();
    private final Typist typist = new Typist();
    private final Session session;
    private final Debugger debugger;
    private final Dialogs dialogs;
    private final Saving saving;
    private final Pages pages;
    private final TreeCommands tree;
    private final Inspector inspector;
    private final BlackboardTable blackboard;
    private final Palette palette;
    private final Follower follower;
    private final Dock dock;
    private final Consumer<Path> opener;

    private EditorWindow(Stage stage, Workspace workspace, Document sandboxPalette, GameLauncher launcher) {
        this.stage = stage;
        opener = project -> open(new Stage(), project, sandboxPalette, launcher);
        session = new Session(workspace, sandboxPalette);
        debugger = new Debugger(() -> launcher.command(workspace.location()));
        dialogs = new Dialogs(stage);
        saving = new Saving(session, dialogs);
        pages = new Pages(session, debugger, theme);
        tree = new TreeCommands(session, pages, debugger, dialogs);
        inspector = new Inspector(session);
        blackboard = new BlackboardTable(session);
        palette = new Palette(session, tree::add);
        follower = new Follower(debugger, session, pages, typist::isTyping);
        dock = new Dock(session, pages, debugger);
    }

    /** Shows a project on a stage. Call it on the JavaFX thread; hiding the stage ends the editor and its game. */
    public static EditorWindow open(Stage stage, Path project, Document sandboxPalette, GameLauncher launcher) {
        EditorWindow window = new EditorWindow(stage, Workspace.open(project), sandboxPalette, launcher);
        window.show();
        return window;
    }

    /** Returns the tree in front. Its cards are painted, not nodes of the scene, so a robot finds them through this. */
    public Optional<TreePage> currentTree() {
        return pages.currentTree();
    }

    private void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(1680, screen.getWidth());
        double height = Math.min(1050, screen.getHeight());
        BorderPane root = new BorderPane(panels(width), null, null, new StatusBar(session, debugger), null);
        Scene scene = new Scene(root, width - 1, height - 1);
        root.setTop(topBar(scene));
        typist.watch(scene);
        theme.applyTo(scene);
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
        debugger.watch(() -> pages.currentTree().ifPresent(TreePage::showMarks));
        stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - height) / 2);
        stage.show();
        // Some Linux window managers shrink a new window to 200 pixels unless it asks for another size once shown.
        stage.setWidth(width);
        stage.setHeight(height);
        pages.openFirst();
        pages.currentTree().ifPresent(page -> page.canvas().requestFocus());
    }

    private Node panels(double width) {
        BorderPane graphs = new BorderPane(pages);
        graphs.setBottom(new GameNotice(debugger, session, this::play));
        Panels panels = new Panels(
                width,
                List.of(new ProjectList(session, pages, tree.newTree), palette),
                List.of(graphs, dock),
                List.of(inspector, new VariablesPanel(blackboard, debugger)),
                new WorldView(debugger, theme, follower::follow));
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
        Command addNode = new Command("Add node…", "Shortcut+K", palette::search);
        Command rename = new Command("Rename", "F2", () -> session.selected().isPresent(), inspector::rename);
        Command comment = new Command("Add comment", "Shortcut+M", inspector::takesComments, inspector::addComment);
        Command fit = onCanvas("Fit to window", "Shortcut+0", GraphCanvas::fit);
        Command zoomIn = onCanvas("Zoom in", "Shortcut+Equals", canvas -> canvas.zoom(1.25));
        Command zoomOut = onCanvas("Zoom out", "Shortcut+Minus", canvas -> canvas.zoom(0.8));
        RunControls run = new RunControls(debugger, follower, this::play);

        Menus menus = new Menus();
        menus.add(
                "File",
                List.of(
                        List.of(new Command("Open project…", "Shortcut+O", this::openAnother), save),
                        List.of(tree.newTree, tree.deleteTree),
                        List.of(
                                new Command(
                                        "Close tab",
                                        "Shortcut+W",
                                        () -> pages.current().isPresent(),
                                        pages::closeCurrent),
                                new Command(
                                        "Close window",
                                        "Shortcut+Q",
                                        () -> stage.fireEvent(
                                                new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))))));
        List<Command> parts = List.of(comment, tree.addOnExit, tree.addEvery);
        List<Command> shaping = List.of(rename, tree.moveEarlier, tree.moveLater, tree.disable, tree.delete);
        Command variable =
                new Command("Add variable", "", () -> blackboard.owner().isPresent(), blackboard::addVariable);
        menus.add("Edit", List.of(List.of(undo, redo), List.of(addNode, variable), parts, shaping))
                .getItems()
                .add(menus.submenu("Wrap in", tree.wrappers, Command::menuItem));
        menus.add(
                "View",
                List.of(
                        List.of(fit, zoomIn, zoomOut),
                        List.of(
                                tree.goIn,
                                new Command(
                                        "Show as text",
                                        "Shortcut+U",
                                        () -> session.selected().isPresent(),
                                        this::showText)),
                        List.of(
                                new Command("Problems", "Shortcut+1", dock::showProblems),
                                new Command("Log", "Shortcut+2", dock::showLog))));
        Command clear = new Command(
                "Clear breakpoints", "Shortcut+Shift+F9", debugger::hasBreakpoints, debugger::clearBreakpoints);
        menus.add("Run", List.of(run.commands(), List.of(tree.breakpoint, clear)));
        menus.add(
                "Help",
                List.of(List.of(new Command("Getting around", "F1", () -> dialogs.tell("Getting around", HELP)))));
        session.watch(menus::refresh);
        debugger.watch(clear::refresh);

        ContextMenu context = new ContextMenu();
        context.getItems()
                .setAll(menus.items(
                        List.of(List.of(addNode, tree.goIn, tree.breakpoint), parts, shaping), Command::contextItem));
        context.getItems().add(menus.submenu("Wrap in", tree.wrappers, Command::contextItem));
        listenOnCanvases(context, addNode);
        claimHistoryKeys(scene, undo, redo);

        return Widgets.styled(
                new HBox(
                        menus.bar(),
                        save.iconButton(MaterialDesignC.CONTENT_SAVE_OUTLINE),
                        undo.iconButton(MaterialDesignU.UNDO),
                        redo.iconButton(MaterialDesignR.REDO),
                        Widgets.spacer(),
                        run,
                        Widgets.spacer(),
                        zoomOut.iconButton(MaterialDesignM.MAGNIFY_MINUS_OUTLINE),
                        zoomIn.iconButton(MaterialDesignM.MAGNIFY_PLUS_OUTLINE),
                        fit.iconButton(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)),
                "top-bar");
    }

    private void listenOnCanvases(ContextMenu context, Command addNode) {
        pages.setOnContextMenuRequested(event -> {
            if (pages.currentTree().isPresent()) {
                context.show(stage, event.getScreenX(), event.getScreenY());
            }
        });
        // On release, so that the space is not typed into the filter.
        pages.setOnKeyReleased(event -> {
            if (event.getCode() == KeyCode.SPACE && event.getTarget() instanceof GraphCanvas) {
                addNode.run();
            }
        });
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

    private Command onCanvas(String label, String shortcut, Consumer<GraphCanvas> action) {
        return new Command(
                label,
                shortcut,
                () -> pages.currentTree().isPresent(),
                () -> pages.currentTree().map(TreePage::canvas).ifPresent(action));
    }

    private void travel(String verb, Optional<String> label, Optional<Address> focus) {
        session.changed();
        focus.ifPresent(pages::reveal);
        session.say(verb + label.orElse(""));
    }

    private void openAnother() {
        dialogs.askFolder("Open a project's folder").ifPresent(opener);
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
                dock.showProblems();
                session.say("The game cannot start until the errors under Problems are mended.");
            } else {
                session.say("");
                debugger.play(diagnosis.project().files());
            }
        });
    }
}
