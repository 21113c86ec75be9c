package dev.wits.editor.scenario;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** What a press on the level does. */
enum Tool {
    SELECT("Select", "V", MaterialDesignC.CURSOR_DEFAULT_OUTLINE, "Drag to move things. Shift-drag selects several."),
    WALL("Paint walls", "W", MaterialDesignW.WALL, "Drag to paint walls. With Shift, a solid block."),
    ERASE("Erase walls", "E", MaterialDesignE.ERASER, "Drag to erase walls. With Shift, a whole block."),
    RECTANGLE("Rectangle", "R", MaterialDesignR.RECTANGLE_OUTLINE, "Drag out a room. With Shift, a solid block."),
    REGION(
            "Region",
            "G",
            MaterialDesignV.VECTOR_POLYGON,
            "Drag out a rectangle, or click each corner and then the first again. Escape cancels.");

    final String label;
    final String key;

    @SuppressWarnings("ImmutableEnumChecker") // Symbols are constants of enums too.
    final Ikon symbol;

    final String hint;

    Tool(String label, String key, Ikon symbol, String hint) {
        this.label = label;
        this.key = key;
        this.symbol = symbol;
        this.hint = hint;
    }

    /** Tells whether it changes the walls, which only a level of our own format allows. */
    boolean paints() {
        return this != SELECT && this != REGION;
    }
}
