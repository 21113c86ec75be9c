package dev.wits.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
    private static final Level HALL = Level.of(40, 9, (x, y) -> 1);

    private static String join(String head) {
        return "<Action Type='Join' Squad=\"{entity('" + head + "')}\"/>";
    }

    private static double latest(Yard yard) {
        return Double.parseDouble(yard.log.get(yard.log.size() - 1));
    }

    @Test
    void squadsFillObjectivesByPriorityCapacityAndCondition() {
        String report =
                "<Repeat><Sequence><WaitFor Event='order'/><Log Message='{self.name} to {event.objective?.name}'/></Sequence></Repeat>";
        Yard yard = new Yard(Level.OPEN)
                .withMarker("hill", 0, 0, "<Action Type='Objective' Priority='5' Capacity='1' While='time &lt; 1'/>")
                .withMarker("gate", 50, 0, "<Action Type='Objective' Priority='1' Capacity='2'/>")
                .withMarker("theirs", 9, 0, "<Action Type='Objective' Priority='9' Side='Red'/>")
                .with("near", 5, 0, "<Parallel>" + join("boss") + report + "</Parallel>")
                .with("far", 20, 0, "<Parallel>" + join("boss") + report + "</Parallel>")
                .withMarker("boss", 0, 0, "<Action Type='Deploy'/>");
        assertThat(yard.tick(5).log).containsExactly("near to hill", "far to gate");
        assertThat(yard.tick(10).log).hasSize(3).endsWith("near to gate");
    }

    @Test
    void anOfferHoldsWhileItsActionRunsAndOnlyOneCanReserveAThing() {
        String reserve = "<Action Type='Reserve' What=\"{entity('fridge')}\" While='%s'/>";
        Yard yard = new Yard(Level.OPEN)
                .with("fridge", 0, 0, "<Action Type='Advertise' Need='hunger' Amount='70' While='time &lt; 0.15'/>")
                .with("first", 0, 0, reserve.formatted("time &lt; 0.25"))
                .with("second", 0, 0, reserve.formatted("true"))
                .with("reader", 0, 0, "<Log Message=\"{offer(entity('fridge'), 'hunger')}\"/>");
        assertThat(yard.tick(2).log).containsExactly("70.0", "0.0");
        assertThat(yard.status("second")).isEqualTo(Status.FAILURE);
        assertThat(yard.tick(1).status("second")).isEqualTo(Status.RUNNING);
    }

    @Test
    void presenceSpreadsAndFadesAndADeathIsRememberedAsDanger() {
        Yard yard = new Yard(HALL)
                .with("foe", 30, 4)
                .with("friend", 10, 4)
                .withMarker("hero", 0, 0, "<Log Message='{danger(vector(24, 4)) + danger(vector(10, 4))}'/>");
        assertThat(latest(yard.tick(1))).isCloseTo(0.5, within(0.01));
        yard.kill("foe");
        assertThat(latest(yard.tick(30))).isCloseTo(0.25, within(0.01));
        yard.tick(300).kill("friend");
        assertThat(latest(yard.tick(150))).isCloseTo(0.5, within(0.01));
    }

    @Test
    void theFrontLiesBetweenTheSides() {
        Yard yard = new Yard(HALL)
                .with("foe", 25, 4)
                .with(
                        "hero",
                        10,
                        4,
                        "<Sequence><Pick Into='found'><Target Type='Front'/></Pick><Log Message='{found.position.x}'/></Sequence>");
        assertThat(latest(yard.tick(1))).isEqualTo(17);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "20, true"})
    void aWaryWalkerGoesRoundTheEnemy(int danger, boolean detours) {
        Yard yard = new Yard(Levels.field(40))
                .with("foe", 20, 20)
                .with("hero", 2, 20, "<Action Type='MoveTo' To='38, 20' Danger='" + danger + "'/>");
        assertThat(yard.trail("hero").stream().allMatch(spot -> spot.distanceTo(new Spot(20, 20)) > 8))
                .isEqualTo(detours);
    }

    @Test
    void flowCountsTheWalkFromTheStart() {
        Yard yard = new Yard(Levels.of("....", "@@@.", "...."))
                .with("hero", 0, 0, "<Log Message='{flow(vector(0, 2))} {flow(vector(0, 1))}'/>");
        yard.kit.mark("start", new Spot(0, 0));
        assertThat(yard.tick(1).log).containsExactly("8.0 -1.0");
    }

    @Test
    void anUnseenPlaceIsBehindAWallFromEveryEnemy() {
        Yard yard =
                new Yard(Levels.of("....", "@@@.", "....")).with("foe", 0, 0).with("hero", 3, 2, """
                <Sequence>
                  <Pick Into='found'><Target Type='PositionPicker' Points='Markers'><Filters><Filter Type='Unseen'/></Filters></Target></Pick>
                  <Log Message='{found.position.y}'/>
                </Sequence>""");
        yard.kit.mark("spot", new Spot(3, 0));
        yard.kit.mark("spot", new Spot(0, 2));
        assertThat(latest(yard.tick(1))).isEqualTo(2);
    }
}
