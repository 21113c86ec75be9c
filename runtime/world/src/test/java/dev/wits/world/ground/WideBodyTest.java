package dev.wits.world.ground;

import static dev.wits.world.ground.Site.place;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.level.model.GridLevelData;
import dev.wits.runtime.Status;
import dev.wits.world.Level;
import dev.wits.world.Levels;
import dev.wits.world.body.Block;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.Barrier;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.NavGridSave;
import dev.wits.world.grid.WideGrid;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies that are wider than a grid's cell. */
class WideBodyTest {
    /** A wall down x = 5, with gaps of one cell at y = 1, of two at y = 4 and 5, and of three at y = 8 to 10. */
    private static final Level GAPS =
            Level.of(11, 12, (x, y) -> x == 5 && "#.##..##...#".charAt(y) == '#' ? Double.POSITIVE_INFINITY : 1);

    private static Site site(Level level, String node, double radius) {
        Site site = new Site(level, node).heroAt(2, 2, 0);
        site.hero().radius = radius;
        return site;
    }

    private static String go(String planner) {
        return "<Action Type='MoveTo' To='@(8,1,0)' Planner='" + planner + "'/>";
    }

    private static double crossesAt(Site site) {
        List<Spot> trail = site.trail();
        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        return trail.stream()
                .filter(at -> at.x() >= 5)
                .findFirst()
                .orElseThrow()
                .y();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Grid", "Areas", "Navmesh"})
    void eachBodyTakesTheNearestGapThatItFits(String planner) {
        assertThat(crossesAt(site(GAPS, go(planner), 0.5))).isBetween(0.5, 1.5);
        assertThat(crossesAt(site(GAPS, go(planner), 0.9))).isBetween(4.0, 5.0);
        assertThat(crossesAt(site(GAPS, go(planner), 1.4))).isBetween(8.5, 9.5);
        assertThat(site(GAPS, go(planner), 1.6).finish()).isEqualTo(Status.FAILURE);
        assertThat(site(GAPS, go(planner), 500).finish()).isEqualTo(Status.FAILURE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Grid", "Areas", "Navmesh"})
    void itGoesRoundAGapThatNarrowsOnItsWay(String planner) {
        Site site = site(GAPS, go(planner), 0.9).tick(5);

        assertThat(site.kit.placeObstacle("crate", new Block(place(5, 4, 0), 50, 50, 50, 0)))
                .isTrue();
        assertThat(crossesAt(site)).isBetween(8.0, 10.0);
    }

    @Test
    void itCannotSteerThroughANarrowGapEither() {
        String seek = "<Action Type='Seek' To='@(9,0.9,0)' Patience='1s'/>";
        Site wide = site(GAPS, seek, 0.9);

        assertThat(wide.trail()).allMatch(at -> at.x() < 3.7);
        assertThat(site(GAPS, seek, 0.4).finish()).isEqualTo(Status.SUCCESS);
    }

    @Test
    void itStandsOverAGoalInACornerAndTakesATeleport() {
        Site site = site(
                Levels.of(".....@...", ".....@...", ".....@...", ".....@..."),
                "<Action Type='MoveTo' To='@(8,0,0)'/>",
                0.9);
        site.kit.addTeleport("pad", place(4, 3, 0), place(6, 3, 0));

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.hero().at.distanceTo(new Spot(7.6, 0.4))).isLessThan(1e-6);
    }

    @Test
    void aGridThatFollowsChangesIsTheOneThatWouldBeMadeAfresh() {
        Random random = new Random(1);
        NavGrid base = new NavGrid(new GridLevelData(12, 9));
        WideGrid following = new WideGrid(base, 3);
        for (int change = 0; change < 200; change++) {
            base.put(new Barrier("crate " + random.nextInt(4), List.of(random.nextInt(108)), true, false));
            base.setCost(random.nextInt(108), 1 + random.nextInt(3));
            if (change % 20 == 0) {
                assertThat(new NavGridSave(following.grid()).hash())
                        .isEqualTo(new NavGridSave(new WideGrid(base, 3).grid()).hash());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Areas", "Navmesh"})
    void itGoesOnExactlyFromAnyTick(String planner) {
        Site.assertGoesOnExactly(
                () -> site(
                        GAPS,
                        "<Sequence>" + go(planner).replace("/>", " Speed='12m'/>") + "<Log Message='done'/></Sequence>",
                        0.9),
                site -> site.kit.pathBudget(planner.equals("Areas") ? 5 : 3000),
                30);
    }
}
