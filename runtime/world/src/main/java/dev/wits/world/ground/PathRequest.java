package dev.wits.world.ground;

import dev.wits.runtime.StateWriter;
import dev.wits.world.mesh.Corner;
import dev.wits.world.save.SavedOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path that has been asked for, of the level or of the game. */
public interface PathRequest {
    /** Returns the corners up to and with the goal, or none if there is no way; or null while it is unanswered. */
    @Nullable
    List<Corner> answer();

    /** Says that nobody wants the answer any more. */
    void cancel();

    /** Returns the cells in the middle of the areas that it planned over, if it did. */
    default List<Integer> corridor() {
        return List.of();
    }

    void save(StateWriter out, SavedOrder ranks);
}
