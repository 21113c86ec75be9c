package dev.wits.runtime.plan.goap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Rig;
import dev.wits.runtime.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GoapFactsTest {
    private static final int ITEMS = 3;
    private static final int PLACES = 2;

    private record Fact(int item, int place) {}

    /** A piece of a planner as it is written, and what it means for the facts, which are oldest first. */
    private record Piece<T>(String xml, T meaning) {}

    private record Step(
            Piece<Predicate<List<Fact>>> when,
            Piece<Function<List<Fact>, Integer>> cost,
            List<Piece<UnaryOperator<List<Fact>>>> effects) {
        String xml() {
            return "<Step When=\"%s\" Cost=\"{%s}\"><Set Variable='n' Value=\"n + %<s\"/><Effects>%s</Effects></Step>"
                    .formatted(
                            when.xml, cost.xml, effects.stream().map(Piece::xml).collect(Collectors.joining()))
                    .replaceFirst("Cost=\"\\{(\\d)}", "Cost=\"$1");
        }
    }

    private static Rig goap(List<Fact> known, String settings, String inside) {
        String learns = known.stream()
                .map(fact -> "<AddFact Fact='has' item='%d' place='%d'/>".formatted(fact.item, fact.place))
                .collect(Collectors.joining());
        return Rig.of("<Sequence>" + learns + "<Run Behavior='Plan'/></Sequence>", """
                <FactType Name='has'><Parameter Name='item' Type='Int'/><Parameter Name='place' Type='Int'/></FactType>
                <Goap Name='Plan' Blackboard='Board' %s>%s</Goap>""".formatted(settings, inside));
    }

    @Property(seed = "3", tries = 200)
    void itFindsACheapestPlanWheneverExhaustiveSearchFindsAny(@ForAll long seed) {
        Random random = new Random(seed);
        boolean ordered = random.nextInt(3) == 0;
        List<Step> steps = Stream.generate(() -> new Step(
                        random.nextInt(3) == 0 ? new Piece<>("true", facts -> true) : test(random, ordered),
                        cost(random),
                        Stream.generate(() -> effect(random, ordered))
                                .limit(1 + random.nextInt(2))
                                .toList()))
                .limit(10)
                .toList();
        List<Piece<Predicate<List<Fact>>>> goal =
                Stream.generate(() -> test(random, ordered)).limit(3).toList();
        List<Fact> known = Stream.generate(() -> new Fact(random.nextInt(ITEMS), random.nextInt(PLACES)))
                .limit(random.nextInt(4))
                .distinct()
                .toList();
        Rig rig = goap(
                known,
                "Budget='100000'",
                goal.stream().map(Piece::xml).collect(Collectors.joining(" &amp;&amp; ", "<Goal That=\"", "\"/>"))
                        + steps.stream().map(Step::xml).collect(Collectors.joining()));
        rig.tick();

        OptionalInt paid = rig.agent.status() == Status.SUCCESS
                ? OptionalInt.of(rig.library.intKey("Board", "n").get(rig.agent))
                : OptionalInt.empty();
        assertThat(paid)
                .isEqualTo(
                        cheapest(known, steps, facts -> goal.stream().allMatch(clause -> clause.meaning.test(facts))));
        assertThat(rig.faults).isEmpty();
    }

    /** Dijkstra's search, with every step in every state. */
    private static OptionalInt cheapest(List<Fact> known, List<Step> steps, Predicate<List<Fact>> goal) {
        Set<List<Fact>> seen = new HashSet<>();
        PriorityQueue<Map.Entry<List<Fact>, Integer>> open =
                new PriorityQueue<>(Comparator.comparingInt(Map.Entry::getValue));
        open.add(Map.entry(known, 0));
        while (!open.isEmpty()) {
            int paid = open.element().getValue();
            List<Fact> facts = open.remove().getKey();
            if (goal.test(facts)) {
                return OptionalInt.of(paid);
            }
            for (Step step : seen.add(facts) ? steps : List.<Step>of()) {
                if (step.when.meaning.test(facts)) {
                    List<Fact> after = facts;
                    for (Piece<UnaryOperator<List<Fact>>> effect : step.effects) {
                        after = effect.meaning.apply(after);
                    }
                    open.add(Map.entry(after, paid + step.cost.meaning.apply(facts)));
                }
            }
        }
        return OptionalInt.empty();
    }

    /** Draws values that a fact must have, spelt by a template that takes a name and a number. */
    private static Piece<Predicate<Fact>> pattern(Random random, String template) {
        int item = random.nextInt(-1, ITEMS);
        int place = random.nextInt(-1, PLACES);
        return new Piece<>(
                (item < 0 ? "" : template.formatted("item", item))
                        + (place < 0 ? "" : template.formatted("place", place)),
                fact -> (item < 0 || fact.item == item) && (place < 0 || fact.place == place));
    }

    private static Piece<Function<List<Fact>, Integer>> count(Random random) {
        Piece<Predicate<Fact>> some = pattern(random, ", %s: %d");
        return new Piece<>("countFacts('has'" + some.xml + ")", facts ->
                (int) facts.stream().filter(some.meaning).count());
    }

    private static Piece<Predicate<List<Fact>>> test(Random random, boolean ordered) {
        Piece<Function<List<Fact>, Integer>> count = count(random);
        String has = count.xml.replace("countFacts", "hasFact");
        int item = random.nextInt(ITEMS);
        return switch (random.nextInt(ordered ? 9 : 7)) {
            case 0, 1 -> new Piece<>(has, facts -> count.meaning.apply(facts) > 0);
            case 2, 3 -> new Piece<>("!" + has, facts -> count.meaning.apply(facts) == 0);
            case 4 -> new Piece<>(count.xml + " >= 2", facts -> count.meaning.apply(facts) >= 2);
            case 5 -> new Piece<>(count.xml + " == 1", facts -> count.meaning.apply(facts) == 1);
            case 6 ->
                new Piece<>(
                        "hasFact('has', item: " + count.xml + ")",
                        facts -> facts.stream().anyMatch(fact -> fact.item == count.meaning.apply(facts)));
            default ->
                new Piece<>(
                        "hasFact('has') &amp;&amp; findFact('has').item == " + item,
                        facts -> !facts.isEmpty() && facts.get(0).item == item);
        };
    }

    private static Piece<Function<List<Fact>, Integer>> cost(Random random) {
        int least = 1 + random.nextInt(5);
        Piece<Function<List<Fact>, Integer>> count = count(random);
        return random.nextInt(12) > 0
                ? new Piece<>(String.valueOf(least), facts -> least)
                : new Piece<>("7 - " + count.xml, facts -> 7 - count.meaning.apply(facts));
    }

    private static Piece<UnaryOperator<List<Fact>>> effect(Random random, boolean ordered) {
        Piece<Predicate<List<Fact>>> when =
                random.nextInt(5) > 0 ? new Piece<>("true", facts -> true) : test(random, ordered);
        if (random.nextInt(4) == 0) {
            Piece<Predicate<Fact>> some = pattern(random, " %s='%d'");
            return new Piece<>(
                    "<RemoveFact Fact='has'" + some.xml + " When=\"" + when.xml + "\"/>",
                    facts -> when.meaning.test(facts)
                            ? facts.stream().filter(some.meaning.negate()).toList()
                            : facts);
        }
        int item = random.nextInt(ITEMS);
        int place = random.nextInt(PLACES);
        Piece<Function<List<Fact>, Integer>> count = count(random);
        boolean isWorkedOut = random.nextInt(5) == 0;
        return new Piece<>(
                "<AddFact Fact='has' item=\"%s\"%s When=\"%s\"/>"
                        .formatted(
                                isWorkedOut ? "{" + count.xml + " % " + ITEMS + "}" : item,
                                place == 0 ? "" : " place='" + place + "'",
                                when.xml),
                facts -> {
                    Fact fact = new Fact(isWorkedOut ? count.meaning.apply(facts) % ITEMS : item, place);
                    List<Fact> more = new ArrayList<>(facts);
                    more.add(fact);
                    return when.meaning.test(facts) && !facts.contains(fact) ? more : facts;
                });
    }

    private static String fetching(int items) {
        return IntStream.range(0, items)
                .mapToObj(
                        "<Step><Log Message='%d'/><Effects><AddFact Fact='has' item='%<d'/></Effects></Step>"
                                ::formatted)
                .collect(Collectors.joining());
    }

    @Test
    void stepsAboutOtherFactsOfTheKindCostNothing() {
        Rig rig = goap(List.of(), "Budget='4'", """
                <Goal That='flag'/>
                <Step When="hasFact('has', item: 7) &amp;&amp; hasFact('has', item: 25)">
                  <Effects><Set Variable='flag' Value='true'/></Effects>
                </Step>""" + fetching(30));

        assertThat(rig.tick()).isEqualTo("7 25");
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void theOrdersOfLearningTheSameFactsAreOneState() {
        Rig rig = goap(List.of(), "Budget='128'", "<Goal That=\"countFacts('has') == 7\"/>" + fetching(7));

        assertThat(rig.tick()).isEqualTo("0 1 2 3 4 5 6");
        assertThat(rig.faults).isEmpty();
    }
}
