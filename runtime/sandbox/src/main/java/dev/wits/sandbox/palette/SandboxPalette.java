package dev.wits.sandbox.palette;

import dev.wits.Library;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.NameKind;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.Kit;

/** Everything that the sandbox offers, in the order of the editor's palette. */
public final class SandboxPalette {
    private SandboxPalette() {}

    /** Returns a builder that has the sandbox's types, and no files yet. */
    public static Library.Builder builder() {
        Library.Builder builder = Kit.addTo(Library.builder())
                .action("Shoot", Shoot::new)
                .action("Throw", SandboxActions::throwGrenade)
                .action("Heal", SandboxActions::heal)
                .action("Spawn", SandboxActions::spawn)
                .event(Arena.INCOMING, SandboxPalette::describeIncoming)
                .event(Arena.HIT, SandboxPalette::describeHit)
                .event(Arena.FELLED, SandboxPalette::describeFelled);
        for (ActorStat stat : ActorStat.values()) {
            builder.floatProperty(stat.property(), stat.help(), Actor.class, actor -> actor.get(stat));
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
