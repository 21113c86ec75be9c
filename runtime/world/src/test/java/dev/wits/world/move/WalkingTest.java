package dev.wits.world.move;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Status;
import dev.wits.world.Level;
import dev.wits.world.Levels;
import dev.wits.world.Yard;
import dev.wits.world.body.Spot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingTest {
    private static final Level SPLIT = Levels.of("....@....", "....@....", "....@....");
    private static final Level TWO_GAPS = Levels.of(".........", "....@....", "....@....", "....@....", ".........");

    private static String moveTo(String goal, String planner) {
        return "<Action Type='MoveTo' To='%s' Planner='%s'/>".formatted(goal, planner);
    }

    private static String afterAMoment(String node) {
        return "<Sequence><Wait Duration='0.5s'/>" + node + "<Wait Duration='999s'/></Sequence>";
    }

    @ParameterizedTest
    @ValueSource(strings = {"Grid", "Areas", "Navmesh"})
    void anUnreachableGoalFailsAtOnce(String planner) {
        Yard yard = new Yard(SPLIT).with("hero", 0, 0, moveTo("8, 0", planner));
        assertThat(yard.tick(1).status("hero")).isEqualTo(Status.FAILURE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Grid", "Areas", "Navmesh"})
    void dearGroundIsWalkedRound(String planner) {
        Yard yard =
                new Yard(Levels.of("...~~~...", "...~~~...", ".........")).with("hero", 0, 0, moveTo("8, 0", planner));
        assertThat(yard.trail("hero"))
                .endsWith(new Spot(8, 0))
                .noneMatch(spot -> spot.x() > 3 && spot.x() < 5 && spot.y() < 1.4);
    }

    @ParameterizedTest
    @CsvSource({"Grid, false", "Grid, true", "Areas, false", "Areas, true", "Navmesh, false", "Navmesh, true"})
    void aLinkLeadsOneWayUntilItIsClosed(String planner, boolean teleport) {
        Yard yard = new Yard(SPLIT)
                .with("hero", 0, 0, """
                <Sequence>
                  <Action Type='AddLink' Link='hop' From='3, 1' To='5, 1' Teleport='%s'/>
                  <Action Type='SetLink' Link='hop' Open='false'/><Invert>%2$s</Invert>
                  <Action Type='SetLink' Link='hop'/>%2$s<Invert>%3$s</Invert>
                </Sequence>""".formatted(teleport, moveTo("8, 0", planner), moveTo("0, 0", planner)));
        List<Spot> trail = yard.trail("hero");
        assertThat(yard.status("hero")).isEqualTo(Status.SUCCESS);
        assertThat(trail).endsWith(new Spot(8, 0));
        assertThat(trail.stream().noneMatch(yard.kit::isWall)).isEqualTo(teleport);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Grid", "Areas", "Navmesh"})
    void anObstacleThatComesOnTheWaySendsItRoundByAnother(String planner) {
        Yard yard = new Yard(TWO_GAPS)
                .with("hero", 0, 0, moveTo("8, 0", planner))
                .with("builder", 8, 4, afterAMoment("<Action Type='PlaceObstacle' Obstacle='crate' At='4, 0'/>"));
        assertThat(yard.trail("hero"))
                .endsWith(new Spot(8, 0))
                .anyMatch(spot -> spot.y() > 3.5)
                .noneMatch(yard.kit::isWall);
    }

    @Test
    void aDoorThatLocksOnTheOnlyWayFailsTheWalkButNeverShutsOnAnybody() {
        Yard yard = new Yard(Levels.of(".........")).with("hero", 0, 0, moveTo("8, 0", "Grid"));
        yard.kit.mark("gate", new Spot(4, 0));
        assertThat(yard.tick(3).kit.setLocked("gate", true)).isTrue();
        assertThat(yard.tick(1).status("hero")).isEqualTo(Status.FAILURE);
        assertThat(yard.kit.setLocked("gate", false)).isTrue();
        assertThat(yard.tick(10).kit.setLocked("gate", true)).isFalse();
        assertThat(yard.finish("hero")).isEqualTo(Status.SUCCESS);
    }

    @Test
    void ofSeveralGoalsItTakesTheCheapestAndNotTheNearest() {
        Yard yard = new Yard(TWO_GAPS).with("hero", 3, 2, "<Action Type='MoveToMarker' Marker='exit'/>");
        yard.kit.mark("exit", new Spot(5, 2));
        yard.kit.mark("exit", new Spot(0, 2));
        assertThat(yard.trail("hero")).endsWith(new Spot(0, 2));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {"``, false", "`HideFrom='4, 0'`, true", "FriendlyFire='9', true"})
    void itKeepsOutOfViewOrOutOfAnAllysFire(String setting, boolean detours) {
        Yard yard = new Yard(Levels.of(".........", ".........", ".@@@@@@@.", "........."))
                .with("hero", 0, 1, "<Action Type='MoveTo' To='8, 1' " + setting + "/>")
                .with("ally", 0, 0);
        assertThat(yard.trail("hero").stream().anyMatch(spot -> spot.y() > 2.5)).isEqualTo(detours);
    }

    @Test
    void aSearchIsSpreadOverTicksByTheBudget() {
        Yard yard = new Yard(TWO_GAPS).with("hero", 0, 2, moveTo("8, 2", "Grid"));
        yard.kit.pathBudget(2);
        assertThat(yard.tick(4).spot("hero")).isEqualTo(new Spot(0, 2));
        assertThat(yard.finish("hero")).isEqualTo(Status.SUCCESS);
    }

    @Test
    void noPathOrRayCrossesAnUnloadedTile() {
        Yard yard = new Yard(Levels.of(".".repeat(48))).with("hero", 0, 0, """
                <Sequence>
                  <Action Type='SetTiles' At='24, 0' Loaded='false'/><Invert>%1$s</Invert><Invert>%2$s</Invert>
                  <Action Type='SetTiles' At='24, 0'/>%1$s%2$s
                </Sequence>""".formatted(
                        "<Condition Type='CanWalkStraight' To='47, 0'/>", moveTo("47, 0", "Navmesh")));
        assertThat(yard.finish("hero")).isEqualTo(Status.SUCCESS);
    }

    @Test
    void aPickerWeighsTheWayAndLeavesOutTheUnreachable() {
        Yard yard = new Yard(Levels.of("..@..@.", "..@..@@", "......."))
                .with("hero", 1, 0, """
                <Sequence>
                  <Pick Into='found'><Target Type='EntityPicker'>
                    <Filters><Filter Type='Reachable'/></Filters>
                    <Picker><Consideration Type='PathCost' Max='50'/></Picker>
                  </Target></Pick>
                  <Log Message='{found.name}'/>
                </Sequence>""")
                .with("walled", 6, 0)
                .with("far", 4, 2)
                .with("roundabout", 3, 0);
        assertThat(yard.tick(1).log).containsExactly("roundabout");
    }
}
