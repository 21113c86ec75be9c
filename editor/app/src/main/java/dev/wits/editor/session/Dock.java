package dev.wits.editor.session;

import dev.wits.editor.theme.Widgets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The band of panels under the pages. The layout says which tabs it has. A tab is selected only while it can be seen. */
public final class Dock extends StackPane {
    private static final String ID_PREFIX = "dock-";

    private final Layouts layouts;
    private final ObservableList<Tab> all = FXCollections.observableArrayList();
    private final ObservableList<Tab> readOnly = FXCollections.unmodifiableObservableList(all);
    private final TabPane strip = new TabPane();
    private final Map<Tab, Supplier<? extends Node>> unbuilt = new HashMap<>();
    private final Set<Tab> empty = new HashSet<>();

    /** The tabs that are shown even though they are empty, since they have been asked for. */
    private final Set<Tab> asked = new HashSet<>();

    private final ReadOnlyObjectWrapper<Optional<Tab>> front = new ReadOnlyObjectWrapper<>(Optional.empty());
    private boolean started;
    private boolean arranging;

    public Dock(Layouts layouts) {
        this.layouts = layouts;
        setId("dock");
        strip.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        strip.getSelectionModel().selectedItemProperty().addListener((property, before, tab) -> {
            if (!arranging && tab != null) {
                show(tab);
            }
        });
        Button fold = Widgets.tool("fold-dock", MaterialDesignC.CHEVRON_DOWN, "Fold these panels away", this::fold);
        setAlignment(fold, Pos.TOP_RIGHT);
        getChildren().addAll(strip, fold);
    }

    /** Adds a panel. Its tab has it as user data, and may add a count in brackets to its text. */
    public Tab add(String title, Node panel) {
        Tab tab = addLazily(title, () -> panel);
        tab.setUserData(panel);
        return tab;
    }

    /** Adds a panel that is built when it is first shown, so that it does not hold up the window. */
    public Tab addLazily(String title, Supplier<? extends Node> build) {
        Tab tab = new Tab(title);
        tab.setId(idOf(title));
        unbuilt.put(tab, build);
        all.add(tab);
        return tab;
    }

    /** Returns every tab that is offered, whether the layout has it or not. */
    public ObservableList<Tab> getTabs() {
        return readOnly;
    }

    /** Takes away a tab that has no bearing on the project just now, or gives it back. */
    public void setOffered(Tab tab, boolean offered) {
        if (offered ? !all.contains(tab) && all.add(tab) : all.remove(tab)) {
            arrange();
        }
    }

    public Optional<Tab> tab(String title) {
        return all.stream().filter(tab -> tab.getId().equals(idOf(title))).findFirst();
    }

    /** Returns a tab's text without its count. */
    public static String titleOf(Tab tab) {
        return tab.getText().replaceFirst(" \\(.*", "");
    }

    private static String idOf(String title) {
        return ID_PREFIX + title.toLowerCase(Locale.ROOT);
    }

    /** Holds the tab that can be seen, and nothing while the dock takes no room. */
    public ReadOnlyObjectProperty<Optional<Tab>> front() {
        return front.getReadOnlyProperty();
    }

    public boolean isInFront(String title) {
        return front.get().filter(tab -> tab.getId().equals(idOf(title))).isPresent();
    }

    /** Brings a tab to the front, and unfolds the dock. */
    public void show(Tab tab) {
        if (arranging) {
            // A panel may ask this on hearing that it has been selected, while the tabs are only half changed.
            Platform.runLater(() -> show(tab));
            return;
        }
        asked.add(tab);
        layouts.setFrontTab(titleOf(tab));
    }

    public void fold() {
        layouts.setFrontTab("");
    }

    /** Says whether a panel has nothing to show. Then it stays away until it is asked for. */
    public void setEmpty(Tab tab, boolean isEmpty) {
        if (isEmpty ? empty.add(tab) : empty.remove(tab)) {
            asked.remove(tab);
            // Problems come and go with every keystroke, and the dock must not do the same.
            if (isEmpty && tab.isSelected()) {
                layouts.setFrontTab(layouts.current().frontTab);
            }
            arrange();
        }
    }

    /** Shows what the layout asks for, from now on. Call it once all the panels have been added. */
    public void start() {
        started = true;
        layouts.watch(this::arrange);
    }

    private void arrange() {
        if (!started || arranging) {
            return;
        }
        arranging = true;
        try {
            Optional<Tab> shown = wantedInFront();
            List<Tab> tabs = shown.map(this::tabsAround).orElse(List.of());
            shown.map(unbuilt::remove).ifPresent(build -> shown.get().setContent(build.get()));
            Widgets.arrange(strip.getTabs(), tabs);
            front.set(shown);
            shown.ifPresent(strip.getSelectionModel()::select);
        } finally {
            arranging = false;
        }
    }

    private Optional<Tab> wantedInFront() {
        if (layouts.frontTab().isEmpty()) {
            return Optional.empty();
        }
        return Stream.of(layouts.frontTab(), layouts.current().frontTab)
                .flatMap(title -> tab(title).stream())
                .filter(tab -> !empty.contains(tab) || asked.contains(tab))
                .findFirst();
    }

    private List<Tab> tabsAround(Tab shown) {
        Stream<Tab> usual = layouts.current().tabs.stream().flatMap(title -> tab(title).stream());
        return Stream.concat(usual, Stream.of(shown)).distinct().toList();
    }
}
