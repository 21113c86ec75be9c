package dev.wits.editor.refactor;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.ItemList;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.names.References;
import dev.wits.workspace.names.TextSearch;
import dev.wits.workspace.names.Usage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The results of a search, or the uses of one thing. They follow the project as it is edited. */
final class SearchPanel extends BorderPane {
    private static final String HINT =
            "Type to search names, settings, scripts and comments.\nOr select something and choose Edit › Find usages.";

    private final Workbench bench;
    private final EditorSession session;
    private final Tab tab;
    private final TextField query = Widgets.field("project-search", "Search the project");
    private final Label summary = Widgets.label("", "muted");

    private final ItemList<Usage> list = new ItemList<>("search-results", UsageCell::new, this::open);
    private final LatestResultWorker searches = new LatestResultWorker();
    private @Nullable Element declaration;
    private List<Object> asked = List.of();

    private record Answer(List<Usage> usages, String summary, String ifNone) {}

    SearchPanel(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();

        query.textProperty().addListener(unused -> {
            declaration = null;
            refresh();
        });
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::leaveQuery);
        summary.setId("search-summary");
        list.show(List.of(), HINT);

        setTop(Widgets.row("search-bar", query, summary));
        setCenter(list);
        tab = bench.dock().add("Search", this);
        tab.selectedProperty().addListener(unused -> refresh());
        session.watch(this::refresh);
    }

    void startTyping() {
        bench.dock().show(tab);
        query.requestFocus();
        query.selectAll();
    }

    void showUsages(Element wanted) {
        query.clear();
        declaration = wanted;
        bench.dock().show(tab);
        refresh();
    }

    private void leaveQuery(KeyEvent key) {
        if ((key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.ENTER)
                && !list.getItems().isEmpty()) {
            key.consume();
            list.requestFocus();
            list.getSelectionModel().selectFirst();
            if (key.getCode() == KeyCode.ENTER) {
                open(list.getItems().get(0));
            }
        }
    }

    private void refresh() {
        if (declaration != null) {
            declaration = session.follow(declaration).orElse(null);
        }
        if (!tab.isSelected() || !session.isChecked()) {
            return;
        }
        Project project = session.diagnosis().project();
        Optional<Address> subject = Optional.ofNullable(declaration).map(Address::of);
        String text = query.getText();
        List<Object> question = List.of(project, subject, text);
        if (!question.equals(asked)) {
            asked = question;
            searches.run(
                    () -> subject.map(address -> usages(project, address)).orElseGet(() -> search(project, text)),
                    this::show);
        }
    }

    private static Answer usages(Project project, Address address) {
        References references = References.of(project);
        String unread = references.unreadFiles().stream()
                .map(file -> " · " + file.name() + " cannot be read, and was left out")
                .collect(Collectors.joining());
        return references
                .declaredAt(address)
                .map(symbol -> {
                    List<Usage> usages = references.usagesOf(symbol);
                    String subject = "the " + symbol.noun() + " " + symbol.name();
                    return new Answer(
                            usages,
                            DisplayText.count(usages.size(), "use") + " of " + subject + unread,
                            "No file uses " + subject + ". The game's own code still may.");
                })
                .orElse(new Answer(List.of(), "", HINT));
    }

    private static Answer search(Project project, String text) {
        List<Usage> found = TextSearch.find(project.files(), text);
        String ifNone = "Nothing in the project says that. Try fewer letters.";
        return text.isBlank()
                ? new Answer(found, "", HINT)
                : new Answer(found, DisplayText.count(found.size(), "result"), ifNone);
    }

    private void show(Answer answer) {
        summary.setText(answer.summary());
        list.show(answer.usages(), answer.ifNone());
    }

    private void open(Usage usage) {
        bench.navigator().reveal(usage.element(), usage.location());
    }
}
