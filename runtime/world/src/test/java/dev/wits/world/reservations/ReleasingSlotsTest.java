package dev.wits.world.reservations;

import static dev.wits.world.reservations.Park.USE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.world.body.SlotOffer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happens to a user or to its thing, no slot is held by nobody, or by two. */
class ReleasingSlotsTest {
    private static final String THRONE = """
            <Tree Name='Throne'>%s<Variable Name='owner' Type='String' Default='Red'/>
              <Action Type='OfferSlots' Activity='sit' Behavior='Rest' For='{slotUser().side == owner}'/>
            </Tree>
            <Tree Name='ThroneAsAJob'><Variable Name='job' Type='Behavior' Default='Throne'/><Run Behavior='{job}'/></Tree>""";

    @ParameterizedTest
    @ValueSource(strings = {"despawn", "swap", "abort", "reload"})
    void aUserThatStopsLeavesItsSlotToTheNext(String how, @TempDir Path folder) throws IOException {
        String user = "<Tree Name='Ann' Blackboard='Shared'>" + USE.formatted("While='!closed'") + "</Tree>";
        Park park = new Park(folder, user);
        park.spawn("Stool", "stool", 5, 5);
        Agent ann = park.spawn("Ann", "ann", 6, 5);
        park.spawn("Sitter", "bob", 6, 5);
        park.tick(20);

        switch (how) {
            case "despawn" -> ann.despawn();
            case "swap" -> ann.swap("Idle");
            case "abort" -> ann.set(park.library.boolKey("Shared", "closed"), true);
            default -> park.reload(folder, "<Tree Name='Ann' Blackboard='Shared'><Wait Duration='9s'/></Tree>");
        }

        assertThat(park.tick(1).holdersOf("stool")).containsExactly("bob");
        assertThat(park.tick(20).log).containsExactly("ann on stool", "bob on stool");
    }

    @ParameterizedTest
    @ValueSource(strings = {"despawn", "swap", "abort", "hide"})
    void aUserFailsWhenItsThingStopsOffering(String how) {
        Park park = new Park("");
        Agent bench = park.spawn("Bench", "bench", 5, 5);
        park.spawn("Sitter", "ann", 6, 5);
        List<String> reasons = park.tick(20).reasonsOf("ann");

        switch (how) {
            case "despawn" -> bench.despawn();
            case "swap" -> bench.swap("Idle");
            case "abort" -> bench.set(park.library.boolKey("Shared", "closed"), true);
            default -> park.kit.remove(bench.entity());
        }

        assertThat(park.tick(1).kit.holdersOf(bench.entity())).isEmpty();
        assertThat(reasons)
                .containsExactly(how.equals("despawn") ? "Its thing is gone" : "Its slot has been withdrawn");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSuspendedUserLetsGoAndLaterGetsASlotAgainOrFails(boolean isTaken) {
        Park park = new Park("""
                <Tree Name='Ann' Blackboard='Shared'><Selector Reactive='true'>
                  <Wait Duration='9s' While='closed'/>
                  <Resumable><Sequence><Log Message='sets out'/>%s</Sequence></Resumable>
                  <Sequence><Log Message='gives up'/><Wait Duration='9s'/></Sequence>
                </Selector></Tree>""".formatted(USE.formatted("")));
        park.spawn("Stool", "stool", 5, 5);
        Agent ann = park.spawn("Ann", "ann", 6, 5);
        park.tick(20);
        ann.set(park.library.boolKey("Shared", "closed"), true);

        assertThat(park.tick(1).holdersOf("stool")).isEmpty();
        park.spawn(isTaken ? "Sitter" : "Idle", "bob", 25, 5);
        park.tick(1);
        ann.set(park.library.boolKey("Shared", "closed"), false);
        assertThat(park.tick(1).holdersOf("stool")).containsExactly(isTaken ? "bob" : "ann");
        assertThat(park.log).containsExactly("sets out", "ann on stool", isTaken ? "gives up" : "ann on stool");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Stool", "Stove"})
    void suspendedWorkGoesOnOnlyAtASlotThatHasItsBehaviour(String nextThing) {
        Park park = new Park("""
                <Tree Name='Stove'><Action Type='OfferSlots' Activity='cook' Behavior='Cook'/></Tree>
                <Tree Name='Cook'><Sequence><Log Message='cooks'/><Wait Duration='30s'/></Sequence></Tree>
                <Tree Name='Work'><Run Behavior='{slotBehavior()}'/></Tree>
                <Tree Name='Ann' Blackboard='Shared'>
                  <Control Type='UseSlot' While='!closed'><Resumable><Run Behavior='Work'/></Resumable></Control>
                </Tree>""");
        Agent stool = park.spawn("Stool", "stool", 5, 5);
        Agent ann = park.spawn("Ann", "ann", 6, 5);
        park.tick(20);
        ann.set(park.library.boolKey("Shared", "closed"), true);
        stool.despawn();
        park.spawn(nextThing, "next", 5, 6);
        park.tick(1);
        ann.set(park.library.boolKey("Shared", "closed"), false);

        assertThat(park.tick(30).holdersOf("next")).containsExactly("ann");
        assertThat(String.join(", ", park.log))
                .isEqualTo(nextThing.equals("Stove") ? "ann on stool, cooks" : "ann on stool");
    }

    @Test
    void aSleeperKeepsItsSeatThoughItIsWithdrawnAndOfferedAgain() {
        Park park = new Park("");
        Agent stool = park.spawn("Stool", "stool", 5, 5);
        Agent ann = park.spawn("Sitter", "ann", 6, 5);
        park.spawn("Sitter", "bob", 6, 5);
        park.tick(20);
        ann.sleep();
        stool.swap("Stool");

        assertThat(park.tick(20).holdersOf("stool")).containsExactly("ann");
        ann.wake();
        assertThat(park.tick(20).log).containsExactly("ann on stool");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Throne", "ThroneAsAJob"})
    void aReloadKeepsAUserSeatedAndASleepingThingStillJudgesOthersRightly(String behavior, @TempDir Path folder)
            throws IOException {
        Park park = new Park(folder, THRONE.formatted(""));
        Agent throne = park.spawn(behavior, "throne", 5, 5);
        park.spawn("Stool", "stool", 7, 5);
        park.spawn("Sitter", "ann", 6, 5);
        park.tick(20);
        throne.sleep();

        // The new variable takes the place in memory that the owner had.
        assertThat(park.reload(folder, THRONE.formatted("<Variable Name='first' Type='String' Default='Blue'/>")))
                .isEmpty();
        park.spawn("Sitter", "bob", 6, 5);
        park.spawn("Sitter", "foe", 6, 5);

        assertThat(park.tick(20).log).containsExactly("ann on stool", "foe on throne");
        assertThat(park.faults).isEmpty();
    }

    @Test
    void oneAgentThatIsRestoredGetsItsSlotBackOnlyIfItIsStillFree() {
        Park park = new Park("");
        park.spawn("Stool", "stool", 5, 5);
        Agent ann = park.spawn("Sitter", "ann", 5, 5);
        park.tick(5);
        byte[] save = ann.save();
        ann.despawn();
        Entity again = park.add("ann", 5, 5);

        assertThat(park.game.restore(save, again)).isEmpty();
        assertThat(park.tick(5).holdersOf("stool")).containsExactly("ann");
        park.game.remove(again);
        park.spawn("Sitter", "bob", 5, 5);
        assertThat(park.tick(5).game.restore(save, park.add("ann", 5, 5))).isNotEmpty();
        assertThat(park.tick(5).holdersOf("stool")).containsExactly("bob");
        assertThat(park.log).containsExactly("ann on stool", "bob on stool");
    }

    /** Users come before their things, so that they are restored first. */
    @Test
    void aBusyParkThatIsRestoredOnEveryTickPlaysAsOneThatNeverIs() {
        String trees = THRONE.formatted("") + "<Tree Name='Restless'><Timeout Duration='1s..4s'>"
                + USE.formatted("RetryAfter='2s'") + "</Timeout></Tree>";
        Park unbroken = new Park(trees);
        for (int i = 0; i < 7; i++) {
            unbroken.spawn("Restless", (i < 2 ? "foe-" : "user-") + i, 12 + i, 8);
        }
        unbroken.spawn("Bench", "bench", 14, 3);
        unbroken.spawn("ThroneAsAJob", "throne", 10, 9);
        unbroken.spawn("Stool", "walled", 20, 5);
        unbroken.kit.offerSlots(
                unbroken.add("log", 16, 10),
                SlotOffer.of("sit").behavior("Rest").within(0.5));
        Random random = new Random(1);

        for (int tick = 0; tick < 120; tick++) {
            boolean closed = tick % 40 > 36;
            unbroken.game.agents().get(0).set(unbroken.library.boolKey("Shared", "closed"), closed);
            unbroken.dot("bench").turnTo(unbroken.dot("bench").facing() + (random.nextInt(20) == 0 ? 45 : 0));
            Park twin = unbroken.restored().tick(1);
            unbroken.log.clear();

            assertThat(twin.scene())
                    .as("tick " + tick)
                    .isEqualTo(unbroken.tick(1).scene());
            assertThat(twin.log).isEqualTo(unbroken.log);
            assertThat(twin.faults).isEmpty();
            assertThat(twin.holdersOf("bench")).hasSizeLessThan(4);
            assertThat(twin.holdersOf("throne")).hasSizeLessThan(2).allMatch(name -> name.startsWith("foe"));
        }
    }
}
