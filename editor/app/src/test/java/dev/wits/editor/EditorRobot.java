package dev.wits.editor;

import dev.wits.diagram.DiagramItem;
import dev.wits.editor.canvas.GraphCanvas;
import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.code.Scrolling;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Banner;
import dev.wits.editor.theme.Widgets;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.xml.Document;
import impl.org.controlsfx.skin.NotificationBar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Stage;
import org.controlsfx.control.NotificationPane;
import org.fxmisc.richtext.GenericStyledArea;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** A designer at a real editor window. */
public final class EditorRobot extends BriskRobot {
    private static final int PATIENCE_SECONDS = Integer.getInteger("wits.patience", 60);

    /** How the ids in each panel begin. */
    private static final Map<String, String> PANELS = Map.of(
            "field-|break-(?!variable)",
            "Inspector",
            "palette",
            "Add",
            "toggle-survey|survey-",
            "Survey",
            "project-filter",
            "Project",
            "add-variable$|add-parameter|add-own-variable|create-blackboard",
            "Blackboard",
            "console-",
            "Console",
            "variable-|value-",
            "Variables");

    private Stage stage;
    private EditorWindow window;

    /** Opens a project whose game never starts. */
    public void open(Path project) throws Exception {
        open(project, unused -> List.of());
    }

    public void open(Path project, GameLauncher launcher) throws Exception {
        FxToolkit.registerPrimaryStage();
        WaitForAsyncUtils.clearExceptions();
        interact(() -> {
            stage = new Stage();
            window = new ProjectWindows(Document.of("sandbox", Sandbox.palette()), launcher, Optional.empty())
                    .open(stage, project);
        });
        settle();
    }

    public void close() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    public Stage stage() {
        return stage;
    }

    public void resize(double width, double height) {
        interact(() -> {
            stage.setWidth(width);
            stage.setHeight(height);
        });
        await("the window has its new size", () -> stage.getScene().getWidth() == width);
        settle();
    }

    public Workbench bench() {
        return window.workbench();
    }

    public <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS), question);
    }

    public void await(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        // Asking takes the window's time, so a long wait asks less often.
        for (int pause = 10; !read(condition); pause = Math.min(2 * pause, 100)) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting until " + what + ". In front: " + read(this::inFront));
            }
            sleep(pause);
        }
        layOut();
    }

    /** A banner slides in and out, and moves everything beside it meanwhile. */
    private void awaitBanners() {
        await(
                "the banners stand still",
                () -> lookup(".notification-pane").queryAllAs(NotificationPane.class).stream()
                        .allMatch(banner -> ((NotificationBar) banner.lookup(".notification-bar")).transition.get()
                                == (banner.isShowing() ? 1 : 0)));
    }

    /** Returns what a banner says, or "" if it is hidden. Ask it inside {@link #read}. */
    public String banner(String query) {
        Banner banner = lookup(query).queryAs(Banner.class);
        return banner.isShowing() ? banner.getText() : "";
    }

    /** Returns the words in the topmost window, which is a dialog if one is in the way. */
    private List<String> inFront() {
        Node root = listWindows().get(listWindows().size() - 1).getScene().getRoot();
        return from(root).lookup((Predicate<Node>) EditorRobot::isShowing).queryAll().stream()
                .map(EditorRobot::textOf)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** Waits until the check and the graph in front have caught up with the documents. */
    public void settle() {
        pulse();
        layOut();
        await(
                "the editor catches up",
                () -> bench().session().isChecked()
                        && bench().page(GraphPage.class)
                                .map(page -> page.isSettled())
                                .orElse(true));
        awaitBanners();
    }

    /** Waits until a label, a cell or a button says something. */
    public Node awaitText(String part) {
        Predicate<Node> says = node -> textOf(node).contains(part) && isShowing(node);
        await("something says " + part, () -> lookup(says).tryQuery().isPresent());
        awaitBanners();
        return read(() -> lookup(says).query());
    }

    private static String textOf(Node node) {
        if (node instanceof TextFlow flow) {
            return flow.getChildren().stream()
                    .map(piece -> piece instanceof Text text ? text.getText() : "")
                    .collect(Collectors.joining());
        }
        return node instanceof Labeled label && label.getText() != null ? label.getText() : "";
    }

    private static boolean isShowing(Node node) {
        return node == null || (node.isVisible() && isShowing(node.getParent()));
    }

    /** Returns the graph in front. Ask it things inside {@link #read}. */
    public GraphPage<?> graph() {
        return bench().page(GraphPage.class).orElseThrow();
    }

    /** Returns the graph in front and those that are unfolded in it. */
    private Stream<GraphPage<?>> graphs() {
        return bench().navigator().onShow().stream().map(page -> (GraphPage<?>) page);
    }

    /** Returns the titles on the graph in front, and then those in what is unfolded in it. */
    public List<String> titles() {
        settle();
        return read(() -> graphs().flatMap(graph -> graph.diagram().pieces().stream())
                .map(DiagramItem::title)
                .toList());
    }

    public Point2D card(String title) {
        return card(title, 0.5, 0.5);
    }

    /** Returns a point on the screen that lies some share of the way across and down a piece of the graph. */
    public Point2D card(String title, double across, double down) {
        return cardAfter(0, title, across, down);
    }

    /** Returns the middle of a card in what is unfolded, even if the graph around that has one of the same title. */
    public Point2D unfoldedCard(String title) {
        return cardAfter(1, title, 0.5, 0.5);
    }

    private Point2D cardAfter(int graphsToSkip, String title, double across, double down) {
        settle();
        return read(() -> graphs().skip(graphsToSkip)
                .flatMap(graph -> graph.diagram().pieces().stream()
                        .filter(piece -> piece.title().equals(title))
                        .map(DiagramItem::box)
                        .map(box -> graph.toScreen(box.x() + across * box.width(), box.y() + down * box.height())))
                .findFirst()
                .map(this::pannedIntoView)
                .orElseThrow(() -> new AssertionError("The graph has no " + title)));
    }

    /** Play leaves a graph half the window, so a card may be beyond its edge. */
    private Point2D pannedIntoView(Point2D onScreen) {
        GraphCanvas canvas = graph().canvas();
        Point2D at = canvas.screenToLocal(onScreen);
        double right = at.getX() < 0 || at.getX() > canvas.getWidth() ? canvas.getWidth() / 2 - at.getX() : 0;
        double down = at.getY() < 0 || at.getY() > canvas.getHeight() ? canvas.getHeight() / 2 - at.getY() : 0;
        if (right != 0 || down != 0) {
            canvas.pan(right, down);
        }
        return onScreen.add(right, down);
    }

    /** Turns to a layout, with the switch in the top bar. */
    public void layout(String title) {
        clickOn("#layout-" + title.toLowerCase(Locale.ROOT));
        settle();
    }

    /** Unfolds the panel that has a title, whether it is at the side or in the dock. */
    public void show(String title) {
        interact(() -> Stream.of(SidePanel.values())
                .filter(panel -> panel.title().equalsIgnoreCase(title))
                .findFirst()
                .ifPresentOrElse(
                        bench().layouts()::show,
                        () -> bench().dock().show(bench().dock().tab(title).orElseThrow())));
        layOut();
    }

    @Override
    public FxRobot clickOn(String query, MouseButton... buttons) {
        unfoldFor(query);
        return super.clickOn(query, Motion.DEFAULT, buttons);
    }

    private void unfoldFor(String query) {
        if (window == null || read(() -> lookup(query).queryAll().stream().anyMatch(Widgets::isShowing))) {
            return;
        }
        if (query.startsWith("#dock-")) {
            show(query.substring("#dock-".length()));
        }
        PANELS.forEach((ids, title) -> {
            if (query.matches("#(" + ids + ").*")) {
                show(title);
            }
        });
    }

    /** Unfolds the panel that a field is in, waits until the field is there, and scrolls to it. */
    public void awaitField(String query) {
        unfoldFor(query);
        await(query + " shows", () -> lookup(query).tryQuery().isPresent());
        interact(() -> Scrolling.reveal(lookup(query).query()));
        layOut();
    }

    /** Replaces what a text box of any kind holds. */
    public void fill(String query, String text) {
        settle();
        awaitField(query);
        clickOn(query).push(KeyCode.SHORTCUT, KeyCode.A);
        write(text);
    }

    public String valueOf(String query) {
        return read(() -> {
            Node box = lookup(query).query();
            return box instanceof GenericStyledArea<?, ?, ?> code ? code.getText() : ((TextInputControl) box).getText();
        });
    }

    /** Adds something through the search box on the graph in front. */
    public void search(String name) {
        settle();
        interact(() -> graph().focus());
        push(KeyCode.SPACE);
        pick(name);
    }

    /** Picks something in the search box that is open. */
    public void pick(String name) {
        await(
                "the search box opens",
                () -> lookup("#search-filter")
                        .tryQuery()
                        .filter(Node::isFocused)
                        .isPresent());
        write(name).push(KeyCode.ENTER);
        settle();
    }

    /** Clicks through a menu of the bar and its submenus. */
    public void menu(String title, String... items) {
        settle();
        clickOn(read(() -> from(lookup(".menu-bar").<Node>query()).lookup(title).<Node>query()));
        choose(items);
    }

    /** Right-clicks on the graph. The headless toolkit sends the click, but not the request for a menu that follows it. */
    public void openMenuAt(Point2D onScreen) {
        rightClickOn(onScreen);
        settle();
        interact(() -> graph().canvas()
                .fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, onScreen.getX(), onScreen.getY(), false, null)));
    }

    /** Clicks through the menu that is open and its submenus, keeping the pointer inside each. */
    public void choose(String... items) {
        Motion motion = Motion.VERTICAL_FIRST;
        for (String item : items) {
            Predicate<Node> says = node -> node instanceof Label label
                    && label.getScene().getWindow() instanceof ContextMenu
                    && item.equals(label.getText());
            await("a menu has " + item, () -> lookup(says).tryQuery().isPresent());
            clickOn(read(() -> lookup(says).<Node>query()), motion);
            motion = Motion.HORIZONTAL_FIRST;
        }
    }

    /** Makes a definition with File › New. */
    public void create(String noun, String name) {
        menu("File", "New", "New " + noun + "…");
        fill("#new-name", name);
        push(KeyCode.ENTER);
        awaitPage(name);
    }

    public void goTo(String name) {
        shortcut(KeyCode.P);
        write(name).push(KeyCode.ENTER);
        awaitPage(name);
    }

    private void awaitPage(String name) {
        await(
                name + " opens",
                () -> bench().navigator()
                        .current()
                        .filter(page -> page.title().equals(name))
                        .isPresent());
        settle();
    }

    /** Saves, and returns what a file then holds. */
    public String saved(Path file) throws IOException {
        shortcut(KeyCode.S);
        await("all is saved", () -> !bench().session().workspace().isDirty());
        return Files.readString(file);
    }

    public void shortcut(KeyCode key) {
        push(KeyCode.SHORTCUT, key);
    }

    /** Sends both clicks at once. Sent one by one, they can be too far apart on a busy machine to count as double. */
    public void doubleClick(Point2D point) {
        moveTo(point).interact(() -> {
            Robot mouse = new Robot();
            mouse.mouseClick(MouseButton.PRIMARY);
            mouse.mouseClick(MouseButton.PRIMARY);
        });
    }

    public void carry(Point2D from, Point2D to) {
        moveTo(from).press(MouseButton.PRIMARY).moveBy(12, 12).moveTo(to).release(MouseButton.PRIMARY);
    }
}
