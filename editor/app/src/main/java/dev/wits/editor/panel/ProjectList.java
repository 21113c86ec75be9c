package dev.wits.editor.panel;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The project's definitions, and the files that are too broken to list any. */
public final class ProjectList extends VBox {
    private static final List<String> ORDER = List.of(
            "Tree", "Machine", "Utility", "Target", "Consideration", "Archetype", "Blackboard", "Enum", "Scenario");

    private final Session session;
    private final Navigator navigator;
    private final ListView<Item> list = new ListView<>();

    private record Item(String label, Icon icon, Address address) {}

    public ProjectList(Session session, Navigator navigator, Node newButton) {
        this.session = session;
        this.navigator = navigator;
        list.setId("project");
        list.setPlaceholder(Widgets.placeholder("Nothing here yet.\nPress + to make a tree."));
        list.setCellFactory(unused -> new Cell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::open);
            }
        });
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Widgets.header(Widgets.heading(session.workspace().name()), newButton), list);
        session.watch(this::refresh);
    }

    private void refresh() {
        List<Item> items = new ArrayList<>();
        session.workspace().documents().stream()
                .filter(document -> document.problem().isPresent())
                .forEach(document -> items.add(new Item(document.name(), Icon.ERROR, Address.ofFile(document.name()))));
        List<Element> definitions = session.outline().definitions();
        definitions.stream()
                .filter(definition -> !definition.is("Test"))
                .sorted(Comparator.comparingInt(ProjectList::rank))
                .forEach(definition -> items.add(
                        item(definition.is("Project") ? "Settings" : Identities.label(definition), definition)));
        Map<String, List<Element>> tests = definitions.stream()
                .filter(definition -> definition.is("Test"))
                .collect(Collectors.groupingBy(test -> test.source().name(), TreeMap::new, Collectors.toList()));
        tests.forEach((file, inFile) -> {
            String subject = tests.size() == 1 ? "Tests" : inFile.get(0).value("Behavior") + " tests";
            items.add(item(subject + " (" + inFile.size() + ")", inFile.get(0)));
        });
        if (!items.equals(list.getItems())) {
            list.getItems().setAll(items);
        }
        Optional<Address> selected = session.selected().map(Address::of).map(Address::definition);
        items.stream()
                .filter(item -> selected.equals(Optional.of(item.address())))
                .findFirst()
                .ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
    }

    private static int rank(Element definition) {
        return (int) ORDER.stream().takeWhile(tag -> !definition.is(tag)).count();
    }

    private static Item item(String label, Element definition) {
        return new Item(label, Icon.of(Catalogue.typeOf(definition).orElse(null)), Address.of(definition));
    }

    private void open(Item item) {
        session.workspace()
                .document(item.address().file())
                .flatMap(Document::problem)
                .ifPresentOrElse(
                        problem -> navigator.showText(
                                problem.file(), problem.location().offset()),
                        () -> navigator.open(item.address(), List.of()));
    }

    private final class Cell extends ListCell<Item> {
        Cell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(ProjectList.this::open));
        }

        @Override
        protected void updateItem(@Nullable Item item, boolean empty) {
            super.updateItem(item, empty);
            setText(item == null ? null : item.label());
            setGraphic(item == null ? null : Widgets.icon(item.icon()));
        }
    }
}
