package dev.wits.sandbox.palette;

import dev.wits.Library;
import dev.wits.runtime.EventSetup;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Trait;

/** Everything that the sandbox offers, in the order of the editor's palette. */
public final class Palette {
    private Palette() {}

    /** Returns a builder that has the sandbox's types, and no files yet. */
    public static Library.Builder builder() {
        Library.Builder builder = Library.builder()
                .action("MoveTo", MoveTo::new)
                .action("Wander", Wander::new)
                .action("Flee", Flee::new)
                .action("FindMarker", Markers::findMarker)
                .action("NextMarker", Markers::nextMarker)
                .action("FindEnemy", Senses::findEnemy)
                .action("LookAt", Senses::lookAt)
                .action("LookAround", LookAround::new)
                .action("MakeNoise", Senses::makeNoise)
                .action("Shoot", Shoot::new)
                .action("Heal", Heal::new)
                .condition("CanSee", Senses::canSee)
                .condition("CanReach", Senses::canReach)
                .boolFunction("wallBetween", Senses::wallBetween)
                .event(Arena.NOISE, Palette::describeNoise)
                .event(Arena.HIT, Palette::describeHit);
        for (Trait trait : Trait.values()) {
            builder.floatProperty(trait.property(), trait.help(), Actor.class, actor -> actor.get(trait));
        }
        return builder;
    }

    private static void describeNoise(EventSetup event) {
        event.help("Someone in earshot, the sender, made a noise or fired a shot.");
        event.parameter("position", "Vector").unit("m").help("Where the noise came from.");
    }

    private static void describeHit(EventSetup event) {
        event.help("The agent was shot by the sender.");
        event.parameter("damage", "Float").unit("points").help("The health that it lost.");
        event.parameter("position", "Vector").unit("m").help("Where the shot came from.");
    }
}
