package dev.wits.world.ground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Status;
import dev.wits.world.Level;
import dev.wits.world.body.Block;
import dev.wits.world.body.Spot;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Walkers whose agents think seldom, or are put off by the frame's budget. */
class BudgetedWalksTest {
    private static final String WALK = "<Action Type='MoveTo' To='@(18,8,0)'/>";

    private static Site crowd(Level level) {
        Site site = new Site(
                        level,
                        """
                        <Parallel Succeed='All'><Action Type='See'/>
                          <Sequence><Wait Duration='0.8s'/><Action Type='PlaceObstacle' Obstacle='crate' At='@(8,3.8,0)'/></Sequence>
                          <Sequence><Action Type='MoveTo' To='@(10,3.8,0)' Speed='4m'/><Log Message='done'/></Sequence></Parallel>""",
                        "<Tree Name='Other'><Parallel><Action Type='See'/><Repeat><Action Type='Wander' Radius='3m'/></Repeat></Parallel></Tree>")
                .heroAt(2, 3.8, 0);
        IntStream.range(0, 3).forEach(i -> site.with("foe" + i, "Other", 2, 1 + 2.5 * i, 0));
        site.simulation.budget().limitWork(level.isMesh() ? 4000 : 1);
        return site;
    }

    @Test
    void turnsSensesPathsAndBakingUnderABudgetGoOnExactlyFromAnyTick() {
        Site.assertGoesOnExactly(() -> crowd(Site.ROOMS), site -> {}, 100);
    }

    @Test
    void soDoTheyOnAGridWhereOneAgentThinksInEachTick() {
        Site.assertGoesOnExactly(() -> crowd(Level.of(12, 8, (x, y) -> 1)), site -> {}, 80);
    }

    @Test
    void oneWhoIsPutOffTakesTheSameStrideInEveryTick() {
        Site site = new Site(Site.HOUSE, WALK, "<Tree Name='Idle'><Wait Duration='99s'/></Tree>").heroAt(2, 8, 0);
        IntStream.range(0, 9).forEach(i -> site.with("idler" + i, "Idle", 2, 4, 0));
        site.tick(1).simulation.budget().limitWork(1);
        List<Spot> trail = site.trail();

        assertThat(site.simulation.budget().putOff()).isEqualTo(9);
        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(IntStream.range(1, 100).mapToObj(i -> trail.get(i).groundDistanceTo(trail.get(i - 1))))
                .allMatch(stride -> Math.abs(stride - 3 * Site.TICK) < 1e-6);
    }

    @Test
    void aSearchForACostIsPaidForInTurns() {
        for (Level level : List.of(Site.HOUSE, Level.of(20, 12, (x, y) -> 1))) {
            assertThat(turnsOfSixWhoWeigh("Distance", level)).isEqualTo(6);
            assertThat(turnsOfSixWhoWeigh("PathCost", level)).isLessThan(6);
        }
    }

    private static int turnsOfSixWhoWeigh(String consideration, Level level) {
        Site site = new Site(level, "<Wait Duration='99s'/>", """
                <Tree Name='Weigh'><Variable Name='best' Type='Target'/><Pick Into='best'><Target Type='EntityPicker'>
                  <Picker><Consideration Type='%s'/></Picker></Target></Pick></Tree>""".formatted(consideration));
        IntStream.range(0, 6).forEach(i -> site.with("foe" + i, "Weigh", 2 + 3 * i, 8, 0));
        site.simulation.budget().limitWork(140);
        return site.tick(2).simulation.budget().turns();
    }

    @Test
    void aSlowThinkerKeepsToTheStairs() {
        String climb = "<Action Type='MoveTo' To='@(15,8,3)' Speed='1m'/>";
        List<Spot> usual = new Site(Site.HOUSE, climb).heroAt(1, 1, 0).trail();
        Site site = new Site(Site.HOUSE, climb).heroAt(1, 1, 0);
        site.agent().tickEvery(3);
        List<Spot> slow = site.trail();

        assertThat(IntStream.range(0, usual.size()).mapToObj(i -> usual.get(i).distanceTo(slow.get(i))))
                .allMatch(gap -> gap < 0.1);
    }

    @Test
    void aSlowThinkerStopsForANewObstacleForSleepAndForTheGame() {
        Site site = new Site(Site.HOUSE, WALK).heroAt(2, 8, 0);
        site.agent().tickEvery(10);
        site.tick(10).agent().sleep();
        Spot slept = site.hero().at;
        assertThat(site.tick(5).hero().at).isEqualTo(slept);

        site.agent().wake();
        assertThat(site.tick(5).hero().at.x()).isGreaterThan(slept.x());
        site.kit.placeObstacle("crate", new Block(Site.place(9, 8, 0), 100, 100, 200, 0));
        assertThat(site.tick(100).hero().at.x()).isLessThan(8.5);

        site.hero().physics = (from, to) -> from;
        assertThat(site.finish()).isEqualTo(Status.FAILURE);
    }
}
