package dev.wits.runtime.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
    private static Rig logging(String expression) {
        return Rig.of("<Log Message=\"{" + expression.replace("&", "&amp;").replace("<", "&lt;") + "}\"/>");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", quoteCharacter = '"', textBlock = """
            1 + 2 * 3 - 4                     -> 3
            (1 + 2) * 3                       -> 9
            10 - 3 - 2                        -> 5
            7 / 2                             -> 3.5
            -7 % 3                            -> -1
            7.5 % 2                           -> 1.5
            2147483647 + 1                    -> -2147483648
            -2147483648                       -> -2147483648
            - (n + 2)                         -> -2
            1 == 1.0 && -0.0 == 0             -> true
            1 < 2 == 2 >= 3                   -> false
            true || false && false            -> true
            !flag ? 1 : 2.5                   -> 1.0
            flag ? 1 : n == 0 ? 2 : 3         -> 2
            flag && 1 / n > 0                 -> false
            min(3, 2) + max(1, 4) + abs(-5)   -> 11
            pow(2, 10)                        -> 1024.0
            clamp(15, 0, 10.5)                -> 10.5
            toFloat(' 007.50') + toFloat('x', 1) -> 8.5
            toInt(7 / 2) + ' ' + toInt(-2.9)  -> 3 -2
            toText(2 / 3, 2) + toText(1e10, 0) -> 0.6710000000000
            'n=' + n + 1                      -> n=01
            1 + 1 + 'x'                       -> 2x
            'a' < 'b' && word == ''           -> true
            250ms + 1.5s                      -> 1.75
            time + deltaTime                  -> 2.0
            vector(1, 2) * 2 - vector(0, 1, 1) -> (2, 3, -1)
            -(2 * vector(3, 4) / 4).length    -> -2.5
            distance(self, vector(3, 4))      -> 5.0
            place == vector(0, 0)             -> true
            self == entity('ann') && self != place -> true
            self.name + ' ' + self.side       -> ann Red
            enemy == null && self != null     -> true
            enemy == self || self == enemy    -> false
            enemy?.name                       -> null
            enemy?.name == 'ann'              -> false
            enemy?.position?.x == null        -> true
            enemy?.facing < -100              -> true
            self?.position?.x + 1             -> 1.0
            """)
    void anExpressionHasItsValue(String expression, String value) {
        Rig rig = logging(expression);

        assertThat(rig.tick()).isEqualTo(value);
        assertThat(rig.faults).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
            1 / n                  -> division by zero
            1 % n                  -> division by zero
            place / x              -> division by zero
            1e308 * 10             -> not a finite number
            pow(-1, 0.5)           -> not a finite number
            toFloat(word)          -> not a number
            toInt(3e9)             -> too large for an Int
            toText(1, n - 1)       -> from 0 to 20 decimals
            enemy.position.x       -> enemy is null, so it has no position
            enemy?.facing + 1      -> enemy is null
            distance(self, enemy)  -> a distance to null
            event.sender           -> before any event has come
            """)
    void aFaultFailsItsNodeAndIsReportedOnce(String expression, String message) {
        Rig rig = logging(expression);
        rig.spawn("bob", "Red");

        assertThat(rig.results(3)).isEqualTo("FFF");
        assertThat(rig.faults).singleElement().asString().contains(message, "Main/Log", "agent ann");
    }

    @Test
    void aFaultWritesNothingAndMakesAGuardFalse() {
        Rig rig = Rig.of("""
                <Selector>
                  <Set Variable="place" Value="vector(5, 1 / n)"/>
                  <Action Type="A" While="!(enemy.facing > 0)"/>
                  <Log Message="{place} {{braces}}"/>
                </Selector>""");

        assertThat(rig.tick()).isEqualTo("(0, 0) {braces}");
        assertThat(rig.faults).hasSize(2);
    }

    @Test
    void teamAndWorldVariablesAreSharedAtOnce() {
        Rig rig = Rig.of("""
                <Sequence>
                  <Log Message="{self.name}:{alarm}:{total}"/>
                  <Set Variable="alarm" Value="true"/>
                  <Set Variable="total" Value="total + 1"/>
                </Sequence>""");
        rig.spawn("bob", "Red");
        rig.spawn("cat", "Blue");

        assertThat(rig.tick()).isEqualTo("ann:false:0 bob:true:1 cat:false:2");
    }
}
