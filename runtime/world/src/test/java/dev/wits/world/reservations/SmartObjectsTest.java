package dev.wits.world.reservations;

import static dev.wits.world.reservations.Park.USE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Status;
import dev.wits.runtime.Vector;
import dev.wits.world.body.SlotOffer;
import dev.wits.world.body.Spot;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Offering slots, and finding and using them. */
class SmartObjectsTest {
    private static String tree(String name, String node) {
        return "<Tree Name='" + name + "'><Variable Name='found' Type='Target'/>" + node + "</Tree>";
    }

    private static void assertAt(Park park, String name, double x, double y) {
        assertThat(park.dot(name).spot().distanceTo(new Spot(x, y))).as(name).isLessThan(0.02);
    }

    @Test
    void threeWhoChooseInOneTickGetASeatEachAndAFourthIsToldWhy() {
        Park park = new Park("");
        park.spawn("Bench", "bench", 5, 5);
        List.of("ann", "bob", "cy", "di").forEach(name -> park.spawn("Sitter", name, 9, 5));
        List<String> reasons = park.reasonsOf("di");

        assertThat(park.tick(1).holdersOf("bench")).containsExactly("ann", "bob", "cy");
        assertThat(park.tick(30).log).containsExactlyInAnyOrder("ann on bench", "bob on bench", "cy on bench");
        assertAt(park, "ann", 6, 5);
        assertAt(park, "bob", 6, 4);
        assertAt(park, "cy", 6, 6);
        assertThat(park.dot("ann").facing()).isEqualTo(90);
        assertThat(reasons).containsOnly("Every slot that would do is held already");
        assertThat(park.tick(330).log).contains("di on bench");
        assertThat(park.faults).isEmpty();
    }

    @Test
    void aSlotMovesAndTurnsWithItsThingWhileItsUserWalksThere() {
        Park park = new Park("");
        park.spawn("Bench", "bench", 5, 5);
        park.spawn("Sitter", "ann", 12, 9);
        park.tick(5).dot("bench").moveTo(8, 2);
        park.dot("bench").turnTo(90);

        assertThat(park.tick(50).log).containsExactly("ann on bench");
        assertAt(park, "ann", 7, 3);
        assertThat(Math.abs(park.dot("ann").facing())).isCloseTo(180, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Activity='sit'                       | ann on stool
            Need='energy'                        | ann on bench
            Need='energy' Radius='3'             | ann on stool
            What="{entity('bench')}"             | ann on bench
            What='6, 6'                          | ann on bench
            What="{entity('nobody')}"            | What is null
            What='7, 7'                          | No slot is on offer where it looked
            Activity='dance'                     | Slots are on offer, but none for that Activity
            Need='fun'                           | No slot promises anything for that Need
            Radius='1'                           | Every slot that would do is beyond Radius
            """)
    void itTakesTheBestSlotOrSaysWhyThereIsNone(String settings, String outcome) {
        Park park = new Park(tree("Ann", USE.formatted(settings)));
        park.spawn("Bench", "bench", 5, 5);
        park.spawn("Stool", "stool", 12, 5);
        park.spawn("Ann", "ann", 14, 5);
        List<String> reasons = park.reasonsOf("ann");

        park.tick(40).log.addAll(reasons);
        assertThat(park.log).containsOnly(outcome);
    }

    @Test
    void oneWhoCannotReachASlotTakesTheNextAndTriesAgainOnlyLater() {
        Park park = new Park("");
        park.spawn("Stool", "walled", 20, 5);
        Agent far = park.spawn("Stool", "far", 3, 5);
        park.spawn("Sitter", "ann", 17, 5);

        assertThat(park.tick(1).holdersOf("far")).containsExactly("ann");
        assertThat(park.holdersOf("walled")).isEmpty();
        assertThat(park.tick(60).log).containsExactly("ann on far");
        List<String> reasons = park.reasonsOf("ann");
        far.despawn();
        park.tick(45);
        assertThat(reasons.stream().distinct())
                .containsExactly(
                        "Its thing is gone",
                        "Every slot that would do is out of reach when it last tried",
                        "There is no way to its goal",
                        "It cannot reach its slot at walled, and no other is free. There is no way to its goal");
    }

    @Test
    void theThingTheTagAndTheGameEachHaveASayInWhoMayUseASlot() {
        Park park = new Park("""
                <Tree Name='Throne'><Variable Name='owner' Type='String' Default='Red'/>
                  <Action Type='OfferSlots' Activity='sit' Behavior='Rest' For='{slotUser().side == owner}'/>
                </Tree>
                <Tree Name='Cot'><Action Type='OfferSlots' Activity='sit' Behavior='Rest' Tag='child'/></Tree>""");
        park.spawn("Throne", "throne", 5, 5);
        park.spawn("Cot", "cot", 6, 5);
        park.spawn("Stool", "stool", 7, 5);
        park.spawn("Sitter", "ann", 8, 5);
        park.spawn("Sitter", "foe", 8, 5);
        park.kit.slotRule((user, thing, activity) -> !thing.name().equals("stool"));
        List<String> reasons = park.reasonsOf("ann");

        assertThat(park.tick(20).log).containsExactly("foe on throne");
        assertThat(reasons.get(0))
                .isEqualTo("Every slot that would do is only for those with a Tag that it lacks, or refused to it by"
                        + " the thing's For, or refused to it by the game's rule");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            For="{found.name == 'x'}"        | in For,
            For='{freeSlots(self) > 0}'      | in For, it cannot look for slots
            At='1, 0; 1, 0'                  | At has a place twice
            Needs='fun, food' Amounts='1'    | Needs and Amounts differ in length
            Needs='fun, fun' Amounts='1, 2'  | Needs has 'fun' twice
            """)
    void aSlipIsAFaultOfTheThingAndItsUsersLookElsewhere(String settings, String fault) {
        Park park = new Park(tree("Odd", "<Action Type='OfferSlots' Activity='sit' " + settings + "/>"));
        park.spawn("Odd", "oddity", 5, 5);
        park.spawn("Stool", "stool", 8, 5);
        park.spawn("Sitter", "ann", 5, 6);

        assertThat(park.tick(30).log).containsExactly("ann on stool");
        assertThat(park.faults).singleElement().asString().contains(fault, "oddity");
    }

    @Test
    void aBehaviourThatDoesNotExistIsAnErrorAsTheFilesLoad() {
        assertThatThrownBy(() -> new Park(tree("Odd", "<Action Type='OfferSlots' Activity='sit' Behavior='Rset'/>")))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("'Rest'");
    }

    @Test
    void aPickerScoresEachActivityOfOneSeatAndTheSeatThenServesNoOther() {
        Park park = new Park("""
                <Tree Name='Sofa'><Parallel>
                  <Action Type='OfferSlots' Activity='sit' Behavior='Rest' Needs='energy' Amounts='10'/>
                  <Action Type='OfferSlots' Activity='nap' Behavior='Nap' Needs='energy' Amounts='60'/>
                  <Action Type='Advertise' Need='energy' Amount='5'/>
                </Parallel></Tree>
                <Tree Name='Nap'><Sequence>
                  <Log Message="{offer(slotPlace(), 'energy')} {slotsInUse(slotThing(), 'nap')}"/><Wait Duration='9s'/>
                </Sequence></Tree>
                <Utility Name='Tired'><Option Name='Best'>
                  <Target Type='PositionPicker' Points='Markers'><Filters><Filter Type='FreeSlot'/></Filters></Target>
                  <Consideration Type='Value' Of="offer(candidate, 'energy')" Max='100'/>
                  <Do>%s</Do>
                </Option></Utility>""".formatted(USE.formatted("What='{candidate}'")));
        park.spawn("Sofa", "sofa", 5, 5);
        park.spawn("Bench", "bench", 8, 8);
        park.spawn("Tired", "ann", 9, 5);
        park.spawn("Tired", "bob", 5, 6);
        park.spawn("Sitter", "cy", 5, 6);

        assertThat(park.tick(60).log).containsExactlyInAnyOrder("65.0 1.0", "bob on bench", "cy on bench");
        assertThat(park.holdersOf("sofa")).containsExactly("ann");
    }

    @Test
    void reserveTakesOneSlotWhichItsAgentCanThenUse() {
        String reserve = "<Action Type='Reserve' What=\"{entity('bench')}\"/>";
        Park park = new Park(
                tree(
                                "Booker",
                                "<Parallel>" + reserve + "<Sequence><Wait Duration='1s'/>"
                                        + USE.formatted("Activity='sit'") + "</Sequence></Parallel>")
                        + tree("Holder", reserve)
                        + tree(
                                "Finder",
                                "<Pick Into='found'><Target Type='EntityPicker'><Filters><Filter Type='Free'/>"
                                        + "<Filter Type='Expression' That=\"candidate.name == 'bench'\"/></Filters></Target></Pick>"));
        park.spawn("Bench", "bench", 5, 5);
        park.spawn("Stool", "stool", 10, 5);
        park.spawn("Booker", "ann", 9, 5);
        park.spawn("Holder", "bob", 9, 5);
        Agent finder = park.spawn("Finder", "finder", 0, 0);

        assertThat(park.tick(40).log).containsExactly("ann on bench");
        assertThat(finder.status()).isEqualTo(Status.SUCCESS);
        park.spawn("Holder", "cy", 9, 5);
        Agent late = park.spawn("Holder", "di", 9, 5);
        assertThat(park.tick(2).holdersOf("bench")).containsExactly("ann", "bob", "cy");
        assertThat(List.of(finder.status(), late.status())).containsOnly(Status.FAILURE);
    }

    @Test
    void whoeverReservedAThingBeforeItHadSlotsKeepsAllOfIt() {
        Park park = new Park(tree("Holder", "<Action Type='Reserve' What=\"{entity('bench')}\"/>"));
        park.spawn("Holder", "ann", 9, 5);
        park.spawn("Bench", "bench", 5, 5);
        park.spawn("Sitter", "bob", 9, 5);

        assertThat(park.tick(5).holdersOf("bench")).containsExactly("ann");
    }

    @Test
    void aSlotsBehaviourMayUseAnotherSlotAndEachKnowsItsOwnThing() {
        Park park = new Park("""
                <Tree Name='Stove'><Action Type='OfferSlots' Activity='cook' Behavior='Cook'/></Tree>
                <Tree Name='Cook'><Sequence While="slotThing().name == 'stove'">
                  <Timeout Duration='3s'>%s</Timeout>
                  <OnExit><Log Message='left {slotThing().name}'/></OnExit>
                </Sequence></Tree>
                <Tree Name='Chef'>%s</Tree>""".formatted(USE.formatted("Activity='sit'"), USE.formatted("Activity='cook'")));
        park.spawn("Stove", "stove", 5, 5);
        park.spawn("Stool", "stool", 7, 5);
        park.spawn("Chef", "ann", 5, 5);

        assertThat(park.tick(29).log).containsExactly("ann on stool");
        assertThat(park.tick(3).log).containsExactly("ann on stool", "left stove");
    }

    @Test
    void aGameOffersSlotsForAThingWithoutABehaviour() {
        Park park = new Park("");
        Entity log = park.add("log", 5, 5);
        park.kit.offerSlots(log, SlotOffer.of("sit").behavior("Rest"));
        park.kit.offerSlots(log, SlotOffer.of("sit").behavior("Rest").at(Vector.of(0, 1, 0), Vector.of(0, 2, 0)));
        List.of("ann", "bob", "cy").forEach(name -> park.spawn("Sitter", name, 9, 5));

        Park later = park.tick(3).restored();
        assertThat(later.tick(30).log).containsExactlyInAnyOrder("ann on log", "bob on log");
        assertThat(later.kit.withdrawSlots(later.entity("log"), "sit")).isTrue();
        assertThat(later.kit.withdrawSlots(later.entity("log"), "sit")).isFalse();
        assertThat(later.tick(1).holdersOf("log")).isEmpty();
        park.game.remove(log);
        assertThat(park.tick(1).kit.holdersOf(log)).isEmpty();
        assertThatThrownBy(() -> park.kit.offerSlots(log, SlotOffer.of("sit"))).hasMessageContaining("does not know");
    }

    @Test
    void hundredsOfThingsAreEachTakenOnceAndASteadyTickAllocatesNothingForThem() {
        Park park = new Park("");
        for (int i = 0; i < 300; i++) {
            park.spawn("Stool", "stool-" + i, i % 30 * 0.5, i / 30.0);
        }
        for (int i = 0; i < 320; i++) {
            park.spawn("Sitter", "sitter-" + i, i % 30 * 0.5, 11);
        }

        assertThat(park.tick(80).log.stream().map(line -> line.substring(line.lastIndexOf(' '))))
                .hasSize(300)
                .doesNotHaveDuplicates();
        assertThat(bytesOfATick(park)).isLessThan(bytesOfATick(new Park("").tick(1)) + 300);
    }

    @Test
    void scoringSlotsOneByOneAllocatesNothing() {
        Park park = new Park(tree("Chooser", """
                <Sequence>
                  <Pick Into='found'><Target Type='PositionPicker' Points='Markers' Marker='sit'>
                    <Filters><Filter Type='FreeSlot'/></Filters>
                    <Picker Type='Best'><Consideration Type='Value' Of="offer(candidate, 'energy')" Max='20'/></Picker>
                  </Target></Pick>
                </Sequence>"""));
        for (int i = 0; i < 100; i++) {
            park.spawn("Stool", "stool-" + i, i % 10, i / 10.0);
        }
        for (int i = 0; i < 20; i++) {
            park.spawn("Sitter", "sitter-" + i, i % 10, 2);
        }
        Agent chooser = park.spawn("Chooser", "chooser", 5, 11);

        assertThat(bytesOfATick(park.tick(80))).isLessThan(bytesOfATick(new Park("").tick(1)) + 300);
        assertThat(chooser.status()).isEqualTo(Status.SUCCESS);
    }

    private static long bytesOfATick(Park park) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            park.tick(1);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
