package dev.wits.runtime.plan.goap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Rig;
import dev.wits.runtime.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoapTest {
    private static final int BITS = 5;

    private static final String DOOR = """
            <Goal Name='Flee' That='x > 0' Relevance='{n}'/>
            <Goal Name='Enter' That="word == 'inside'"/>
            <Step Name='Open' When='!flag'><Action Type='A'/><Effects><Set Variable='flag' Value='true'/></Effects></Step>
            <Step Name='Kick' When='!flag' Cost='3'><Action Type='B'/><Effects><Set Variable='flag' Value='true'/></Effects></Step>
            <Step Name='Walk' When='flag'><Action Type='C'/><Effects><Set Variable='word' Value="'inside'"/></Effects></Step>
            <Step Name='Run'><Action Type='D'/><Effects><Set Variable='x' Value='1'/></Effects></Step>""";

    /** A step over some bits: those that must be on and off, and those that it turns on and off. */
    private record Rule(int needsOn, int needsOff, int sets, int clears, int cost) {}

    private static Rig goap(String settings, String inside) {
        return Rig.of(
                "<Run Behavior='Plan'/>",
                "<Goap Name='Plan' Blackboard='Board' " + settings + ">" + inside + "</Goap>");
    }

    @Property(seed = "1", tries = 200)
    void itFindsACheapestPlanWheneverExhaustiveSearchFindsAny(@ForAll long seed) {
        Random random = new Random(seed);
        List<Rule> rules = Stream.generate(() -> new Rule(
                        fewBits(random),
                        fewBits(random) & random.nextInt(),
                        1 << random.nextInt(BITS) | fewBits(random),
                        fewBits(random),
                        1 + random.nextInt(6)))
                .limit(10)
                .toList();
        int goal = 1 + random.nextInt((1 << BITS) - 1);
        String variables = each(-1, "<Variable Name='b%d' Type='Bool'/>");
        String steps = rules.stream()
                .map(rule ->
                        "<Step Cost='%d' When='true%s%s'><Effects>%s%s</Effects><Set Variable='n' Value='n + %1$d'/></Step>"
                                .formatted(
                                        rule.cost(),
                                        each(rule.needsOn(), " &amp;&amp; b%d"),
                                        each(rule.needsOff(), " &amp;&amp; !b%d"),
                                        each(rule.clears(), "<Set Variable='b%d' Value='false'/>"),
                                        each(rule.sets(), "<Set Variable='b%d' Value='true'/>")))
                .collect(Collectors.joining());
        Rig rig = goap("", variables + "<Goal That='true" + each(goal, " &amp;&amp; b%d") + "'/>" + steps);
        rig.tick();
        OptionalInt paid = rig.agent.status() == Status.SUCCESS
                ? OptionalInt.of(rig.library.intKey("Board", "n").get(rig.agent))
                : OptionalInt.empty();
        assertThat(paid).isEqualTo(cheapest(rules, goal));
        assertThat(rig.faults).isEmpty();
    }

    private static int fewBits(Random random) {
        return random.nextInt(1 << BITS) & random.nextInt();
    }

    private static String each(int bits, String template) {
        return IntStream.range(0, BITS)
                .filter(bit -> (bits >> bit & 1) == 1)
                .mapToObj(template::formatted)
                .collect(Collectors.joining());
    }

    /** Tries every rule in every state, until nothing gets cheaper. */
    private static OptionalInt cheapest(List<Rule> rules, int goal) {
        Map<Integer, Integer> costs = new HashMap<>(Map.of(0, 0));
        for (int round = 0; round < 1 << BITS; round++) {
            Map.copyOf(costs)
                    .forEach((state, cost) -> rules.stream()
                            .filter(rule ->
                                    (state & rule.needsOn()) == rule.needsOn() && (state & rule.needsOff()) == 0)
                            .forEach(rule -> costs.merge(
                                    (state & ~rule.clears()) | rule.sets(), cost + rule.cost(), Math::min)));
        }
        return costs.keySet().stream()
                .filter(state -> (state & goal) == goal)
                .mapToInt(costs::get)
                .min();
    }

    @Test
    void whenAStepFailsItFindsAnotherWay() {
        Rig rig = goap("", DOOR).returns("A", Status.FAILURE).returns("B", Status.SUCCESS);
        assertThat(rig.ticks(2)).containsExactly("start:A failure:A start:B success:B start:C", "");
    }

    @Test
    void aMoreRelevantGoalTakesOver() {
        Rig rig = goap("", DOOR);
        assertThat(List.of(rig.tick(), rig.tick(), rig.n(2).tick())).containsExactly("start:A", "", "abort:A start:D");
    }

    @Test
    void aPlanThatTheWorldBreaksIsMadeAgain() {
        Rig rig = goap("", """
                <Goal That='x > 0'/>
                <Step When="word == ''"><Action Type='A'/><Effects><Set Variable='word' Value="'ready'"/></Effects></Step>
                <Step When="word == 'ready' &amp;&amp; !flag"><Effects><Set Variable='x' Value='1'/></Effects></Step>
                <Step Cost='9'><Action Type='B'/><Effects><Set Variable='x' Value='1'/></Effects></Step>""");
        assertThat(List.of(rig.tick(), rig.flag(true).tick())).containsExactly("start:A", "abort:A start:B");
    }

    @Test
    void aGoalWithNoPlanGivesWayAndWithEveryGoalMetItSucceeds() {
        Rig rig = goap(
                "",
                "<Goal That='flag' Relevance='2'/><Goal That='n == 3'/><Step When='n &lt; 3'><Log Message='{n}'/><Effects><Set Variable='n' Value='n + 1'/></Effects></Step>");
        assertThat(rig.tick()).isEqualTo("0 1 2");
        assertThat(rig.results(1) + rig.flag(true).results(1)).isEqualTo("FS");
    }

    @Test
    void anEndlessSearchFailsAtItsBudget() {
        Rig rig = goap(
                "Budget='50'",
                "<Goal That='n == -1'/><Step><Effects><Set Variable='n' Value='n + 1'/></Effects></Step>");
        assertThat(rig.results(1)).isEqualTo("F");
        assertThat(rig.faults).singleElement().asString().contains("tried 50 things");
        assertThat(rig.library.intKey("Board", "n").get(rig.agent)).isZero();
    }

    @Test
    void aGoalThatNothingLeadsToGivesWayThoughStepsCouldCountForEver() {
        Rig rig = goap("", """
                <Goal That="word == 'rich'" Relevance='2'/><Goal That='x > 0'/>
                <Step><Effects><Set Variable='n' Value='n + 1'/></Effects></Step>
                <Step When='n >= 3 &amp;&amp; flag'><Effects><Set Variable='word' Value="'rich'"/></Effects></Step>
                <Step><Action Type='A'/><Effects><Set Variable='x' Value='1'/></Effects></Step>""");
        assertThat(rig.tick()).isEqualTo("start:A");
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void aGoalThatUsesUpTheBudgetIsReportedAndGivesWay() {
        Rig rig = goap("Budget='50'", """
                <Goal That='n == -1' Relevance='2'/><Goal That='x > 0'/>
                <Step><Effects><Set Variable='n' Value='n + 1'/></Effects></Step>
                <Step><Action Type='A'/><Effects><Set Variable='x' Value='1'/></Effects></Step>""");
        assertThat(rig.ticks(3)).containsExactly("start:A", "", "");
        assertThat(rig.faults).singleElement().asString().contains("tried 50 things");
    }

    /** The hobbies do nothing for the goal, or only use up what it needs, or would be free. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Step><Effects><Set Variable='b%d' Value='true'/></Effects></Step>",
                "<Step Cost='0'><Effects><Set Variable='b%d' Value='true'/><Set Variable='word' Value='word + 1'/></Effects></Step>",
                "<Step When='!b%d'><Effects><Set Variable='b%<d' Value='true'/><Set Variable='x' Value='x - 0.5'/></Effects></Step>"
            })
    void stepsThatCannotHelpCostNothing(String hobby) {
        Rig rig = goap("Budget='7'", each(-1, "<Variable Name='b%d' Type='Bool'/>") + each(-1, hobby) + """
                <Goal That='n >= 6'/>
                <Step When='x > -100'><Log Message='{n}'/><Effects><Set Variable='n' Value='n + 1'/></Effects></Step>""");
        assertThat(rig.tick()).isEqualTo("0 1 2 3 4 5");
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void aStepThatHelpsOnlyThroughACallersExpressionIsUsed() {
        Rig rig = Rig.of("<Run Behavior='Plan' ready='{n > 1}'/>", """
                <Goap Name='Plan' Blackboard='Board'><Parameter Name='ready' Type='Bool'/>
                  <Goal That='flag'/>
                  <Step><Log Message='count'/><Effects><Set Variable='n' Value='n + 1'/></Effects></Step>
                  <Step When='ready'><Log Message='go'/><Effects><Set Variable='flag' Value='true'/></Effects></Step>
                </Goap>""");
        assertThat(rig.tick()).isEqualTo("count count go");
    }

    @Test
    void whereAnyStepMightHelpAndThatIsTooMuchThoseThatPlainlyHelpAreTried() {
        Rig rig = Rig.of("<Run Behavior='Plan' ready='{!flag}'/>", """
                <Goap Name='Plan' Blackboard='Board' Budget='7'><Parameter Name='ready' Type='Bool'/>
                  <Goal That='n == 6'/>
                  <Step><Effects><Set Variable='x' Value='x + 1'/></Effects></Step>
                  <Step When='ready'><Log Message='{n}'/><Effects><Set Variable='n' Value='n + 1'/></Effects></Step>
                </Goap>""");
        assertThat(rig.tick()).isEqualTo("0 1 2 3 4 5");
        assertThat(rig.faults).isEmpty();
    }

    @Property(seed = "2", tries = 150)
    void leavingStepsOutNeverMakesAPlanDearer(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder inside = new StringBuilder("<Goal That='see &amp;&amp; " + test(random) + "'/>");
        for (int i = 0; i < 8; i++) {
            inside.append("<Step Cost='%d' When='%s'><Effects>%s%s</Effects><Set Variable='n' Value='n + %1$d'/></Step>"
                    .formatted(1 + random.nextInt(4), test(random), effect(random), effect(random)));
        }
        String planner = "<Goap Name='Plan' Blackboard='Board' Budget='100000'><Parameter Name='see' Type='Bool'/>"
                + each(7, "<Variable Name='b%d' Type='Bool'/><Variable Name='i%<d' Type='Int'/>") + inside + "</Goap>";
        // A caller's expression may read anything, so with one no step is left out for being of no help.
        Rig whole = Rig.of("<Run Behavior='Plan' see='{!flag}'/>", planner);
        Rig pruned = Rig.of("<Run Behavior='Plan' see='true'/>", planner);

        assertThat(pruned.results(1)).isEqualTo(whole.results(1));
        assertThat(pruned.library.intKey("Board", "n").get(pruned.agent))
                .isEqualTo(whole.library.intKey("Board", "n").get(whole.agent));
        assertThat(whole.faults).isEmpty();
    }

    private static String test(Random random) {
        String template = oneOf(
                random,
                "true",
                "b#",
                "!b#",
                "i# > 0",
                "i# &lt; 0",
                "i# - i# >= 2",
                "!(i# + 1 > i#)",
                "i# == 2",
                "(b# || -i# > 1)");
        return Pattern.compile("#").matcher(template).replaceAll(unused -> "" + random.nextInt(3));
    }

    /** Guards keep the numbers small, so that every search ends. */
    private static String effect(Random random) {
        return oneOf(
                        random,
                        "<Set Variable='b%d' Value='true'/>",
                        "<Set Variable='b%d' Value='false'/>",
                        "<Set Variable='b%d' Value='i%d > 0'/>",
                        "<Set Variable='b%d' Value='true' When='b%d'/>",
                        "<Set Variable='i%d' Value='i%<d + 1' When='i%<d &lt; 2'/>",
                        "<Set Variable='i%d' Value='i%<d - 1' When='i%<d > -2'/>",
                        "<Set Variable='i%d' Value='i%d'/>")
                .formatted(random.nextInt(3), random.nextInt(3));
    }

    private static String oneOf(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Test
    void itRunsInAStateAndIsAbortedWithIt() {
        Rig rig = Rig.of("<Run Behavior='Outer'/>", "<Goap Name='Plan' Blackboard='Board'>" + DOOR + """
                </Goap>
                <Machine Name='Outer'><State Name='Busy'><Do><Run Behavior='Plan'/></Do><Transition After='1s' To='Idle'/></State><State Name='Idle'/></Machine>""");
        assertThat(rig.ticks(2)).containsExactly("start:A", "abort:A");
    }
}
