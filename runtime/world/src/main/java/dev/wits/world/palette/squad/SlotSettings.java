package dev.wits.world.palette.squad;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.ListValue;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.squad.FormationSlot;
import dev.wits.world.squad.Squad;
import java.util.List;
import java.util.stream.IntStream;

/** The settings that say what a formation's slots are for. */
record SlotSettings(ListValue kinds, ListValue penalties) {
    static SlotSettings of(KitSetup setup) {
        return new SlotSettings(
                setup.list(
                        "Slots",
                        "String",
                        "The kind of each slot, from the head outwards. A larger squad gets plain ones too."),
                setup.list("Penalties", "Float", "What it costs to leave each of them empty; 0 if left out."));
    }

    int countFor(Squad squad, Agent agent) {
        return Math.max(squad.members().size(), kinds.size(agent));
    }

    List<FormationSlot> slots(Agent agent, List<Vector2> offsets) {
        if (kinds.size(agent) > 0 && penalties.size(agent) > kinds.size(agent)) {
            throw new FaultException("there are more Penalties than Slots; give one for each slot");
        }
        return IntStream.range(0, offsets.size())
                .mapToObj(i -> new FormationSlot(
                        offsets.get(i),
                        i < kinds.size(agent) ? kinds.text(agent, i) : "",
                        i < penalties.size(agent) ? penalties.number(agent, i) : 0))
                .toList();
    }
}
