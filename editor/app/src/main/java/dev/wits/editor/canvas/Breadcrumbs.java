package dev.wits.editor.canvas;

import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The way back from a graph to those through which it was reached. */
final class Breadcrumbs extends HBox {
    private final Workbench bench;
    private List<Element> callers = List.of();
    private List<String> titles = List.of();

    Breadcrumbs(Workbench bench) {
        this.bench = bench;
        getStyleClass().add("breadcrumbs");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setPickOnBounds(false);
    }

    void setCallers(List<Element> latest) {
        callers = latest;
    }

    /** Returns the callers and the subject itself. A part is always reached through its definition. */
    List<Element> trailTo(Element subject) {
        List<Element> trail = new ArrayList<>();
        callers.forEach(caller -> bench.session().workspace().follow(caller).ifPresent(trail::add));
        callers = List.copyOf(trail);
        Element definition = Identities.definitionOf(subject);
        if (!definition.equals(subject) && !trail.contains(definition)) {
            trail.add(definition);
        }
        trail.add(subject);
        return trail;
    }

    void show(Supplier<Element> subject) {
        List<String> latest =
                trailTo(subject.get()).stream().map(ElementPage::titleOf).toList();
        if (latest.equals(titles)) {
            return;
        }
        titles = latest;
        getChildren().clear();
        for (int i = 0; i < titles.size() - 1; i++) {
            int depth = i;
            Hyperlink link = new Hyperlink(titles.get(i));
            link.setFocusTraversable(false);
            link.setOnAction(event -> goBack(trailTo(subject.get()), depth));
            getChildren().addAll(link, Widgets.styled(new Label("›"), "muted"));
        }
        Label here = Widgets.styled(new Label(titles.get(titles.size() - 1)), "muted");
        here.setMouseTransparent(true);
        getChildren().add(here);
    }

    /** The pages of the parts that it leaves are closed, or every state and option would leave a tab behind. */
    void goBack(List<Element> trail, int depth) {
        bench.navigator().open(Address.of(trail.get(depth)), trail.subList(0, depth));
        bench.page(GraphPage.class).ifPresent(page -> page.returnFrom(trail.get(depth + 1)));
        trail.stream()
                .skip(depth + 1L)
                .filter(left -> !Identities.definitionOf(left).equals(left))
                .forEach(part -> bench.navigator().close(Address.of(part)));
    }
}
