package dev.wits.editor.frame;

import dev.wits.editor.session.Dock;
import dev.wits.editor.session.Layouts;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.Widgets;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The buttons down the window's left edge. Each unfolds a panel, and folds it again. */
final class Rail extends VBox {
    private final Layouts layouts;
    private final Dock dock;
    private final Map<SidePanel, Button> sideButtons = new EnumMap<>(SidePanel.class);

    Rail(Layouts layouts, Dock dock) {
        this.layouts = layouts;
        this.dock = dock;
        getStyleClass().add("rail");
        setMinHeight(0);
        add(SidePanel.PROJECT, MaterialDesignF.FILE_TREE_OUTLINE, "The behaviours, scenarios and tests");
        add(SidePanel.PALETTE, MaterialDesignP.PLUS, "What can be added. Or press Space on the graph");
        add(SidePanel.BLACKBOARD, MaterialDesignT.TABLE, "The behaviour's variables and parameters");
        add(SidePanel.INSPECTOR, MaterialDesignT.TUNE, "The settings and comments of what is selected");
        add(SidePanel.WORLD, MaterialDesignM.MAP_OUTLINE, "The game, from above");
        add(SidePanel.WHY, MaterialDesignH.HELP_CIRCLE_OUTLINE, "Why what is selected runs, or does not");
        Region gap = new Region();
        setVgrow(gap, Priority.ALWAYS);
        getChildren().add(gap);
        Button timeline = add("Timeline", MaterialDesignC.CHART_TIMELINE, "What the agents have done");
        Optional.ofNullable(sideButtons.get(SidePanel.WHY)).ifPresent(why -> {
            timeline.visibleProperty().bind(why.visibleProperty());
            timeline.managedProperty().bind(why.managedProperty());
        });
        Button plan = add("Plan", MaterialDesignF.FORMAT_LIST_NUMBERED, "What a planner plans, and rejects");
        InvalidationListener offerPlan =
                unused -> Widgets.setShown(plan, dock.tab("Plan").isPresent());
        dock.getTabs().addListener(offerPlan);
        offerPlan.invalidated(dock.getTabs());
        Button problems = add("Problems", MaterialDesignA.ALERT_CIRCLE_OUTLINE, "The project's errors and warnings");
        dock.tab("Problems")
                .ifPresent(tab -> tab.textProperty()
                        .subscribe(text -> Widgets.setState(problems, "alert", !text.equals(Dock.titleOf(tab)))));
        add("Tests", MaterialDesignC.CHECK, "The project's tests");
        add("Search", MaterialDesignM.MAGNIFY, "Search the project");
        add("Comments", MaterialDesignC.COMMENT_OUTLINE, "Every thread of comments");
    }

    void setOffered(SidePanel panel, boolean offered) {
        Optional.ofNullable(sideButtons.get(panel)).ifPresent(button -> Widgets.setShown(button, offered));
    }

    private void add(SidePanel panel, Ikon symbol, String help) {
        Button button = button(panel.title(), symbol, help, () -> layouts.toggle(panel));
        sideButtons.put(panel, button);
        layouts.watch(() -> Widgets.setState(button, "open", layouts.isOpen(panel)));
    }

    private Button add(String tabTitle, Ikon symbol, String help) {
        Button button = button(tabTitle, symbol, help, () -> dock.tab(tabTitle).ifPresent(this::toggle));
        dock.front().subscribe(front -> Widgets.setState(button, "open", dock.isInFront(tabTitle)));
        return button;
    }

    private void toggle(Tab tab) {
        if (tab.isSelected()) {
            dock.fold();
        } else {
            dock.show(tab);
        }
    }

    private Button button(String title, Ikon symbol, String help, Runnable action) {
        Button button = Widgets.button("rail-" + title.toLowerCase(Locale.ROOT), title, action);
        button.setGraphic(new FontIcon(symbol));
        button.setFocusTraversable(false);
        LazyTooltips.install(button, () -> help);
        getChildren().add(button);
        return button;
    }
}
