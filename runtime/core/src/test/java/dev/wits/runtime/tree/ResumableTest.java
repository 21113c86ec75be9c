package dev.wits.runtime.tree;

import static dev.wits.runtime.Status.RUNNING;
import static dev.wits.runtime.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.ActiveNode;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Status;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResumableTest {
    private static final String A = "<Action Type='A'/>";
    private static final String CALLEES = """
            <Machine Name='Oven' Blackboard='Board'>
              <State Name='Heat'>
                <OnEnter><Log Message='heat'/></OnEnter><OnExit><Log Message='hot after {timeInState}'/></OnExit>
                <Transition After='3s' To='Bake'/>
              </State>
              <State Name='Bake'>
                <Do><Wait Duration='2s..4s'/></Do><OnExit><Log Message='baked'/></OnExit>
                <Transition On='Success' To='Cool'/>
              </State>
              <State Name='Cool'><Transition When='timeInState >= 2' To='Done'/></State>
              <Final Name='Done'/>
            </Machine>
            <Utility Name='Chores' Blackboard='Board' Interval='3s'>
              <Option Name='Sweep'>
                <Target Type='PositionPicker' Count='3'><Picker Type='WeightBasedRandom'/></Target>
                <Consideration Type='History' Measure='Running' Min='9' Max='0'/>
                <Do><Service Interval='2s'><Every><Log Message='at {candidate}'/></Every><Wait Duration='99s'/></Service></Do>
              </Option>
              <Option Name='Rest' Weight='0.5'><Do><Log Message='rest'/></Do></Option>
            </Utility>
            <Htn Name='Errands' Blackboard='Board'>
              <Variable Name='want' Type='String'/>
              <Method Name='Shop'><Branch>
                <Task Method='Buy'><Set Variable='want' Value="'bread'"/></Task>
                <Task Method='Buy'><Set Variable='want' Value="'milk'"/></Task>
              </Branch></Method>
              <Method Name='Buy'><Branch><Wait Duration='3s'/><Log Message='{want}'/></Branch></Method>
            </Htn>
            <Goap Name='Scheme' Blackboard='Board' Replan='4s'>
              <Goal That='total > 0' When='n > 0' Relevance='9'/><Goal That='x > 0'/>
              <Step Name='Slow' Cost='2'>
                <Service Interval='2s'><Every><Set Variable='n' Value='n + 1'/></Every><Wait Duration='99s'/></Service>
                <Effects><Set Variable='x' Value='1'/></Effects>
              </Step>
              <Step Name='Quick'><Log Message='quick'/><Effects><Set Variable='total' Value='1'/></Effects></Step>
            </Goap>
            <Tree Name='Nap'>
              <Parameter Name='time' Type='Duration'/>
              <Sequence><Log Message='nap'/><Wait Duration='{time}'/></Sequence>
            </Tree>
            <Machine Name='Watch' Blackboard='Board'>
              <Sensors><Sequence><Wait Duration='2s'/><Log Message='a glance'/></Sequence></Sensors>
              <State Name='Pace'>
                <Sensors><Wait Duration='3s'><OnExit><Set Variable='n' Value='n + 1'/></OnExit></Wait></Sensors>
                <Do Repeat='true'><Sequence><Log Message='a step'/><Wait Duration='1s'/></Sequence></Do>
                <Transition When='n == 2' To='Done'/>
              </State>
              <Final Name='Done'/>
            </Machine>
            <Tree Name='Jobs'>
              <Variable Name='job' Type='Behavior' Default='Oven'/><Variable Name='other' Type='Behavior' Default='Errands'/>
              <Parallel><Run Behavior='{job}'/><Set Variable='job' Value='other'/></Parallel>
            </Tree>""";

    /** The flag interrupts it. After it the agent logs "done", and rests for good. */
    static String interruptible(String child) {
        return """
                <Selector Reactive='true'>
                  <Wait Duration='999s' While='flag'/>
                  <Sequence><AlwaysSucceed><Resumable>%s</Resumable></AlwaysSucceed><Log Message='done'/><Wait Duration='999s'/></Sequence>
                </Selector>""".formatted(child);
    }

    private static String exit(String message) {
        return "<OnExit><Log Message='" + message + "'/></OnExit>";
    }

    private static List<String> untilDone(Rig rig, List<String> story) {
        while (story.stream().noneMatch(tick -> tick.endsWith("done"))) {
            assertThat(story).hasSizeLessThan(30);
            story.add(rig.tick());
        }
        return story;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Sequence><Log Message='a'/><Wait Duration='3s..9s'/><Log Message='b'/><Wait Duration='2s'/></Sequence>",
                "<Repeat Count='3'><Sequence><Log Message='round'/><Wait Duration='1s'/></Sequence></Repeat>",
                "<Parallel><Log Message='once'/><Wait Duration='2s'><OnExit><Log Message='two'/></OnExit></Wait><Wait Duration='5s'/></Parallel>",
                "<Timeout Duration='6s'><Service Interval='4s'><Every><Log Message='stir'/></Every><Wait Duration='99s'/></Service></Timeout>",
                "<Once><Cooldown Duration='99s'><Semaphore><Wait Duration='4s'/></Semaphore></Cooldown></Once>",
                "<Repeat Count='2'><Selector><Timeout Duration='2s'><Resumable><Run Behavior='Nap' time='3s'/></Resumable></Timeout><Wait Duration='2s'/></Selector></Repeat>",
                "<Run Behavior='Nap' time='2s..9s'/>",
                "<Run Behavior='Oven'/>",
                "<Run Behavior='Chores'/>",
                "<Run Behavior='Errands'/>",
                "<Run Behavior='Scheme'/>",
                "<Run Behavior='Watch'/>",
                "<ForEach In='1, 3' Into='n'><ForEach Into='enemy'><Target Type='PositionPicker' Count='2'/><Run Behavior='Nap' time='{n}'/></ForEach></ForEach>",
                "<Run Behavior='Jobs'/>"
            })
    void interruptedAfterAnyTickItTellsTheSameStory(String child) {
        Rig calm = Rig.of(interruptible(child), CALLEES);
        List<String> expected = untilDone(calm, new ArrayList<>());
        assertThat(expected).hasSizeGreaterThan(3);

        for (int ticks = 1; ticks < expected.size(); ticks++) {
            Rig rig = Rig.of(interruptible(child), CALLEES);
            List<String> story = new ArrayList<>(rig.ticks(ticks));

            assertThat(rig.flag(true).ticks(7)).containsOnly("");

            assertThat(untilDone(rig.flag(false), story)).isEqualTo(expected);
            assertThat(rig.faults).isEmpty();
        }
    }

    @Test
    void anActionIsAbortedBeforeTheNewcomerStartsAndIsStartedAgainPastItsWhen() {
        Rig rig = Rig.of("""
                <Selector Reactive='true'>
                  <Action Type='B' While='flag'/>
                  <Resumable>%s<Parallel>%s<Action Type='I'/><Action Type='A' When='n == 0'>%s</Action></Parallel></Resumable>
                </Selector>""".formatted(exit("paused"), exit("over"), exit("left")));

        assertThat(rig.tick()).isEqualTo("start:I success:I start:A");
        assertThat(rig.flag(true).n(1).tick()).isEqualTo("abort:A left paused start:B");
        assertThat(rig.flag(false).tick()).isEqualTo("abort:B start:A");
        assertThat(rig.returns("A", SUCCESS).tick()).isEqualTo("success:A left over paused");
        assertThat(rig.n(0).returns("A", RUNNING).tick()).isEqualTo("start:I success:I start:A");
    }

    @Test
    void aGamesControlStartsAgainWithAllInsideItThatIsNotResumableItself() {
        List<String> calls = new ArrayList<>();
        Control both = new Control() {
            @Override
            public void start(Agent agent) {
                calls.add("start");
            }

            @Override
            public Status tick(Agent agent, Children children) {
                children.tick(agent, 0);
                return children.tick(agent, 1);
            }

            @Override
            public void stop(Agent agent, Ending ending) {
                calls.add(ending.name());
            }
        };
        String work = "<Sequence><Log Message='%s'/><Wait Duration='9s'/></Sequence>";
        Rig rig = new Rig(
                interruptible("<Control Type='Both'>" + work.formatted("plain") + "<Resumable>" + work.formatted("kept")
                        + "</Resumable></Control>"),
                "",
                game -> game.control("Both", node -> both));

        assertThat(rig.tick()).isEqualTo("plain kept");
        rig.flag(true).tick();
        assertThat(rig.flag(false).tick()).isEqualTo("plain");
        assertThat(calls).containsExactly("start", "ABORT", "start");
    }

    @Test
    void itsOwnWhileSuspendsButAWhileInsideItEndsTheWork() {
        Rig rig = Rig.of("<Resumable While='!flag'><Sequence While='n == 0'>" + exit("over") + "<Log Message='begun'/>"
                + A + "</Sequence></Resumable>");
        rig.tick();

        assertThat(rig.flag(true).ticks(2)).containsExactly("abort:A", "");
        assertThat(rig.flag(false).tick()).isEqualTo("start:A");
        rig.flag(true).n(1).tick();
        assertThat(rig.flag(false).tick()).isEqualTo("over");
        assertThat(rig.n(0).tick()).isEqualTo("begun start:A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"despawn", "swap"})
    void whatIsNeverResumedEndsOnceInnermostFirstWithItsClocksAsTheyStood(String how) {
        Rig rig = Rig.of(
                interruptible("<Parallel>" + exit("outer") + A + "<Resumable>" + exit("inner")
                        + "<Run Behavior='Oven'/></Resumable></Parallel>"),
                CALLEES);
        rig.tick();
        assertThat(rig.flag(true).ticks(3)).containsExactly("abort:A", "", "");

        if (how.equals("swap")) {
            rig.agent.swap("Main");
        }
        rig.agent.despawn();

        assertThat(rig.events()).isEqualTo("hot after 1.0 inner outer");
    }

    @Test
    void aRunningOneEndsInnermostFirstOnDespawn() {
        Rig rig = Rig.of("<Resumable>" + exit("outer") + "<Sequence>" + exit("inner") + A + "</Sequence></Resumable>");
        rig.tick();

        rig.agent.despawn();

        assertThat(rig.events()).isEqualTo("abort:A inner outer");
    }

    @Test
    void aSuspendedAgentHoldsNoPlaceAndFailsIfItsPlaceIsTaken() {
        Rig rig = Rig.of(interruptible("<Semaphore><Sequence>" + exit("out") + "<Log Message='{self.name}'/>" + A
                + "</Sequence></Semaphore>"));
        assertThat(rig.tick()).isEqualTo("ann start:A");
        rig.flag(true).tick();

        Agent bob = rig.spawn("bob", "Red");
        assertThat(rig.tick()).isEqualTo("bob start:A");
        assertThat(rig.flag(false).tick()).isEqualTo("out done");

        rig.spawn("cy", "Red");
        assertThat(rig.tick()).as("bob still has the only place").isEqualTo("done");
        assertThat(bob.isRunning("A")).isTrue();
    }

    @Test
    void anAgentThatComesBackTakesItsPlaceAgainAndOneThatDoesNotFreesNone() {
        Rig rig = Rig.of(interruptible("<Semaphore>" + A + "</Semaphore>"));
        rig.tick();
        rig.flag(true).tick();
        rig.flag(false).tick();
        rig.spawn("bob", "Red");
        assertThat(rig.tick()).isEqualTo("done");

        rig.flag(true).tick();
        rig.spawn("cy", "Red");
        assertThat(rig.tick()).isEqualTo("start:A");
        rig.agent.despawn();
        rig.spawn("di", "Red");
        assertThat(rig.tick()).isEqualTo("done");
    }

    @Test
    void aSearchThatWasPausedBeginsAgainFromTheWorldAsItIsOnReturn() {
        Rig rig = Rig.of(interruptible("<Run Behavior='Stock'/>"), """
                <Goap Name='Stock' Blackboard='Board'>
                  <Goal That='n >= 700'/><Step><Effects><Set Variable='n' Value='n + 1'/></Effects></Step>
                </Goap>""");
        rig.simulation.budget().limitWork(30);
        assertThat(rig.tick()).isEmpty();

        rig.flag(true).n(698).tick();

        untilDone(rig.flag(false), new ArrayList<>());
        assertThat(rig.agent.show("n")).hasValue("700");
    }

    @Test
    void aLoopInAJobGoesOnAtItsItemAfterAnotherJobHasRun() {
        Rig rig = Rig.of(
                "<Run Behavior='Worker'/>", """
                <Tree Name='Worker' Blackboard='Board'>
                  <Variable Name='jobs' Type='Behavior[]' Default='Odd, Even'/><Variable Name='job' Type='Behavior'/>
                  <ForEach In='{jobs}' Into='job'><AlwaysSucceed><Timeout Duration='2s'><Run Behavior='{job}'/></Timeout></AlwaysSucceed></ForEach>
                </Tree>""" + counting("Odd", "1, 3, 5, 7") + counting("Even", "2, 4, 6, 8"));

        assertThat(rig.ticks(10)).containsExactly("1", "3", "2", "4", "", "5", "7", "6", "8", "");
    }

    private static String counting(String name, String numbers) {
        return Rig.tree(name, """
                <Variable Name='own' Type='Int'/>
                <Resumable><ForEach In='%s' Into='own'><Sequence><Log Message='{own}'/><Wait Duration='1s'/></Sequence></ForEach></Resumable>""".formatted(numbers));
    }

    /** Goes on from a save of its agent. */
    static Rig restored(Rig rig, String tree, String others) {
        Rig after = Rig.of(tree, others);
        after.agent.despawn();
        assertThat(after.simulation.restore(rig.agent.save(), after.simulation.add(new Rig.Person("ann", "Red", 0, 0))))
                .isEmpty();
        return after;
    }

    private static void clearFlag(Rig rig) {
        rig.simulation.agents().get(0).set(rig.library.boolKey("Board", "flag"), false);
    }

    @ParameterizedTest
    @CsvSource({"1, end 1", "2, 'over 1 begin 2'"})
    void anOptionGoesOnOnlyForTheSameCandidate(int place, String story) {
        String utility = """
                <Utility Name='Visit' Blackboard='Board'><Variable Name='place' Type='Target'/><Sensors><Set Variable='place' Value='vector(n, 0)'/></Sensors><Option Name='Go'>
                  <Target Type='Variable' VariableName='place'/>
                  <Do><Resumable><Sequence>
                    <Log Message='begin {toInt(candidate.position.x)}'/>
                    <Wait Duration='1s'><OnExit><Log When='n == 2' Message='over {toInt(candidate.position.x)}'/></OnExit></Wait>
                    <Log Message='end {toInt(candidate.position.x)}'/>
                  </Sequence></Resumable></Do>
                </Option></Utility>""";
        assertThat(onReturn(utility, place)).isEqualTo(story);
    }

    @ParameterizedTest
    @CsvSource({"1, end 1", "2, 'over 1 begin 2'"})
    void aStepGoesOnOnlyWithTheSameArguments(int argument, String story) {
        String planner = """
                <Htn Name='Visit' Blackboard='Board'><Variable Name='k' Type='Int'/><Method Name='Go'><Branch>
                  <Set Variable='k' Value='n'/>
                  <Resumable><Sequence>
                    <Log Message='begin {k}'/>
                    <Wait Duration='1s'><OnExit><Log When='n == 2' Message='over {k}'/></OnExit></Wait>
                    <Log Message='end {k}'/>
                  </Sequence></Resumable>
                </Branch></Method></Htn>""";
        assertThat(onReturn(planner, argument)).isEqualTo(story);
    }

    /** Interrupts Visit while n is 1, and returns what it does when it next runs, after a save and with this n. */
    private static String onReturn(String visit, int n) {
        String tree = "<Selector Reactive='true'><Wait Duration='99s' While='flag'/><Run Behavior='Visit'/></Selector>";
        Rig rig = Rig.of(tree, visit);
        assertThat(rig.n(1).tick()).isEqualTo("begin 1");
        rig.flag(true).n(n).tick();
        Rig after = restored(rig, tree, visit);
        clearFlag(after);
        return after.tick();
    }

    @Test
    void itsEventComesBackWhileTheRestKeepsItsOwn() {
        String tree = """
                <Selector Reactive='true'>
                  <Sequence While='flag'><WaitFor Event='noise'/><Wait Duration='99s'/></Sequence>
                  <Sequence>
                    <Resumable><Sequence><WaitFor Event='order'/><Wait Duration='2s'/><Log Message='{eventName}'/></Sequence></Resumable>
                    <Log Message='{eventName}'/>
                  </Sequence>
                </Selector>""";
        Rig rig = Rig.of(tree);
        rig.agent.send("order");
        rig.tick();
        rig.agent.send("noise");
        rig.flag(true).tick();
        Rig after = restored(rig, tree, "");
        clearFlag(after);
        assertThat(after.ticks(2)).containsExactly("", "order noise");
    }

    @Test
    void anEventThatItTakesAfterItsReturnIsTheLastForAll() {
        Rig rig = Rig.of(
                "<Sequence><Retry><Resumable While='!flag'><Sequence><WaitFor Event='order'/><WaitFor Event='noise'/></Sequence>"
                        + "</Resumable></Retry><Log Message='{eventName}'/></Sequence>");
        rig.agent.send("order");
        rig.tick();
        rig.flag(true).tick();
        rig.flag(false).agent.send("noise");
        assertThat(rig.tick()).isEqualTo("noise");
    }

    @Test
    void aMachineThatEndsForGoodEndsWhatItHadSuspended() {
        Rig rig = Rig.of(A, """
                <Machine Name='Life' Blackboard='Board'>
                  <State Name='Work'><Do><Resumable><Wait Duration='9s'>%s</Wait></Resumable></Do><Transition When='flag' To='Dead'/></State>
                  <Final Name='Dead'/>
                </Machine>""".formatted(exit("over")));
        rig.agent.swap("Life");
        rig.tick();
        assertThat(rig.flag(true).ticks(2)).containsExactly("over", "");
    }

    @Test
    void aCooldownCoolsMeanwhile() {
        Rig rig = Rig.of(
                interruptible(
                        "<Repeat><Selector><Cooldown Duration='9s'><Log Message='shout'/></Cooldown><Wait Duration='1s'/></Selector></Repeat>"));
        assertThat(rig.ticks(2)).containsExactly("shout", "");

        rig.flag(true).ticks(9);

        assertThat(rig.flag(false).ticks(2)).containsExactly("", "shout");
    }

    @Test
    void eventsThatALoopHadKeptOrThatCameAsItWasInterruptedWaitButLaterOnesAreDropped() {
        Rig rig = Rig.of(
                interruptible(
                        "<Repeat><Sequence><WaitFor Event='hit'/><Log Message='{eventName}'/><Wait Duration='1s'/></Sequence></Repeat>"));
        rig.agent.send("hit.first");
        rig.agent.send("hit.kept");
        assertThat(rig.tick()).isEqualTo("hit.first");
        rig.flag(true).ticks(3);
        assertThat(rig.flag(false).ticks(3)).containsExactly("hit.kept", "", "");

        rig.agent.send("hit.during");
        rig.flag(true).tick();
        rig.agent.send("hit.later");
        rig.ticks(2);

        assertThat(rig.flag(false).ticks(4)).containsExactly("hit.during", "", "", "");
    }

    @Test
    void nothingThatIsSuspendedCountsAsRunningOrActive() {
        Rig rig = Rig.of(
                "<Parallel><Service><Every><Set Variable='n' Value=\"inState('Heat') ? 1 : 0\"/></Every><Wait Duration='99s'/></Service>"
                        + interruptible("<Parallel Name='Work'>" + A + "<Run Behavior='Oven'/></Parallel>")
                        + "</Parallel>",
                CALLEES);
        rig.tick();
        List<ActiveNode> atWork = rig.agent.activeNodes();

        rig.flag(true).ticks(2);

        assertThat(List.of("Work", "A", "Oven")).noneMatch(rig.agent::isRunning);
        assertThat(rig.agent.isIn("Heat")).isFalse();
        assertThat(rig.agent.show("n")).hasValue("0");
        assertThat(rig.agent.activeStates()).isEmpty();
        assertThat(rig.agent.activeNodes()).noneMatch(node -> node.path().contains("Resumable"));
        rig.flag(false).tick();
        assertThat(rig.agent.activeNodes()).isEqualTo(atWork);
        assertThat(rig.agent.activeStates()).containsExactly("Heat");
    }

    @Test
    void aSaveThatNoLongerFitsSaysWhatWasSuspended() {
        Rig before = Rig.of(interruptible("<Sequence><Log Message='begun'/><Wait Duration='9s'/></Sequence>"));
        before.tick();
        before.flag(true).tick();
        Rig after = Rig.of(interruptible("<Sequence><Log Message='begun'/><Wait Duration='8s'/></Sequence>"));
        after.agent.despawn();

        List<String> lost =
                after.simulation.restore(before.agent.save(), after.simulation.add(new Rig.Person("ann", "Red", 0, 0)));

        assertThat(lost).anyMatch(loss -> loss.contains("Resumable/Sequence/Wait"));
        after.simulation.agents().get(0).set(after.library.boolKey("Board", "flag"), false);
        assertThat(after.tick()).isEqualTo("begun");
    }
}
