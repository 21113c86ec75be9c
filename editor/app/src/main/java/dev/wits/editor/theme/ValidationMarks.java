package dev.wits.editor.theme;

import dev.wits.diagram.paint.Icon;
import dev.wits.schema.text.Finding;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.decoration.Decoration;
import org.controlsfx.control.decoration.GraphicDecoration;
import org.jspecify.annotations.Nullable;

/** Marks a box whose text is at fault: with a symbol on its corner and, for an error, an outline. */
public final class ValidationMarks {
    private record Mark(Icon icon, Decoration decoration) {}

    private ValidationMarks() {}

    public static void setInvalid(Region box, boolean invalid) {
        set(box, invalid ? Icon.ERROR : null);
    }

    /** Shows {@link Icon#ERROR}, {@link Icon#WARNING}, or for null no mark. */
    public static void set(Region box, @Nullable Icon icon) {
        if (box.getProperties().get(Mark.class) instanceof Mark old) {
            if (old.icon().equals(icon)) {
                return;
            }
            old.decoration().removeDecoration(box);
            box.getProperties().remove(Mark.class);
        }
        Widgets.setState(box, "invalid", Icon.ERROR.equals(icon));
        if (icon != null) {
            Node symbol = Widgets.styled(new StackPane(Widgets.icon(icon)), "validation-mark");
            symbol.setMouseTransparent(true);
            symbol.setViewOrder(-1);
            // It is applied directly, because the library's Decorator would replace the root of the scene.
            Decoration decoration = new GraphicDecoration(symbol, Pos.TOP_RIGHT, -3, 2);
            decoration.applyDecoration(box);
            box.getProperties().put(Mark.class, new Mark(icon, decoration));
        }
    }

    public static Icon of(Finding problem) {
        return problem.isError() ? Icon.ERROR : Icon.WARNING;
    }

    public static Icon worse(Icon one, Icon other) {
        return one.equals(Icon.ERROR) ? one : other;
    }
}
