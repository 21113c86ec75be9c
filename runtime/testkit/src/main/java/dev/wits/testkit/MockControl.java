package dev.wits.testkit;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Control;
import dev.wits.runtime.Status;
import dev.wits.runtime.game.NodeSetup;

/** Stands in for a game's control. The mock for all types does not serve it, as that would skip its children unasked. */
final class MockControl implements Control {
    /** The kit's control that waits for a walk to come to a link, which no walk in a test does. */
    private static final String ON_LINK = "OnLink";

    /** The kit's control that gets a slot and walks there. Unless it is mocked, it is there at once. */
    private static final String USE_SLOT = "UseSlot";

    private final NodeSetup node;

    MockControl(NodeSetup node) {
        this.node = node;
    }

    @Override
    public void start(Agent agent) {
        MockBindings.noteStart(node, agent);
    }

    @Override
    public Status tick(Agent agent, Children children) {
        TestWorld world = agent.world(TestWorld.class);
        String type = node.typeName();
        if (!world.hasOwnMock(type) && type.equalsIgnoreCase(USE_SLOT) && children.size() == 1) {
            return children.tick(agent, 0);
        }
        if (!world.hasOwnMock(type)) {
            return type.equalsIgnoreCase(ON_LINK)
                    ? Status.RUNNING
                    : world.cannotGoOn("the control " + type
                            + " is the game's own code, which a test cannot run; add <Mock Type=\"" + type
                            + "\" Returns=\"Running\" TickChildren=\"true\"/> before this");
        }
        for (int child = 0; child < children.size(); child++) {
            if (world.ticksChildren(type)) {
                children.tick(agent, child);
            } else {
                children.abort(agent, child);
            }
        }
        return MockBindings.call(node, agent);
    }

    @Override
    public boolean resume(Agent agent) {
        return true;
    }
}
