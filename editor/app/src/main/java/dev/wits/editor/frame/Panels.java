package dev.wits.editor.frame;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.session.Layouts;
import dev.wits.editor.session.Layouts.Size;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;

/**
 * All between the top bar and the status bar. From the left: the rail, the side column, and the pages beside the world,
 * under which are the dock and Why. No selection opens or closes a panel, so no card moves away from the pointer.
 */
public final class Panels extends BorderPane {
    /** With the rail, this leaves a graph two thirds of a 1600 by 1000 window. */
    private static final double SIDE_WIDTH = 302;

    private final Workbench bench;
    private final Layouts layouts;
    private final Rail rail;
    private final Map<SidePanel, Supplier<? extends Region>> builders;
    private final Map<SidePanel, Region> built = new EnumMap<>(SidePanel.class);
    private final Set<SidePanel> empty = EnumSet.noneOf(SidePanel.class);
    private final PanelHolder browser = new PanelHolder("browser-panel");
    private final PanelHolder inspector = new PanelHolder("inspector-panel");
    private final PanelHolder world = new PanelHolder("world-panel");
    private final PanelHolder why = new PanelHolder("why-panel");

    /** Each of the {@code builders} is called once, when its panel is first shown. */
    public Panels(Workbench bench, Region pages, Map<SidePanel, Supplier<? extends Region>> builders) {
        this.bench = bench;
        this.layouts = bench.layouts();
        this.builders = builders;
        bench.theme().addStyles(Panels.class, "frame.css");
        rail = new Rail(layouts, bench.dock());
        PanelHolder middle = new PanelHolder("pages-panel");
        middle.show(Optional.of(pages));
        Region side = new Split(layouts, Size.PROJECT_HEIGHT, Side.TOP, height -> height * 0.44, browser, inspector);
        Region upper = new Split(layouts, Size.WORLD_WIDTH, Side.RIGHT, width -> width * 0.48, middle, world);
        Region lower = new Split(layouts, Size.WHY_WIDTH, Side.RIGHT, width -> width * 0.3, bench.dock(), why);
        Region main = new Split(layouts, Size.DOCK_HEIGHT, Side.BOTTOM, height -> height * 0.28, upper, lower);
        setLeft(rail);
        setCenter(new Split(layouts, Size.SIDE_WIDTH, Side.LEFT, width -> SIDE_WIDTH, side, main));
        setMinSize(0, 0);
    }

    /** Builds and shows the panels that are open, and follows the layout from then on. */
    public void start() {
        bench.dock().start();
        bench.dock().front().addListener((property, before, now) -> arrange());
        layouts.watch(this::arrange);
    }

    /** Says whether a panel has nothing to show. Then it takes no room, and the rail does not offer it. */
    public void setEmpty(SidePanel panel, boolean isEmpty) {
        if (isEmpty ? empty.add(panel) : empty.remove(panel)) {
            rail.setOffered(panel, !isEmpty);
            if (getScene() != null) {
                arrange();
            }
        }
    }

    private void arrange() {
        Node keyboard = getScene() == null ? null : getScene().getFocusOwner();
        boolean hasDock = bench.dock().front().get().isPresent();
        Widgets.setShown(bench.dock(), hasDock);
        browser.show(firstOpen(SidePanel.PROJECT, SidePanel.PALETTE, SidePanel.BLACKBOARD));
        inspector.show(firstOpen(SidePanel.INSPECTOR));
        world.show(firstOpen(SidePanel.WORLD));
        why.show(hasDock ? firstOpen(SidePanel.WHY) : Optional.empty());
        // Left to itself, JavaFX would hand the keyboard of a panel that has gone to the first field it finds.
        if (keyboard != null && !Widgets.isShowing(keyboard)) {
            bench.navigator().current().ifPresent(Page::focus);
        }
    }

    private Optional<Region> firstOpen(SidePanel... panels) {
        return Stream.of(panels)
                .filter(panel -> layouts.isOpen(panel) && !empty.contains(panel))
                .findFirst()
                .map(this::contentOf);
    }

    private Region contentOf(SidePanel panel) {
        return built.computeIfAbsent(
                panel, unused -> requireNonNull(builders.get(panel)).get());
    }
}
