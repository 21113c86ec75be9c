package dev.wits.groovy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Each table's scripts are the branches of one tree, since compiling them together is much quicker. */
class WorkLimitTest {
    private static final String RUNAWAYS = """
            word = 'a' * 2000000000                                        -> 100,000 characters
            word = 'ab'; 99.times { word += word }                         -> 100,000 characters
            def s = 'ab'; 99.times { s = "$s$s" }; word = s                -> 100,000 characters
            def s = "a$count"; def t = "$s"; 99.times { t = "$t$t" }; t.size() -> the limit
            def s = 'a' * 90000; s.replace('a', s)                         -> the limit
            def s = 'a' * 90000; s.replace('', 'bb')                       -> 100,000 characters
            (1..900).join('a' * 90000)                                     -> 100,000 characters
            def s = 'a' * 90000; 90000.times { s.toUpperCase() }           -> 100 MB
            def s = 'a' * 90000; (1..90000).sum { s }                      -> 100 MB
            (['abcd'] * 200000).sum()                                      -> 100 MB
            def b = 'a' << 'b'; 99.times { b << b }                        -> 100,000 characters
            '' * 2000000000                                                -> 100 MB
            (1..2000000000).sum()                                          -> 1,000,000 items
            (1..2000000000).toList()                                       -> 1,000,000 items
            (1..2000000000).max()                                          -> 1,000,000 items
            (1..2000000000).collect()                                      -> 1,000,000 items
            (1L..9000000000000L).size()                                    -> 1,000,000 items
            alarm = -1.5 in (0.5..1e300)                                   -> 1,000,000 items
            (1..2000000000)*.toString()                                    -> 1,000,000 items
            def l = [*(1..2000000000)]                                     -> 1,000,000 items
            def l = (1..2000000000) as Set                                 -> 1,000,000 items
            String s = [1..2000000000]                                          -> 1,000,000 items
            alarm = (1..2000000000) == [1] + (1..2000000000)               -> 1,000,000 items
            def l = [1] * 2000000000                                       -> 1,000,000 items
            def l = [1]; l[2000000000] = 1                                 -> 1,000,000 items
            def l = [1]; 99.times { l.addAll(l) }                          -> 1,000,000 items
            def l = [1]; 99.times { l = l + l }                            -> 1,000,000 items
            List l = [1]; 99.times { l = [l, l] }; l.toString()            -> 1,000,000 items
            def l = (1..500000).toList(); l.unique()                       -> 100 MB
            def l = (1..500000).toList(); l - l                            -> 100 MB
            def l = (1..500000).toList(); 90000.times { l.contains(0) }    -> 100 MB
            def l = (1..500000).toList(); 90000.times { l.add(0, 1) }      -> 100 MB
            (['a' * 90000] * 90).toString()                                -> 1,000,000 characters
            alarm = ('a' * 60) ==~ /(.*a){20}b/                            -> 100 MB
            if (('a' * 60) =~ /(.*a){20}b/) count++                        -> 100 MB
            ('a' * 60).split('(.*a){20}b')                                 -> 100 MB
            switch ('a' * 60) { case ~/(.*a){20}b/: count++ }              -> 100 MB
            alarm = ('a' * 60) in ~/(.*a){20}b/                            -> 100 MB
            word = ('a' * 60) - ~/(.*a){20}b/                              -> 100 MB
            def m = ('a' * 90000) =~ /a/; 90000.times { m.size() }         -> 100 MB
            if (0.5..1e300) count++                                        -> 1,000,000 items
            def n = 9; n **= 999999999                                     -> 1,000 digits
            def n = 9G; 99.times { n = n * n }                             -> 1,000 digits
            def n = 1G << 2000000000                                       -> 1,000 digits
            health = 9 ** 999999999                                        -> not a finite number
            """;

    private static final String ORDINARY = """
            alarm = 5 in 0..2000000000; word = "$alarm"                    -> true
            switch (7) { case 0..2000000000: word = 'in' }                 -> in
            for (i in 0..2000000000) { if (i == 3) { word = "$i"; break } } -> 3
            word = (1..2000000000).find { it > 4 }                         -> 5
            word = (1..50000).sum()                                        -> 1250025000
            word = (1..50000).sum { 1 }                                    -> 50000
            word = [a: 1, b: 2].keySet().sum { it + '.' }                  -> a.b.
            def l = (1..50000).toList(); int n = 0; for (int i = 0; i < l.size(); i++) n += l[i] % 2; word = n -> 25000
            def l = (1..20000).toList(); while (l.size() > 1) l.remove(0); word = l[0] -> 20000
            def m = [:]; 40000.times { m["k$it".toString()] = it; m.containsKey('k1') }; word = m.size() -> 40000
            Set s = []; 40000.times { if (!(it in s)) s << it }; word = s.size() -> 40000
            def s = ''; 5000.times { s += 'x' }; word = s.size()           -> 5000
            word = ('x' * 100000).size()                                   -> 100000
            word = (1..100000).toList().reverse().sort().last()            -> 100000
            word = 'a, b,c'.split(', ?').join('-').replace('-', '+')       -> a+b+c
            word = ('guard 12' ==~ /\\w+ \\d+/)                            -> true
            def n = 2; n **= 10; word = n                                  -> 1024
            """;

    @Test
    void aRunawayScriptIsStoppedByALimitThatItNames() {
        List<String[]> cases = cases(RUNAWAYS);

        Game game = run(cases);

        SoftAssertions.assertSoftly(softly -> {
            for (int i = 0; i < cases.size(); i++) {
                int line = i + 2;
                softly.assertThat(game.faults.stream()
                                .filter(fault -> fault.line() == line)
                                .toList()
                                .toString())
                        .as(cases.get(i)[0])
                        .contains(cases.get(i)[1]);
            }
        });
    }

    @Test
    void ordinaryWorkOnLargeValuesIsWithinTheLimits() {
        List<String[]> cases = cases(ORDINARY);

        Game game = run(cases);

        assertThat(game.faults).isEmpty();
        assertThat(game.log).isEqualTo(cases.stream().map(each -> each[1]).toList());
    }

    private static List<String[]> cases(String table) {
        return table.lines().map(line -> line.split(" +-> ")).toList();
    }

    /** Runs each script once. The first is on line 2. */
    private static Game run(List<String[]> cases) {
        String scripts = cases.stream()
                .map(each -> "<AlwaysSucceed><Script><![CDATA[" + each[0] + "]]></Script></AlwaysSucceed>"
                        + "<Log Message='{word}'/>\n")
                .collect(Collectors.joining());
        Game game = Game.of("""
                <Wits><Tree Name="Main"><Sequence>
                %s</Sequence>
                <Variable Name="word" Type="String"/><Variable Name="count" Type="Int"/>
                <Variable Name="alarm" Type="Bool"/><Variable Name="health" Type="Float"/></Tree></Wits>""".formatted(scripts));
        game.tick();
        return game;
    }
}
