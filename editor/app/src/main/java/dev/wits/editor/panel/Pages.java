package dev.wits.editor.panel;

import dev.wits.editor.canvas.Overlay;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.editor.tree.TreePage;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Outline;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The tabs in the middle of the window. Only the one in front is kept up to date with every change. */
public final class Pages extends StackPane implements Navigator {
    private final Session session;
    private final Overlay overlay;
    private final Theme theme;
    private final TabPane tabs = new TabPane();
    private final Label emptyHint =
            Widgets.placeholder("Pick a tree in the project list, or make one with File › New tree.");
    private boolean navigating;

    public Pages(Session session, Overlay overlay, Theme theme) {
        this.session = session;
        this.overlay = overlay;
        this.theme = theme;
        tabs.setId("pages");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.SELECTED_TAB);
        tabs.setStyle("-fx-open-tab-animation: none; -fx-close-tab-animation: none;");
        tabs.getSelectionModel().selectedItemProperty().addListener((property, before, tab) -> turnedTo(tab));
        getStyleClass().add("well");
        getChildren().addAll(tabs, emptyHint);
        session.watch(this::refresh);
    }

    /** Opens what a designer should see first: a file that needs mending, or else the main behaviour. */
    public void openFirst() {
        session.outline().mainBehavior().map(Address::of).ifPresent(this::reveal);
        session.workspace().documents().stream()
                .flatMap(document -> document.problem().stream())
                .findFirst()
                .ifPresent(
                        problem -> showText(problem.file(), problem.location().offset()));
    }

    public Optional<Page> current() {
        return Optional.ofNullable(tabs.getSelectionModel().getSelectedItem()).map(Pages::pageOf);
    }

    public Optional<TreePage> currentTree() {
        return current().filter(TreePage.class::isInstance).map(TreePage.class::cast);
    }

    public void closeCurrent() {
        tabs.getTabs().remove(tabs.getSelectionModel().getSelectedItem());
    }

    @Override
    public void reveal(Address element, List<String> callers) {
        Element definition = session.workspace().find(element.definition()).orElse(null);
        if (definition != null && Outline.isTree(definition)) {
            TreePage page = (TreePage)
                    turnTo(element.definition(), () -> new TreePage(definition, session, this, overlay, theme));
            if (!callers.isEmpty() || element.equals(element.definition())) {
                page.setCallers(callers);
            }
            page.focusOn(element);
        } else if (definition != null && Outline.isBehavior(definition)) {
            showText(
                    element.file(),
                    session.workspace().find(element).orElse(definition).start());
        } else if (definition == null
                || (element.path().isEmpty() && tabOf(element).isPresent())) {
            session.workspace()
                    .document(element.file())
                    .ifPresent(document ->
                            turnTo(Address.ofFile(element.file()), () -> new TextPage(session, element.file())));
        } else if (!element.path().isEmpty()) {
            session.select(element);
        }
    }

    @Override
    public void showText(String file, int offset) {
        if (session.workspace().document(file).isPresent()) {
            ((TextPage) turnTo(Address.ofFile(file), () -> new TextPage(session, file))).goTo(offset);
            session.select(Address.ofFile(file));
        }
    }

    private Optional<Tab> tabOf(Address subject) {
        return List.copyOf(tabs.getTabs()).stream()
                .filter(tab -> pageOf(tab).subject().file().equals(subject.file()) && update(tab))
                .filter(tab -> pageOf(tab).subject().equals(subject))
                .findFirst();
    }

    private Page turnTo(Address subject, Supplier<Page> fresh) {
        navigating = true;
        Tab tab = tabOf(subject).orElseGet(() -> {
            Page page = fresh.get();
            Tab added = new Tab("", page.node());
            added.setUserData(page);
            tabs.getTabs().add(added);
            return added;
        });
        tabs.getSelectionModel().select(tab);
        navigating = false;
        refresh();
        return pageOf(tab);
    }

    private void turnedTo(@Nullable Tab tab) {
        emptyHint.setVisible(tab == null);
        if (!navigating) {
            // The tab pane is in the middle of a change, and selecting may close a tab.
            Platform.runLater(() -> {
                refresh();
                Address subject = current().map(Page::subject).orElse(Address.ofFile(""));
                if (session.selected()
                        .map(Address::of)
                        .filter(subject::contains)
                        .isEmpty()) {
                    session.select(subject);
                }
            });
        }
    }

    private void refresh() {
        Optional.ofNullable(tabs.getSelectionModel().getSelectedItem()).ifPresent(this::update);
        for (Tab tab : tabs.getTabs()) {
            Page page = pageOf(tab);
            tab.setText(
                    page.title() + (session.workspace().isDirty(page.subject().file()) ? " •" : ""));
        }
    }

    /** Brings a tab up to date, or closes it and returns false if what it showed has gone. */
    private boolean update(Tab tab) {
        boolean alive = pageOf(tab).refresh();
        if (!alive) {
            tabs.getTabs().remove(tab);
        }
        return alive;
    }

    private static Page pageOf(Tab tab) {
        return (Page) tab.getUserData();
    }
}
