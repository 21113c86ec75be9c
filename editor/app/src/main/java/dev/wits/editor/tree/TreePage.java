package dev.wits.editor.tree;

import dev.wits.diagram.Ruler;
import dev.wits.diagram.tree.Card;
import dev.wits.diagram.tree.TreeDiagram;
import dev.wits.editor.canvas.GraphCanvas;
import dev.wits.editor.canvas.Overlay;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Fonts;
import dev.wits.editor.theme.Icon;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.TreeNodes;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.Outline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** One tree on its canvas. */
public final class TreePage implements Page {
    /**
     * How wide a tree may be, as a share of the window, before it folds. Going by the canvas instead would fold it when
     * Play makes room for the world.
     */
    private static final double ROOM = 0.68;

    private final ObservableValue<Number> windowWidth;
    private final Session session;
    private final Navigator navigator;
    private final TreeDrawing drawing;
    private final GraphCanvas canvas;
    private final Ruler ruler = Fonts.ruler();
    private final HBox breadcrumbs = Widgets.styled(new HBox(), "breadcrumbs");
    private final Label emptyHint = Widgets.placeholder(
            "This tree is empty.\nDrag a node here from the palette, or press Space and type its name.");
    private final StackPane root;
    private Element tree;
    private @Nullable Declarations drawnWith;
    private List<String> callers = List.of();

    public TreePage(Element tree, Session session, Navigator navigator, Overlay overlay, Theme theme) {
        this.tree = tree;
        this.session = session;
        this.navigator = navigator;
        drawing = new TreeDrawing(overlay);
        canvas = new GraphCanvas(theme, drawing);
        breadcrumbs.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        breadcrumbs.setPickOnBounds(false);
        StackPane.setAlignment(breadcrumbs, Pos.TOP_LEFT);
        root = new StackPane(canvas, breadcrumbs, emptyHint);
        windowWidth = root.sceneProperty().flatMap(Scene::widthProperty).orElse(0);
        windowWidth.addListener((property, before, width) -> layOut());
        new TreeGestures(this, canvas, drawing, session, overlay).install();
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public String title() {
        return Identities.label(tree);
    }

    @Override
    public Address subject() {
        return Address.of(tree);
    }

    public GraphCanvas canvas() {
        return canvas;
    }

    public TreeDiagram diagram() {
        return drawing.diagram();
    }

    @Override
    public boolean refresh() {
        Element latest = findTree().orElse(null);
        if (latest == null) {
            return false;
        }
        if (!latest.equals(tree) || !session.declarations().equals(drawnWith)) {
            tree = latest;
            drawnWith = session.declarations();
            layOut();
            showBreadcrumbs();
        }
        drawing.mark(session.selected().orElse(null), worstProblems());
        drawing.takeMarks();
        canvas.repaint();
        return true;
    }

    private void layOut() {
        drawing.show(TreeDiagram.of(
                tree,
                session.declarations(),
                ruler,
                ROOM * windowWidth.getValue().doubleValue()));
        emptyHint.setVisible(drawing.diagram().cards().isEmpty());
        canvas.redrawn();
    }

    /** While the file has as many definitions, the tree is where it was, renamed or not. Otherwise go by its name. */
    private Optional<Element> findTree() {
        Optional<Element> inPlace = session.workspace().find(subject()).filter(Outline::isTree);
        return inPlace.filter(found -> siblingCount(found) == siblingCount(tree))
                .or(() -> session.outline().behavior(tree.value("Name")).filter(Outline::isTree));
    }

    private static int siblingCount(Element definition) {
        return definition.parent().orElseThrow().children().size();
    }

    private Map<Element, Icon> worstProblems() {
        Map<Element, Icon> worst = new HashMap<>();
        for (Diagnosis.Entry entry : session.diagnosis().entries()) {
            session.workspace().find(entry.element()).ifPresent(element -> {
                if (entry.finding().isError()) {
                    worst.put(element, Icon.ERROR);
                } else {
                    worst.putIfAbsent(element, Icon.WARNING);
                }
            });
        }
        return worst;
    }

    /** Returns how a card is marked as standing in the running game. */
    public Overlay.Mark markOf(Card card) {
        return drawing.lookOf(card).mark();
    }

    /** Repaints if the debugger's marks have changed, which on most of a game's frames they have not. */
    public void showMarks() {
        if (drawing.takeMarks()) {
            canvas.repaint();
        }
    }

    /** Says through which behaviours, outermost first, the designer came here. */
    public void setCallers(List<String> names) {
        callers = names;
        showBreadcrumbs();
    }

    private void showBreadcrumbs() {
        breadcrumbs.getChildren().clear();
        for (int i = 0; i < callers.size(); i++) {
            String name = callers.get(i);
            List<String> outer = callers.subList(0, i);
            Hyperlink link = new Hyperlink(name);
            link.setOnAction(event -> open(name, outer));
            breadcrumbs.getChildren().addAll(link, Widgets.styled(new Label("›"), "muted"));
        }
        breadcrumbs.getChildren().add(Widgets.styled(new Label(title()), "muted"));
    }

    /** Selects an element and pans to its card. */
    public void focusOn(Address element) {
        session.select(element);
        session.selected().flatMap(drawing.diagram()::cardOf).ifPresent(card -> canvas.scrollTo(card.extent()));
    }

    /** Goes into the behaviour that a node runs, if it is a {@code Run}. */
    public void enter(Element node) {
        if (node.is(TreeNodes.RUN.name())) {
            open(
                    node.value("Behavior"),
                    Stream.concat(callers.stream(), Stream.of(title())).toList());
        }
    }

    private void open(String behavior, List<String> through) {
        session.outline()
                .behavior(behavior)
                .ifPresentOrElse(
                        found -> navigator.reveal(Address.of(found), through),
                        () -> session.say("There is no behaviour called \"" + behavior + "\"."));
    }
}
