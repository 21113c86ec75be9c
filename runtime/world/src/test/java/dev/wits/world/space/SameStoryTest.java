package dev.wits.world.space;

import static dev.wits.world.space.Colliders.block;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.Blocks;
import dev.wits.world.space.Stage.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One seeded game tells the same story whichever axis is up, wherever its origin is, and whatever its unit. */
class SameStoryTest {
    /** Most lengths are left to their defaults, which must follow the unit too. */
    private static final String GUARDS = """
            <Tree Name='Guard'>
              <Variable Name='foe' Type='Target'/><Variable Name='place' Type='Target'/>
              <Variable Name='pitch' Type='Float'/>
              <Parallel Restart='true'>
                <Action Type='See' NoticeTime='0.5s' ForgetAfter='2s'/><Action Type='Hear' ForgetAfter='2s'/>
                <Action Type='Smell'/><Action Type='Touch'/>
                <AlwaysSucceed><Sequence>
                  <WaitFor Event='noise'/><Action Type='Note' Text='noise' At='{event.position}'/>
                </Sequence></AlwaysSucceed>
                <AlwaysSucceed><Sequence>
                  <Pick Into='place'><Target Type='EntityPicker'>
                    <Filters><Filter Type='Geometry' Shape='Cone'/><Filter Type='Visible'/></Filters>
                    <Picker>
                      <Consideration Type='Distance' Max='12m'/><Consideration Type='Facing'/>
                      <Consideration Type='Count' Max='9'/>
                    </Picker>
                  </Target></Pick>
                  <Action Type='Note' Text='picked' At='{place}' Number='{distance(self, place) / 1m}'/>
                </Sequence></AlwaysSucceed>
                <Selector>
                  <Sequence>
                    <Action Type='Recall' AtLeast='0.4' Into='{foe}' Place='{place}'/>
                    <Action Type='Note' Text='recalled' At='{place}' Number='{confidence(foe)}'/>
                    <AlwaysSucceed><Action Type='Tell'/></AlwaysSucceed>
                    <Action Type='Note' Text='led' At='{intercept(foe)}'/>
                    <Action Type='LookAt' At='{foe}'/>
                    <Action Type='Lob' At='{foe}' Into='{place}' Pitch='{pitch}'/>
                    <Action Type='Note' Text='lobbed' At='{place}' Number='{pitch}'/>
                  </Sequence>
                  <AlwaysSucceed><Sequence>
                    <Action Type='MoveTo'>
                      <Target Type='PositionPicker' Radius='2m'><Picker Type='WeightBasedRandom'/></Target>
                    </Action>
                    <Action Type='Note' Text='walked' At='{self}'/>
                    <Action Type='Arrive'><Target Type='Self'><Offsets X='1.5m' Relative='true'/></Target></Action>
                  </Sequence></AlwaysSucceed>
                </Selector>
              </Parallel>
            </Tree>
            <Tree Name='Thief'><Sequence><Wait Duration='2s..4s'/><Action Type='MakeNoise'/></Sequence></Tree>""";

    private static final String HOUSEHOLD = """
            <Tree Name='Chaser'>
              <Variable Name='place' Type='Target'/>
              <Parallel Restart='true'>
                <Action Type='See'/><Action Type='Hear'/>
                <Control Type='OnLink' Kind='JumpDown'><Sequence>
                  <Action Type='Note' Text='jumped' At='{linkEnd()}' Number='{linkTime()}'/><Action Type='CrossLink'/>
                </Sequence></Control>
                <AlwaysSucceed><Sequence>
                  <Action Type='Recall' Place='{place}'/><Action Type='MoveTo' To='{place}' Within='1m'/>
                  <Action Type='Note' Text='searched' At='{self}'/><Action Type='Wander'/>
                </Sequence></AlwaysSucceed>
              </Parallel>
            </Tree>
            <Tree Name='Patrol'>
              <Variable Name='place' Type='Target'/>
              <Sequence>
                <Action Type='PlaceObstacle' Obstacle='crate' At='@(3,4,0)' Radius='0.5m'/>
                <Pick Into='place'><Target Type='PositionPicker' Points='Markers' Marker='post'>
                  <Filters><Filter Type='Reachable'/></Filters><Picker><Consideration Type='PathCost' Max='50m'/></Picker>
                </Target></Pick>
                <Action Type='MoveTo' To='{place}'/><Action Type='Note' Text='patrolled' At='{self}'/>
              </Sequence>
            </Tree>
            <Tree Name='Thief'><Sequence>
              <Action Type='MakeNoise' Radius='20m'/><Wait Duration='2s'/>
              <Action Type='Dodge' From="{entity('Chaser')}"/><Action Type='Flee' From="{entity('Chaser')}"/>
              <Action Type='Note' Text='fled' At='{self}' Number='{headcount("Blue", self)}'/>
            </Sequence></Tree>
            <Tree Name='Dog'><Parallel>
              <Action Type='Roam'/><Action Type='AvoidWalls'/><Action Type='AvoidOthers'/>
            </Parallel></Tree>""";

    private static final List<Note> PLAIN = storyIn(Axes.PLAIN);
    private static final List<Note> PLAIN_INDOORS = storyIndoorsIn(Axes.PLAIN);

    private static Level houseIn(Axes axes) {
        Blocks house = Blocks.house();
        NavmeshSettings settings = NavmeshSettings.of(axes.up(), 1.8 * axes.units(), 0.4 * axes.units())
                .unitsPerMetre(axes.units())
                .jumpDown(4 * axes.units());
        // Triangles are floats, so only round numbers are the same house far from the origin.
        float[] vertices = house.vertices(at -> axes.game(new Spot(round(at.x()), round(at.y()), round(at.z()))));
        return Level.bake(vertices, house.indices(), settings);
    }

    private static List<Note> storyIndoorsIn(Axes axes) {
        Stage stage = new Stage(axes, houseIn(axes), HOUSEHOLD);
        // Rounding changes the work of baking the crate in by a little, which must not decide the tick that it ends in.
        stage.kit.pathBudget(1_000_000);
        stage.kit.mark("post", axes.game(new Spot(2, 9, 0)));
        stage.kit.mark("post", axes.game(new Spot(17, 3, 3)));
        List<Figure> all = List.of(
                stage.add("Chaser", "Blue", 13, 9, 3),
                stage.add("Patrol", "Blue", 1, 1, 0),
                stage.add("Thief", "Red", 5, 8, 0),
                stage.add("Dog", "", 15, 6, 0));
        all.forEach(figure -> stage.simulation.spawn(figure.name(), figure));
        for (int second = 0; second < 15; second++) {
            stage.play(10);
            all.forEach(figure -> stage.notes.add(new Note(figure.name(), figure.plain(), 0)));
        }
        return stage.notes;
    }

    private static List<Note> storyIn(Axes axes) {
        Stage stage = new Stage(axes, Level.OPEN, GUARDS);
        stage.kit.sight(new Colliders(
                axes, List.of(block(-90, -90, -1, 90, 90, 0), block(-1, -9, 0, 1, 9, 2), block(3, -9, 2.8, 9, 9, 3))));
        Random random = new Random(5);
        List<Figure> all = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            boolean isGuard = i < 6;
            all.add(stage.add(
                    "n" + i,
                    isGuard ? "Blue" : "Red",
                    random.nextDouble(-18, 18),
                    random.nextDouble(-18, 18),
                    i % 3 * 3));
            stage.simulation.spawn(isGuard ? "Guard" : "Thief", all.get(i));
        }
        for (int tick = 0; tick < 100; tick++) {
            for (Figure thief : all.subList(6, 9)) {
                Spot next = thief.plain().ahead(random.nextDouble(360), 0.3);
                thief.put(next.withZ(Math.abs(next.z() + random.nextDouble(-0.2, 0.2))));
            }
            stage.play(1);
        }
        all.forEach(figure ->
                stage.notes.add(new Note("ended", figure.plain(), Math.cos(Math.toRadians(figure.facing())))));
        return stage.notes;
    }

    @ParameterizedTest
    @MethodSource("dev.wits.world.space.Axes#others")
    void inTheOpen(Axes axes) {
        assertThat(PLAIN).extracting(Note::text).contains("noise", "picked", "recalled", "led", "lobbed", "walked");
        assertSame(storyIn(axes), PLAIN, 1e-5);
    }

    @ParameterizedTest
    @MethodSource("dev.wits.world.space.Axes#others")
    void inAHouseOfTwoStoreys(Axes axes) {
        assertThat(PLAIN_INDOORS).extracting(Note::text).contains("jumped", "searched", "patrolled", "fled");
        assertSame(storyIndoorsIn(axes), PLAIN_INDOORS, 1e-3);
    }

    private static void assertSame(List<Note> story, List<Note> expected, double tolerance) {
        for (int i = 0; i < Math.min(story.size(), expected.size()); i++) {
            Note note = story.get(i);
            Note same = expected.get(i);
            String which = "note " + i + ", " + note + ", is " + same;
            assertThat(note.text()).as(which).isEqualTo(same.text());
            assertThat(note.place().distanceTo(same.place())).as(which).isLessThan(tolerance);
            assertThat(note.number()).as(which).isCloseTo(same.number(), within(tolerance));
        }
        assertThat(story).hasSameSizeAs(expected);
    }

    private static double round(double metres) {
        return Math.rint(16 * metres) / 16;
    }

    @ParameterizedTest
    @MethodSource("dev.wits.world.space.Axes#others")
    void aSlotUpstairsIsPickedAndReachedInAnyAxes(Axes axes) {
        Stage stage = new Stage(axes, houseIn(axes), """
                <Tree Name='Bench'><Action Type='OfferSlots' Activity='sit' At='1m, 0; 1m, 1m' Within='0.2m'/></Tree>
                <Tree Name='Sitter'>
                  <Variable Name='seat' Type='Target'/>
                  <Sequence>
                    <Pick Into='seat'><Target Type='PositionPicker' Points='Markers' Marker='sit'/></Pick>
                    <Control Type='UseSlot' What='{seat}'>
                      <Action Type='Note' At='{slotPlace()}' Number='{distance(self, slotPlace()) / 1m}'/>
                    </Control>
                  </Sequence>
                </Tree>""");
        Figure bench = stage.add("bench", "", 17, 3, 3);
        bench.turnTo(90);
        stage.simulation.spawn("Bench", bench);
        stage.simulation.spawn("Sitter", stage.add("sitter", "", 1, 1, 0));

        stage.play(200);

        assertThat(stage.latest().place().distanceTo(new Spot(17, 4, 3))).isLessThan(1e-3);
        assertThat(stage.latest().number()).isLessThan(0.4);
    }
}
