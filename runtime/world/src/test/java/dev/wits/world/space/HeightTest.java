package dev.wits.world.space;

import static dev.wits.world.space.Colliders.block;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.runtime.Simulation;
import dev.wits.runtime.Up;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.Blocks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Height in the senses and in aiming. Every game here has Y up, is in centimetres, and is far from the origin. */
class HeightTest {
    private static final Axes AXES = new Axes(Up.Y, 100, new Spot(-4096, 2048, -128));
    private static final String KNOWN = "<Action Type='Note' At=\"{lastKnown(entity('foe'))}\"/>";

    /** The ground, a wall of one metre across y > 2, and an upper floor over y < -2. */
    private static final Colliders HOUSE = new Colliders(
            AXES, List.of(block(-50, -50, -1, 50, 50, 0), block(3.4, 2, 0, 3.6, 9, 1), block(1, -9, 2.8, 9, -2, 3)));

    private static final Level HALL = bake(Blocks.house().box(8.2, 7, 0, 8.4, 11, 1.1));

    private static Level bake(Blocks blocks) {
        NavmeshSettings settings = NavmeshSettings.of(Up.Y, 180, 40).unitsPerMetre(100);
        return Level.bake(blocks.vertices(AXES::game), blocks.indices(), settings);
    }

    private static Stage stage(String node) {
        Stage stage = new Stage(AXES, Level.OPEN, """
                <Tree Name='Main'>
                  <Variable Name='found' Type='Target'/><Variable Name='pitch' Type='Float'/>
                  <Variable Name='seconds' Type='Float'/>%s
                </Tree>
                <Tree Name='Loud'><Action Type='MakeNoise'/></Tree>
                <Tree Name='Idle'>%s</Tree>""".formatted(node, KNOWN));
        stage.kit.sight(HOUSE);
        return stage;
    }

    private static String sensing(String sensor) {
        return "<Parallel Restart='true'><Action " + sensor + "/>" + KNOWN + "</Parallel>";
    }

    private static void assertNear(Spot actual, Spot expected) {
        assertThat(actual.distanceTo(expected))
                .as("%s is at %s", actual, expected)
                .isLessThan(1e-6);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            level with it            | Type='See'              |  0 | 4   |  0 | 0   | 1.8 | true
            on a ledge               | Type='See'              |  0 | 4   |  0 | 2   | 1.8 | true
            above the cone           | Type='See'              |  0 | 2   |  0 | 4   | 1.8 | false
            above, seen all round    | Type='See' Angle='360'  |  0 | 2   |  0 | 4   | 1.8 | true
            too high for the range   | Type='See'              |  0 | 9   |  0 | 5   | 1.8 | false
            standing behind a wall   | Type='See'              |  5 | 4   |  5 | 0   | 1.8 | true
            crouching behind it      | Type='See'              |  5 | 4   |  5 | 0   | 0.9 | false
            lying in the open        | Type='See'              |  0 | 4   |  0 | 0   | 0   | true
            on the floor above       | Type='See'              | -5 | 6   | -5 | 3   | 1.8 | false
            at the edge of it        | Type='See' Angle='180'  | -5 | 1.1 | -5 | 3   | 1.8 | true
            smelt through it         | Type='Smell'            | -5 | 2   | -5 | 3   | 1.8 | true
            too high to smell        | Type='Smell'            |  0 | 2   |  0 | 3.6 | 1.8 | false
            touching, a step up      | Type='Touch'            |  0 | 0.8 |  0 | 1   | 1.8 | true
            on its head              | Type='Touch'            |  0 | 0   |  0 | 1.8 | 1.8 | true
            over its head            | Type='Touch'            |  0 | 0   |  0 | 2   | 1.8 | false
            in reach but for a floor | Type='Touch' Reach='2m' | -5 | 2   | -5 | 3   | 1.8 | false
            heard from above         | Type='Hear'             |  0 | 6   |  0 | 7   | 1.8 | true
            too high for the noise   | Type='Hear'             |  0 | 6   |  0 | 9   | 1.8 | false
            too high for the ears    | Type='Hear' Radius='7m' |  0 | 6   |  0 | 7   | 1.8 | false
            """)
    void aSenseFindsSomeoneAndRemembersTheirHeight(
            String what, String sensor, double guardY, double x, double y, double z, double tall, boolean found) {
        Stage stage = stage(sensing(sensor));
        stage.simulation.spawn("Main", stage.add("guard", "Blue", 0, guardY, 0));
        Figure foe = stage.add("foe", "Red", x, y, z);
        foe.tall = tall;
        stage.simulation.spawn("Loud", foe);

        stage.play(4);

        if (found) {
            assertNear(stage.latest().place(), new Spot(x, y, z));
        } else {
            assertThat(stage.latest().place()).isNull();
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            on the ground underfoot      | 0,0,0  | 4,0,0    | false
            a little sunk in it          | 0,0,0  | 4,0,-0.1 | false
            on the floor above           | 0,-5,0 | 6,-5,3   | true
            just under it, from below    | 0,-5,0 | 6,-5,2   | false
            just under it, from above    | 2,-5,3 | 6,-5,2   | true
            """)
    void aPlaceIsHiddenAsSomeoneStandingThereWouldBe(String what, String from, String to, boolean hidden) {
        Stage stage = stage(
                "<Action Type='Note' Text='{\"\" + wallBetween(vector(@(%s)), vector(@(%s)))}'/>".formatted(from, to));
        stage.simulation.spawn("Main", stage.add("guard", "Blue", 0, 0, 0));

        stage.play(1);

        assertThat(stage.latest().text()).isEqualTo(String.valueOf(hidden));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            on the same floor, under the gallery | 14 | 4 | 0 | 1.8 | true
            standing behind a low wall           | 9  | 9 | 0 | 1.8 | true
            crouching behind it                  | 9  | 9 | 0 | 0.9 | false
            on the edge of the gallery           | 10.2 | 6 | 3 | 1.8 | true
            crouching further back on it         | 13 | 6 | 3 | 0.9 | false
            """)
    void aMeshLevelHidesByItsOwnTriangles(String what, double x, double y, double z, double tall, boolean seen) {
        Stage stage = new Stage(AXES, HALL, "<Tree Name='Main'>" + sensing("Type='See'") + "</Tree>");
        stage.simulation.spawn("Main", stage.add("guard", "Blue", 5, 6, 0));
        stage.add("foe", "Red", x, y, z).tall = tall;

        stage.play(2);

        assertThat(stage.latest().place() != null).isEqualTo(seen);
    }

    @Test
    void theGamesSightIsToldWhoseRayItIs() {
        Stage stage = stage(sensing("Type='See'"));
        List<String> rays = new ArrayList<>();
        stage.kit.sight((eye, point) -> !rays.add(eye.entity().name() + " "
                + Math.round(100 * AXES.plain(eye).z()) + " " + point.entity().name() + " "
                + Math.round(100 * AXES.plain(point).z())));
        stage.simulation.spawn("Main", stage.add("guard", "Blue", 0, 0, 0));
        stage.add("foe", "Red", 4, 0, 1).tall = 1;

        stage.play(1);

        assertThat(rays).containsExactly("guard 162 foe 190", "guard 162 foe 150");
    }

    @ParameterizedTest
    @CsvSource({"14, true", "15, false"})
    void tellingReachesFifteenMetresInThreeDimensions(double height, boolean told) {
        Stage stage = stage("<Parallel Restart='true'><Action Type='See'/>"
                + "<AlwaysSucceed><Action Type='Tell'/></AlwaysSucceed></Parallel>");
        stage.simulation.spawn("Main", stage.add("guard", "Blue", 0, 0, 0));
        stage.simulation.spawn("Idle", stage.add("ally", "Blue", 3, 0, height));
        stage.add("foe", "Red", 4, 0, 2);

        stage.play(3);

        assertThat(stage.latest().place()).isEqualTo(told ? new Spot(4, 0, 2) : null);
    }

    @Test
    void aSaveHoldsTheRememberedHeight() {
        Stage stage = stage(sensing("Type='See'"));
        Figure guard = stage.add("guard", "Blue", 0, 0, 0);
        stage.simulation.spawn("Main", guard);
        Figure foe = stage.add("foe", "Red", 4, 0, 2);
        stage.play(2);
        foe.put(new Spot(-4, 0, 7));
        stage.play(2);

        Kit later = new Kit(Level.OPEN);
        Simulation restored = stage.library.simulate(later, 0);
        restored.restore(stage.simulation.save(), (id, name) -> name.equals("foe") ? foe : guard);
        stage.notes.clear();
        later.tick(restored, 0.1);

        assertNear(stage.latest().place(), new Spot(4, 0, 2));
    }

    @Test
    void aShotAndAThrowMeetSomeoneWhoClimbs() {
        Stage stage = stage("""
                <Sequence>
                  <Action Type='Note' At="{intercept(entity('foe'), 5m)}"/>
                  <Action Type='Lob' At="{entity('foe')}" Into='{found}' Pitch='{pitch}' FlightTime='{seconds}'/>
                  <Action Type='Note' At='{found}' Number='{pitch}'/><Action Type='Note' Number='{seconds}'/>
                </Sequence>""");
        stage.simulation.spawn("Main", stage.add("guard", "Blue", 0, 0, 0));
        Figure foe = stage.add("foe", "Red", 4, 0, 1.9);
        stage.play(1);
        foe.put(new Spot(4, 0, 2));
        stage.notes.clear();

        stage.play(1);

        Spot met = stage.notes.get(0).place();
        assertNear(met, new Spot(4, 0, 2 + met.distanceTo(new Spot(0, 0)) / 5));
        double pitch = Math.toRadians(stage.notes.get(1).number());
        double seconds = stage.notes.get(2).number();
        assertThat(12 * Math.cos(pitch) * seconds).isCloseTo(4, within(1e-4));
        assertThat(12 * Math.sin(pitch) * seconds - 9.81 * seconds * seconds / 2)
                .isCloseTo(2 + seconds, within(1e-4));
        assertThat(stage.notes.get(1).place().z()).isCloseTo(2 + seconds, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"'0,3,3', 90, 45", "'0,0,-2', 0, -90"})
    void lookingAtSomethingGivesItsPitch(String place, double heading, double pitch) {
        Stage stage = stage("<Sequence><Action Type='LookAt' At='@(" + place
                + ")' Pitch='{pitch}'/><Action Type='Note' Number='{pitch}'/></Sequence>");
        Figure guard = stage.add("guard", "Blue", 0, 0, 0);
        stage.simulation.spawn("Main", guard);

        stage.play(3);

        assertThat(guard.facing()).isCloseTo(heading, within(1e-6));
        assertThat(stage.latest().number()).isCloseTo(pitch, within(1e-6));
    }

    @Test
    void nearAPlaceIsABallAndNearTheGroundAColumn() {
        Stage stage = stage(KNOWN);
        stage.add("dog", "", 3, 0, 3);
        stage.add("bird", "", 0, 1, 100);
        stage.add("cat", "", 0, 6, 0);
        Spot centre = AXES.game(new Spot(0, 0));
        List<String> inBall = new ArrayList<>();
        List<String> inColumn = new ArrayList<>();

        stage.kit.near(centre, 500, entity -> inBall.add(entity.name()));
        stage.kit.near(centre.x(), centre.z(), 500, entity -> inColumn.add(entity.name()));

        assertThat(inBall).containsExactly("dog");
        assertThat(inColumn).containsExactly("dog", "bird");
    }

    @Test
    void aPlaceThatWasGivenBeforeTheAxesWereKnownIsNotMisread() {
        Stage stage = stage(KNOWN);
        stage.kit.mark("post", new Spot(1, 2, 3));

        assertThatThrownBy(() -> stage.add("guard", "", 0, 0, 0)).hasMessageContaining("The project has Y up");

        Kit told = new Kit(Level.OPEN, stage.library);
        told.mark("post", new Spot(100, 200, 300));
        stage.library.simulate(told, 1).add(new Figure(AXES, "guard", "", new Spot(0, 0)));
        List<Spot> posts = new ArrayList<>();
        told.markers("post", (x, y, z) -> posts.add(new Spot(x, y, z)));
        assertThat(posts).containsExactly(new Spot(100, 200, 300));
    }
}
