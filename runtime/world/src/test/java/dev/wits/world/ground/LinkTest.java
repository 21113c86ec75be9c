package dev.wits.world.ground;

import static dev.wits.world.ground.Site.HOUSE_WITH_JUMPS;
import static dev.wits.world.ground.Site.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.runtime.Status;
import dev.wits.world.Levels;
import dev.wits.world.body.Block;
import dev.wits.world.body.Spot;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Crossing links, by default and with a designer's behaviour. */
class LinkTest {
    private static final String DOWN = "<Action Type='MoveTo' To='@(7,8,0)'/>";
    private static final String LEAP = """
            <Sequence><Log Message='crouch'/><Wait Duration='0.5s'/><Action Type='CrossLink'/>
              <Log Message='landed'/><Wait Duration='0.5s'/></Sequence>""";

    private static Site onTheGallery(String node) {
        return new Site(HOUSE_WITH_JUMPS, node).heroAt(12, 8, 3);
    }

    private static String with(String kind, String behaviour, String walk) {
        return "<Parallel Succeed='Any'><Control Type='OnLink' Kind='" + kind + "'>" + behaviour + "</Control>" + walk
                + "</Parallel>";
    }

    private static boolean isInTheAir(Spot at) {
        return at.z() > 0.2 && at.z() < 2.8;
    }

    @Test
    void aJumpTakesAsLongAsTheFallAndGetsFaster() {
        Site site = onTheGallery(DOWN);
        List<Spot> fall = site.trail().stream().filter(LinkTest::isInTheAir).toList();

        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(fall.size() * Site.TICK).isBetween(0.4, 0.7);
        assertThat(fall).allMatch(at -> at.x() < 10 && at.y() > 5);
        assertThat(IntStream.range(2, fall.size()))
                .allMatch(i -> fall.get(i - 1).z() - fall.get(i).z()
                        > fall.get(i - 2).z() - fall.get(i - 1).z());
    }

    @Test
    void aJumpThatIsAbortedIsFinishedAndTheNextWalkStartsWhereItLands() {
        Site site = onTheGallery("<Selector><Sequence While='self.position.y > 2m'>" + DOWN
                + "</Sequence><Action Type='MoveTo' To='@(14,8,0)'/></Selector>");
        List<Spot> trail = site.trail();

        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(site.hero().at.distanceTo(new Spot(14, 8, 0))).isLessThan(0.15);
        assertThat(IntStream.range(1, trail.size())).allMatch(i -> trail.get(i).distanceTo(trail.get(i - 1)) < 0.5);
    }

    @Test
    void onLinkServesTheWalkFromAmongTheSensors() {
        Site site =
                onTheGallery("<Sensors><Control Type='OnLink' Kind='JumpDown'>" + LEAP + "</Control></Sensors>" + DOWN);

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.log).containsExactly("crouch", "landed");
    }

    @Test
    void theWalkWaitsForTheBehaviourOfItsKind() {
        int plain = onTheGallery(DOWN).trail().size();
        Site scripted = onTheGallery(with("JumpDown", LEAP, DOWN));
        Site otherKind = onTheGallery(with("JumpUp", LEAP, DOWN));

        assertThat((scripted.trail().size() - plain) * Site.TICK).isBetween(1.0, 1.25);
        assertThat(scripted.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(scripted.log).containsExactly("crouch", "landed");
        assertThat(otherKind.trail()).hasSize(plain);
        assertThat(otherKind.log).isEmpty();
    }

    @Test
    void theBodyCrossesAfterABehaviourThatSucceedsAndStaysAfterOneThatFails() {
        Site told = onTheGallery(with(
                "JumpDown", "<Log Message='{linkEnd().position.y &lt; 0.2m &amp;&amp; linkTime() > 0.7}'/>", DOWN));
        Site refused = onTheGallery(with("JumpDown", "<Invert><Wait Duration='0.2s'/></Invert>", DOWN));

        assertThat(told.finish()).isEqualTo(Status.SUCCESS);
        assertThat(told.log).containsExactly("true");
        assertThat(refused.finish()).isEqualTo(Status.FAILURE);
        assertThat(refused.tick(40).hero().at.z()).isCloseTo(3, within(0.15));
    }

    @Test
    void aBodyThatTheGameTakesAcrossIsNotFlown() {
        Site site = onTheGallery(with(
                "JumpDown",
                "<Sequence><Log Message='{linkEnd().position.x}'/><Wait Duration='0.3s'/></Sequence>",
                DOWN));
        while (site.log.isEmpty()) {
            site.tick(1);
        }
        site.hero().at = new Spot(
                Double.parseDouble(site.log.get(0)) / 100, site.hero().at.y(), 0);

        assertThat(site.trail()).noneMatch(LinkTest::isInTheAir);
        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
    }

    @Test
    void theBehaviourIsAbortedWithItsWalk() {
        Site site = onTheGallery(with(
                "JumpDown",
                "<Sequence><Log Message='crouch'/><Wait Duration='2s'/><Log Message='late'/></Sequence>",
                "<Selector><Timeout Duration='1.5s'>" + DOWN + "</Timeout><Wait Duration='3s'/></Selector>"));

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.log).containsExactly("crouch");
        assertThat(site.hero().at.z()).isCloseTo(3, within(0.15));
    }

    @Test
    void aJumpThatTheGameHoldsBackFails() {
        Site site = onTheGallery(DOWN);
        site.hero().physics = (from, to) -> to.x() < 10 ? from : to;

        assertThat(site.finish()).isEqualTo(Status.FAILURE);
        assertThat(site.simulation.time()).isLessThan(4);
    }

    @Test
    void aGridsTeleportHasABehaviourToo() {
        Site site = new Site(Levels.of("..@.."), with("Teleport", LEAP, "<Action Type='MoveTo' To='@(4,0,0)'/>"))
                .heroAt(0, 0, 2);
        site.kit.addTeleport("pad", place(1, 0, 0), place(3, 0, 0));

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.log).containsExactly("crouch", "landed");
        assertThat(site.hero().at).isEqualTo(new Spot(4, 0, 2));
    }

    @Test
    void crossLinkWithNoLinkIsAFault() {
        assertThat(onTheGallery("<Action Type='CrossLink'/>").tick(1).faults)
                .singleElement()
                .asString()
                .contains("under an OnLink");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.2})
    void aJumpAndItsBehaviourGoOnExactlyFromAnyTick(double thinkEvery) {
        Site.assertGoesOnExactly(
                () -> {
                    Site site = onTheGallery(
                            "<Sequence>" + with("JumpDown", LEAP, DOWN) + "<Log Message='done'/></Sequence>");
                    site.agent().tickEvery(thinkEvery);
                    return site;
                },
                site -> site.kit.pathBudget(100),
                110);
    }

    private static Site untilItCrouches(Site site) {
        for (int i = 0; i < 200 && site.log.isEmpty(); i++) {
            site.tick(1);
        }
        assertThat(site.log).containsExactly("crouch");
        return site;
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true"})
    void aTeleportThatIsClosedDuringTheBehaviourIsNotTaken(boolean isMesh, boolean hasCrossLink) {
        String behaviour = hasCrossLink ? LEAP : "<Sequence><Log Message='crouch'/><Wait Duration='0.5s'/></Sequence>";
        Site site = new Site(
                        isMesh ? Site.ROOMS : Levels.of("...........", "......@....", "......@...."),
                        with("Teleport", behaviour, "<Action Type='MoveTo' To='@(10,2,0)'/>"))
                .heroAt(1, 2, 0);
        site.kit.addTeleport("pad", place(2, 2, 0), place(9, 2, 0));
        untilItCrouches(site).kit.setLinkOpen("pad", false);

        assertThat(site.trail()).anyMatch(at -> at.x() > 5 && at.x() < 7);
        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(site.log).containsExactly("crouch");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9})
    void aJumpThatIsWalledOffDuringTheBehaviourIsNotTaken(int ticksLater) {
        Site site = untilItCrouches(onTheGallery(with("JumpDown", LEAP, DOWN))).tick(ticksLater);
        assertThat(site.kit.placeObstacle("wall", new Block(place(9.7, 8, 0), 1000, 20, 700, 90)))
                .isTrue();

        assertThat(site.trail()).noneMatch(at -> isInTheAir(at) && at.y() > 5);
        assertThat(site.log).as("it jumps at another place").containsExactly("crouch", "crouch", "landed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBodyThatTheGameMovesAwayWalksOnFromThere(boolean isInMidAir) {
        Site site = untilItCrouches(onTheGallery(with("JumpDown", LEAP, DOWN)));
        for (int i = 0; i < 100 && isInMidAir && !isInTheAir(site.hero().at); i++) {
            site.tick(1);
        }
        assertThat(isInTheAir(site.hero().at)).isEqualTo(isInMidAir);
        site.hero().at = new Spot(1, 8, 0);
        List<Spot> trail = site.trail();

        assertThat(trail.get(0).x()).isLessThan(1.2);
        assertThat(trail).allMatch(at -> at.z() < 0.2 && at.x() < 7.1);
        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(site.log).containsExactly("crouch");
    }

    @Test
    void aBodyMayStepBackForARunUp() {
        Site site = untilItCrouches(onTheGallery(with("JumpDown", LEAP, DOWN)));
        site.hero().at = site.hero().at.ahead(0, 2);

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.log).containsExactly("crouch", "landed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBodyStaysIfBothAreAbortedInEitherOrder(boolean walkIsFirst) {
        String onLink = "<Control Type='OnLink' Kind='JumpDown'>" + LEAP + "</Control>";
        Site site = new Site(
                        HOUSE_WITH_JUMPS,
                        "<Parallel>" + (walkIsFirst ? DOWN + onLink : onLink + DOWN) + "</Parallel>",
                        "<Tree Name='Stunned'><Wait Duration='9s'/></Tree>")
                .heroAt(12, 8, 3);
        untilItCrouches(site).agent().swap("Stunned");

        assertThat(site.tick(40).hero().at.z()).isCloseTo(3, within(0.15));
    }

    @Test
    void aBodyCrossesIfOnlyOnLinkIsAborted() {
        Site site =
                onTheGallery("<Parallel><AlwaysSucceed><Timeout Duration='1.5s'><Control Type='OnLink' Kind='JumpDown'>"
                        + "<Wait Duration='99s'/></Control></Timeout></AlwaysSucceed>" + DOWN + "</Parallel>");

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.simulation.time()).isBetween(2.2, 4.0);
    }
}
