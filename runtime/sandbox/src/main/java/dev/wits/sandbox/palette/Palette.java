package dev.wits.sandbox.palette;

import dev.wits.Library;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.NameKind;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Trait;
import dev.wits.world.Kit;

/** Everything that the sandbox offers, in the order of the editor's palette. */
public final class Palette {
    private Palette() {}

    /** Returns a builder that has the sandbox's types, and no files yet. */
    public static Library.Builder builder() {
        Library.Builder builder = Kit.addTo(Library.builder())
                .action("Shoot", Shoot::new)
                .action("Throw", Actions::throwGrenade)
                .action("Heal", Actions::heal)
                .action("Spawn", Actions::spawn)
                .event(Arena.INCOMING, Palette::describeIncoming)
                .event(Arena.HIT, Palette::describeHit)
                .event(Arena.FELLED, Palette::describeFelled);
        for (Trait trait : Trait.values()) {
            builder.floatProperty(trait.property(), trait.help(), Actor.class, actor -> actor.get(trait));
        }
        return builder;
    }

    private static void describeIncoming(EventSetup event) {
        event.help("The sender has fired a shot at the agent, which is still on its way.");
        event.parameter("position", "Vector").unit("m").help("Where it was fired from.");
    }

    private static void describeFelled(EventSetup event) {
        event.help("The agent has brought someone down.");
        event.parameter("victim", "String").names(NameKind.ENTITY).help("Their name.");
    }

    private static void describeHit(EventSetup event) {
        event.help("The agent was hurt by the sender.");
        event.parameter("damage", "Float").unit("points").help("The health that it lost.");
        event.parameter("position", "Vector").unit("m").help("Where the shot came from.");
    }
}
