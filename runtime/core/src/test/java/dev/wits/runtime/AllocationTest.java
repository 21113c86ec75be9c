package dev.wits.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wits.Library;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AllocationTest {
    private static final String EVERY_KIND = """
            <Sensors><Action Type="Chase" To="{enemy}"/><WaitFor Event="hit"/></Sensors>
            <Parallel Restart="true" Fail="All">
              <Selector Reactive="true">
                <Action Type="Chase" When="n % 7 == 0" To="{enemy}" Speed="{clamp(x / 2, 0, 5)}"/>
                <Sequence Shuffle="true"><Wait Duration="0.1s..0.3s"/><Chance/><Run Behavior="Count" Into="{n}"/></Sequence>
              </Selector>
              <Choose Reactive="true">
                <Timeout Duration="0.2s" When="flag"><Repeat><AlwaysSucceed/></Repeat></Timeout>
                <Retry Attempts="2"><Invert><Breakpoint/></Invert></Retry>
              </Choose>
              <Rotate>
                <Cooldown Duration="1s" Key="{self.side}" Scope="Team"><Set Variable="flag" Value="!flag"/></Cooldown>
                <Once><AlwaysFail/></Once>
                <Semaphore Key="door"><Wait Duration="0.2s"/></Semaphore>
              </Rotate>
              <Random>
                <Send Event="hit" To="Team" damage="{x}"/>
                <Set Variable="place" Value="self.position + vector(time, 1) * 2"/>
                <Set Variable="enemy" Value="flag ? entity('p1') : place"/>
                <Trap That="enemy?.name != 'p1'"/>
                <Condition That="1 / (n - n) > 0"/>
              </Random>
              <Sequence>
                <Cancel Key="{self.side}"/>
                <Send Event="hit" After="9s" Key="{self.side}"/>
                <Send Event="hit" After="0.25s" damage="{x}"/>
                <Send Event="late" To="Team" After="0s"/>
              </Sequence>
              <Service Interval="0.2s">
                <Every><Set Variable="x" Value="distance(self, place)"/></Every>
                <WaitFor Event="hit"><OnExit><Set Variable="x" Value="event.damage"/></OnExit></WaitFor>
              </Service>
              <Run Behavior="Count" Into="{n}"/>
              <Sequence>
                <AlwaysSucceed><Once><Sequence><AddFact Fact="saw" who="{self}" far="1000.5"/><AddFact Fact="saw" who="1, 2"/></Sequence></Once></AlwaysSucceed>
                <Set Variable="x" Value="findFact('saw', who: self, far: 1000.5).far + countFacts('saw', who: vector(1, 2))"/>
                <Condition That="hasFact('saw', far: countFacts('saw', who: enemy), side: self.side)"/>
              </Sequence>
              <Run Behavior="Moods"/>
              <Timeout Duration="0.2s"><Run Behavior="{time % 1 > 0.5 ? 'Moods' : 'Fight'}"/></Timeout>
              <Run Behavior="{time % 1 > 0.3 ? 'Count' : 'Listen'}" Into="{n}"/>
              <Run Behavior="Fight"/>
              <ForEach In="1000, 2000.5" Into="x">
                <ForEach Into="enemy">
                  <Target Type="EntityPicker"><Picker><Consideration Type="Distance" Max="9"/></Picker></Target>
                  <ForEach Into="enemy"><Target Type="PositionPicker" Count="40"/><Wait Duration="{n % 2 / 20}"/></ForEach>
                </ForEach>
              </ForEach>
              <Timeout Duration="0.15s">
                <Resumable>
                  <Parallel><Semaphore Key="oven"><Action Type="Chase"/></Semaphore><Run Behavior="Moods"/><Run Behavior="Fight"/></Parallel>
                </Resumable>
              </Timeout>
            </Parallel>""";

    private static final String OTHERS = """
            <EventType Name="hit"><Parameter Name="damage" Type="Float"/></EventType>
            <FactType Name="saw">
              <Parameter Name="who" Type="Target"/><Parameter Name="far" Type="Float"/><Parameter Name="side" Type="String"/>
            </FactType>
            <Tree Name="Listen"><Parameter Name="Into" Type="Int" Direction="Out"/><WaitFor Event="hit"/></Tree>
            <Machine Name="Moods">
              <State Name="Both" Parallel="true">
                <History Name="Back" Deep="true"/>
                <State Name="Left"><Do><Wait Duration="0.1s"/></Do><Transition On="Success"><Send Event="own"/></Transition></State>
                <State Name="Right">
                  <State Name="Ready"><Transition Event="hit, own" When="inState('Left')" To="Done"/></State><Final Name="Done"/>
                </State>
                <Transition After="0.2s..0.4s" To="Away"/>
              </State>
              <State Name="Away"><Sensors><WaitFor Event="hit"/><Chance/></Sensors><Do Repeat="true"><WaitFor Event="late"/></Do>
                <Transition Event="hit" To="Both"/><Transition When="timeInState > 0.1" To="Back"/></State>
            </Machine>
            <Utility Name="Fight" Blackboard="Board" Select="Weighted" Cutoff="0.1" Compensate="true" Momentum="1.2">
              <Option Name="Attack" Cooldown="0.1s">
                <Target Type="EntityPicker">
                  <Filters><Filter Type="Side" Side="Red"/><Filter Type="Geometry" Shape="Cone" Angle="200"/><Filter Type="Visible"/></Filters>
                  <Picker><Consideration Type="Count" Max="3"/><Consideration Type="LineOfSight"/></Picker>
                </Target>
                <Consideration Type="Distance" Max="9"><Curve Type="Logistic"/></Consideration><Consideration Type="Random"/>
                <Do><Action Type="Chase" To="{candidate}"/></Do>
              </Option>
              <Include Set="Survival"/>
              <Option Name="Guard" When="inRegion(self, 'yard')">
                <Target Type="First">
                  <Target Type="EntityPicker"><Filters><Filter Type="Region" Region="yard" Invert="true"/></Filters></Target>
                  <Target Type="PositionPicker"/>
                </Target>
                <Consideration Type="Any">
                  <Consideration Type="Not"><Consideration Type="Value" Of="1 / (n % 2)"/></Consideration><Consideration Type="Random"/>
                </Consideration>
                <Do><Action Type="Chase" To="{candidate}"/></Do>
              </Option>
              <Option Name="Hide">
                <Consideration Type="History" Max="2"/>
                <Do><Action Type="Chase"><Target Type="PositionPicker"><Offsets X="1" Relative="true"/></Target></Action></Do>
              </Option>
            </Utility>
            <OptionSet Name="Survival"/>
            <ConsiderationSet Name="Whim"><Consideration Type="Random"/></ConsiderationSet>
            <OptionSet Name="Resting"><Option Name="Rest"><Include Set="Whim"/><Do><Wait Duration="0.1s"/></Do></Option></OptionSet>
            <Archetype Name="Lazy" Behavior="Main"><Extend Set="Survival" With="Resting"/></Archetype>
            <Tree Name="Count">
              <Sensors><WaitFor Event="hit"/></Sensors>
              <Parameter Name="into" Type="Int" Direction="InOut"/><Set Variable="into" Value="into + 1"/>
            </Tree>""";

    @Test
    void aSteadyTickAllocatesNothing() {
        Library.Builder game = Library.builder().action("Chase", node -> {
            TargetValue to = node.target("To");
            FloatValue speed = node.number("Speed", 1);
            FloatKey walked = node.floatState();
            return agent -> {
                walked.set(agent, walked.get(agent) + speed.get(agent));
                return to.get(agent) == null || walked.get(agent) > 3 ? Status.SUCCESS : Status.RUNNING;
            };
        });
        Regions regions = new Regions(Up.Z, List.of(new Region("yard", -1, -1, 9, -1, -1, 9)));
        World world = new World() {
            @Override
            public boolean inRegion(String name, Target place) {
                return regions.contains(name, place);
            }
        };
        Simulation simulation = Rig.load(game, Rig.BOARD + Rig.tree("Main", EVERY_KIND) + OTHERS)
                .build()
                .simulate(world, 1);
        simulation.onFault(fault -> {});
        for (int i = 0; i < 4; i++) {
            simulation.spawn(i % 2 == 0 ? "Main" : "Lazy", new Rig.Person("p" + i, "Red", i, 0));
        }
        allocatedIn(simulation, 3000);

        // The JVM itself allocates now and then as it compiles; anything that a tick allocates shows in every round.
        long least = IntStream.range(0, 5)
                .mapToLong(round -> allocatedIn(simulation, 1000))
                .min()
                .orElseThrow();

        assertThat(least).isZero();
    }

    @Test
    void neitherDoEventsThatAreTakenInOneTickKeptOrUnknown() {
        Rig rig = Rig.of(
                """
                <Parallel Restart="true">
                  <Sequence><WaitFor Event="hit"/><Set Variable="x" Value="event.damage"/></Sequence>
                  <Sequence><WaitFor Event="hit" Keep="1s"/><Wait Duration="0.2s"/></Sequence>
                  <Wait Duration="9999s"/>
                </Parallel>""",
                "<EventType Name='hit'><Parameter Name='damage' Type='Float'/></EventType><EventType Name='own'/>");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 6; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 500; tick++) {
                rig.agent.send("hit").with("damage", 1);
                rig.agent.send("own.more");
                rig.agent.send("hti");
                rig.agent.send("hit").with("damage", 2);
                rig.simulation.tick(0.05);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    record Tool(String name) {}

    enum Pace {
        SLOW,
        FAST
    }

    @SuppressWarnings({"unused", "UnusedVariable", "UnusedMethod"}) // Wits finds them by their annotations.
    static final class Smith implements Body {
        private final Tool[] tools = {new Tool("hammer"), new Tool("tongs")};

        @PropertyType
        private final Vector velocity = Vector.of(1, 2, 3);

        @PropertyType
        private Smith mate;

        @PropertyType
        private Pace pace = Pace.FAST;

        @PropertyType
        private int blows;

        private int busy;

        @ActionType
        void fetch(Agent agent, @Param("Into") ObjectKey<Tool> into) {
            into.set(agent, tools[blows++ % 2]);
        }

        @ActionType
        Status forge(
                Agent agent,
                @Param("With") Tool tool,
                @Param("Heat") float heat,
                @Param("Pace") Pace speed,
                @Param("Beside") Smith other,
                @Param("At") Vector at) {
            busy += agent.isIn("Work") && agent.isRunning("Forge") && !agent.isRunning("Nothing") ? 1 : 0;
            return Status.of(tool != null && heat > 0 && other != null);
        }

        @ConditionType
        boolean warm(@Param("Over") int over) {
            return over > 0;
        }
    }

    @Test
    void neitherDoAnnotatedTypesObjectsPropertiesOrQuestions() {
        Library.Builder game =
                Library.builder().objectType(Tool.class, "", Tool::name).types(Smith.class);
        Simulation simulation = Rig.load(game, """
        <Machine Name="Main">
          <Variable Name="tool" Type="Tool"/><Variable Name="last" Type="Tool"/>
          <State Name="Work"><Do><Repeat><Sequence>
            <Action Type="Fetch" Into="{tool}"/><Condition Type="Warm" Over="{self.blows}"/>
            <Set Variable="last" Value="tool" When="tool != null &amp;&amp; tool != last"/>
            <Action Type="Forge" With="{last}" Heat="{time}" Pace="{self.pace}" Beside="{self.mate}" At="{self.velocity}"/>
          </Sequence></Repeat></Do></State>
        </Machine>""").build().simulate(World.EMPTY, 1);
        Smith smith = new Smith();
        smith.mate = smith;
        simulation.spawn("Main", smith);

        assertThat(IntStream.range(0, 6)
                        .mapToLong(round -> allocatedIn(simulation, 500))
                        .min())
                .hasValue(0);
        assertThat(smith.busy).isEqualTo(3000);
    }

    private static long allocatedIn(Simulation simulation, int ticks) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < ticks; i++) {
            simulation.tick(0.05);
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
