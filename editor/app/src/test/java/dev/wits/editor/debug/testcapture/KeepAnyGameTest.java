package dev.wits.editor.debug.testcapture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import dev.wits.debug.Recorder;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.message.PendingDeliveries;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.AsyncAction;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.ObjectKey;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.testcapture.CapturedTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that are made from a game which uses every way into an agent that the outpost does not. */
class KeepAnyGameTest {
    private static final String HUNTER = """
            <Wits>
              <Blackboard Name="Mind">
                <Variable Name="mood" Type="String"/>
                <Variable Name="hunger" Type="Float"/>
                <Variable Name="alarms" Type="Int" Scope="Team"/>
                <Variable Name="prey" Type="Target"/>
                <Variable Name="first" Type="Int"/>
                <Variable Name="second" Type="Int"/>
              </Blackboard>
              <Tree Name="Hunter" Blackboard="Mind">
                <Parameter Name="Seed" Type="Float" Default="2"/>
                <Parallel Id="all" Restart="true">
                  <Sequence Id="hear">
                    <WaitFor Event="cry"/>
                    <Set Variable="alarms" Value="alarms + 1"/>
                    <Action Type="Step" To="{event.sender}" Status="{event.loudness * Seed}"/>
                    <Send Event="echo"/>
                  </Sequence>
                  <Sequence Id="echo"><WaitFor Event="echo"/><Log Message="again"/></Sequence>
                  <AlwaysSucceed><Sequence Id="roll">
                    <Action Type="Roll" Into="{first}"/>
                    <Action Type="Roll" Into="{second}"/>
                    <Condition That="self.position.x > -100"/>
                    <Action Type="Stumble"/>
                    <Condition That="self.position.x > 1 &amp;&amp; first > second &amp;&amp; hunger > 1"/>
                    <Send Event="lucky" To="Team"/>
                  </Sequence></AlwaysSucceed>
                  <AlwaysSucceed><Run Id="hunt" Behavior="Hunt"/></AlwaysSucceed>
                </Parallel>
              </Tree>
              <Utility Name="Hunt" Blackboard="Mind" Select="Weighted" Interval="0.2s">
                <Option Id="chase" Name="Chase, quickly" When="mood != 'it\\'s {calm}'">
                  <Consideration Type="Appetite"/>
                  <Do>
                    <Semaphore Id="turn" Key="chase" Scope="Team" Limit="1">
                      <Sequence Id="chasing">
                        <Pick Into="prey">
                          <Target Type="EntityPicker">
                            <Filters><Filter Type="Edible"/><Filter Type="Visible"/></Filters>
                            <Picker Type="WeightBasedRandom">
                              <Consideration Type="Value" Of="candidate.fat ? danger() : 0.2"/>
                            </Picker>
                          </Target>
                        </Pick>
                        <Action Type="Step" To="{prey}"/>
                        <Wait Duration="0.1s..0.3s"/>
                      </Sequence>
                    </Semaphore>
                  </Do>
                </Option>
                <Option Id="home" Name="Go home" Weight="0.4">
                  <Do>
                    <Sequence Id="homing">
                      <Pick Into="prey"><Target Type="Den"><Offsets X="1" Relative="true"/></Target></Pick>
                      <Action Type="Step" To="{prey}"/>
                      <Pick Into="prey"><Target Type="Camera"/></Pick>
                      <Action Type="Step" To="{prey}"/>
                    </Sequence>
                  </Do>
                </Option>
              </Utility>
              <Machine Name="Ticker">
                <Variable Name="order" Type="Int"/>
                <State Name="On">
                  <OnEnter><Send Event="beat" After="0s"/></OnEnter>
                  <Transition Event="beat">
                    <Set Variable="order" Value="order * 2 % 1009"/>
                    <Send Event="beat" After="0.01s..0.05s"/>
                    <Send Event="late" After="0.3s" Key="late"/>
                    <Send Event="cry" After="0.1s" To="Team"/>
                  </Transition>
                  <Transition Event="late"><Action Type="Roll"/></Transition>
                  <Transition Event="cry" When="order % 2 == 0"><Cancel Key="late"/></Transition>
                  <Transition Event="cry, poke"><Set Variable="order" Value="order + 1"/><Send Event="odd" When="order % 3 == 0"/></Transition>
                </State>
              </Machine>
              <Tree Name="Carrier">
                <Variable Name="held" Type="Bone"/>
                <Sequence Id="carrying">
                  <Action Type="Dig" Into="{held}"/>
                  <Wait Duration="0.1s"/>
                  <Send Event="odd" When="held != self.favourite &amp;&amp; self.rival?.name != 'bob'"/>
                  <Action Type="Step" To="{self.heading}"/>
                </Sequence>
              </Tree>
              <Goap Name="Schemer" ThinkEvery="{danger() / 20}" Replan="0.3s">
                <Variable Name="wood" Type="Int"/>
                <Variable Name="heard" Type="Int"/>
                <Variable Name="asked" Type="Bool"/>
                <Goal Name="Build" That="wood >= 700 &amp;&amp; asked"/>
                <Step Name="Chop"><Effects><Set Variable="wood" Value="wood + 1"/></Effects></Step>
                <Step Name="Ask" When="wood >= 700">
                  <Sequence><Action Type="Consult" Into="{heard}"/><WaitFor Event="poke"/></Sequence>
                  <Effects><Set Variable="asked" Value="true"/></Effects>
                </Step>
              </Goap>
              <Tree Name="Jumper">
                <Parallel>
                  <Control Type="OnLink"><Action Type="Stumble"/></Control>
                  <Repeat><Sequence><Wait Duration="0.2s"/><AlwaysSucceed><Action Type="Stumble"/></AlwaysSucceed></Sequence></Repeat>
                </Parallel>
              </Tree>
              <Tree Name="Bossy">
                <Sequence Id="bossing">
                  <Wait Duration="1s"/>
                  <Control Type="Boss"><Action Type="Stumble"/></Control>
                </Sequence>
              </Tree>
            </Wits>
            """;

    @TempDir
    Path folder;

    private final Random dice = new Random(7);
    private final CompletableFuture<Integer> oracle = new CompletableFuture<>();
    private String source = HUNTER;
    private FloatKey hunger;
    private Library library;
    private Simulation simulation;
    private Agent ann;
    private GameHistory history;

    private static final class Beast implements Body {
        final String name;
        double x;

        Beast(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public double x() {
            return x;
        }
    }

    record Bone(String name) {}

    private Action step(Setup node) {
        TargetValue to = node.target("To");
        node.number("Status", 0);
        return agent -> to.get(agent) == null || agent.random() < 0.3 ? Status.SUCCESS : Status.RUNNING;
    }

    private Action roll(Setup node) {
        IntKey into = node.instant().integerOut("Into");
        return agent -> {
            into.set(agent, dice.nextInt(6));
            return Status.SUCCESS;
        };
    }

    private Action consult(Setup node) {
        IntKey into = node.integerOut("Into");
        return AsyncAction.of(node, agent -> oracle, (agent, answer) -> {
            into.set(agent, answer);
            return Status.SUCCESS;
        });
    }

    private Status stumble(Agent agent) {
        agent.body(Beast.class).x = dice.nextInt(4);
        if (agent.behavior().equals("Hunter")) {
            agent.set(hunger, dice.nextInt(4));
        }
        return Status.SUCCESS;
    }

    @BeforeEach
    void load() {
        library = Library.builder()
                .objectType(Bone.class, "", Bone::name)
                .action("Dig", node -> {
                    ObjectKey<Bone> into = node.instant().objectOut("Into", Bone.class);
                    return agent -> {
                        into.set(agent, new Bone("dog's " + dice.nextInt(2)));
                        return Status.SUCCESS;
                    };
                })
                .objectProperty("favourite", "", Beast.class, Bone.class, beast -> new Bone("dog's 1"))
                .entityProperty(
                        "rival",
                        "",
                        Beast.class,
                        beast -> simulation
                                .agents()
                                .get(simulation.ticks() < 120 ? 0 : 1)
                                .entity()
                                .body())
                .vectorProperty("heading", "", Beast.class, beast -> -1.5, beast -> simulation.time(), beast -> 2)
                .action("Step", this::step)
                .action("Roll", this::roll)
                .action("Consult", this::consult)
                .action("Stumble", node -> this::stumble)
                .control("OnLink", node -> (agent, children) -> Status.RUNNING)
                .control("Boss", node -> (agent, children) -> children.tick(agent, 0))
                .consideration("Appetite", node -> agent -> dice.nextDouble())
                .filter("Edible", node -> agent -> dice.nextInt(4) > 0)
                .target(
                        "Den",
                        node -> agent ->
                                new MutableTarget().at(dice.nextInt(9), 2, 0).facing(90))
                .floatFunction("danger", node -> agent -> agent.random())
                .boolProperty("fat", "Worth it.", Beast.class, beast -> beast.x > 1)
                .event("cry", event -> event.parameter("loudness", "Float"))
                .load("hunter.wits.xml", new ByteArrayInputStream(source.getBytes(UTF_8)))
                .build();
        hunger = library.floatKey("Mind", "hunger");
    }

    /** Plays 200 uneven ticks, and returns the trace's hash. */
    private String play(String behavior, boolean recorded, IntConsumer beforeTick) throws IOException {
        dice.setSeed(7);
        Beast camera = new Beast("");
        simulation = library.simulate(
                new World() {
                    @Override
                    public boolean lineOfSight(Target from, Target to) {
                        return dice.nextInt(5) > 0;
                    }

                    @Override
                    public Body camera() {
                        camera.x = dice.nextDouble();
                        return camera;
                    }
                },
                1);
        simulation.onLog((agent, line) -> {});
        simulation.onFault(fault -> {});
        Simulation.Trace trace = simulation.startTrace();
        ann = simulation.spawn(behavior, new Beast("ann"));
        Agent bob = simulation.spawn("Hunter", new Beast("bob"));
        Deque<Entity> rabbits = new ArrayDeque<>();
        Path file = folder.resolve("game.witsrec");
        Recorder recorder = recorded ? Recorder.start(simulation, file, "the hunt") : null;
        for (int tick = 1; tick <= 200; tick++) {
            if (tick % 9 == 1) {
                Beast rabbit = new Beast("rabbit");
                rabbit.x = dice.nextInt(4);
                rabbits.add(simulation.add(rabbit));
            }
            if (rabbits.size() > 3) {
                simulation.remove(rabbits.remove());
            }
            if (tick % 13 == 0) {
                List.of(ann, bob)
                        .forEach(agent ->
                                agent.send("cry").from(rabbits.getLast()).with("loudness", dice.nextDouble()));
            }
            if (tick % 17 == 0 && behavior.equals("Hunter")) {
                ann.set(library.stringKey("Mind", "mood"), tick % 34 == 0 ? "it's {calm}" : "");
            }
            beforeTick.accept(tick);
            simulation.tick(tick < 100 ? 1.0 / 60 : 0.01 + dice.nextDouble() / 50);
        }
        if (recorder != null) {
            recorder.close();
            history = Recording.read(file).history();
        }
        return trace.hash();
    }

    private DryRun project(String text) {
        return new DryRun(
                List.of(Document.of("hunter.wits.xml", text)),
                history.latest().version().sources().palette().read());
    }

    private CapturedTest keep(long from, long to) {
        return CapturedTest.of(history, ann.entity().id(), from, to, "hunts", project(source));
    }

    @Test
    void withYUpAPlaceWhoseZIsNothingKeepsItsHeight() throws IOException {
        source = HUNTER.replace("<Wits>", "<Wits><Project Up='Y'/>");
        load();
        play("Hunter", true, tick -> {});

        CapturedTest kept = keep(1, 200);

        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml()).contains(", 2, 0 @ 90");
        assertThat(project(source).judge(kept.test())).isEmpty();
    }

    @Test
    void recordingChangesNothing() throws IOException {
        assertThat(play("Hunter", true, tick -> {})).isEqualTo(play("Hunter", false, tick -> {}));
    }

    @ParameterizedTest
    @CsvSource({"1, 200, 1", "50, 130, 41", "121, 200, 121"})
    void aStretchIsKeptFromItsKeyframeAndNoticesChanges(long from, long to, long keyframe) throws IOException {
        play("Hunter", true, tick -> {});

        CapturedTest kept = keep(from, to);

        assertThat(kept.remarks()).isEmpty();
        assertThat(List.of(kept.from(), kept.to())).containsExactly(keyframe, to);
        Map.of(
                        "first > second", "first >= second",
                        "alarms + 1", "alarms + 2",
                        "loudness * Seed", "loudness",
                        "Weight=\"0.4\"", "Weight=\"4\"",
                        "<Send Event=\"echo\"/>", "<Send Event=\"echo\" To=\"Team\"/>")
                .forEach((before, after) -> assertThat(
                                project(HUNTER.replace(before, after)).judge(kept.test()))
                        .as(after)
                        .isPresent());
    }

    @ParameterizedTest
    @CsvSource({"0.03, 1", "0.03, 90", "0.06, 1", "0.06, 170"})
    void delayedEventsAreKeptInTheirOrderAmongThoseFromOutside(double interval, long from) throws IOException {
        play("Ticker", true, tick -> {
            ann.tickEvery(interval);
            ann.send("poke");
        });

        CapturedTest kept = keep(from, 200);

        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml()).containsPattern("<Send Event=\"(cry|poke)\"[^>]* After=");
        assertThat(project(HUNTER).judge(kept.test())).isEmpty();
        assertThat(project(HUNTER.replace("After=\"0.01s..0.05s\"", "After=\"1s\""))
                        .judge(kept.test()))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({"1", "90"})
    void theGamesObjectsAreShownAndKeptByName(long from) throws IOException {
        play("Carrier", true, tick -> {});
        CapturedTest kept = keep(from, 200);

        assertThat(history.at(from)
                        .mind(ann.entity().id())
                        .variable("self.favourite")
                        .orElseThrow()
                        .value())
                .isEqualTo("dog's 1");
        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml()).contains("Into=\"{Bone('dog\\'s 0')}\"", "rival=\"{entity('bob')}\"");
        assertThat(project(HUNTER).judge(kept.test())).isEmpty();
        assertThat(project(HUNTER.replace("held != self", "held == self")).judge(kept.test()))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({"1", "90"})
    void pausedSearchesAndWhatOtherThreadsBringAreKept(long from) throws IOException {
        play("Schemer", true, tick -> {
            simulation.budget().limitWork(30);
            if (tick == 150) {
                CompletableFuture.runAsync(() -> oracle.complete(42)).join();
            } else if (tick == 170) {
                CompletableFuture.runAsync(() -> ann.send("poke")).join();
            }
        });

        CapturedTest kept = keep(from, 200);
        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml())
                .contains("About=\"KeepPlanning\"", "Into=\"42\"", "<Send Event=\"poke\"", "success:Consult");
        assertThat(project(HUNTER).judge(kept.test())).isEmpty();
        assertThat(project(HUNTER.replace("wood + 1", "wood + 2")).judge(kept.test()))
                .isPresent();
    }

    @Test
    void aRecordingHasThePendingEventsOfEachTick() throws IOException {
        play("Ticker", true, tick -> {});

        assertThat(history.at(1).mind(ann.entity().id()).pending().events())
                .containsExactly(new PendingDeliveries.Event("beat", "Self", "", 16_667));
        for (long tick = 2; tick <= 200; tick++) {
            GameSnapshot snapshot = history.at(tick);
            assertThat(snapshot.mind(ann.entity().id()).pending().events())
                    .filteredOn(event -> event.name().equals("beat"))
                    .singleElement()
                    .satisfies(beat ->
                            assertThat(beat.due() / 1e6 - snapshot.time()).isBetween(0.0, 0.051));
        }
    }

    @Test
    void everyWayIntoTheAgentHasItsStep() throws IOException {
        play("Hunter", true, tick -> {});

        assertThat(keep(1, 200).test().xml())
                .contains("<Output Type=\"Roll\"", "<During Type=\"Roll\" Call=\"2\"/>", "<During Type=\"Stumble\"/>")
                .contains("<Remember Memory=\"Semaphore Team key chase\"", "<Remove Entity=\"rabbit\"/>", " @ 90")
                .contains(
                        "Sender=\"{entity('rabbit", "fat=\"true\"", "<Set Variable=\"alarms\"", "choose:Chase quickly")
                .contains("\"Appetite\"", "\"Edible\"", "\"danger\"", "\"Nearby\"", "\"LineOfSight\"", "\"Camera\"");
    }

    @Test
    void aSwapIsAGapAndTheLongerSideIsKept() throws IOException {
        play("Hunter", true, tick -> {
            if (tick == 70) {
                ann.swap("Hunter");
            }
        });

        assertThat(keep(10, 90).remarks())
                .containsExactly("It ends at tick 69: before tick 70 the game swapped its behaviour.");
        assertThat(keep(60, 150).remarks())
                .containsExactly("It begins at tick 70: before tick 70 the game swapped its behaviour.");
    }

    @Test
    void sleepIsAGapAndAStretchOfItIsRefused() throws IOException {
        play("Hunter", true, tick -> {
            if (tick == 50) {
                ann.sleep();
            } else if (tick == 80) {
                ann.wake();
            }
        });

        assertThat(keep(10, 90).remarks()).singleElement().asString().contains("ends at tick 49", "asleep");
        assertThatThrownBy(() -> keep(55, 75)).hasMessageContaining("not ticked");
    }

    @Test
    void aControlOfTheGamesEndsWhatCanBeKept() throws IOException {
        play("Bossy", true, tick -> {});

        assertThat(keep(1, 100).remarks())
                .singleElement()
                .asString()
                .contains("It ends at tick 60", "at tick 61", "the control Boss is the game's own code");
        assertThatThrownBy(() -> keep(61, 70)).hasMessageContaining("No part of this stretch can be kept");
    }

    @Test
    void anOnLinkThatWaitsIsKept() throws IOException {
        play("Jumper", true, tick -> {});

        assertThat(keep(50, 100).remarks()).isEmpty();
    }

    @Test
    void aProjectWithErrorsIsRefused() throws IOException {
        play("Hunter", true, tick -> {});
        DryRun broken = project(HUNTER.replace("alarms + 1", "alarms +"));

        assertThatThrownBy(() -> CapturedTest.of(history, ann.entity().id(), 1, 50, "hunts", broken))
                .hasMessageContaining("The project has an error");
    }
}
