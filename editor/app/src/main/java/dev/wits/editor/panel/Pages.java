package dev.wits.editor.panel;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Page;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.names.ElementQueries;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The tabs in the middle of the window. Only the one in front is redrawn with every change. */
public final class Pages extends StackPane implements Navigator {
    static final Icon FILE = new Icon(MaterialDesignF.FILE_DOCUMENT_OUTLINE, Tone.MUTED);

    private final EditorSession session;
    private final Map<Predicate<Element>, Function<Element, Page>> kinds = new LinkedHashMap<>();
    private final TabPane tabs = new TabPane();
    private final Label emptyHint = Widgets.placeholder("Opening the project…");

    /** What was selected as each page was left, to select again when the user turns back to it. */
    private final Map<Page, List<Element>> leftSelected = new WeakHashMap<>();

    private boolean navigating;

    public Pages(EditorSession session) {
        this.session = session;
        tabs.setId("pages");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.setTabDragPolicy(TabPane.TabDragPolicy.REORDER);
        tabs.setStyle("-fx-open-tab-animation: none; -fx-close-tab-animation: none;");
        tabs.getSelectionModel().selectedItemProperty().addListener((property, before, tab) -> turned(before, tab));
        tabs.getTabs().addListener((ListChangeListener<Tab>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(tab -> pageOf(tab).close());
            }
        });
        getStyleClass().add("well");
        getChildren().addAll(tabs, emptyHint);
        session.watch(this::refresh);
        session.whenChecked(
                unused -> emptyHint.setText("Pick something in the project list, or make it with File › New."));
    }

    @Override
    public void register(Predicate<Element> shows, Function<Element, Page> open) {
        kinds.put(shows, open);
    }

    /** Returns what the tabs show, from the left. */
    public List<Address> subjects() {
        return tabs.getTabs().stream().map(tab -> pageOf(tab).subject()).toList();
    }

    /** Calls a watcher whenever a tab opens, closes or moves. */
    void watchOrder(Runnable watcher) {
        tabs.getTabs().addListener((InvalidationListener) unused -> watcher.run());
    }

    /** Adds tabs without drawing them, for those of the subjects that have a page. */
    void openBehind(List<Address> subjects) {
        navigating = true;
        for (Address subject : subjects) {
            if (subject.path().isEmpty()) {
                tabFor(subject, () -> new TextPage(session, subject.file()));
            } else {
                session.workspace()
                        .find(subject)
                        .ifPresent(element ->
                                kindOf(element).ifPresent(kind -> tabFor(subject, () -> kind.apply(element))));
            }
        }
        navigating = false;
    }

    @Override
    public Optional<Page> current() {
        return Optional.ofNullable(tabs.getSelectionModel().getSelectedItem()).map(Pages::pageOf);
    }

    @Override
    public void close(Address subject) {
        tabOf(subject).ifPresent(tabs.getTabs()::remove);
    }

    public void closeCurrent() {
        tabs.getTabs().remove(tabs.getSelectionModel().getSelectedItem());
    }

    public void closeOthers() {
        tabs.getTabs().retainAll(tabs.getSelectionModel().getSelectedItem());
    }

    /** Turns to the tab whose header a node is part of, and returns whether there is one. */
    public boolean turnToTabAt(Node node) {
        // The skin notes on each header whose it is.
        if (node.getProperties().get(Tab.class) instanceof Tab tab
                && tabs.getTabs().contains(tab)) {
            tabs.getSelectionModel().select(tab);
            return true;
        }
        return node.getParent() != null && turnToTabAt(node.getParent());
    }

    /** Turns to the tab so many places to the right, going round at the ends. */
    public void turn(int places) {
        tabs.getSelectionModel()
                .select(Math.floorMod(
                        tabs.getSelectionModel().getSelectedIndex() + places,
                        tabs.getTabs().size()));
        current().ifPresent(Page::focus);
    }

    @Override
    public void reveal(Address address, List<Element> callers) {
        Element element = session.workspace().find(address).orElse(null);
        if (element == null || address.path().isEmpty()) {
            revealFile(address.file(), element == null);
            return;
        }
        boolean inFront = current().map(Page::subject).equals(Optional.of(address));
        Element subject = inFront || address.equals(address.definition()) ? element : nearestWithPage(element);
        kindOf(subject).ifPresent(kind -> {
            Page page = turnTo(Address.of(subject), () -> kind.apply(subject));
            if (!callers.isEmpty() || (subject.equals(element) && !inFront)) {
                page.setCallers(callers);
            }
        });
        session.select(address);
        current().ifPresent(Page::showSelection);
    }

    /** A file as a whole is worth turning to only if it is open as text, or cannot be shown in any other way. */
    private void revealFile(String file, boolean lost) {
        boolean broken = lost
                && session.documents().stream()
                        .anyMatch(document -> document.name().equals(file)
                                && document.problem().isPresent());
        if (broken || tabOf(Address.ofFile(file)).isPresent()) {
            turnTo(Address.ofFile(file), () -> new TextPage(session, file));
        }
    }

    private Element nearestWithPage(Element element) {
        Element parent = element.parent().orElseThrow();
        return kindOf(parent).isPresent() || ElementQueries.isDefinition(parent) ? parent : nearestWithPage(parent);
    }

    private Optional<Function<Element, Page>> kindOf(Element subject) {
        return kinds.entrySet().stream()
                .filter(kind -> kind.getKey().test(subject))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    @Override
    public void open(Address address, List<Element> callers) {
        session.workspace()
                .find(address)
                .ifPresent(subject -> kindOf(subject).ifPresent(kind -> {
                    Page page = turnTo(address, () -> kind.apply(subject));
                    page.setCallers(callers);
                    page.focus();
                }));
        reveal(address, callers);
    }

    @Override
    public void showText(String file, int offset) {
        if (session.workspace().document(file).isPresent()) {
            ((TextPage) turnTo(Address.ofFile(file), () -> new TextPage(session, file))).goTo(offset);
            session.select(Address.ofFile(file));
        }
    }

    private Optional<Tab> tabOf(Address subject) {
        return tabs.getTabs().stream()
                .filter(tab -> pageOf(tab).subject().equals(subject))
                .findFirst();
    }

    private Page turnTo(Address subject, Supplier<Page> fresh) {
        navigating = true;
        try {
            tabs.getSelectionModel().select(tabFor(subject, fresh));
        } finally {
            navigating = false;
        }
        Page page = current().orElseThrow();
        refresh();
        return page;
    }

    private Tab tabFor(Address subject, Supplier<Page> fresh) {
        return tabOf(subject).orElseGet(() -> {
            Page page = fresh.get();
            Tab added = new Tab("", page.node());
            added.setUserData(page);
            added.setGraphic(Widgets.icon(session.workspace()
                    .find(subject)
                    .filter(unused -> !subject.path().isEmpty())
                    .map(element -> ElementQueries.isDefinition(element)
                            ? Icon.of(element)
                            : new Icon(MaterialDesignS.SUBDIRECTORY_ARROW_RIGHT, Tone.ACCENT))
                    .orElse(FILE)));
            tabs.getTabs().add(added);
            return added;
        });
    }

    private void turned(@Nullable Tab from, @Nullable Tab to) {
        emptyHint.setVisible(to == null);
        if (from != null) {
            leftSelected.put(pageOf(from), session.picked());
        }
        if (!navigating) {
            // The tab pane is in the middle of a change, and selecting may close a tab.
            Platform.runLater(this::selectOnThePageInFront);
        }
    }

    private void selectOnThePageInFront() {
        Address subject = current().map(Page::subject).orElse(Address.ofFile(""));
        List<Element> earlier =
                session.followAll(current().map(leftSelected::get).orElse(List.of()));
        session.select(Stream.of(session.picked(), earlier)
                .map(elements -> elements.stream()
                        .map(Address::of)
                        .filter(subject::contains)
                        .toList())
                .filter(inside -> !inside.isEmpty())
                .findFirst()
                .orElse(List.of(subject)));
    }

    private void refresh() {
        tabs.getTabs().removeIf(tab -> !pageOf(tab).follow());
        current().ifPresent(Page::refresh);
        for (Tab tab : tabs.getTabs()) {
            Page page = pageOf(tab);
            tab.setText(page.title()
                    + (session.workspace().isDirtyWithAttachments(page.subject().file()) ? " •" : ""));
        }
    }

    private static Page pageOf(Tab tab) {
        return (Page) tab.getUserData();
    }
}
