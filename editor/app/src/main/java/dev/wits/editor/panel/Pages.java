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

/** The tabs in the middle of the window. Only the one in front is redrawn with every change. */
public final class Pages extends StackPane implements Navigator {
    static final Icon FILE = new Icon(MaterialDesignF.FILE_DOCUMENT_OUTLINE, Tone.MUTED);

    private final EditorSession session;
    private final PageKinds kinds = new PageKinds();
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
                change.getRemoved().forEach(tab -> PageStack.of(tab).close());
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
        kinds.register(shows, open);
    }

    @Override
    public Optional<Page> create(Element subject) {
        return kinds.create(subject);
    }

    /** Returns what the tabs were opened for, from the left. */
    public List<Address> subjects() {
        return tabs.getTabs().stream()
                .map(tab -> PageStack.of(tab).first().subject())
                .toList();
    }

    Optional<Address> frontSubject() {
        return front().map(stack -> stack.first().subject());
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
                textTab(subject.file());
            } else {
                session.workspace()
                        .find(subject.definition())
                        .filter(kinds::hasPage)
                        .ifPresent(this::tabFor);
            }
        }
        navigating = false;
    }

    private Optional<PageStack> front() {
        return Optional.ofNullable(tabs.getSelectionModel().getSelectedItem()).map(PageStack::of);
    }

    @Override
    public Optional<Page> current() {
        return front().map(stack -> stack.top().inFocus());
    }

    @Override
    public List<Page> onShow() {
        return front().map(stack -> stack.top().withInsets()).orElse(List.of());
    }

    @Override
    public void close(Address subject) {
        tabOf(subject).map(PageStack::tab).ifPresent(tabs.getTabs()::remove);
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
        boolean inFront =
                front().filter(stack -> stack.top().subject().equals(address)).isPresent();
        Element subject = inFront || ElementQueries.isDefinition(element)
                ? element
                : element.parent().orElseThrow();
        turnTo(kinds.wayTo(subject, callers), callers, !subject.equals(element));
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
            bringForward(() -> textTab(file));
        }
    }

    @Override
    public void open(Address address, List<Element> callers) {
        Optional<Element> subject = session.workspace()
                .find(address)
                .filter(found -> !address.path().isEmpty() && kinds.hasPage(found));
        subject.ifPresent(found -> turnTo(kinds.wayTo(found, callers), callers, false));
        reveal(address, subject.isPresent() ? List.of() : callers);
        subject.flatMap(found -> current()).ifPresent(Page::focus);
    }

    /**
     * Shows the last of some subjects, going on from as far along the way as the tab in front has come.
     *
     * @param inPlace whether to unfold the rest of the way, rather than give the last one the whole tab
     */
    private void turnTo(List<Element> way, List<Element> calls, boolean inPlace) {
        if (way.isEmpty()) {
            return;
        }
        List<Address> subjects = Address.ofAll(way);
        if (inPlace
                && calls.isEmpty()
                && current().map(Page::subject).equals(Optional.of(subjects.get(way.size() - 1)))) {
            return;
        }
        // Asking for a definition by itself opens its own tab, even if it is unfolded somewhere.
        Optional<Page> inset = onShow().stream()
                .filter(page -> (inPlace || way.size() > 1) && page.subject().equals(subjects.get(0)))
                .findFirst();
        if (inset.isEmpty()
                && front().flatMap(stack -> furthest(stack, subjects)).isEmpty()) {
            bringForward(() -> tabFor(way.get(0)));
        }
        PageStack stack = front().orElseThrow();
        Optional<Page> stacked = furthest(stack, subjects);
        stacked.ifPresent(stack::popTo);
        Page start = stacked.or(() -> inset).orElseThrow();
        List<Element> rest = way.subList(subjects.indexOf(start.subject()) + 1, way.size());
        if (inPlace) {
            unfold(stack, start, rest, calls);
        } else if (!rest.isEmpty()) {
            kinds.create(rest.get(rest.size() - 1)).ifPresent(stack::push);
        }
        refresh();
    }

    private static Optional<Page> furthest(PageStack stack, List<Address> way) {
        return way.stream().flatMap(subject -> stack.pageOf(subject).stream()).reduce((earlier, later) -> later);
    }

    /** A step may be skipped, since a state can show the behaviour that it runs without its {@code Do}. */
    private void unfold(PageStack stack, Page page, List<Element> way, List<Element> calls) {
        if (way.isEmpty()) {
            return;
        }
        for (int step = 0; step < Math.min(2, way.size()); step++) {
            Optional<Page> inner = page.unfoldTo(way.get(step), calls);
            if (inner.isPresent()) {
                unfold(stack, inner.get(), way.subList(step + 1, way.size()), calls);
                return;
            }
        }
        stack.push(kinds.create(way.get(0)).orElseThrow());
        unfold(stack, stack.top(), way.subList(1, way.size()), calls);
    }

    @Override
    public void showText(String file, int offset) {
        if (session.workspace().document(file).isPresent()) {
            ((TextPage) bringForward(() -> textTab(file)).first()).goTo(offset);
            session.select(Address.ofFile(file));
        }
    }

    private Optional<PageStack> tabOf(Address subject) {
        return tabs.getTabs().stream()
                .map(PageStack::of)
                .filter(stack -> stack.first().subject().equals(subject))
                .findFirst();
    }

    private PageStack bringForward(Supplier<PageStack> wanted) {
        navigating = true;
        try {
            tabs.getSelectionModel().select(wanted.get().tab());
        } finally {
            navigating = false;
        }
        PageStack stack = front().orElseThrow();
        refresh();
        return stack;
    }

    private PageStack tabFor(Element definition) {
        return tabOf(Address.of(definition))
                .orElseGet(() -> addTab(kinds.create(definition).orElseThrow(), Icon.of(definition)));
    }

    private PageStack textTab(String file) {
        return tabOf(Address.ofFile(file)).orElseGet(() -> addTab(new TextPage(session, file), FILE));
    }

    private PageStack addTab(Page page, Icon icon) {
        PageStack stack = new PageStack(page, icon);
        tabs.getTabs().add(stack.tab());
        return stack;
    }

    private void turned(@Nullable Tab from, @Nullable Tab to) {
        emptyHint.setVisible(to == null);
        if (from != null) {
            leftSelected.put(PageStack.of(from).top(), session.picked());
        }
        if (!navigating) {
            // The tab pane is in the middle of a change, and selecting may close a tab.
            Platform.runLater(this::selectOnThePageInFront);
        }
    }

    private void selectOnThePageInFront() {
        Optional<Page> top = front().map(PageStack::top);
        Address subject = top.map(Page::subject).orElse(Address.ofFile(""));
        List<Element> earlier = session.followAll(top.map(leftSelected::get).orElse(List.of()));
        session.select(Stream.of(session.picked(), earlier)
                .map(elements -> elements.stream()
                        .map(Address::of)
                        .filter(picked -> onShow().stream()
                                .anyMatch(page -> page.subject().contains(picked)))
                        .toList())
                .filter(inside -> !inside.isEmpty())
                .findFirst()
                .orElse(List.of(subject)));
    }

    private void refresh() {
        tabs.getTabs().removeIf(tab -> !PageStack.of(tab).follow());
        front().ifPresent(stack -> stack.top().refresh());
        tabs.getTabs().forEach(tab -> PageStack.of(tab).showTitle(session.workspace()));
    }
}
