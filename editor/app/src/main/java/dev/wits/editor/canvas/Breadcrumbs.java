package dev.wits.editor.canvas;

import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;

/** Says where the designer is: links back to the pages that this one was reached through, then the way into its graph. */
final class Breadcrumbs extends HBox {
    private static final String SEPARATOR = "›";

    private final Workbench bench;
    private final Supplier<Element> subject;
    private final Label path = Widgets.label("", "crumb-path");
    private List<Element> callers = List.of();
    private List<String> titles = List.of();

    Breadcrumbs(Workbench bench, Supplier<Element> subject) {
        this.bench = bench;
        this.subject = subject;
        getStyleClass().add("crumbs");
        setMinWidth(0);
        path.setId("graph-path");
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    }

    void setCallers(List<Element> latest) {
        callers = latest;
    }

    /** Returns the callers and the subject itself. */
    List<Element> trail() {
        callers = bench.session().followAll(callers);
        return Stream.concat(callers.stream(), Stream.of(subject.get())).toList();
    }

    void show(List<PlacedPiece> inGraph) {
        path.setText(inGraph.stream()
                .map(step -> SEPARATOR + "  " + step.piece().title())
                .collect(Collectors.joining("  ")));
        List<String> latest = trail().stream().map(ElementPage::titleOf).toList();
        if (latest.equals(titles)) {
            return;
        }
        titles = latest;
        List<Node> crumbs = new ArrayList<>();
        for (int depth = 0; depth < titles.size() - 1; depth++) {
            crumbs.add(linkTo(depth));
            crumbs.add(Widgets.unshrinkable(Widgets.label(SEPARATOR, "crumb-path")));
        }
        crumbs.add(Widgets.unshrinkable(Widgets.label(titles.get(titles.size() - 1), "crumb-here")));
        crumbs.add(path);
        getChildren().setAll(crumbs);
    }

    private Hyperlink linkTo(int depth) {
        Hyperlink link =
                Widgets.styled(Widgets.link("crumb-" + depth, titles.get(depth), () -> goBack(depth)), "crumb");
        link.setFocusTraversable(false);
        return link;
    }

    void goBack(int depth) {
        List<Element> trail = trail();
        bench.navigator().open(Address.of(trail.get(depth)), trail.subList(0, depth));
        bench.page(GraphPage.class).ifPresent(page -> page.surface().returnFrom(trail.get(depth + 1)));
    }
}
