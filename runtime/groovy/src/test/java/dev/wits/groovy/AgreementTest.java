package dev.wits.groovy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import dev.wits.program.text.Markup;
import dev.wits.program.value.Numbers;
import groovy.lang.Binding;
import groovy.lang.GroovyShell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wits' own expressions against plain Groovy. The differences here are the ones that docs/scripts.md lists. */
class AgreementTest {
    private static final List<Integer> INTS =
            List.of(0, 1, -1, 2, 7, -13, 46_341, Integer.MAX_VALUE, Integer.MIN_VALUE);
    private static final List<Double> DOUBLES = List.of(0.0, -0.0, 1.0, -1.0, 0.1, 2.5, -7.0, 1e-300, 1e300);
    private static final String FAULT = "fault";

    /** Groovy's own operators, but for the listed differences: a fault where Groovy would go on, and the two zeros. */
    private static final String PRELUDE = """
            import static java.lang.Math.*
            def finite(v) { if (!Double.isFinite(v as double)) throw new ArithmeticException(); v }
            def unsigned(v) { v instanceof Double ? v + 0d : v }
            """;

    /** One expression in both spellings. */
    private record Twin(String wits, String groovy) {
        static Twin same(String text) {
            return new Twin(text, text);
        }

        static Twin of(String wits, String groovy, Twin... parts) {
            // Groovy would take a lone name in brackets, as in (i) - 1, for a cast.
            return new Twin(
                    wits.formatted(Stream.of(parts).map(Twin::wits).toArray()),
                    groovy.formatted(Stream.of(parts).map(Twin::groovy).toArray())
                            .replaceAll("(?<!\\w)\\((\\w)\\)", "$1"));
        }

        static Twin both(String form, Twin... parts) {
            return of(form, form, parts);
        }
    }

    private Random random = new Random(0);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void randomExpressionsGiveTheSameValues(long seed) {
        random = new Random(seed);
        List<Twin> twins = IntStream.range(0, 150)
                .mapToObj(number -> number % 3 == 0 ? whole(3) : number % 3 == 1 ? decimal(3) : truth(3))
                .toList();
        Library library = Game.load(tree(twins.stream().map(Twin::wits).toList()));
        groovy.lang.Script groovy = new GroovyShell()
                .parse(PRELUDE
                        + IntStream.range(0, twins.size())
                                .mapToObj(n ->
                                        "def e" + n + "() { " + twins.get(n).groovy() + " }\n")
                                .collect(Collectors.joining()));
        int values = 0;
        for (int round = 0; round < 30; round++) {
            Map<String, Object> given =
                    new TreeMap<>(Map.of("i", anInt(), "j", anInt(), "x", aDouble(), "y", aDouble()));
            List<String> ours = evaluate(library, given);
            groovy.setBinding(new Binding(given));
            for (int n = 0; n < twins.size(); n++) {
                String method = "e" + n;
                String theirs = shown(() -> groovy.invokeMethod(method, null));
                assertThat(ours.get(n))
                        .as("%s with %s", twins.get(n).wits(), given)
                        .isEqualTo(theirs);
                values += theirs.equals(FAULT) ? 0 : 1;
            }
        }
        assertThat(values).as("cases that were not faults").isGreaterThan(3000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 / 3                | 0.3333333333333333  | 0.3333333333
            6 / 3                | 2.0                 | 2
            0.1 + 0.2            | 0.30000000000000004 | 0.3
            1 / x                | fault               | Infinity
            x % x                | fault               | NaN
            pow(10, 400)         | fault               | Infinity
            -x == x              | true                | false
            -x < 0               | false               | true
            i == 0 ? 1 : 2.5     | 1.0                 | 1
            """)
    void eachListedDifferenceIsReal(String expression, String ours, String theirs) {
        Map<String, Object> given = new HashMap<>(Map.of("i", 0, "j", 0, "x", 0.0, "y", 0.0));
        assertThat(evaluate(Game.load(tree(List.of(expression))), given)).containsExactly(ours);
        assertThat(shown(() -> new GroovyShell(new Binding(given)).evaluate(PRELUDE + expression)))
                .isEqualTo(theirs);
    }

    @Test
    void onlyGroovyTakesANameInBracketsForACast() {
        assertThat(evaluate(Game.load(tree(List.of("(i) - 1"))), Map.of("i", 3)))
                .containsExactly("2");
        assertThatThrownBy(() -> new GroovyShell().parse("(i) - 1")).hasMessageContaining("unable to resolve class i");
    }

    private static String shown(Supplier<Object> groovy) {
        try {
            Object value = groovy.get();
            // The same Double has different digits on different releases of Java.
            return value instanceof Double number ? Numbers.floatText(number) : String.valueOf(value);
        } catch (ArithmeticException e) {
            return FAULT;
        }
    }

    private static String tree(List<String> expressions) {
        return """
                <Wits><Blackboard Name="Board">
                  <Variable Name="i" Type="Int"/><Variable Name="j" Type="Int"/>
                  <Variable Name="x" Type="Float"/><Variable Name="y" Type="Float"/>
                </Blackboard><Tree Name="Main" Blackboard="Board"><Sequence>%s</Sequence></Tree></Wits>""".formatted(expressions.stream()
                .map(text -> "<Selector><Log Message='{%s}'/><Log Message='%s'/></Selector>"
                        .formatted(Markup.attribute(text, '\''), FAULT))
                .collect(Collectors.joining()));
    }

    private static List<String> evaluate(Library library, Map<String, Object> given) {
        Game game = new Game(library, 1);
        given.forEach((name, value) -> {
            if (value instanceof Integer whole) {
                game.agent.set(library.intKey("Board", name), whole);
            } else {
                game.agent.set(library.floatKey("Board", name), (Double) value);
            }
        });
        game.tick();
        return game.log;
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private int anInt() {
        return random.nextBoolean() ? oneOf(INTS) : random.nextInt(-1000, 1000);
    }

    private double aDouble() {
        return random.nextBoolean() ? oneOf(DOUBLES) : random.nextGaussian() * 100;
    }

    private Twin whole(int depth) {
        if (depth == 0) {
            return Twin.same(oneOf(List.of("i", "j", "i", "j", "3", "100000")));
        }
        Twin a = whole(depth - 1);
        Twin b = whole(random.nextInt(depth));
        return switch (random.nextInt(6)) {
            // Without brackets, so that precedence is compared too.
            case 0, 1, 2 -> Twin.both("%s " + oneOf(List.of("+", "-", "*", "%%")) + " %s", a, b);
            case 3 -> Twin.both(oneOf(List.of("(-(%s))", "abs(%s)", "(%s)")), a);
            case 4 -> Twin.both(oneOf(List.of("min", "max")) + "(%s, %s)", a, b);
            default -> Twin.both("(%s ? %s : %s)", truth(depth - 1), a, b);
        };
    }

    private Twin decimal(int depth) {
        if (depth == 0) {
            return oneOf(List.of(Twin.same("x"), Twin.same("y"), new Twin("0.1", "0.1d"), new Twin("2.5", "2.5d")));
        }
        Twin a = decimal(depth - 1);
        Twin b = decimal(random.nextInt(depth));
        Twin other = random.nextBoolean() ? b : Twin.both("(%s)", whole(depth - 1));
        String sum = "(%s " + oneOf(List.of("+", "-", "*", "/", "%%")) + " %s)";
        return switch (random.nextInt(7)) {
            case 0, 1 -> Twin.of(sum, "finite" + sum, a, other);
            case 2 -> Twin.of(sum, "finite" + sum, other, a);
            case 3 -> Twin.both(oneOf(List.of("(-%s)", "abs(%s)")), a);
            case 4 -> Twin.both(oneOf(List.of("min", "max")) + "(%s, %s)", a, b);
            case 5 -> Twin.of("pow(%s, %s)", "finite(StrictMath.pow(%s, %s))", a, b);
            default -> Twin.both("(%s ? %s : %s)", truth(depth - 1), a, b);
        };
    }

    private Twin truth(int depth) {
        if (depth > 0 && random.nextBoolean()) {
            return Twin.both(
                    oneOf(List.of("%s && %s", "%s || %s", "!(%s) || %s", "(%s) == (%s)")),
                    truth(depth - 1),
                    truth(depth - 1));
        }
        String operator = oneOf(List.of("<", "<=", ">", ">=", "==", "!="));
        return Twin.of(
                "%s " + operator + " %s",
                "unsigned(%s) " + operator + " unsigned(%s)",
                random.nextBoolean() ? whole(depth) : decimal(depth),
                random.nextBoolean() ? whole(depth) : decimal(depth));
    }
}
