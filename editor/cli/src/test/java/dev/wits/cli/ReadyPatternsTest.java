package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.sandbox.Sandbox;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.Arena;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.PaletteSearch;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.names.NameCheck;
import dev.wits.workspace.pattern.PatternEdits;
import dev.wits.workspace.pattern.ReadyPattern;
import dev.wits.workspace.refactor.Renames;
import dev.wits.workspace.scenario.LevelCheck;
import dev.wits.workspace.scenario.LevelNames;
import dev.wits.workspace.scenario.Staging;
import dev.wits.world.body.Spot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A guard is built from ready patterns in a new project, put into its scenario, and watched in the sandbox. */
class ReadyPatternsTest {
    private static final Document PALETTE = Document.of("sandbox", Sandbox.palette());
    private static final List<String> WORDS = List.of("patrol", "chase", "flee", "investigate", "attack");

    @TempDir
    Path folder;

    private Workspace workspace;
    private Declarations declarations;

    private void start(String definition) throws IOException {
        Files.writeString(folder.resolve("guard.wits.xml"), "<Wits>\n  " + definition + "\n</Wits>\n");
        workspace = Workspace.open(folder);
        declarations = Project.declaredIn(workspace.documents(), PALETTE);
    }

    private Element guard() {
        return new ProjectOutline(workspace.documents()).behavior("Guard").orElseThrow();
    }

    private String add(String word) {
        PaletteEntry best = PaletteSearch.find(ReadyPattern.entriesFor(guard(), declarations), word)
                .get(0);
        return new PatternEdits(workspace, declarations)
                .add(ReadyPattern.of(best).orElseThrow(), guard())
                .remark();
    }

    private void assertSound() {
        Project project = Project.check(workspace.documents(), PALETTE);
        assertThat(project.problems()).as(guard().xml()).isEmpty();
        assertThat(NameCheck.findings(project, LevelNames.of(workspace))).isEmpty();
        assertThat(LevelCheck.of(workspace).findings()).isEmpty();
    }

    /** Lists the branches, states or options, and each state's ways out, in whichever order counts. */
    private List<String> decisions() {
        Stream<Element> ways = guard().descendants()
                .filter(inner -> inner.is(MachineParts.TRANSITION))
                .sorted(Comparator.comparing(way -> way.parent().orElseThrow().value("Name")));
        return Stream.concat(
                        ways,
                        guard().descendants()
                                .filter(inner -> inner.isIn(TreeNodes.SELECTOR) || inner.is(ScoringParts.OPTION)))
                .map(part -> part.parent().orElseThrow().value("Name") + " "
                        + part.xml().replaceAll(" Id='[^']*'", ""))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Tree", "Machine", "Utility"})
    void inAnyOrderTheyMakeAGuardThatPatrolsChasesAndFlees(String kind) throws IOException {
        ProjectTemplate.STARTER.copyTo(folder);
        start("<" + kind + " Name='Guard'/>");
        Set<List<String>> outcomes = new HashSet<>();
        List<String> order = new ArrayList<>(WORDS);
        Random random = new Random(19);
        for (int round = 0; round < 8; round++) {
            // Each pattern is one step.
            WORDS.forEach(word -> workspace.undo());
            assertThat(workspace.undoLabel()).isEmpty();
            assertThat(workspace.isDirty()).isFalse();
            Collections.shuffle(order, random);
            order.forEach(this::add);
            outcomes.add(decisions());
        }
        assertThat(outcomes).hasSize(1);

        Staging staging = new Staging(workspace);
        staging.cast(staging.missingRunnerOf(guard()).orElseThrow());
        assertThat(staging.missingRunnerOf(guard())).isEmpty();
        assertSound();
        assertThat(workspace.save()).isEmpty();
        watchTheGuard();
    }

    private void watchTheGuard() {
        Sandbox game = Sandbox.openScenario(folder, OptionalLong.empty());
        Arena arena = Arena.of(game.simulation().agents().iterator().next());
        Actor guard = actor(arena, "guard-1");
        Actor intruder = actor(arena, "intruder");
        Runnable keepAway = () -> intruder.moveTo(guard.x() < 14 ? 26 : 1, guard.y() < 9 ? 16 : 1);
        for (Spot post : List.of(new Spot(24, 2), new Spot(24, 15), new Spot(4, 15))) {
            playUntil(game, 25, keepAway, () -> guard.spot().distanceTo(post) < 0.3);
        }
        // It has turned north, and sees the intruder well to the side of its route.
        playUntil(game, 3, () -> intruder.moveTo(1, 1), () -> guard.y() < 14.5);
        playUntil(game, 3, () -> intruder.moveTo(2, 7), () -> guard.spot().distanceTo(intruder.spot()) < 4.1);
        playUntil(game, 3, () -> intruder.moveTo(2, 7), () -> guard.tally().shots > 0);

        arena.hit(intruder, guard, guard.get(ActorStat.HEALTH) - 45, game.simulation());
        playUntil(game, 4, () -> intruder.moveTo(2, 7), () -> guard.spot().distanceTo(intruder.spot()) > 8);
        playUntil(game, 15, keepAway, () -> guard.get(ActorStat.HEALTH) == 100);

        Spot noise = new Spot(12, 8);

        intruder.moveTo(noise.x(), noise.y());
        arena.kit().makeNoise(intruder.entity(), 40);
        playUntil(game, 12, keepAway, () -> guard.spot().distanceTo(noise) < 1.1);
    }

    private static Actor actor(Arena arena, String name) {
        return arena.actors().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static void playUntil(Sandbox game, double seconds, Runnable eachTick, BooleanSupplier done) {
        for (int tick = 0; tick < seconds / game.tickTime() && !done.getAsBoolean(); tick++) {
            eachTick.run();
            game.tick();
        }
        assertThat(done.getAsBoolean()).as("done within %s s", seconds).isTrue();
    }

    @Test
    void aProjectWithoutAScenarioGetsOneWithARouteInTheSameStep() throws IOException {
        start("<Tree Name='Guard'/>");

        assertThat(add("patrol"))
                .isEqualTo("Added Patrol, with the new variable post and the new route “patrol” in Yard.");
        assertThat(add("patrol")).contains("already");
        assertSound();
        assertThat(new Staging(workspace).scenario().orElseThrow().children(TestSteps.MARKER))
                .hasSize(4);
        workspace.undo();
        assertThat(new Staging(workspace).scenario()).isEmpty();
    }

    @Test
    void whatTheDesignerHasMadeKeepsItsMeaning() throws IOException {
        start("""
                <Tree Name='Guard'><Variable Name='enemy' Type='Target'/>
                  <Sequence Name='Mine'><Action Type='FindEnemy' Into='enemy'/><Wait Duration='1s'/></Sequence>
                </Tree>""");

        assertThat(add("chase")).contains("the new variable enemy2");
        Element variable = guard().children(Parts.OWN_VARIABLE).get(1);
        new Renames(workspace.documents(), Project.declaredIn(workspace.documents(), PALETTE))
                .rename(workspace, Address.of(variable), "foe");
        assertThat(add("flee")).isEqualTo("Added Flee, with the existing variable foe.");

        assertThat(guard().nodes().get(0).nodes())
                .extracting(node -> node.value("Name"))
                .containsExactly("Flee", "Chase", "Mine");
        assertSound();
    }

    @ParameterizedTest
    @CsvSource({"false, 3", "true, 7"})
    void aPatrolFollowsTheWorkThatAMachineBeginsWith(boolean repeats, double seconds) throws IOException {
        ProjectTemplate.STARTER.copyTo(folder);
        start("<Machine Name='Guard'><State Name='Wake'><Do Repeat='" + repeats
                + "'><Wait Duration='1s'/></Do></State></Machine>");

        add("patrol");
        new Staging(workspace).cast(guard());

        assertSound();
        assertThat(workspace.save()).isEmpty();
        Sandbox game = Sandbox.openScenario(folder, OptionalLong.empty());
        Actor guard = actor(Arena.of(game.simulation().agents().iterator().next()), "guard-1");
        Spot bed = new Spot(guard.x(), guard.y());
        playUntil(game, seconds + 2, () -> {}, () -> guard.spot().distanceTo(bed) > 2);
    }

    @Test
    void aRouteAndAGuardStandOnTheFloorOfAMesh() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("wits.root"), "samples/kit/storeys"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        start("<Tree Name='Guard'/>");
        Staging staging = new Staging(workspace);

        workspace.apply(staging.layRoute(staging.scenario().orElseThrow(), "a patrol"));
        assertThat(add("patrol")).contains("the route “a patrol”");
        staging.cast(guard());

        assertSound();
    }

    @Test
    void aGameWithoutTheirActionsIsOfferedNone() throws IOException {
        start("<Project Palettes='None'/><ActionType Name='MoveTo'/><Tree Name='Guard'/>");

        assertThat(ReadyPattern.entriesFor(guard(), declarations)).isEmpty();
        assertThat(new Staging(workspace).missingRunnerOf(guard())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chase    | Chase an enemy, MoveTo, Pursue
            chasing  | Chase an enemy
            health   | Flee when hurt, Heal
            patrol   | Patrol a route, FollowRoute
            flee     | Flee when hurt, Flee, Evade
            run away | Flee when hurt, Flee
            attack   | Attack when close, Shoot
            see      | See
            wander   | Wander, Roam
            move to  | MoveTo, MoveToMarker
            grenade  | Throw
            seqence  | Sequence
            guard    | Guard, Patrol a route
            """)
    void theSearchFindsWhatIsMeantBestFirst(String typed, String expected) throws IOException {
        start("<Tree Name='Guard'/>");
        List<PaletteEntry> entries = new ArrayList<>(ReadyPattern.entriesFor(guard(), declarations));
        entries.addAll(PaletteEntry.allOf(declarations));

        assertThat(PaletteSearch.find(entries, typed))
                .extracting(PaletteEntry::name)
                .startsWith(expected.split(", "));
    }
}
