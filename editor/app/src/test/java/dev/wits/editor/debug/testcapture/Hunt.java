package dev.wits.editor.debug.testcapture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.Library;
import dev.wits.debug.Recorder;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.Recording;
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
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;

/** A recorded game that uses every way into an agent that the outpost does not. */
final class Hunt {
    static final String HUNTER = """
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
                    <Condition That="inRegion(self, 'den') || self.position.x > -100"/>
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
              <Tree Name="Greeter">
                <Variable Name="guest" Type="Target"/>
                <Timeout Duration="0.15s">
                  <Resumable>
                    <ForEach Into="guest">
                      <Target Type="EntityPicker"><Picker><Consideration Type="Appetite"/></Picker></Target>
                      <Sequence><Action Type="Step" To="{guest}"/><Wait Duration="0.2s"/></Sequence>
                    </ForEach>
                  </Resumable>
                </Timeout>
              </Tree>
              <Machine Name="Listener">
                <Variable Name="heard" Type="Int"/>
                <Sensors>
                  <Action Type="Stumble"/>
                  <Sequence><WaitFor Event="poke"/><Wait Duration="0.1s"/><Send Event="echo" When="eventName == 'poke.hard'"/></Sequence>
                </Sensors>
                <State Name="Calm">
                  <Do Repeat="true"><Run Behavior="Greeter"/></Do>
                  <Transition Event="echo" To="Alert"/>
                </State>
                <State Name="Alert">
                  <Sensors><Sequence><WaitFor Event="poke"/><Set Variable="heard" Value="heard + 1"/></Sequence></Sensors>
                  <Transition After="0.3s" To="Calm"/>
                </State>
              </Machine>
              <Tree Name="Jumper">
                <Parallel>
                  <Control Type="OnLink"><Action Type="Stumble"/></Control>
                  <Repeat><Sequence><Wait Duration="0.2s"/><AlwaysSucceed><Action Type="Stumble"/></AlwaysSucceed></Sequence></Repeat>
                </Parallel>
              </Tree>
              <Tree Name="Bossy">
                <Sequence Id="bossing">
                  <Wait Duration="1s"/>
                  <Control Type="Boss"><Action Type="Stumble"/><Action Type="Stumble" Name="Never"/></Control>
                </Sequence>
              </Tree>
            </Wits>
            """;

    private final Path folder;
    private final Random dice = new Random(7);
    final CompletableFuture<Integer> oracle = new CompletableFuture<>();
    private final String source;
    private final FloatKey hunger;
    final Library library;
    Simulation simulation;
    Agent ann;
    GameHistory history;

    static final class Beast implements Body {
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

    Hunt(Path folder, String source) {
        this.folder = folder;
        this.source = source;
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
    String play(String behavior, boolean recorded, IntConsumer beforeTick) throws IOException {
        dice.setSeed(7);
        Beast camera = new Beast("");
        simulation = library.simulate(
                new World() {
                    @Override
                    public boolean lineOfSight(Target from, Target to) {
                        return dice.nextInt(5) > 0;
                    }

                    @Override
                    public boolean inRegion(String name, Target place) {
                        return place.x() > 2;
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

    DryRun project(String text) {
        return new DryRun(
                List.of(Document.of("hunter.wits.xml", text)),
                history.latest().version().sources().palette().read());
    }

    CapturedTest keep(long from, long to) {
        return CapturedTest.of(history, ann.entity().id(), from, to, "hunts", project(source));
    }
}
