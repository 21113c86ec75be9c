package dev.wits.editor.panel;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The project's definitions by kind, and the files that are too broken to list any. */
public final class ProjectList extends VBox {
    private final EditorSession session;
    private final Navigator navigator;
    private final Supplier<List<MenuItem>> commands;
    private final ProjectRows rows = new ProjectRows();
    private final TextField filter = Widgets.field("project-filter", "Filter by name");
    private final ListView<ProjectRows.Row> list = new ListView<>();
    private final Label nothing = Widgets.placeholder("");
    private final ContextMenu menu = new ContextMenu();
    private List<ProjectRows.Item> items = List.of();
    private List<Object> listedFrom = List.of();
    private Optional<Address> front = Optional.empty();

    /** {@code commands} makes the menu items for what can be done to the selected definition. */
    public ProjectList(EditorSession session, Navigator navigator, Node newButton, Supplier<List<MenuItem>> commands) {
        this.session = session;
        this.navigator = navigator;
        this.commands = commands;

        filter.textProperty().addListener(unused -> showMatches());
        list.setId("project");
        list.setPlaceholder(nothing);
        list.setCellFactory(unused -> new Cell());
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        setMargin(filter, new Insets(0, 12, 6, 12));
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Widgets.header(Widgets.heading(session.workspace().name()), newButton), filter, list);
        session.watch(this::refresh);
    }

    public void focusFilter() {
        filter.requestFocus();
    }

    private void refresh() {
        List<Object> sources = List.of(session.documents(), session.diagnosis());
        Optional<Address> nowFront =
                navigator.current().map(page -> page.subject().definition());
        boolean turned = !nowFront.equals(front);
        if (!turned && sources.equals(listedFrom)) {
            return;
        }
        listedFrom = sources;
        front = nowFront;
        items = ProjectRows.itemsOf(session.outline(), session.diagnosis());
        if (turned) {
            frontItem().ifPresent(item -> rows.unfold(item.group()));
        }
        showRows();
        if (turned) {
            scrollToSelection();
        }
    }

    private Optional<ProjectRows.Item> frontItem() {
        return items.stream()
                .filter(item -> front.equals(Optional.of(item.address())))
                .findFirst();
    }

    private void showRows() {
        List<ProjectRows.Row> latest = rows.rowsOf(items, SearchQuery.of(filter.getText()));
        if (!latest.equals(list.getItems())) {
            list.getItems().setAll(latest);
        }
        nothing.setText(items.isEmpty() ? "Nothing here yet.\nPress + to make a tree." : "Nothing has that name.");
        list.getSelectionModel().clearSelection();
        frontItem().filter(latest::contains).ifPresent(list.getSelectionModel()::select);
    }

    /** Selects the best match, so that Enter opens it. */
    private void showMatches() {
        showRows();
        SearchQuery query = SearchQuery.of(filter.getText());
        items.stream()
                .filter(item -> !query.isEmpty() && list.getItems().contains(item))
                .min(Comparator.comparingInt(
                        item -> query.distanceTo(item.label(), item.group()).orElseThrow()))
                .ifPresent(list.getSelectionModel()::select);
        scrollToSelection();
    }

    /** Scrolls no further than it must, so that a row which has just been clicked stays under the pointer. */
    private void scrollToSelection() {
        int index = list.getSelectionModel().getSelectedIndex();
        if (index >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            list.layout();
            flow.scrollTo(index);
        }
    }

    private void key(KeyEvent event) {
        if (event.isAltDown() || event.isShortcutDown()) {
            return;
        }
        MultipleSelectionModel<ProjectRows.Row> selection = list.getSelectionModel();
        switch (event.getCode()) {
            case ENTER -> Optional.ofNullable(selection.getSelectedItem()).ifPresent(this::activate);
            case DOWN -> selection.selectNext();
            case UP -> selection.selectPrevious();
            case ESCAPE -> filter.clear();
            default -> {
                return;
            }
        }
        scrollToSelection();
        event.consume();
    }

    private void activate(ProjectRows.Row row) {
        if (row instanceof ProjectRows.Item item) {
            open(item);
        } else if (row instanceof ProjectRows.Heading heading) {
            int index = list.getItems().indexOf(heading);
            rows.toggle(heading.title());
            showRows();
            if (list.isFocusVisible()) {
                list.getSelectionModel().select(index);
            }
        }
    }

    private void open(ProjectRows.Item item) {
        session.workspace()
                .document(item.address().file())
                .flatMap(Document::problem)
                .ifPresentOrElse(navigator::showText, () -> navigator.open(item.address()));
    }

    /** Commands work on the selection in the page in front, so the definition becomes both. */
    private void showMenu(ProjectRows.Item item, ContextMenuEvent event) {
        open(item);
        menu.getItems().setAll(Widgets.menuItem("Open", () -> open(item)));
        List<MenuItem> others = commands.get();
        if (!others.isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
            menu.getItems().addAll(others);
        }
        menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }

    private final class Cell extends ListCell<ProjectRows.Row> {
        private final Label label = new Label();
        private final Label note = Widgets.unshrinkable(Widgets.label("", "hint"));
        private final HBox line = Widgets.row("row", label, Widgets.spacer(), note);

        private @Nullable Icon shownIcon;

        Cell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && getItem() != null) {
                    activate(getItem());
                }
            });
            setOnContextMenuRequested(event -> {
                if (getItem() instanceof ProjectRows.Item item) {
                    showMenu(item, event);
                }
            });
            // Only a name that is cut short needs one.
            LazyTooltips.install(
                    this, () -> getItem() != null && label.prefWidth(-1) > label.getWidth() + 1 ? label.getText() : "");
        }

        @Override
        protected void updateItem(ProjectRows.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : line);
            note.setGraphic(row == null ? null : row.mark().map(Widgets::icon).orElse(null));
            Widgets.setState(this, "heading", row instanceof ProjectRows.Heading);
            if (row instanceof ProjectRows.Item item) {
                show(item.label(), item.icon(), "");
            } else if (row instanceof ProjectRows.Heading heading) {
                Ikon arrow = heading.isFolded() ? MaterialDesignC.CHEVRON_RIGHT : MaterialDesignC.CHEVRON_DOWN;
                show(heading.title(), new Icon(arrow, Tone.MUTED), String.valueOf(heading.count()));
            }
        }

        private void show(String text, Icon icon, String count) {
            label.setText(text);
            if (!icon.equals(shownIcon)) {
                shownIcon = icon;
                label.setGraphic(Widgets.icon(icon));
            }
            note.setText(count);
        }
    }
}
