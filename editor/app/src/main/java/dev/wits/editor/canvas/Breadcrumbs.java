package dev.wits.editor.canvas;

import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Workbench;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.TreeItem;
import org.controlsfx.control.BreadCrumbBar;

/** The way back from a graph to those through which it was reached. */
final class Breadcrumbs extends BreadCrumbBar<String> {
    private final Workbench bench;
    private final Supplier<Element> subject;
    private List<Element> callers = List.of();
    private List<String> titles = List.of();

    Breadcrumbs(Workbench bench, Supplier<Element> subject) {
        this.bench = bench;
        this.subject = subject;
        setAutoNavigationEnabled(false);
        setFocusTraversable(false);
        setPickOnBounds(false);
        setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        setCrumbFactory(crumb -> {
            Button button = new BreadCrumbButton(crumb.getValue());
            button.setFocusTraversable(false);
            // The last one is the page itself.
            button.setDisable(crumb.isLeaf());
            return button;
        });
        setOnCrumbAction(event -> goBack(depthOf(event.getSelectedCrumb())));
    }

    private static int depthOf(TreeItem<String> crumb) {
        return crumb.getParent() == null ? 0 : 1 + depthOf(crumb.getParent());
    }

    void setCallers(List<Element> latest) {
        callers = latest;
        show();
    }

    /** Returns the callers and the subject itself. A part is always reached through its definition. */
    List<Element> trail() {
        List<Element> trail = new ArrayList<>(bench.session().followAll(callers));
        callers = List.copyOf(trail);
        Element definition = NodeIds.definitionOf(subject.get());
        if (!definition.equals(subject.get()) && !trail.contains(definition)) {
            trail.add(definition);
        }
        trail.add(subject.get());
        return trail;
    }

    void show() {
        List<String> latest = trail().stream().map(ElementPage::titleOf).toList();
        if (!latest.equals(titles)) {
            titles = latest;
            setSelectedCrumb(buildTreeModel(titles.toArray(String[]::new)));
        }
    }

    /** The pages of the parts that it leaves are closed, or every state and option would leave a tab behind. */
    void goBack(int depth) {
        List<Element> trail = trail();
        bench.navigator().open(Address.of(trail.get(depth)), trail.subList(0, depth));
        bench.page(GraphPage.class).ifPresent(page -> page.returnFrom(trail.get(depth + 1)));
        trail.stream()
                .skip(depth + 1L)
                .filter(left -> !ElementQueries.isDefinition(left))
                .forEach(part -> bench.navigator().close(Address.of(part)));
    }
}
