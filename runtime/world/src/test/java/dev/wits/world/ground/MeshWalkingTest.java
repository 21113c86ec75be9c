package dev.wits.world.ground;

import static dev.wits.world.ground.Site.HOUSE;
import static dev.wits.world.ground.Site.ROOMS;
import static dev.wits.world.ground.Site.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.world.Levels;
import dev.wits.world.body.Block;
import dev.wits.world.body.Spot;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The kit's nodes on levels that were baked from triangles. */
class MeshWalkingTest {
    private static final String TO_THE_FAR_ROOM = "<Action Type='MoveTo' To='@(10,1.5,0)'/>";
    private static final Block DOORWAY = new Block(place(6, 3.8, 0), 160, 20, 300, 90);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Type='MoveTo' To='@(15,8,3)'",
                "Type='MoveTo' To='@(15,8,3)' Within='3.2m'",
                "Type='MoveToMarker' Marker='up'",
                "Type='Surround' Whom=\"{entity('foe')}\""
            })
    void aGoalOnTheFloorAboveIsReachedByTheStairs(String action) {
        Site site = new Site(HOUSE, "<Action " + action + "/>").heroAt(15, 8, 0).with("foe", "", 15, 8, 3);
        site.kit.mark("up", place(15, 8, 3));

        List<Spot> trail = site.trail();

        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(site.hero().at.z()).isCloseTo(3, within(0.15));
        assertThat(site.hero().at.distanceTo(new Spot(15, 8, 3))).isLessThan(3.21);
        assertThat(trail)
                .filteredOn(at -> at.z() > 0.5 && at.z() < 2.5)
                .isNotEmpty()
                .allSatisfy(at -> {
                    assertThat(at.y()).isLessThan(2);
                    assertThat(at.z()).isCloseTo((at.x() - 4) / 2, within(0.45));
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"Seek", "Arrive"})
    void steeringDoesNotArriveFromBelow(String type) {
        String node = "<Action Type='" + type + "' To='@(15,8,3)' Within='3.2m'/>";

        assertThat(new Site(HOUSE, node).heroAt(13, 8, 0).finish()).isEqualTo(Status.FAILURE);
        assertThat(new Site(HOUSE, node).heroAt(3, 1, 0).finish()).isEqualTo(Status.SUCCESS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MoveTo", "Arrive"})
    void onAGridAPlaceOfNoHeightIsOnTheGroundAndAnyOtherHeightCounts(String type) {
        Function<String, Status> from30 =
                to -> new Site(Levels.field(20), "<Action Type='" + type + "' To='" + to + "'/>")
                        .heroAt(2, 2, 30)
                        .finish();

        assertThat(from30.apply("@(8,2,0)")).isEqualTo(Status.SUCCESS);
        assertThat(from30.apply("@(8,2,30.5)")).isEqualTo(Status.SUCCESS);
        assertThat(from30.apply("@(8,2,34)")).isEqualTo(Status.FAILURE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Action Type='Wander' Radius='3m'/>",
                "<Action Type='Flee' From='@(14,7,3)' Distance='4m'/>",
                "<Action Type='Dodge' From='@(11,7,3)'/>",
                "<Action Type='FollowRoute' Route='round'/>"
            })
    void itMovesOnItsOwnStorey(String node) {
        Site site = new Site(HOUSE, node).heroAt(15, 7, 3);
        List.of(place(15, 7, 3), place(18, 7, 3), place(18, 10, 3)).forEach(at -> site.kit.mark("round", at));

        assertThat(site.trail()).allSatisfy(at -> assertThat(at.z()).isCloseTo(3, within(0.15)));
        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(site.hero().at.distanceTo(new Spot(15, 7, 3))).isGreaterThan(0.5);
    }

    @Test
    void steeringKeepsToTheGalleryAndAvoidsItsEdges() {
        Function<String, Double> leastStride = avoid -> {
            Site site = new Site(HOUSE, "<Parallel><Action Type='Roam' Jitter='0'/>" + avoid + "</Parallel>")
                    .heroAt(15, 6, 3);
            site.hero().facing = 10;
            List<Spot> trail =
                    Stream.generate(() -> site.tick(1).hero().at).limit(80).toList();
            assertThat(trail).allMatch(at -> at.x() < 19.61 && Math.abs(at.z() - 3) < 0.15);
            return IntStream.range(20, trail.size())
                    .mapToDouble(i -> trail.get(i).distanceTo(trail.get(i - 1)))
                    .min()
                    .orElseThrow();
        };

        assertThat(leastStride.apply("<Action Type='AvoidWalls'/>")).isGreaterThan(2 * leastStride.apply(""));
    }

    @Test
    void nobodyStepsAsideForSomeoneOnAnotherStorey() {
        Function<Double, Spot> besideOneAt = height -> new Site(HOUSE, "<Action Type='AvoidOthers' Radius='5m'/>")
                .heroAt(15, 8, 3)
                .with("other", "", 15.1, 8, height)
                .tick(20)
                .hero()
                .at;

        assertThat(besideOneAt.apply(0.0)).isEqualTo(new Spot(15, 8, 3));
        assertThat(besideOneAt.apply(3.0).x()).isLessThan(14.8);
    }

    @Test
    void aFormationFollowsItsLeaderUpstairs() {
        Site site = new Site(HOUSE, """
                        <Parallel Succeed='Any'><Action Type='Formation' Shape='V'/>
                          <Sequence><Action Type='MoveTo' To='@(16,7,3)' Speed='2m'/><Wait Duration='3s'/>
                            <Condition Type='InPlace' Within='0.3m'/></Sequence></Parallel>""", """
                        <Tree Name='Member'><Parallel>
                          <Action Type='Join' Squad="{entity('hero')}"/><Action Type='KeepSlot'/></Parallel></Tree>""")
                .heroAt(2, 5, 0)
                .with("left", "Member", 1, 4, 0)
                .with("right", "Member", 1, 6, 0);

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.people.values())
                .allSatisfy(each ->
                        assertThat(each.at.distanceTo(new Spot(16, 7, 3))).isLessThan(2));
    }

    @Test
    void floorsAndLockedDoorsBlockSight() {
        String look = "<Condition Type='CanSee' What=\"{entity('foe')}\"/>";
        Supplier<Site> rooms = () -> new Site(ROOMS, look).heroAt(3, 3.8, 0).with("foe", "", 9, 3.8, 0);
        Site locked = rooms.get();
        locked.kit.addDoor("door", DOORWAY);

        assertThat(locked.kit.setLocked("door", true)).isTrue();
        assertThat(locked.finish()).isEqualTo(Status.FAILURE);
        assertThat(rooms.get().finish()).isEqualTo(Status.SUCCESS);
        assertThat(new Site(HOUSE, look)
                        .heroAt(12, 8, 0)
                        .with("foe", "", 17, 8, 3)
                        .finish())
                .isEqualTo(Status.FAILURE);
    }

    @Test
    void aDoorThatIsLockedOnTheWayIsNeverPassedAndATeleportIs() {
        Site site = new Site(ROOMS, TO_THE_FAR_ROOM).heroAt(2, 3.8, 0);
        site.kit.mark("door", place(6, 3, 0));
        site.kit.mark("door", place(6, 4.6, 0));

        assertThat(site.tick(20).kit.setLocked("door", true)).isTrue();
        assertThat(site.trail()).allMatch(at -> at.x() < 5.9);
        assertThat(site.agent().status()).isEqualTo(Status.FAILURE);

        site.kit.addTeleport("pad", place(2, 6, 0), place(10, 6, 0));
        site.agent().swap("Hero");
        assertThat(site.trail()).noneMatch(at -> at.x() > 5.9 && at.x() < 9);
        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
    }

    @Test
    void nodesPlaceAndRemoveObstaclesButNotOnSomeone() {
        Site site = new Site(ROOMS, """
                        <Sequence><Invert><Action Type='PlaceObstacle' Obstacle='crate' At='@(2,3.8,0)'/></Invert>
                          <Action Type='PlaceObstacle' Obstacle='crate' At='@(6,3.8,0)' Radius='0.8m'/>
                          <Invert>%1$s</Invert><Action Type='RemoveObstacle' Obstacle='crate'/>%1$s</Sequence>""".formatted(TO_THE_FAR_ROOM)).heroAt(2, 3.8, 0);

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
    }

    @Test
    void eachSizeHasItsOwnNavmeshAndOneWithNoneIsAFault() {
        Function<Double, Site> ofRadius = radius -> {
            Site site = new Site(ROOMS, TO_THE_FAR_ROOM).heroAt(2, 3.8, 0);
            site.hero().radius = radius;
            return site;
        };

        assertThat(ofRadius.apply(0.3).finish()).isEqualTo(Status.SUCCESS);
        assertThat(ofRadius.apply(0.9).finish()).isEqualTo(Status.FAILURE);
        assertThat(ofRadius.apply(1.5).tick(1).faults)
                .singleElement()
                .asString()
                .contains("radius 150.0 and height 180.0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Action Type='SetCost' At='@(2,2,0)'/>",
                "<Action Type='SetTiles' At='@(2,2,0)'/>",
                "<Action Type='MoveTo' To='@(2,2,0)' Danger='1'/>",
                "<Log Message='{influence(self)}'/>"
            })
    void whatNeedsCellsIsAFault(String node) {
        assertThat(new Site(ROOMS, node).heroAt(3, 3, 0).tick(1).faults)
                .singleElement()
                .asString()
                .contains("needs a level that is a grid");
    }

    @ParameterizedTest
    @ValueSource(strings = {"MoveTo", "Seek"})
    void aBodyThatCannotChangeItsHeightIsAFaultOfItsNode(String type) {
        Site site = new Site(HOUSE, "<Action Type='" + type + "' To='@(12,1,3)'/>").heroAt(3, 1, 0);
        site.hero().physics = (from, to) -> {
            if (to.z() > 1) {
                throw new FaultException("too high");
            }
            return to;
        };
        site.agent().tickEvery(0.5);
        site.trail();

        assertThat(site.faults).singleElement().asString().contains("too high");
    }

    @Test
    void questionsGoRoundByTheStairs() {
        Site site = new Site(HOUSE, """
                        <Sequence><Condition Type='CanReach' To='@(15,8,3)'/>
                          <Invert><Condition Type='CanReach' To='@(25,8,0)'/></Invert>
                          <Invert><Condition Type='CanWalkStraight' To='@(15,8,3)'/></Invert>
                          <Log Message='{flow(self)}'/></Sequence>""").heroAt(15, 8, 0);
        site.kit.mark("start", place(15, 8, 3));

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(Double.parseDouble(site.log.get(0))).isBetween(2200.0, 3000.0);
        assertThat(site.kit.isWall(place(25, 8, 0))).isTrue();
        assertThat(site.kit.nearestOpen(place(25, 8, 0)).x()).isBetween(1900.0, 1970.0);
    }

    @Test
    void aSlowThinkerWalksInEveryTickAndStopsWhereItIsNearEnough() {
        Site site = new Site(HOUSE, "<Action Type='MoveTo' To='@(18,8,0)' Within='2m'/>").heroAt(2, 8, 0);
        site.agent().tickEvery(2);
        List<Spot> trail = site.trail();

        assertThat(IntStream.range(1, trail.size()))
                .allMatch(i -> trail.get(i).groundDistanceTo(trail.get(i - 1)) < 3 * Site.TICK + 1e-6);
        assertThat(site.hero().at.x()).isBetween(16.0, 16.2);
    }

    @Test
    void aWalkPastANewObstacleGoesOnExactlyFromAnyTick() {
        Site.assertGoesOnExactly(() -> new Site(ROOMS, """
                                <Parallel Succeed='All'>
                                  <Sequence><Action Type='MoveTo' To='@(10,3.8,0)' Speed='6m'/><Log Message='done'/></Sequence>
                                  <Sequence><Wait Duration='0.3s'/>
                                    <Action Type='PlaceObstacle' Obstacle='crate' At='@(8,3.8,0)'/></Sequence></Parallel>""").heroAt(2, 3.8, 0), site -> site.kit.pathBudget(200), 60);
    }

    @Test
    void aChaseSetsOutAfterSomeoneWhoIsFalling() {
        Site site = new Site(HOUSE, "<Action Type='MoveTo' To=\"{entity('foe')}\"/>")
                .heroAt(2, 8, 0)
                .with("foe", "", 8, 8, 4);

        assertThat(site.tick(10).hero().at.x()).isGreaterThan(3);
        site.people.get("foe").at = new Spot(8, 8, 0);
        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
    }

    @Test
    void onAnotherKindOfLevelADoorStaysLockedAndAWalkStartsAgain() {
        Site site = new Site(ROOMS, TO_THE_FAR_ROOM).heroAt(8, 6, 0);
        site.kit.mark("door", place(6, 4, 0));
        site.kit.setLocked("door", true);
        Site onGrid = new Site(Levels.field(12), TO_THE_FAR_ROOM);
        Site back = new Site(ROOMS, TO_THE_FAR_ROOM);

        assertThat(onGrid.simulation.restore(site.tick(2).simulation.save(), (id, name) -> site.hero()))
                .anyMatch(loss -> loss.contains("another level"));
        assertThat(onGrid.tick(2).kit.isWall(place(6, 4, 0))).isTrue();
        back.simulation.restore(onGrid.simulation.save(), (id, name) -> site.hero());
        assertThat(back.kit.lineOfSight(place(4, 4, 1), place(8, 4, 1))).isFalse();
        back.people.put("hero", site.hero());
        assertThat(back.finish()).isEqualTo(Status.SUCCESS);
    }
}
