package dev.wits.editor.debug.game;

import dev.wits.protocol.message.Ability;
import org.jspecify.annotations.Nullable;

/** What a click in the world does. */
enum WorldTool {
    SELECT("Select", null, "Click a body to follow it."),
    MOVE("Move", Ability.MOVE, "Drag a body, or click where the followed one should stand."),
    SPAWN("Spawn", Ability.SPAWN, "Click the ground to spawn"),
    REMOVE("Remove", Ability.REMOVE, "Click a body to remove it."),
    HURT(
            "Hurt",
            Ability.HURT,
            "Click a body to take " + Math.round(LiveControls.USUAL_WOUND) + " points of its health."),
    NOISE("Noise", Ability.NOISE, "Click where the noise is made."),
    CONTROL("Control", Ability.CONTROL, "Click a body to steer it with the keyboard.");

    final String label;
    final String hint;
    private final @Nullable Ability needs;

    WorldTool(String label, @Nullable Ability needs, String hint) {
        this.label = label;
        this.needs = needs;
        this.hint = hint;
    }

    boolean isOfferedBy(LiveControls controls) {
        return needs == null || controls.offers(needs);
    }

    /** Returns whether it works on a place, rather than on a body. */
    boolean takesPlace() {
        return this == MOVE || this == SPAWN || this == NOISE;
    }
}
