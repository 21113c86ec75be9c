package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.scenario.MapBackground;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.program.value.Space;
import dev.wits.workspace.scenario.LevelSource;
import dev.wits.workspace.scenario.MeshLevel;
import dev.wits.workspace.scenario.UnusableLevel;
import java.util.HashMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** What a scenario's page shows under its tokens, with the source that it was read from. */
interface SourcedGround extends MapBackground {
    /** Reads a level, on any thread. */
    static SourcedGround read(LevelSource source, IntSupplier storey, Consumer<Brush> wetPaint) {
        try {
            Optional<MeshLevel> mesh = source.readMesh();
            return mesh.isPresent()
                    ? new MeshBackground(source, mesh.get(), mesh.get().plan(CELL), storey, wetPaint)
                    : new LevelGround(source, source.read().orElse(null), null, wetPaint, new HashMap<>());
        } catch (UnusableLevel bad) {
            return new LevelGround(source, null, bad, wetPaint, new HashMap<>());
        }
    }

    LevelSource source();

    /** Returns what paints what the pointer is doing, over the walls and under all that stands among them. */
    Consumer<Brush> wetPaint();

    /** Returns the height, in metres, that something gets when it is put on a cell. A map gives none. */
    default OptionalDouble floorAt(int x, int y) {
        return OptionalDouble.empty();
    }

    @Override
    default Space space() {
        return source().space();
    }

    @Override
    default void paintOver(Brush brush) {
        if (brush instanceof CanvasBrush) {
            wetPaint().accept(brush);
        }
    }
}
