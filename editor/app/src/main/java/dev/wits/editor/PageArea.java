package dev.wits.editor;

import dev.wits.editor.theme.Widgets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The pages, between the banners. The followed agent's name stands at the right of their tabs. */
final class PageArea extends BorderPane {
    PageArea(Region pages, Node following, Node banners, Node gameNotice) {
        StackPane.setAlignment(following, Pos.TOP_RIGHT);
        StackPane middle = Widgets.styled(new StackPane(pages, following), "page-area");
        following.visibleProperty().subscribe(shown -> Widgets.setState(middle, "following", shown));
        middle.setMinSize(0, 0);
        pages.setMinSize(0, 0);
        setCenter(middle);
        setTop(banners);
        setBottom(gameNotice);
    }
}
