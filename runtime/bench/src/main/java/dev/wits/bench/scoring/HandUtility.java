package dev.wits.bench.scoring;

import dev.wits.bench.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The ten options of needs.wits.xml, in plain Java. */
public final class HandUtility implements Workload {
    private final Person[] people;
    private final double[][] needs;
    private final double[] scores = new double[10];

    public HandUtility(int count) {
        people = IntStream.range(0, count).mapToObj(Person::new).toArray(Person[]::new);
        needs = new double[count][Person.NEEDS.size()];
        Arrays.stream(needs).forEach(levels -> Arrays.fill(levels, 50));
    }

    @Override
    public void tick() {
        for (int i = 0; i < people.length; i++) {
            needs[i][people[i].nextNeed()] = people[i].level();
        }
        for (int i = 0; i < people.length; i++) {
            score(needs[i]);
            int best = 0;
            for (int option = 1; option < scores.length; option++) {
                best = scores[option] > scores[best] ? option : best;
            }
            people[i].busyWith(best);
        }
    }

    private void score(double[] levels) {
        double hunger = levels[0];
        double thirst = levels[1];
        double energy = levels[2];
        double fun = levels[3];
        double company = levels[4];
        double comfort = levels[5];
        double danger = levels[6];
        double money = levels[7];
        scores[0] = rising(hunger, 90)
                * rising(thirst, 70)
                * falling(energy, 120)
                * squared(fun, 100)
                * logistic(company, 80);
        scores[1] = rising(thirst, 91)
                * rising(energy, 72)
                * falling(fun, 123)
                * squared(company, 99)
                * logistic(comfort, 82);
        scores[2] = rising(energy, 92)
                * rising(fun, 74)
                * falling(company, 126)
                * squared(comfort, 98)
                * logistic(danger, 84);
        scores[3] = rising(fun, 93)
                * rising(company, 76)
                * falling(comfort, 129)
                * squared(danger, 97)
                * logistic(money, 86);
        scores[4] = rising(company, 94)
                * rising(comfort, 78)
                * falling(danger, 132)
                * squared(money, 96)
                * logistic(hunger, 88);
        scores[5] = rising(comfort, 95)
                * rising(danger, 80)
                * falling(money, 135)
                * squared(hunger, 95)
                * logistic(thirst, 90);
        scores[6] = rising(danger, 96)
                * rising(money, 82)
                * falling(hunger, 138)
                * squared(thirst, 94)
                * logistic(energy, 92);
        scores[7] =
                rising(money, 97) * rising(hunger, 84) * falling(thirst, 141) * squared(energy, 93) * logistic(fun, 94);
        scores[8] = rising(hunger, 98)
                * rising(fun, 86)
                * falling(danger, 144)
                * squared(thirst, 92)
                * logistic(company, 96);
        scores[9] = rising(thirst, 99)
                * rising(company, 88)
                * falling(money, 147)
                * squared(energy, 91)
                * logistic(comfort, 98);
    }

    static double rising(double input, double max) {
        double share = input / max;
        return share > 1 ? 1 : share < 0 ? 0 : share;
    }

    static double falling(double input, double max) {
        return 1 - rising(input, max);
    }

    private static double squared(double input, double max) {
        double share = rising(input, max);
        return share * share;
    }

    private static double logistic(double input, double max) {
        return 1 / (1 + Math.exp(-10 * (rising(input, max) - 0.5)));
    }

    @Override
    public List<?> states() {
        return Arrays.stream(people).map(person -> person.digest).toList();
    }
}
